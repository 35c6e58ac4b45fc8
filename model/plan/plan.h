#pragma once

#include "model/core/files.h"
#include "model/core/lineup.h"
#include "model/core/measurement.h"
#include "model/core/method.h"
#include "model/formats/case_filter.h"
#include "model/formats/table_terms.h"
#include "model/plan/claim.h"
#include "model/plan/condition.h"
#include "model/plan/generated_input.h"
#include "model/plan/placeholders.h"

#include <map>

namespace pairbench {

enum class ReaderKind { Wall, Json, Regex, Tool };

/// All that the key `reader` takes.
QStringList readerNames();

constexpr double longestTimeout = 1e9; // thirty years, which serves as none

enum class Role { Control, Primary, Info };

constexpr auto namesOf(Role) {
    return std::array{"control", "primary", "info"};
}

enum class Rule { Confidence, Median, RatioOfMedians };

constexpr auto namesOf(Rule) {
    return std::array{"confidence", "median", "ratio-of-medians"};
}

constexpr double defaultLimit(Role role) {
    return role == Role::Primary ? 0.95 : 1.03;
}

/// What a metric must achieve: a cost ratio of at most `limit`, unless its role is `Info`.
struct Gate {
    Role role = Role::Control;
    double limit = defaultLimit(Role::Control);

    bool limitIsWritten = false;
    bool allowsZero = false;

    bool decides() const { return role != Role::Info; }
};

/// A limit on a value itself. Without a unit it is in the metric's.
struct Amount {
    double value = 0;
    QString unit;

    /// Empty when the two do not measure the same thing. A name such as p99_ms stands in for a missing unit.
    std::optional<double> in(const MetricKey& key, const QString& metricUnit) const;
};

/// In the metric's unit.
struct ValueLimits {
    std::optional<double> max;
    std::optional<double> min;

    explicit operator bool() const { return max || min; }
};

/// What makes one value of the many that a run gives.
struct Statistic {
    std::optional<double> quantile; // empty for the mean

    double of(const std::vector<double>& samples) const;
};

enum class StopPolicy { AllCases, FirstFailure };

constexpr auto namesOf(StopPolicy) {
    return std::array{"all-cases", "first-failure"};
}

/// An entry of `metrics`: it selects metrics for a gate, and may also tell a reader where one is.
struct MetricEntry {
    QString name;           // a glob; empty: each case's main metric
    QString caseGlob = "*"; // also the case's name, in an entry that defines a metric
    Gate gate;
    QString locator; // a JSON Pointer or a pattern; empty in an entry that only selects
    QString unit;
    QString impliedUnit; // without a unit: the word that follows the number in a pattern
    Better better = Better::Lower;
    std::optional<Amount> max{};
    std::optional<Amount> min{};
    std::optional<Statistic> statistic{};

    bool isDirected = false; // `better` holds whatever the name and the unit say
    bool statesGate = false;
    Guard guard;
    bool optional = false;  // it may match nothing
    bool positive = false;  // even an ungated value must be above zero
    bool isImplied = false; // the plan does not have it
    bool isCounter = false; // it gives the direction of a metric that a tool prints without one

    // Whether it matches names that are stored under an alias, which only their records can tell.
    std::map<QString, bool> caseAliases{};
    std::map<QString, bool> nameAliases{};

    bool hasNamePattern() const { return name.contains('*'); }
    bool limitsValue() const { return max || min; }
    bool definesMetric() const { return !locator.isEmpty(); }
    MetricKey definedKey() const { return {caseGlob == "*" ? QString() : caseGlob, name}; }
    bool matches(const MetricKey& key, bool main) const;
    bool matchesCase(const QString& caseName) const;
    bool matchesName(const QString& metric) const;
};

enum class OutputFormat { Auto, F16, Bf16, F32, F64, U8, Json, Text };
constexpr auto namesOf(OutputFormat) {
    return std::array{"auto", "f16", "bf16", "f32", "f64", "u8", "json", "text"};
}

/// A number in an output may be off by `absolute` plus `relative` times the expected one.
struct Tolerances {
    double absolute = 0;
    double relative = 0;
    OutputFormat format = OutputFormat::Auto;
};

/// What becomes of standard output, unless it goes to a file.
enum class OutputUse { Keep, Tail, Discard, Inherit };
constexpr auto namesOf(OutputUse) {
    return std::array{"keep", "tail", "discard", "inherit"};
}

using MatrixValues = std::vector<std::pair<QString, VariableValue>>;

/// What a reader is given, unless there is a report.
enum class Stream { Stdout, Stderr, Both };
constexpr auto namesOf(Stream) {
    return std::array{"stdout", "stderr", "both"};
}

enum class ReadySign { Port, Http, Log };
constexpr auto namesOf(ReadySign) {
    return std::array{"port", "http", "log"};
}

/// The server of which a workload is the client.
struct ServerPlan {
    RunTexts wrapper; // the arm's
    RunTexts command; // empty when there is none
    ReadySign sign = ReadySign::Port;
    RunText ready;
    double timeoutSeconds = 600;
    bool isKept = false;

