#include "model/sweep/reference_ratios.h"

#include "model/core/glob.h"
#include "model/core/units.h"

#include <cmath>

namespace pairbench {
namespace {

using Costs = std::map<QString, double>; // by implementation
using Cases = std::map<std::pair<QString, QString>, Costs>;

Cases costsByCase(const Snapshot& snapshot, bool byWorkload) {
    Cases cases;
    for (const auto& [workload, measured, samplesAreRuns] : snapshot.rows) {
        const QString& name = measured.key.caseName;
        if (!measured.main || *measured.value <= 0)
            continue;
        const double value = convertUnit(*measured.value, measured.unit, "ms").value_or(*measured.value);
        cases[{byWorkload ? workload : QString(), name.section('/', 0, -2)}][name.section('/', -1)] =
            measured.better == Better::Lower ? value : 1 / value;
    }
    return cases;
}

std::optional<double> ratioIn(const Costs& costs, const ReferenceRatio& row) {
    if (!costs.contains(row.reference) || !costs.contains(row.ours))
        return std::nullopt;
    return costs.at(row.reference) / costs.at(row.ours);
}

} // namespace

std::optional<double> ReferenceRatio::drift() const {
    return before && after ? std::optional(*after / *before) : std::nullopt;
}

double percentOfRatio(double ratio) {
    return std::round((ratio - 1) * 1e11) / 1e9;
}

std::vector<ReferenceRatio> referenceRatios(const Snapshot& before, const Snapshot& after,
                                            const QStringList& ours) {
    if (ours.isEmpty())
        return {};
    const auto isOurs = [&](const QString& name) {
        return std::ranges::any_of(ours, [&](const QString& glob) { return matchesGlob(glob, name); });
    };
    const auto fastestOther = [&](const Costs& costs) {
        QString fastest;
        for (const auto& [name, cost] : costs) {
            if (!isOurs(name) && (fastest.isEmpty() || cost < costs.at(fastest)))
                fastest = name;
        }
        return fastest;
    };
    const bool byWorkload = before.namesWorkloads() && after.namesWorkloads();
    Cases earlier = costsByCase(before, byWorkload);
    std::vector<ReferenceRatio> ratios;
    for (const auto& [key, costs] : costsByCase(after, byWorkload)) {
        const QString known = fastestOther(earlier[key]);
        const QString reference = known.isEmpty() ? fastestOther(costs) : known;
        for (const auto& [name, cost] : costs) {
            if (reference.isEmpty() || !isOurs(name))
                continue;
            ReferenceRatio& row = ratios.emplace_back(key.first, key.second, name, reference);
            row.before = ratioIn(earlier[key], row);
            row.after = ratioIn(costs, row);
        }
    }
    return ratios;
}

} // namespace pairbench
