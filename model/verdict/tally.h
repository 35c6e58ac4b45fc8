#pragma once

#include "model/core/extension.h"
#include "model/evidence/system_record.h"
#include "model/plan/plan.h"
#include "model/verdict/arm_settings.h"
#include "model/verdict/standing.h"

#include <QSet>

namespace pairbench {

/// One metric's values over the counted pairs, in the unit in which it first appeared.
struct Series {
    MetricKey key;
    QString unit;
    Better better = Better::Lower;
    bool main = true;
    QString clashingUnit{};                              // a unit that could not be converted
    PerArm<std::vector<std::optional<double>>> values{}; // by round
    std::vector<double> samples{};                       // within the first run of a sweep
    bool hasDirection = true;
    PerArm<std::optional<double>> step{}; // the finest of any run: a program may drop zeros at the end

    PerArm<std::optional<QString>> ownCase{};                 // as each arm that reports it calls it
    PerArm<QString> fault{};                                  // the tool's words, when the case failed
    PerArm<std::optional<std::pair<double, double>>> range{}; // over all runs, also those left out

    PerArm<bool> isFrozen{};             // that arm's verdict is final
    PerArm<std::vector<bool>> leftOut{}; // by round: the case was not asked for, or was frozen
    int firstRound = 0;
    int pairs = 0; // the rounds that it was not left out of
    int pairsBeforeExtension = 0;

    bool isLeftOut(const Arm& arm, size_t round) const {
        return round < leftOut[arm].size() && leftOut[arm][round];
    }
};

/// How often something happened among the counted runs, and the latest words about it.
struct Occurrences {
    int count = 0;
    QString detail;

    void note(bool happened, const QString& words = {}) {
        count += happened ? 1 : 0;
        detail = happened ? words : detail;
    }
};

/// What the sensors said about the counted runs.
struct DeviceTally {
    QStringList devices;
    Occurrences disturbed;
    Occurrences unknown;
    Occurrences background;
    bool attested = false;
    PerArm<int> throttled;
    PerArm<int> powerCapped;
    PerArm<int> withoutActivity;
    int onGpu = 0;
    int unobserved = 0;
    int notExclusive = 0;

    void add(const Observation& observed, const Arm& arm);

private:
    QString m_unusedGpu;
};

/// What the counted runs wrote.
struct OutputTally {
    PerArm<std::optional<OutputFiles>> first;
    PerArm<QString> unstable; // a file that differed between runs of this arm
    int runsWithout = 0;
    std::optional<double> largestError; // among the files that needed the tolerance
    PerArm<QString> deviation;          // the first that passed it
    QString firstDeviation;

    void add(const OutputFiles& files, const Arm& arm);
};

/// What one workload's records add up to. It keeps numbers, not records, so a long campaign stays small.
class Tally {
public:
    explicit Tally(const Plan& plan);

    /// Fails on a record that cannot follow the ones before it.
    Result<void> add(const RunRecord& record);

    void extend(const Extension& added);

    /// The values of an arm, from the rounds that it ran in and that count for the metric.
    std::vector<std::optional<double>> valuesOf(const Series& metric, const Arm& arm) const;
    int roundsOf(const Arm& arm) const;
    /// Those that have not failed.
    std::vector<Arm> soundArms() const;
    /// Whether so many arms have failed that nothing is left to compare.
    bool hasTooFewArms() const;

    QString campaign;
    QString format; // of the tool, as its runs name it
    int pairs = 0;  // counted rounds
    int runs = 0;
    int countedRuns = 0;
    Standing standing;
    PerArm<std::vector<std::optional<int>>> places; // in each counted round that the arm ran in
    ArmSettings settings;
    double elapsedSeconds = 0; // up to the latest counted pair
    double lastPairSeconds = 0;
    std::vector<Series> series;
    QSet<QString> casesOfReference;
    QSet<QString> failedCases;    // as the tool calls them; not those that had their verdict already
    bool filterHasMissed = false; // a round lacked a case that it was asked for, in every arm
    bool isRecalled = false;      // it was skipped, and an extension has called for it after all
    std::vector<Extension> extensions;
    int pairsBeforeExtension = 0; // both are about the latest
    double secondsBeforeExtension = 0;
    std::optional<RunRecord> failure;     // it ends the workload
    std::map<Arm, RunRecord> armFailures; // these end only their arms

    PerArm<std::optional<BuildIdentity>> identity;
    std::optional<std::pair<Arm, BuildIdentity>> changedBuild;
    // The first of each case; among many arms, of each arm too.
    std::map<std::tuple<Omission::Kind, QString, Arm>, std::pair<Arm, Omission>> omissions;
    Occurrences failedRepeats; // runs of a sweep beyond those planned; their failure does not end it
    OutputTally outputs;
    int truncatedRuns = 0;
    int runsWithLeftovers = 0;
    Occurrences exitCodes; // other than 0, of runs that count all the same
    DeviceTally device;
    QStringList nodes;   // of a cluster, on which pairs were counted
    SystemRecord system; // of the latest node
    Occurrences voided;
    int voidedInARow = 0; // attempts at the open pair
    bool lastVoidedByHeat = false;
    int voidedByHeat = 0;
    std::optional<RunRecord> postponed; // the latest run, if it was withheld

    /// The attempt numbers that the next pair and the next round of warm-ups take.
    int nextAttempt() const { return m_nextAttempt; }
    int nextWarmupAttempt() const { return m_nextWarmupAttempt; }

private:
    void noteFailure(const RunRecord& record);
    void countPair();
    using ChosenCases = std::optional<QSet<QString>>; // without a value, all
    ChosenCases casesOfRound();
    void leaveOutOfRound(const ChosenCases& chosen);
    void countMeasurement(const Measurement& measurement, const RunRecord& run, const ChosenCases& chosen);
    void noteFailedCase(const Omission& omission, const RunRecord& run);

    Lineup m_arms;
    Arm m_openingArm;
    Method m_method;
    bool m_judgesCasesApart;
    int m_plannedRuns;
    std::map<MetricKey, size_t> m_seriesIndex;
    std::vector<RunRecord> m_openPair; // the valid runs of the latest attempt
    int m_nextAttempt = 0;
    int m_nextWarmupAttempt = 0;
    double m_allSeconds = 0;
};

/// A file that the two sets do not agree on; empty when they are equal.
QString firstDifference(const OutputFiles& some, const OutputFiles& others);

} // namespace pairbench
