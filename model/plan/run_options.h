#pragma once

#include "model/core/lineup.h"
#include "model/core/measurement.h"
#include "model/core/method.h"
#include "model/core/source_build.h"

namespace pairbench {

/// Puts "is the candidate slower?" in place of a plan's own terms: nothing must improve, outputs may differ,
/// and the pairs are as many as the answer needs.
struct Question {
    std::optional<MetricKey> metric{}; // the only one that is gated, by `limit`
    double limit = 1;
    int leastPairs = 0;
    std::optional<double> precisionPercent{};
    MetricKey focus{"*", {}};  // without a `metric`: globs for those that may be gated
    QString overlayRevision{}; // in place of the candidate's
};

/// What a command line may change about a plan. Stored with the campaign.
struct RunOptions {
    QString pairs{};    // a number or "auto"; empty keeps the plan's
    QStringList only{}; // ids, before or after matrix expansion
    bool sameBuild = false;
    bool slurm = false;
    std::map<Arm, QString> revisions{};
    std::optional<Question> question{};
    SourceBuilds builds{}; // what the revisions came to
    Method method{};       // stored beside the options, not among them
    QString limit{};
    std::optional<int> maxPairs{};
    std::optional<double> maxSeconds{};
    QStringList setVariables{}; // only their names: the values are in the frozen plan, where they are masked
    QString rerunOf{};
};

/// Whose revision --baseline or --candidate gives: that of the arm so named, else that of the reference or of
/// the only other arm. No arm when that is not clear.
Arm armOfFlag(const Arm& flag, const Lineup& arms);

Json toJson(const RunOptions& options);
/// Throws std::exception on a key of the wrong type.
RunOptions optionsFromJson(const Json& json);

} // namespace pairbench