    bool operator==(const ServerPlan&) const = default;
    explicit operator bool() const { return !command.empty(); }
};

/// What one arm does for one workload.
struct Invocation {
    RunTexts wrapper;
    RunTexts command;
    RunTexts prepare;
    RunTexts check;
    RunTexts setup;
    RunTexts teardown;
    ServerPlan service;
    RunText input;
    RunText output; // a file, or the name of an OutputUse
    RunText workingDirectory;
    std::map<QString, std::optional<RunText>> environment; // no value: remove the variable
    RunTexts identity;
    RunText report;
    RunText gridRow;
    RunText gridColumn;
    QString runtimeFolder;
    bool usesScratchFolder = false;
    bool usesBuildFolder = false;
    bool usesCases = false;

    bool operator==(const Invocation&) const = default;
    /// The command that is the arm's build: the server, where there is one.
    const RunTexts& buildsCommand() const { return service ? service.command : command; }
    const RunTexts& buildsWrapper() const { return service ? service.wrapper : wrapper; }
    /// Whether a step before its runs may put its build in place.
    bool prepares() const { return !prepare.empty() || !setup.empty(); }
    /// The words that make its changes to the environment; none if there are none.
    QStringList environmentWords(const RunValues& values = {}) const;
    /// Empty for a file.
    std::optional<OutputUse> outputUse() const {
        return output.isEmpty() ? OutputUse::Keep : fromName<OutputUse>(output.fill());
    }
};

struct Workload {
    QString id;
    QString entryId; // the id as written, before a matrix extended it
    QString title;
    QString consumer;
    QString field; // where it stands in the plan, for messages
    int line = 0;

    MatrixValues matrix;
    PerArm<Invocation> arms;
    bool ignoresExitCode = false;
    ReaderKind reader = ReaderKind::Wall;
    QString readerName = "wall";
    QString unit; // of a format that states none
    TableTerms table;
    Stream stream = Stream::Stdout;
    QStringList counters; // by the names of their metrics
    bool decimalComma = false;
    bool jsonLines = false; // only lines that are JSON from end to end are read
    std::vector<Requirement> requirements;
    Gate gate;
    std::vector<MetricEntry> metrics;
    QStringList outputs{"output.*"};
    bool outputsDeclared = false;
    std::optional<Tolerances> tolerance;
    std::shared_ptr<const Claim> claim; // null without a manifest
    int warmupRuns = 0;
    double timeoutSeconds = 600;
    int maxLogBytes = 64 * mebibyte;

    /// When set, this metric alone is gated, by `gate`.
    std::optional<MetricKey> soleMetric;
    /// Globs. Only what they match is gated; without a name, that is what the plan gates.
    MetricKey focus{"*", {}};
    bool countsZero = false;

