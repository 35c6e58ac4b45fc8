#pragma once

#include "model/core/run_record.h"
#include "model/plan/plan.h"

namespace pairbench {

/// One metric's values over the counted pairs, in the unit in which it first appeared.
struct Series {
    MetricKey key;
    QString unit;
    Better better = Better::Lower;
    bool main = true;
    QString clashingUnit{};                              // a unit that could not be converted
    PerArm<std::vector<std::optional<double>>> values{}; // by pair
    std::vector<double> samples{};                       // within the first run of a sweep
    bool hasDirection = true;
    PerArm<std::optional<double>> step{}; // the finest of any run: a program may drop zeros at the end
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
    bool attested = false;
    PerArm<int> throttled;
    PerArm<int> powerCapped;
    PerArm<int> withoutActivity;
    int onGpu = 0;
    int unobserved = 0;
    int notExclusive = 0;

    void add(const Observation& observed, Arm arm);
};

/// What the counted runs wrote.
struct OutputTally {
    PerArm<std::optional<OutputFiles>> first;
    PerArm<QString> unstable; // a file that differed between runs of this arm
    int runsWithout = 0;
    std::optional<double> largestError; // among the files that needed the tolerance
    QString deviation;                  // the first that passed it

    void add(const OutputFiles& files, Arm arm);
};

/// What one workload's records add up to. It keeps numbers, not records, so a long campaign stays small.
class Tally {
public:
    explicit Tally(const Plan& plan)
        : m_arms(plan.arms), m_plannedRuns(plan.isSweep() ? *plan.pairs.fixed : INT_MAX) {}

    /// Fails on a record that cannot follow the ones before it.
    Result<void> add(const RunRecord& record);

    int pairs = 0;
    int runs = 0;
    double elapsedSeconds = 0; // up to the latest counted pair
    std::vector<Series> series;
    std::optional<RunRecord> failure;

    PerArm<std::optional<BuildIdentity>> identity;
    std::optional<std::pair<Arm, BuildIdentity>> changedBuild;
    std::map<std::pair<Omission::Kind, QString>, std::pair<Arm, Omission>>
        omissions;             // the first of each case
    Occurrences failedRepeats; // runs of a sweep beyond those planned; their failure does not end it
    OutputTally outputs;
    int truncatedRuns = 0;
    int runsWithLeftovers = 0;
    DeviceTally device;
    QStringList nodes; // of a cluster, on which pairs were counted
    Json system;       // of the latest node
    Occurrences voided;
    int voidedInARow = 0; // attempts at the open pair
    bool lastVoidedByHeat = false;

    /// The attempt numbers that the next pair and the next round of warm-ups take.
    int nextAttempt() const { return m_nextAttempt; }
    int nextWarmupAttempt() const { return m_nextWarmupAttempt; }

private:
    void countPair();
    void countMeasurement(const Measurement& measurement, Arm arm);

    std::vector<Arm> m_arms;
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
