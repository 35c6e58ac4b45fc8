#include "model/plan/plan.h"

#include "model/core/glob.h"
#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/statistics/descriptive.h"

#include <QRegularExpression>

namespace pairbench {

QStringList readerNames() {
    QStringList names = QStringList{"wall", "json", "regex", anyFormat} + formatNames();
    names.removeDuplicates();
    return names;
}

std::optional<double> Amount::in(const MetricKey& key, const QString& metricUnit) const {
    static const std::map<QString, double> sizes{{"bytes", 1},    {"B", 1},        {"B/op", 1},
                                                 {"kB", 1e3},     {"MB", 1e6},     {"GB", 1e9},
                                                 {"KiB", 0x1p10}, {"MiB", 0x1p20}, {"GiB", 0x1p30}};
    if (unit.isEmpty())
        return value;
    const QString target = metricUnit.isEmpty() ? canonicalUnit(key.name.section('_', -1)) : metricUnit;
    if (sizes.contains(unit) && sizes.contains(target))
        return value * sizes.at(unit) / sizes.at(target);
    return convertUnit(value, unit, target);
}

double Statistic::of(const std::vector<double>& samples) const {
    return quantile ? pairbench::quantile(samples, *quantile) : mean(samples);
}

bool MetricEntry::matches(const MetricKey& key, bool main) const {
    // A pattern is about what the workload reports, not what is recorded beside it.
    const bool named = name.isEmpty() ? main
                                      : matchesName(key.name) && (main || !hasNamePattern() ||
                                                                  !resourceMetrics::all.contains(key.name));
    return named && matchesCase(key.caseName);
}

bool MetricEntry::matchesCase(const QString& caseName) const {
    return caseAliases.contains(caseName) ? caseAliases.at(caseName) : matchesGlob(caseGlob, caseName);
}

bool MetricEntry::matchesName(const QString& metric) const {
    return nameAliases.contains(metric) ? nameAliases.at(metric)
           : hasNamePattern()           ? matchesGlob(name, metric)
                                        : name == metric;
}

Gate Workload::gateOf(const MetricKey& key, bool main) const {
    if (soleMetric)
        return key == *soleMetric ? gate : Gate{Role::Info};
    if (focus.caseName != '*' && !matchesGlob(focus.caseName, key.caseName))
        return {Role::Info};
    if (!focus.name.isEmpty())
        return matchesGlob(focus.name, key.name) ? (gate.decides() ? gate : Gate()) : Gate{Role::Info};
    const auto first =
        std::ranges::find_if(metrics, [&](const MetricEntry& entry) { return entry.matches(key, main); });
    if (first != metrics.end()) {
        // An entry that only says where a metric is must not shadow one that is there only to gate it.
        const auto gating = std::find_if(first, metrics.end(), [&](const MetricEntry& entry) {
            return !entry.definesMetric() && entry.matches(key, main);
        });
        return (first->statesGate || gating == metrics.end() ? first : gating)->gate;
    }
    return main ? gate : Gate{Role::Info};
}

CaseFilter Workload::caseFilter(const QString& format) const {
    if (reader == ReaderKind::Regex || (readerName == anyFormat && format.isEmpty()))
        return patternForNames;
    const Format* known = formatNamed(readerName == anyFormat ? format : readerName);
    return known ? known->filter : nullptr;
}

ValueLimits Workload::valueLimitsOf(const MetricKey& key, bool main, const QString& unit) const {
    const auto inUnit = [&](const std::optional<Amount>& amount) {
        return amount ? amount->in(key, unit) : std::nullopt;
    };
    ValueLimits limits;
    for (const MetricEntry& entry : metrics) {
        if (!entry.limitsValue() || !entry.matches(key, main))
            continue;
        if (const std::optional<double> max = inUnit(entry.max))
            limits.max = std::min(*max, limits.max.value_or(*max));
        limits.min = std::max(limits.min, inUnit(entry.min));
    }
    return limits;
}

bool Workload::isCount(const MetricKey& key, const QString& unit) const {
    // Such a name with no unit is more likely that of a time.
    static const QRegularExpression vague(
        R"(\A(p\d+|value|result|median|mean|avg|average|min|max|total|cost)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (unit.isEmpty() && key.name.contains(vague) && valueLimitsOf(key, true, unit).max != 0)
        return false;
    return !isTimed(key.name, unit) && std::ranges::none_of(metrics, [&](const MetricEntry& entry) {
        return !entry.impliedUnit.isEmpty() && entry.matches(key, true) && isTimed({}, entry.impliedUnit);
    });
}

bool Workload::allowsZero(const MetricKey& key, bool main, const QString& unit, Better better) const {
    return countsZero && isCount(key, unit) && (better == Better::Lower || valueLimitsOf(key, main, unit));
}

void Plan::setLimit(double limit) {
    std::vector<Gate*> gates;
    for (Workload& workload : workloads) {
        gates.push_back(&workload.gate);
        for (MetricEntry& entry : workload.metrics)
            gates.push_back(&entry.gate);
    }
    const auto has = [&](Role role) { return std::ranges::count(gates, role, &Gate::role) > 0; };
    const Role meant = limit < 1 ? Role::Primary : Role::Control;
    const Role other = limit < 1 ? Role::Control : Role::Primary;
    const Role changed = has(meant) ? meant : has(other) ? other : Role::Info;
    for (Gate* gate : gates) {
        if (gate->role == changed)
            *gate = {changed == Role::Info ? Role::Control : changed, limit, true};
    }
}

const ArmSource* Plan::sourceOf(const Arm& arm) const {
    const auto found = build.arms.find(sameBuild ? arms.against() : arm);
    return found == build.arms.end() ? nullptr : &found->second;
}

bool Plan::holdsSweepTo(const Gate& gate) const {
    return isSweep() && method.gatesSweeps() && gate.decides() &&
           (gate.limitIsWritten || sweep.thresholdIsWritten);
}

QStringList Invocation::environmentWords(const RunValues& values) const {
    QStringList changes;
    for (const auto& [name, value] : environment)
        changes = value ? changes + QStringList{name + '=' + value->fill(values)}
                        : QStringList{"-u", name} + changes;
    return changes.isEmpty() ? changes : QStringList{"env"} + changes;
}

std::optional<QString> SlurmPolicy::valueOf(const QString& option) const {
    constexpr qsizetype shortestName = 5; // shorter ones are ambiguous
    std::optional<QString> value;
    for (const QString& word : options) {
        if (const QString name = word.section('=', 0, 0);
            name.size() >= shortestName && option.startsWith(name))
            value = word.section('=', 1);
    }
    return value;
}

} // namespace pairbench
