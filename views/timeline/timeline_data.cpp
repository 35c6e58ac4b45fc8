#include "views/timeline/timeline_data.h"

#include "model/core/stored_wording.h"

namespace pairbench {

TimelineData::TimelineData(const CampaignStart& start, const TimelineRecord& past) : arms(start.arms) {
    for (const DeviceInfo& device : start.charted)
        devices.push_back({device, start.candidates.contains(device.id)});
    if (!past.runs.empty())
        m_origin =
            std::min(past.runs.front().started, past.samples.empty() ? INFINITY : past.samples.front().time);
    for (const DeviceSample& sample : past.samples)
        addSample(sample);
    for (const RunSpan& run : past.runs) {
        beginRun(run);
        endRun(run);
    }
    for (const auto& [span, what] : past.waits)
        waits.push_back({{sinceStart(span.from), sinceStart(span.to)}, what});
    for (Look look : past.looks) {
        look.time = sinceStart(look.time);
        looks[look.workload].push_back(look);
    }
    m_recordedUntil = past.runs.empty() ? 0 : past.runs.back().started;
}

double TimelineData::sinceStart(double time) {
    m_origin = m_origin.value_or(time);
    latest = std::max(latest, time - *m_origin);
    return time - *m_origin;
}

void TimelineData::addSample(const DeviceSample& sample) {
    const auto its =
        std::ranges::find(devices, sample.device, [](const Signals& one) { return one.device.id; });
    if (its == devices.end() || sample.time <= its->latest)
        return;
    its->latest = sample.time;
    const double time = sinceStart(sample.time);
    for (const Sensor sensor : {Sensor::Busy, Sensor::Power, Sensor::Clock, Sensor::Memory})
        its->sensors[sensor].add(time, sample[sensor] ? std::optional(*sample[sensor]) : std::nullopt);
    its->others.add(time, its->device.isGpu() ? sample.othersBusyPercent() : std::nullopt);
}

void TimelineData::beginRun(const RunSpan& run) {
    if (run.started > m_recordedUntil || m_recordedUntil == 0)
        bands.push_back(
            {{sinceStart(run.started), latest}, true, run.workload, run.device, run.slot, !run.slot.warmup});
}

void TimelineData::endRun(const RunSpan& run) {
    const auto recent = bands | std::views::reverse | std::views::take(100);
    for (bool isLatest = true; Band & band : recent) {
        if (band.workload != run.workload || band.slot.pair != run.slot.pair ||
            band.slot.attempt != run.slot.attempt || band.slot.warmup != run.slot.warmup)
            continue;
        if (band.slot.arm == run.slot.arm && std::exchange(isLatest, false)) {
            band.span.to = band.span.from + run.seconds;
            band.isOpen = false;
            band.error = reworded(run.error).translated();
            band.device =
                run.device.isEmpty() ? band.device : run.device; // on built-in graphics, known only now
            latest = std::max(latest, band.span.to);
        }
        band.counts = band.counts && run.valid; // a pair stands or falls as a whole
    }
}

void TimelineData::setWaits(const Waits& current) {
    constexpr double shownAfterSeconds = 0.5;
    for (const Wait& wait : current) {
        if (m_waitOfNumber.try_emplace(wait.number, waits.size()).second)
            waits.push_back({{std::max(latest - shownAfterSeconds, 0.0), latest}, {}});
        waits[m_waitOfNumber[wait.number]].what = wait.what;
    }
    for (const auto& [number, index] : m_waitOfNumber)
        waits[index].span.to = latest;
    std::erase_if(m_waitOfNumber, [&](const auto& open) {
        return std::ranges::count(current, open.first, &Wait::number) == 0;
    });
}

void TimelineData::addLooks(const Summary& summary) {
    for (const auto& workload : summary.workloads) {
        if (std::exchange(m_lookedAt[workload->id], workload) == workload)
            continue;
        const std::optional<Look> look = lookAt(*workload, latest);
        std::vector<Look>& earlier = looks[workload->id];
        if (look && (earlier.empty() || earlier.back().pairs != look->pairs ||
                     earlier.back().verdict != look->verdict))
            earlier.push_back(*look);
    }
}

} // namespace pairbench