    bool prepares() const {
        return std::ranges::any_of(arms, [](const auto& arm) { return arm.second.prepares(); });
    }
    bool runsUnderValgrind() const { return counters.contains(resourceMetrics::simulatedInstructions); }
    /// What {cases} is written in; null where there is no such thing. `format` is that of its runs, if known.
    CaseFilter caseFilter(const QString& format = {}) const;
    /// The first entry that matches decides; else main metrics get the workload's gate.
    Gate gateOf(const MetricKey& key, bool main) const;
    /// The tightest of all entries that match. One whose unit does not fit is left out.
    ValueLimits valueLimitsOf(const MetricKey& key, bool main, const QString& unit) const;
    /// Neither a time nor a rate.
    bool isCount(const MetricKey& key, const QString& unit) const;
    /// A time of zero is a broken clock, and a score of zero a broken run; but no allocation is a result.
    bool allowsZero(const MetricKey& key, bool main, const QString& unit, Better better) const;
};

/// How many pairs each workload gets.
struct PairPolicy {
    std::optional<int> fixed; // empty for `auto`
    int least = 3;
    int most = 60;
    std::optional<double> maxSeconds;
    std::optional<double> precisionPercent;
    bool mostIsWritten = false;
    StopPolicy stop = StopPolicy::AllCases;
    std::optional<double> enoughSeconds{}; // ends a sweep before its fixed number of runs
};

/// Where workloads run, and what happens when the device is not theirs alone.
/// An empty optional means "yes on a GPU, no on the CPU".
struct DevicePolicy {
    QStringList devices{"auto"}; // auto, cpu, pool, or addresses and UUIDs
    int line = 0;
    bool pin = true;
    std::optional<bool> waitForIdle;
    bool attestIdle = false;
    std::optional<double> idlePercent;
    double idleTimeoutSeconds = 30;
    double strangerPercent = 10;
    std::optional<bool> retryDisturbed;
    bool retryWithheld = true;
    int retries = 5;
    QStringList servers;
    QStringList probe;
    double probeTimeoutSeconds = 60;
};

constexpr double defaultThresholdPercent = 3;

struct Snapshot;

/// What a sweep is held against.
struct SweepPolicy {
    bool usesPin = true;
    QString baselineFile; // a result file or a campaign's folder, instead of the pinned campaign
    double thresholdPercent = defaultThresholdPercent;
    bool thresholdIsWritten = false;
    QStringList ours; // globs for the last part of a case's name; the other implementations are references
    double driftPercent = 3;
    int driftRuns = 3;
    std::shared_ptr<const Snapshot> baseline; // null when there is none
};

/// How one arm is made from the repository. In `command` and `environment`, {build_dir} still stands as
/// written.
struct ArmSource {
    QString revision;
    QString field; // where the revision was given, for messages
    QStringList command{};
    std::map<QString, QString> environment{};
    QString folder{};  // empty until it has been built
    QString builtOn{}; // the processor that built it
};

inline const QString workingTreeRevision = QStringLiteral("working-tree");

struct BuildPolicy {
    QString repository;
    std::map<Arm, ArmSource> arms; // those that have a revision
    QStringList keep;              // globs; empty keeps the whole tree
    QStringList toolchainCommand;
    QStringList overlay{}; // paths that every arm takes from `overlayRevision`
    QString overlayRevision{};
    double timeoutSeconds = 7200;
    QStringList skippedSubmodules{};
};

/// Where things are on the host of `--host`. Empty values have defaults there.
struct RemotePolicy {
    QString program;
    QString folder;
    QString store;
    double reconnectSeconds = 600;
};

struct SlurmPolicy {
    QStringList options; // for sbatch
    std::optional<int> concurrency;

    /// The last value of a long option, which sbatch also takes cut short.
    std::optional<QString> valueOf(const QString& option) const;
};

/// The id of the one workload in a plan that compares commands.
inline const QString comparisonWorkload = QStringLiteral("compare");

/// A checked plan, with its matrices and variables expanded.
struct Plan {
    QString name;
    QString file;
    QString folder;
    Lineup arms;
    PairPolicy pairs;
    Rule rule = Rule::Confidence;
    DevicePolicy device;
    SweepPolicy sweep;
    bool sameBuild = false;         // the reference runs as both arms, to measure the machine
    Arm openingArm = Arm::Baseline; // goes first in round 0
    QString manifestFile;           // absolute; empty when there is none
    bool requirePrimary = false;
    bool skipsAfterFailure = false; // a workload that fails keeps the rest from starting
    BuildPolicy build;
    RemotePolicy remote;
    SlurmPolicy slurm;
    QStringList setup; // of the whole plan
    QStringList teardown;
    std::vector<GeneratedInput> inputs;
    std::vector<Workload> workloads;
    QStringList hiddenNames; // of variables that are secrets, and of those that are none
    QStringList shownNames;
    Method method;

    PerArm<MatrixValues> armMatrix{};

    bool isSweep() const { return arms.isSweep(); }
    bool comparesCommands() const {
        return workloads.size() == 1 && workloads.front().id == comparisonWorkload;
    }
    bool timesCommands() const {
        return comparesCommands() && workloads.front().reader == ReaderKind::Wall &&
               workloads.front().counters.isEmpty();
    }
    /// Null for an arm that is not from git.
    const ArmSource* sourceOf(const Arm& arm) const;
    /// The arms in the order in which they run in this round, while none has dropped out.
    std::vector<Arm> armOrder(int round) const { return orderOfRound(arms.all(), openingArm, round); }
    /// Whether a case that fails or is lost leaves the others their verdicts.
    bool judgesCasesApart() const { return method.judgesCasesApart() && !isSweep() && !arms.ranks(); }
    /// Puts one limit in place of the plan's: of its controls, or for a gain, of its primaries. Where it has
    /// none of those, of whatever it gates; where it gates nothing, the main metrics become controls.
    void setLimit(double limit);
    /// Whether a sweep fails when a metric with this gate falls behind its baseline.
    bool holdsSweepTo(const Gate& gate) const;
};

} // namespace pairbench
