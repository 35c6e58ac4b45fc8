#pragma once

#include "model/core/arm.h"
#include "model/core/build_identity.h"
#include "model/core/measurement.h"
#include "model/core/names.h"
#include "model/core/observation.h"

namespace pairbench {

enum class Ending {
    Exited,
    Crashed,
    TimedOut,
    Cancelled,
    FailedToStart,
    NoMeasurement,
    PrepareFailed,
    CheckFailed,
    CheckIncomplete,
    DeviceBusy,
    Disturbed,
    Throttled,
    TaskLost,
    ForeignFiles,
    Superseded,
    ServiceFailed,
    Suspended,
};

constexpr auto namesOf(Ending) {
    return std::array{"exited",           "crashed",        "timed_out",      "cancelled",
                      "failed_to_start",  "no_measurement", "prepare_failed", "check_failed",
                      "check_incomplete", "device_busy",    "disturbed",      "throttled",
                      "task_lost",        "foreign_files",  "superseded",     "service_failed",
                      "suspended"};
}

/// Stored as `exit_code` when the program's own code does not tell the story.
namespace runCode {
constexpr int timedOut = 124;
constexpr int noMeasurement = 125;
constexpr int deviceBusy = 126;
constexpr int failedToStart = 127;
constexpr int cancelled = 130;
} // namespace runCode

/// Which run of a workload this is. Warm-ups number their pairs separately.
struct RunSlot {
    int pair = 0;
    Arm arm = Arm::Baseline;
    int attempt = 0;
    bool warmup = false;
};

struct OutputFile {
    QString sha256;
    qint64 bytes = 0;

    // Under a tolerance, for a file that differs from the first run's:
    QString withinToleranceOf{}; // that file's hash, when the two agree
    double largestError = 0;
    QString deviation{}; // in English: where they do not

    const QString& standsFor() const { return withinToleranceOf.isEmpty() ? sha256 : withinToleranceOf; }
};

using OutputFiles = std::map<QString, OutputFile>;

/// A name that was stored with a secret hidden, and the entries of `metrics` that its real spelling matches.
struct Alias {
    std::vector<int> asCase;
    std::vector<int> asMetric;
};

/// One line of the journal.
struct RunRecord {
    QString campaign;
    QString workload;
    RunSlot slot;
    QStringList command;
    QStringList cases; // those that it was asked for; empty for all
    QString workingDirectory;
    QString outputDirectory;
    QString consumer; // what the workload is an instance of; empty when that is just itself
    QString node;     // of a cluster; empty elsewhere
    Json system;      // that node's state, in the first run that a task makes there
    BuildIdentity identity;

    Observation observed;
    QString memoryPressureBefore;

    double started = 0;        // seconds since 1970
    double wallSeconds = 0;    // the workload alone
    double elapsedSeconds = 0; // with everything around it but waits; `max_seconds` counts these

    Ending ending = Ending::Exited;
    int exitCode = 0;                   // minus the signal's number after a crash
    std::optional<int> processExitCode; // the program's own code, when exitCode is ours
    QString error;                      // in English; empty for a valid run
    bool isPostponed = false;           // withheld from a busy device, and to be tried again
    std::optional<bool> checkPassed;
    bool logTruncated = false;
    int leftoverProcesses = 0;

    QString format; // of the tool whose output was read, where its cases can be chosen or hold settings
    std::vector<Measurement> measurements;
    std::vector<Omission> omissions;
    Json reports = Json::array(); // the JSON objects of the output; the one that was read is the last
    OutputFiles outputs;
    std::map<QString, Alias> aliases;

    bool isValid() const { return ending == Ending::Exited && exitCode == 0; }
    bool isVoided() const {
        return ending == Ending::Disturbed || ending == Ending::Throttled || ending == Ending::Superseded ||
               ending == Ending::Suspended || isPostponed;
    }
    /// A cancelled or voided run says nothing about the workload; its pair is repeated.
    bool isFailure() const { return !isValid() && !isVoided() && ending != Ending::Cancelled; }
};

Json toJson(const RunRecord& record);
Result<RunRecord> recordFromJson(const Json& json);

/// Throws Json::exception on a key of the wrong type.
OutputFiles outputsFromJson(const Json& json);

} // namespace pairbench
