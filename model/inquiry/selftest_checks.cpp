#include "model/inquiry/selftest_checks.h"

#include "model/devices/tolerance.h"
#include "model/inquiry/gpu_workload.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/sentences.h"

namespace pairbench {

namespace {

using CheckKind = SelftestCheck::Kind;
using CheckStatus = SelftestCheck::Status;

constexpr double leastRisePercent = 30;

QString inSeconds(double seconds) {
    return QString::number(std::max(seconds, 0.0), 'f', 1);
}

Text measuredChange(const WorkloadResult& result) {
    const ContrastResult& contrast = result.metrics.front().contrasts.front();
    return Text::tr("%1 over %2").with(formatChange(contrast.costRatio.value_or(1)), pairCount(result.pairs));
}

} // namespace

SelftestCheck checkSensor(const RunRecord& run, const std::vector<DeviceSample>& samples) {
    const Span load{run.reports.back().value("busy_from", run.started),
                    run.reports.back().value("busy_until", run.started + run.wallSeconds)};
    const auto busyOf = [](const DeviceSample& sample) {
        return sample[Sensor::Busy].value_or(0);
    }; // asleep is idle
    double before = 0;
    std::optional<double> peak;
    Gap gap = Gap::Blocked;
    for (const DeviceSample& sample : samples) {
        if (sample.time < run.started)
            before = busyOf(sample);
        else if (sample[Sensor::Busy])
            peak = std::max(peak.value_or(0), busyOf(sample));
        else
            gap = sample[Sensor::Busy].error();
    }
    if (!peak)
        return {CheckKind::Sensor, gap == Gap::Unsupported ? CheckStatus::NotTried : CheckStatus::Failed,
                Text::tr("its load cannot be read (%1)").with(gapText(gap))};
    if (*peak < before + leastRisePercent)
        return {CheckKind::Sensor, CheckStatus::Failed,
                Text::tr("it read %1% at rest, and at most %2% under full load")
                    .with(qRound(before), qRound(*peak))};
    const double half = (before + *peak) / 2;
    const auto rise = std::ranges::find_if(samples, [&](const DeviceSample& sample) {
        return sample.time >= run.started && busyOf(sample) >= half;
    });
    const auto fall = std::find_if(rise, samples.end(), [&](const DeviceSample& sample) {
        return sample.time >= load.to &&
               (sample[Sensor::Busy] ? busyOf(sample) < half : sample[Sensor::Busy].error() == Gap::Asleep);
    });
    if (fall == samples.end())
        return {CheckKind::Sensor, CheckStatus::Failed,
                Text::tr("it rose to %1%, and had not fallen %2 s after the load")
                    .with(qRound(*peak), inSeconds(samples.back().time - load.to))};
    return {CheckKind::Sensor, CheckStatus::Passed,
            Text::tr("%1% at rest and %2% under load; it rose %3 s late and fell %4 s late")
                .with(qRound(before), qRound(*peak), inSeconds(rise->time - load.from),
                      inSeconds(fall->time - load.to))};
}

SelftestCheck checkPin(const RunRecord& run, const DeviceInfo& gpu) {
    const Json& report = run.reports.back();
    const std::optional<bool> isSame = isSameGpu(report, gpu);
    if (!isSame)
        return {CheckKind::Pin, CheckStatus::NotTried,
                Text::tr("the Vulkan driver does not tell its GPU's address")};
    if (*isSame)
        return {CheckKind::Pin, CheckStatus::Passed, Text::tr("Vulkan ran it at %1").with(gpu.id)};
    return {CheckKind::Pin, CheckStatus::Failed,
            Text::tr("Vulkan ran it on %1 (%2)").with(textAt(report, "device"), textAt(report, "address"))};
}

SelftestCheck checkOwnWork(const RunRecord& run, const std::vector<DeviceSample>& samples) {
    const Observation& observed = run.observed;
    const bool isTraced = std::ranges::any_of(samples, [](const DeviceSample& sample) {
        return std::ranges::any_of(sample.clients,
                                   [](const DeviceClient& client) { return client.launcher != 0; });
    });
    const bool isListed = std::ranges::any_of(
        samples, [](const DeviceSample& sample) { return sample.visibility != Visibility::None; });
    if (observed.contention == Contention::Disturbed)
        return {CheckKind::OwnWork, CheckStatus::Failed,
                Text::tr("the run was called disturbed; if no other program used the GPU, it was taken for a "
                         "stranger")};
    if (!isListed)
        return {CheckKind::OwnWork, CheckStatus::NotTried, Text::tr("the driver lists no processes")};
    if (observed.contention == Contention::Clean && observed.gpuActivity == GpuActivity::Seen)
        return {CheckKind::OwnWork, CheckStatus::Passed,
                Text::tr("its work was seen, and the run was clean")};
    if (isTraced && observed.gpuActivity != GpuActivity::None)
        return {CheckKind::OwnWork, CheckStatus::Passed,
                Text::tr("its process was known as ours; whether it was alone cannot be told here")};
    return {CheckKind::OwnWork, CheckStatus::Failed,
            isTraced ? Text::tr("its process was seen, but none of its work")
                     : Text::tr("no process on the GPU was known as ours")};
}

SelftestCheck checkStranger(const RunRecord& run, int strangerPid) {
    const Observation& observed = run.observed;
    if (std::ranges::count(observed.intruderPids, strangerPid) > 0)
        return {CheckKind::Stranger, CheckStatus::Passed,
                Text::tr("the run was called disturbed, and the stranger was named")};
    if (observed.contention == Contention::Clean)
        return {CheckKind::Stranger, CheckStatus::Failed, Text::tr("the run was called clean")};
    if (observed.contention == Contention::Disturbed)
        return {CheckKind::Stranger, CheckStatus::Failed,
                Text::tr("the run was called disturbed, but by another process")};
    return {CheckKind::Stranger, CheckStatus::NotTried,
            Text::tr("the run was not called clean, but the driver does not say here who computes")};
}

SelftestCheck checkSameBuild(const WorkloadResult& result) {
    return {CheckKind::SameBuild,
            result.verdict == Verdict::Rejected ? CheckStatus::Failed : CheckStatus::Passed,
            Text::join({verdictName(result.verdict), measuredChange(result)}, ", ")};
}

SelftestCheck checkSlowdown(const WorkloadResult& result) {
    return {CheckKind::Slowdown,
            result.verdict == Verdict::Rejected ? CheckStatus::Passed : CheckStatus::Failed,
            Text::join({verdictName(result.verdict), measuredChange(result)}, ", ")};
}

} // namespace pairbench
