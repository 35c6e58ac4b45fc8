#include "model/formats/text_scan.h"
#include "model/process/tool.h"
#include "model/profile/profiler.h"

namespace pairbench {
namespace {

// The software clock works on every machine, and its samples are time.
QStringList perfCommand(const ProfiledRun& run) {
    constexpr double wantedSamples = 5000;
    const int hertz = qRound(std::clamp(wantedSamples / std::max(run.expectedSeconds, 0.01), 99.0, 7919.0));
    return {run.program,
            "record",
            "--quiet",
            "--no-buildid-cache",
            "--no-buildid",
            "--no-bpf-event",
            "--clockid=CLOCK_MONOTONIC",
            "--event=cpu-clock",
            "--freq=" + QString::number(hertz),
            "-g",
            "--output=" + run.folder + "/perf.data",
            "--"};
}

Result<void> checkPerfAllowed(const ProfiledRun& run) {
    QStringList words = perfCommand(run) + QStringList{"/bin/sh", "-c", ":"};
    words.removeAll("--quiet");
    if (const Result<QByteArray> tried = askTool({words, run.folder, run.environment}); !tried)
        return failure(Text::tr("perf may not record here; set kernel.perf_event_paranoid to 2, or give the "
                                "container CAP_PERFMON (%1)")
                           .with(tried.error().message));
    return {};
}

// Each sample is its period, and then a line for each frame, the innermost first: "ADDRESS SYMBOL (FILE)".
Profile profileOfScript(std::string_view script) {
    Profile profile;
    QHash<QByteArrayView, QString> names;
    QStringList stack;
    double cost = 0;
    bool isInKernel = false;
    const auto endSample = [&] {
        if (isInKernel) // whose many small functions would hide who called it
            stack << (stack.isEmpty() ? "[kernel]" : stack.back() + " [in the kernel]");
        if (cost > 0)
            profile.costs[stack.isEmpty() ? QStringList{"[unknown]"} : stack] += cost;
        stack.clear();
        isInKernel = false;
    };
    Lines lines(script);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string_view frame = textAfter(*line, " ");
        const size_t file = frame.rfind(" (");
        if (isWholeNumber(*line)) {
            endSample();
            profile.grain = cost = numberIn(*line).value_or(0) / 1e6;
        } else if (line->starts_with("ffff") && line->find(' ') == 16 && stack.isEmpty()) {
            isInKernel = true;
        } else if (file != std::string_view::npos) {
            QString& name = names[QByteArrayView(frame)];
            if (name.isEmpty())
                name = functionName(frame.substr(0, file), frame.substr(file + 2, frame.size() - file - 3));
            // Without frame pointers the callers are made of whatever lay on the stack.
            if (stack.isEmpty() || (name != "[unknown]" && name != stack.front()))
                stack.prepend(name);
        }
    }
    endSample();
    return profile;
}

Result<Profile> collectPerf(const ProfiledRun& run) {
    QStringList words{run.program, "script", "--fields=period,ip,sym,dso", "--no-inline",
                      "--input=" + run.folder + "/perf.data"};
    if (run.window)
        words << QString("--time=%1,%2").arg(run.window->from, 0, 'f', 6).arg(run.window->to, 0, 'f', 6);
    Environment offline = run.environment;
    offline.unset("DEBUGINFOD_URLS");
    const Result<QByteArray> script = askTool({words, run.folder, offline, 600});
    PAIRBENCH_TRY(script);
    return profileOfScript({script->begin(), script->end()});
}

} // namespace

const Profiler perfProfiler{"perf",
                            "perf",
                            Text::tr("install the package linux-perf, linux-tools or perf"),
                            Profiler::Sees::CpuTime,
                            perfCommand,
                            collectPerf,
                            checkPerfAllowed};

} // namespace pairbench
