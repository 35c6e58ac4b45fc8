#pragma once

#include "model/core/build_identity.h"
#include "model/core/source_build.h"
#include "model/evidence/system_record.h"
#include "model/plan/plan.h"
#include "model/verdict/finding.h"
#include "model/verdict/standing.h"

#include <memory>

namespace pairbench {

/// Worst first: a whole has the first verdict that any of its parts has.
enum class Verdict { Rejected, Invalid, Inconclusive, Accepted, Measured };

constexpr auto namesOf(Verdict) {
    return std::array{"rejected", "invalid", "inconclusive", "accepted", "measured"};
}

/// What may be said about the direction of a change. It is a claim of its own, with its own risk.
enum class Change { NotShown, Faster, Slower };

constexpr auto namesOf(Change) {
    return std::array{"not_shown", "faster", "slower"};
}

struct Interval {
    double low = 0; // 0 while the pairs are too few to bound this side
    double high = 0;

    bool contains(double ratio) const { return low <= ratio && ratio <= high; }
    /// Relative: 0.01 is ±1%.
    double halfWidth() const { return low > 0 ? std::sqrt(high / low) - 1 : INFINITY; }
};

/// What a limit would cost on this machine, for a candidate that has not changed.
struct LimitCost {
    double limit = 0;
    int pairs = 0;
    double seconds = 0;
};

/// From running one build as both arms.
struct NoiseReport {
    double noise = 0;              // the relative standard deviation of one pair's ratio
    double smallestResolvable = 0; // the relative change that `mostPairs` can tell from none
    int mostPairs = 0;
    std::vector<LimitCost> costs;
};

/// One metric of one arm against the reference, over the rounds that both ran in.
struct ContrastResult {
    Contrast arms;
    std::vector<int> rounds;
    std::vector<std::optional<double>> pairedRatios;
    std::vector<bool> subjectWentFirst;
    double observedStep = 0; // relative: the steps in which the values are seen to move
    double clockStep = 0;    // relative: how far the ratio may be off because of the digits that were printed
    bool isExact = false;    // a simulator's count
    bool crossesZero = false; // in some pair only one of the two is zero, so there is no ratio to state
    bool isFrozen = false;
    std::optional<double> costRatio;
    std::optional<Interval> interval;
    double intervalConfidence = 0;
    Change change = Change::NotShown;
    std::optional<Interval> changeInterval; // what `change` rests on

    Verdict verdict = Verdict::Measured;
    std::optional<int> pairsNeeded; // further pairs, when inconclusive
    Findings reasons;
    Findings caveats;

    int pairs() const { return static_cast<int>(pairedRatios.size()); }
};

/// The arms that did not fail, by their cost in one metric.
struct Ranking {
    struct Place {
        Arm arm;
        int runs = 0;
        Arm beatenBy{};                 // none for one that may be the best
        std::optional<double> behind{}; // its cost over the winner's; none where a count is zero
    };
    /// The winner's cost over that of an arm that it has beaten, less what being picked adds.
    struct Lead {
        Arm over;
        double costRatio = 0;
        Interval interval;
    };

    std::vector<Place> places; // the best first
    bool isSettled = false;
    double tieLimit = 0;
    std::optional<Lead> lead;
    std::optional<int> roundsNeeded;

    const Arm& winner() const { return places.front().arm; }
    /// Those that may be the best.
    QStringList contenders() const;
    /// From 1; 0 for an arm that failed.
    int rankOf(const Arm& arm) const;
};

struct MetricResult {
    MetricKey key;
    QString unit;
    Better better = Better::Lower;
    bool main = true;
    Gate gate;

    PerArm<std::vector<std::optional<double>>> values; // by counted round
    PerArm<std::optional<double>> median; // of the repeats, where a sweep's workload was measured again
    std::vector<double> samples;          // within the first run of a sweep
    bool hasDirection = true;
    PerArm<double> lastDigit{}; // its worth, in the metric's unit
    std::vector<ContrastResult> contrasts;
    std::optional<Ranking> ranking;
    ValueLimits limits{};
    bool isNew = false; // the reference lacks it
    int pairs = 0;

    Verdict verdict = Verdict::Measured; // the worst of its own and its contrasts'
    std::optional<NoiseReport> noise;
    Findings reasons; // of the metric itself; each contrast has its own
    Findings caveats;

