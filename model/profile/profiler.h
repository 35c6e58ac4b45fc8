#pragma once

#include "model/core/problem.h"
#include "model/devices/device.h"
#include "model/process/environment.h"
#include "model/profile/profile.h"

namespace pairbench {

/// One run under a profiler.
struct ProfiledRun {
    QString program; // the profiler's
    QString folder;  // for its raw files
    Environment environment;
    double expectedSeconds = 0;
    std::optional<Span> window{}; // by the monotonic clock: the part that counts, where the tool can tell
};

struct Profiler {
    enum class Sees { CpuTime, Instructions, Kernels };

    const char* name;
    const char* program;
    Text howToGet;
    Sees sees;
    /// The workload's command follows it.
    QStringList (*command)(const ProfiledRun& run);
    Result<Profile> (*collect)(const ProfiledRun& run);
    /// Null where whoever has it may use it.
    Result<void> (*checkAllowed)(const ProfiledRun& run) = nullptr;
    std::optional<Vendor> vendor{};

    QString unit() const { return sees == Sees::Instructions ? "instructions" : "ms"; }
};

extern const Profiler perfProfiler;
extern const Profiler callgrindProfiler;
extern const Profiler nsysProfiler;
extern const Profiler rocprofProfiler;

/// Counts each instruction of a tree of processes once, into `folder`/callgrind.out.*. It writes `script`,
/// which the command starts with.
QStringList callgrindCommand(const QString& valgrind, const QString& folder, const QString& script);

const std::vector<const Profiler*>& allProfilers();
QStringList profilerNames();
/// Null for any other name.
const Profiler* profilerNamed(const QString& name);

/// Its program, if that is installed and may be used here.
Result<QString> findProfiler(const Profiler& profiler, const Environment& environment);

} // namespace pairbench
