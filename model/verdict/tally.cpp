#include "model/verdict/tally.h"

#include "model/core/units.h"

#include <cmath>

namespace pairbench {

void DeviceTally::add(const Observation& observed, Arm arm) {
    if (!devices.contains(observed.device))
        devices << observed.device;
    disturbed.note(observed.contention == Contention::Disturbed, observed.contentionDetail);
    unknown.note(observed.contention == Contention::Unknown, observed.contentionDetail);
    attested = attested || (observed.idleCheck && observed.idleCheck->attested);
    throttled[arm] += observed.throttled ? 1 : 0;
    powerCapped[arm] += observed.powerCapped ? 1 : 0;
    withoutActivity[arm] += observed.gpuActivity == GpuActivity::None ? 1 : 0;
    notExclusive += observed.uncontended() ? 0 : 1;
    onGpu += observed.gpuActivity ? 1 : 0;
    unobserved += observed.gpuActivity == GpuActivity::Unobserved ? 1 : 0;
}

void OutputTally::add(const OutputFiles& files, Arm arm) {
    if (!first[arm])
        first[arm] = files;
    if (unstable[arm].isEmpty())
        unstable[arm] = firstDifference(*first[arm], files);
    runsWithout += files.empty() ? 1 : 0;
    for (const auto& [name, file] : files) {
        if (!file.withinToleranceOf.isEmpty())
            largestError = std::max(largestError.value_or(0), file.largestError);
        if (deviation.isEmpty() && !file.deviation.isEmpty())
            deviation = name + ": " + file.deviation;
    }
}

Result<void> Tally::add(const RunRecord& record) {
    const RunSlot& slot = record.slot;
    const bool continuesAttempt = slot.attempt == m_nextAttempt - 1;
    const auto isSameArm = [&](const RunRecord& other) { return other.slot.arm == slot.arm; };
    const bool inTurn = slot.pair == pairs && slot.attempt >= std::max(m_nextAttempt - 1, 0) &&
                        !(continuesAttempt && std::ranges::any_of(m_openPair, isSameArm));
    if (std::ranges::count(m_arms, slot.arm) == 0 || slot.attempt == INT_MAX || (!slot.warmup && !inTurn))
        return pairbench::failure(
            Text::tr("the %1 run of pair %2 of “%3” is out of turn: a line is missing or repeated")
                .with(nameOf(slot.arm), slot.pair, record.workload));
    ++runs;
    if (!record.system.is_null())
        system = record.system;
    m_allSeconds += record.elapsedSeconds;
    const bool isRepeat = pairs >= m_plannedRuns;
    failedRepeats.note(record.isFailure() && isRepeat, record.error);
    if (record.isFailure() && !isRepeat && !failure)
        failure = record;
    if (record.isValid() || !record.identity.binarySha256.isEmpty()) {
        std::optional<BuildIdentity>& known = identity[slot.arm];
        if (known && !known->sameContentAs(record.identity))
            changedBuild.emplace(slot.arm, record.identity);
        // A cluster's nodes may have other libraries than the one that submits, so the first run tells them.
        if (!known || (!record.node.isEmpty() && !known->libraries && !changedBuild))
            known = record.identity;
    }
    if (slot.warmup) {
        m_nextWarmupAttempt = std::max(m_nextWarmupAttempt, slot.attempt + 1);
        return {};
    }

    if (!continuesAttempt)
        m_openPair.clear();
    m_nextAttempt = slot.attempt + 1;
    if (record.isValid())
        m_openPair.push_back(record);
    if (record.isVoided()) {
        voided.note(true, record.error);
        ++voidedInARow;
        lastVoidedByHeat = record.ending == Ending::Throttled;
    }
    if (m_openPair.size() == m_arms.size())
        countPair();
    return {};
}

void Tally::countPair() {
    for (const RunRecord& run : m_openPair) {
        const Arm arm = run.slot.arm;
        for (const Measurement& measurement : run.measurements)
            countMeasurement(measurement, arm);
        for (const Omission& omission : run.omissions)
            omissions.try_emplace({omission.kind, omission.caseName}, arm, omission);
        outputs.add(run.outputs, arm);
        device.add(run.observed, arm);
        if (!run.node.isEmpty() && !nodes.contains(run.node))
            nodes << run.node;
        truncatedRuns += run.logTruncated ? 1 : 0;
        runsWithLeftovers += run.leftoverProcesses > 0 ? 1 : 0;
    }
    ++pairs;
    for (Series& metric : series) {
        for (const Arm arm : m_arms)
            metric.values[arm].resize(pairs);
    }
    elapsedSeconds = m_allSeconds;
    m_openPair.clear();
    m_nextAttempt = 0;
    voidedInARow = 0;
}

void Tally::countMeasurement(const Measurement& measurement, Arm arm) {
    const auto [index, isNew] = m_seriesIndex.try_emplace(measurement.key, series.size());
    if (isNew)
        series.push_back({measurement.key,
                          measurement.unit,
                          measurement.better,
                          measurement.main,
                          {},
                          {},
                          measurement.samples,
                          measurement.hasDirection});
    Series& metric = series[index->second];
    metric.values[arm].resize(pairs + 1);
    if (!measurement.value)
        return;
    metric.values[arm][pairs] = convertUnit(*measurement.value, measurement.unit, metric.unit);
    metric.step[arm] = std::min(metric.step[arm].value_or(INFINITY),
                                convertUnit(measurement.step, measurement.unit, metric.unit).value_or(0));
    if (!metric.values[arm][pairs])
        metric.clashingUnit = measurement.unit.isEmpty() ? "–" : measurement.unit;
}

QString firstDifference(const OutputFiles& some, const OutputFiles& others) {
    const auto [left, right] = std::ranges::mismatch(some, others, [](const auto& one, const auto& other) {
        return one.first == other.first && one.second.standsFor() == other.second.standsFor();
    });
    if (left == some.end())
        return right == others.end() ? QString() : right->first;
    return right == others.end() ? left->first : std::min(left->first, right->first);
}

} // namespace pairbench
