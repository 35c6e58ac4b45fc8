#include "model/sweep/diff.h"

#include "model/core/suggestion.h"
#include "model/core/units.h"
#include "model/formats/tool_output.h"
#include "model/statistics/descriptive.h"
#include "model/statistics/unpaired.h"

#include <QRegularExpression>

#include <set>

namespace pairbench {
namespace {

constexpr size_t mostWarnings = 20;

DiffStatus statusOf(const DiffRow& row, double thresholdPercent) {
    if (*row.after == *row.before || (row.ratio && std::abs(percentOfRatio(*row.ratio)) < thresholdPercent))
        return DiffStatus::Unchanged;
    if (row.bounds && row.bounds->first <= 1 && 1 <= row.bounds->second)
        return DiffStatus::Unclear;
    return (*row.after > *row.before) == (row.better == Better::Lower) ? DiffStatus::Regression
                                                                       : DiffStatus::Improvement;
}

void compare(const Measurement& before, const Measurement& after, double thresholdPercent, DiffRow& row) {
    const std::optional<double> scale = convertUnit(1, before.unit, after.unit);
    if (!scale || before.better != after.better ||
        (after.main && (*before.value > 0) != (*after.value > 0))) {
        row.status = DiffStatus::Failed;
        row.note = !scale ? Text::tr("the units differ: %1 and %2").with(before.unit, after.unit)
                   : before.better != after.better ? Text::tr("the two sides disagree on which way is better")
                                                   : Text::tr("one side's value is not above zero");
        return;
    }
    row.before = convertUnit(*before.value, before.unit, after.unit);
    row.samplesBefore = before.samples.size();
    bool isWithinRounding = false;
    if (*row.before > 0 && std::isnormal(*row.after / *row.before) && *row.after > 0) {
        row.ratio = *row.after / *row.before;
        // The estimate may be a ratio of means, which the bounds on a shift need not hold.
        if (const auto bounds = unpairedRatioBounds(before.samples, after.samples))
            row.bounds = {std::min(bounds->first / *scale, *row.ratio),
                          std::max(bounds->second / *scale, *row.ratio)};
        // Each value may be off by half of its last digit.
        const double slack = before.step * *scale / 2;
        const double low = (*row.after - after.step / 2) / (*row.before + slack);
        const double high = (*row.after + after.step / 2) / std::max(*row.before - slack, *row.before / 2);
        isWithinRounding = low < high && low <= 1 && 1 <= high;
        if (row.bounds && low < high)
            row.bounds = {std::min(row.bounds->first, low), std::max(row.bounds->second, high)};
    }
    row.status = statusOf(row, thresholdPercent);
    if (isWithinRounding && row.status != DiffStatus::Unchanged) {
        row.status = DiffStatus::Unclear;
        row.note = Text::tr("they differ only in the last printed digit");
    }
    if (!after.hasDirection && row.status != DiffStatus::Unchanged) {
        row.status = DiffStatus::Unclear;
        row.note = Text::tr("nothing says which way is better");
    }
}

std::optional<std::vector<SystemChange>> changesOf(std::map<QString, QString> before,
                                                   std::map<QString, QString> after) {
    if (std::ranges::none_of(before, [&](const auto& fact) { return after.contains(fact.first); }))
        return std::nullopt;
    for (const auto& [name, value] : before)
        after.try_emplace(name);
    std::vector<SystemChange> changes;
    for (const auto& [name, value] : after) {
        if (before[name] != value)
            changes.push_back({name, before[name], value});
    }
    return changes;
}

std::optional<Text> suspectUnits(const std::vector<DiffRow>& rows) {
    std::vector<double> decades;
    for (const DiffRow& row : rows) {
        if (row.ratio && isTimeUnit(row.unit))
            decades.push_back(std::log10(*row.ratio));
    }
    if (decades.empty() || std::abs(std::abs(median(decades)) - 3) > 0.5)
        return std::nullopt;
    return Text::tr(
        "The times differ about a thousandfold (1000×), so one side is probably in another unit than "
        "was assumed. tir-bench files state none: give it with --unit, --old-unit or --new-unit.");
}

// nvbench numbers a GPU as CUDA does, which depends on what was made visible. Empty unless there is just one.
QString soleDeviceOf(const Snapshot& side) {
    static const QRegularExpression device(R"( Device=\d+\b)");
    std::set<QString> devices;
    for (const Snapshot::Row& row : side.rows) {
        if (row.measured.key.caseName.contains(" Device="))
            devices.insert(device.match(row.measured.key.caseName).captured());
    }
    return devices.size() == 1 ? *devices.begin() : QString();
}

std::optional<Text> suspectRenaming(const std::vector<DiffRow>& rows) {
    QStringList added;
    for (const DiffRow& row : rows) {
        if (row.status == DiffStatus::New)
            added << row.key.caseName;
    }
    const auto missing = std::ranges::find(rows, DiffStatus::Missing, &DiffRow::status);
    const QString alike = missing == rows.end() ? QString() : lookAlike(missing->key.caseName, added);
    if (alike.isEmpty() || alike == missing->key.caseName)
        return std::nullopt;
    return Text::
        tr("Only the old side has “%1”, and only the new one “%2”. Cases are matched by their whole names.")
            .with(missing->key.caseName, alike);
}

class Matcher {
public:
    Matcher(const Snapshot& before, const Snapshot& after, const DiffTerms& terms, Diff& diff)
        : m_byWorkload(before.namesWorkloads() && after.namesWorkloads()), m_terms(terms), m_diff(diff) {
        const QString oldDevice = soleDeviceOf(before);
        const QString newDevice = soleDeviceOf(after);
        for (const Snapshot::Row& row : before.rows) {
            MetricKey key = row.measured.key;
            if (!oldDevice.isEmpty() && !newDevice.isEmpty())
                key.caseName.replace(oldDevice, newDevice);
            take(row, key, &Sides::first);
        }
        for (const Snapshot::Row& row : after.rows)
            take(row, row.measured.key, &Sides::second);
        for (const Snapshot::Gap& gap : before.gaps) {
            if (gap.omission.kind == Omission::Kind::Doubtful || gap.omission.kind == Omission::Kind::Unread)
                warn(before.title, gap.omission);
        }
        for (const Snapshot::Gap& gap : after.gaps)
            noteGap(after.title, gap);
    }