    /// Without any, as in a sweep, an empty one.
    const ContrastResult& first() const;
    /// Null for the reference.
    const ContrastResult* contrastOf(const Arm& subject) const;
    std::optional<int> pairsNeeded() const;
    Findings allReasons() const;
    Findings allCaveats() const;
    /// Shown as a row of its own, unlike what is only recorded on the side.
    bool isHeadline() const { return main || isNew || isGated(); }
    bool isGated() const { return gate.decides() || limits; }
};

struct GeometricMean {
    double costRatio = 0;
    QStringList covers;
    QStringList leftOut;
};

/// What vouches for a workload's results, or speaks against them.
enum class Correctness {
    NotChecked,
    Identical,
    WithinTolerance,
    OutputsDiffer,
    CheckPassed,
    CheckFailed,
    QualityReports
};
constexpr auto namesOf(Correctness) {
    return std::array{"not_checked",  "identical",    "within_tolerance", "outputs_differ",
                      "check_passed", "check_failed", "quality_reports"};
}

/// One thing that is not the same in all arms.
struct ArmDifference {
    enum class Kind {
        Executable,
        Library,
        Arguments,
        Wrapper,
        Folder,
        Variable,
        Source,
        Script,
        Package,
        Setting
    };
    struct Side {
        QString value{}; // a file's hash, or the setting itself; empty when this arm has none
        QString path{};
    };

    Kind kind = Kind::Executable;
    QString name;
    PerArm<Side> sides{};
};
constexpr auto namesOf(ArmDifference::Kind) {
    return std::array{"executable", "library", "arguments", "wrapper", "cwd",
                      "env",        "source",  "script",    "package", "setting"};
}

struct WorkloadResult {
    QString id;
    QString title;
    Lineup arms;
    Arm reference; // `against`, unless that failed in a ranking
    std::set<Arm> failedArms;
    PerArm<int> countedRuns;
    QString gridRow;
    QString gridColumn;
    std::vector<Omission> omissions;
    int firstRepeat = 0;         // the pair from which on it was measured again; 0 when it was not
    QStringList devices;         // of the counted runs
    QStringList nodes;           // the same, on a cluster
    SystemRecord system;         // of the latest node; empty elsewhere
    bool wasUndisturbed = false; // as the sensors showed for every counted run
    int pairs = 0;
    int extensions = 0;
    int expectedPairs = 0; // a guess at the final count, for progress
    int uncountedRuns = 0;
    double elapsedSeconds = 0;
    std::optional<StopReason> stopReason; // empty while more pairs are due

    Verdict verdict = Verdict::Inconclusive;
    Findings reasons; // of the workload itself; each metric has its own
    Findings caveats;
    std::optional<bool> outputsIdentical;
    Correctness correctness = Correctness::NotChecked;
    std::optional<double> largestOutputError;
    std::optional<QStringList> contractObstacles; // set when there is a manifest
    bool hasPrimary = false;
    std::optional<int> pairsNeeded;
    std::vector<MetricResult> metrics; // gated ones first
    MetricKey firstMainMetric;         // in the order in which they were read
    std::optional<GeometricMean> geometricMean;
    PerArm<std::optional<BuildIdentity>> identity;
    std::vector<ArmDifference> differences;

    bool isComplete() const {
        return stopReason && stopReason != StopReason::Failure && stopReason != StopReason::Skipped;
    }
    Findings allReasons() const;
    Findings allCaveats() const;
};

/// An earlier campaign that judged the same builds.
struct EarlierVerdict {
    QString campaign;
    Verdict verdict = Verdict::Inconclusive;
};

/// A pure function of a campaign's frozen plan and its journal.
struct Summary {
    QString campaign;
    QString name;
    QString label;
    double started = 0;
    Lineup arms;
    Rule rule = Rule::Confidence;
    std::optional<int> requestedPairs;
    bool sameBuild = false;
    bool requiresPrimary = false;
    SweepPolicy sweep;
    SystemRecord system;
    SourceBuilds builds;
    Method method;
    QString rerunOf{};
    std::vector<EarlierVerdict> judgedBefore{};
    std::optional<double> whatIfLimit{}; // chosen after the data, in place of the plan's
    qint64 journalBytes = 0;             // how much of the journal this covers
    std::shared_ptr<const Plan> plan = std::make_shared<const Plan>(); // as stored, so without secrets
    QString importedFrom{};                                            // when another tool measured it
    // Shared, so that a live summary costs nothing for the workloads that did not change.
    std::vector<std::shared_ptr<const WorkloadResult>> workloads;

    Verdict verdict() const;
    /// Whether all would pass, but the plan asks for a primary and none was run.
    bool lacksOnlyPrimary() const;
    bool isFinished() const;
    bool isSweep() const { return arms.isSweep(); }
};

/// Of the first contrast, over the headline metrics, as "workload" or "workload metric". Empty with fewer
/// than two of them.
std::optional<GeometricMean> geometricMeanOf(const std::vector<const WorkloadResult*>& workloads);
std::optional<GeometricMean> geometricMeanOf(const Summary& summary);

/// The workload's id, and the metric's name where the workload has several.
QString rowLabel(const WorkloadResult& workload, const MetricResult& metric);

} // namespace pairbench
