#pragma once

#include "model/plan/plan.h"
#include "model/sweep/reference_ratios.h"

namespace pairbench {

/// `Unclear` is past the threshold, but its repeated runs scatter too much to tell it from no change.
enum class DiffStatus { Regression, Failed, Missing, Unclear, Improvement, New, Unchanged };
constexpr auto namesOf(DiffStatus) {
    return std::array{"regression", "failed", "missing", "unclear", "improvement", "new", "unchanged"};
}

struct DiffRow {
    DiffStatus status = DiffStatus::Unchanged;
    QString workload;
    MetricKey key;
    QString unit{};
    Better better = Better::Lower;
    std::optional<double> before{};
    std::optional<double> after{};
    std::optional<double> ratio{}; // of the values, not of the costs
    std::optional<std::pair<double, double>> bounds{};
    size_t samplesBefore = 0;
    size_t samplesAfter = 0;
    Text note{};
};

struct SystemChange {
    QString name;
    QString before;
    QString after;
};

struct DiffTerms {
    double thresholdPercent = defaultThresholdPercent;
    bool sideMetrics = false;
};

/// Two snapshots held against each other. They were not measured in pairs, so whatever else changed in
/// between is part of every difference.
struct Diff {
    QString titleBefore;
    QString titleAfter;
    double thresholdPercent = 0;
    std::vector<DiffRow> rows{}; // by status, and the largest change first
    std::vector<ReferenceRatio> ratios{};
    std::optional<std::vector<SystemChange>> systemChanges{}; // empty when the two record nothing in common
    std::vector<Text> warnings{};

    int count(DiffStatus status) const;
};

/// One row, without its workload.
DiffRow compareValues(const Measurement& before, const Measurement& after, double thresholdPercent);

Diff diffOf(const Snapshot& before, const Snapshot& after, const DiffTerms& terms);

} // namespace pairbench