    void addRows() {
        bool withinRuns = false;
        for (const auto& [key, sides] : m_rows) {
            const auto& [before, after] = sides;
            if (after.empty() && hasFailed(key.first, key.second.caseName))
                continue;
            DiffRow& row = m_diff.rows.emplace_back(rowOf(key, sides));
            if (before.size() > 1 || after.size() > 1) {
                row = {.status = DiffStatus::Failed,
                       .workload = key.first,
                       .key = key.second,
                       .note = Text::tr("several rows have this key, so it cannot be matched")};
            } else if (!before.empty() && !after.empty()) {
                compare(before.front()->measured, after.front()->measured, m_terms.thresholdPercent, row);
                withinRuns =
                    withinRuns ||
                    (row.bounds && !(before.front()->samplesAreRuns && after.front()->samplesAreRuns));
            }
        }
        if (withinRuns)
            m_diff.warnings.push_back(Text::tr("Intervals from a tool's own repetitions leave out what "
                                               "varies from one start of it to the next."));
    }

private:
    using Key = std::pair<QString, MetricKey>;
    using Side = std::vector<const Snapshot::Row*>;
    using Sides = std::pair<Side, Side>;

    void take(const Snapshot::Row& row, const MetricKey& key, Side Sides::* side) {
        if (row.measured.main || m_terms.sideMetrics)
            (m_rows[{m_byWorkload ? row.workload : QString(), key}].*side).push_back(&row);
    }

    static DiffRow rowOf(const Key& key, const Sides& sides) {
        const bool isGone = sides.second.empty();
        const Measurement& measured = (isGone ? sides.first : sides.second).front()->measured;
        DiffRow row{isGone ? DiffStatus::Missing : DiffStatus::New, key.first, key.second, measured.unit,
                    measured.better};
        (isGone ? row.before : row.after) = measured.value;
        (isGone ? row.samplesBefore : row.samplesAfter) = measured.samples.size();
        return row;
    }

    void warn(const QString& title, const Omission& omission) {
        if (m_diff.warnings.size() < mostWarnings)
            m_diff.warnings.push_back(Text::tr("In %1, %2.").with(title, describeOmission(omission)));
    }

    void noteGap(const QString& title, const Snapshot::Gap& gap) {
        const Omission& omission = gap.omission;
        if (omission.losesResult()) {
            const bool keepsWorkload = m_byWorkload || omission.caseName.isEmpty();
            m_diff.rows.push_back({.status = DiffStatus::Failed,
                                   .workload = keepsWorkload ? gap.workload : QString(),
                                   .key = {omission.caseName, {}},
                                   .note = omission.reason});
            m_failed.emplace(m_diff.rows.back().workload, omission.caseName);
        } else if (omission.kind != Omission::Kind::Repeated) {
            warn(title, omission);
        }
    }

    // A failure stands for the rows that it took with it: the workload's, or those of a case's
    // implementations.
    bool hasFailed(const QString& workload, const QString& caseName) const {
        return m_failed.contains({workload, caseName}) ||
               (m_byWorkload && m_failed.contains({workload, {}})) ||
               (caseName.contains('/') && m_failed.contains({workload, caseName.section('/', 0, -2)}));
    }

    bool m_byWorkload;
    const DiffTerms& m_terms;
    Diff& m_diff;
    std::map<Key, Sides> m_rows;
    std::set<std::pair<QString, QString>> m_failed;
};

} // namespace

int Diff::count(DiffStatus status) const {
    return static_cast<int>(std::ranges::count(rows, status, &DiffRow::status));
}

DiffRow compareValues(const Measurement& before, const Measurement& after, double thresholdPercent) {
    DiffRow row{.key = after.key, .unit = after.unit, .better = after.better, .after = after.value};
    compare(before, after, thresholdPercent, row);
    return row;
}

Diff diffOf(const Snapshot& before, const Snapshot& after, const DiffTerms& terms) {
    Diff diff{before.title, after.title, terms.thresholdPercent};
    Matcher(before, after, terms, diff).addRows();
    std::ranges::stable_sort(diff.rows, {}, [](const DiffRow& row) {
        return std::pair(row.status, -std::abs(std::log(row.ratio.value_or(1))));
    });
    diff.ratios = referenceRatios(before, after, after.ours.isEmpty() ? before.ours : after.ours);
    diff.systemChanges = changesOf(before.system, after.system);
    for (const std::optional<Text>& warning : {suspectRenaming(diff.rows), suspectUnits(diff.rows)}) {
        if (warning)
            diff.warnings.insert(diff.warnings.begin(), *warning);
    }
    if (std::ranges::none_of(diff.rows, [](const DiffRow& row) { return row.before && row.after; }))
        diff.warnings.insert(diff.warnings.begin(),
                             Text::tr("The two have no case in common, so nothing was compared."));
    return diff;
}

} // namespace pairbench
