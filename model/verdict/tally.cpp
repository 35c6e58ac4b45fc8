#include "model/verdict/tally.h"

#include "model/core/units.h"
#include "model/formats/tool_output.h"

#include <cmath>
#include <ranges>

namespace pairbench {

void DeviceTally::add(const Observation& observed, const Arm& arm) {
    // A processor and its built-in graphics are one device to a workload that uses the latter in some runs.
    if (observed.device == m_unusedGpu)
        devices.removeAll("cpu");
    m_unusedGpu = observed.unusedGpu.isEmpty() ? m_unusedGpu : observed.unusedGpu;
    if (!devices.contains(observed.device) &&
        (observed.unusedGpu.isEmpty() || !devices.contains(observed.unusedGpu)))
        devices << observed.device;
    background.note(!observed.background.isEmpty(), observed.background);
    disturbed.note(observed.contention == Contention::Disturbed, observed.contentionDetail);
    unknown.note(observed.contention == Contention::Unknown, observed.contentionDetail);
    attested = attested || (observed.idleCheck && observed.idleCheck->attested);
    throttled[arm] += observed.throttled ? 1 : 0;
    powerCapped[arm] += observed.powerCapped ? 1 : 0;
    withoutActivity[arm] += observed.gpuActivity == GpuActivity::None ? 1 : 0;
    notExclusive += observed.uncontended ? 0 : 1;
    onGpu += observed.gpuActivity ? 1 : 0;
    unobserved += observed.gpuActivity == GpuActivity::Unobserved ? 1 : 0;
}

void OutputTally::add(const OutputFiles& files, const Arm& arm) {
    if (!first[arm])
        first[arm] = files;
    if (unstable[arm].isEmpty())
        unstable[arm] = firstDifference(*first[arm], files);
    runsWithout += files.empty() ? 1 : 0;
    for (const auto& [name, file] : files) {
        if (!file.withinToleranceOf.isEmpty())
            largestError = std::max(largestError.value_or(0), file.largestError);
        if (deviation[arm].isEmpty() && !file.deviation.isEmpty())
            deviation[arm] = name + ": " + file.deviation;
    }
    if (firstDeviation.isEmpty())
        firstDeviation = deviation[arm];
}

Tally::Tally(const Plan& plan)
    : standing{plan.arms.all()},
      m_arms(plan.arms),
      m_openingArm(plan.openingArm),
      m_method(plan.method),
      m_judgesCasesApart(plan.judgesCasesApart()),
      m_plannedRuns(plan.isSweep() ? *plan.pairs.fixed : INT_MAX) {}

void Tally::extend(const Extension& added) {
    isRecalled = isRecalled || runs == 0;
    if (runs == 0)
        return;
    extensions.push_back(added);
    pairsBeforeExtension = pairs;
    secondsBeforeExtension = elapsedSeconds;
    for (Series& metric : series)
        metric.pairsBeforeExtension = metric.pairs;
    standing.running = soundArms();
    standing.judged.clear();
    standing.end.reset();
}

std::vector<std::optional<double>> Tally::valuesOf(const Series& metric, const Arm& arm) const {
    std::vector<std::optional<double>> values;
    for (size_t round = 0; round < places[arm].size(); ++round) {
        if (places[arm][round] && !metric.isLeftOut(arm, round))
            values.push_back(metric.values[arm][round]);
    }
    return values;
}

int Tally::roundsOf(const Arm& arm) const {
    return static_cast<int>(std::ranges::count_if(places[arm], &std::optional<int>::has_value));
}

std::vector<Arm> Tally::soundArms() const {
    std::vector<Arm> arms = m_arms.all();
    std::erase_if(arms, [this](const Arm& arm) { return standing.failed.contains(arm); });
    return arms;
}

bool Tally::hasTooFewArms() const {
    return !standing.failed.empty() && m_arms.size() - std::ssize(standing.failed) < 2;
}

void Tally::noteFailure(const RunRecord& record) {
    const Arm& arm = record.slot.arm;
    const bool isArmsOwn = record.ending != Ending::DeviceBusy && record.ending != Ending::TaskLost;
    if (!m_arms.isOpenField() || !isArmsOwn || (!m_arms.ranks() && arm == m_arms.against())) {
        failure = failure.value_or(record);
        return;
    }
    armFailures.try_emplace(arm, record);
    standing.fail(arm);
    if (standing.running.empty())
        standing.running = soundArms();
    if (!m_arms.ranks() && standing.running.size() == 1)
        standing.end = StopReason::Decided;
}

Result<void> Tally::add(const RunRecord& record) {
    const RunSlot& slot = record.slot;
    if (record.ending == Ending::Superseded) {
        ++runs;
        return {};
    }
    const bool continuesAttempt = slot.attempt == m_nextAttempt - 1;
    const auto isSameArm = [&](const RunRecord& other) { return other.slot.arm == slot.arm; };
    const bool inTurn = slot.pair == pairs && slot.attempt >= std::max(m_nextAttempt - 1, 0) &&
                        !(continuesAttempt && std::ranges::any_of(m_openPair, isSameArm));
    if (m_arms.indexOf(slot.arm) < 0 || (!slot.warmup && !standing.runs(slot.arm) && !record.isFailure()) ||
        slot.attempt == INT_MAX || (!slot.warmup && !inTurn))
        return pairbench::failure(
            Text::tr("the %1 run of pair %2 of “%3” is out of turn: a line is missing or repeated")
                .with(slot.arm.name(), slot.pair, record.workload));
    ++runs;
    campaign = record.campaign;
    if (!record.system.is_null())
        system = SystemRecord(record.system);
    m_allSeconds += record.elapsedSeconds;
    postponed = record.isPostponed ? std::optional(record) : std::nullopt;
    const bool isRepeat = pairs >= m_plannedRuns;
    failedRepeats.note(record.isFailure() && isRepeat, record.error);
    if (record.isFailure() && !isRepeat)
        noteFailure(record);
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
    voided.note(record.isVoided(), record.error);
    if (record.isVoided() && !record.isPostponed) {
        ++voidedInARow;
        lastVoidedByHeat = record.ending == Ending::Throttled;
        voidedByHeat += lastVoidedByHeat ? 1 : 0;
    }
    if (m_openPair.size() == standing.running.size() && !standing.end && !hasTooFewArms())
        countPair();
    return {};
}

void Tally::countPair() {
    if (pairs == 0 && m_method.pairsAcrossSettings())
        settings = ArmSettings(m_openPair);
    for (const Arm& arm : m_arms)
        places[arm].emplace_back();
    const RunRecord& first = m_openPair.front();
    const ChosenCases chosen = casesOfRound();
    if (pairs == 0 &&
        std::ranges::count(m_openPair, first.format, &RunRecord::format) == std::ssize(m_openPair))
        format = first.format;
    leaveOutOfRound(chosen);
    for (int place = 0; const RunRecord& run : m_openPair) {
        const Arm& arm = run.slot.arm;
        // Two arms go by the schedule, since an import may not know the true order.
        places[arm].back() =
            m_arms.isOpenField() ? place++ : (pairs + (arm == m_openingArm ? 0 : 1)) % m_arms.size();
        for (const Measurement& measurement : run.measurements)
            countMeasurement(measurement, run, chosen);
        for (const Omission& omission : run.omissions)
            omissions.try_emplace({omission.kind, omission.caseName, m_arms.isOpenField() ? arm : Arm()}, arm,
                                  omission);
        outputs.add(run.outputs, arm);
        device.add(run.observed, arm);
        if (!run.node.isEmpty() && !nodes.contains(run.node))
            nodes << run.node;
        exitCodes.note(run.processExitCode.value_or(0) != 0,
                       QString::number(run.processExitCode.value_or(0)));
        truncatedRuns += run.logTruncated ? 1 : 0;
        runsWithLeftovers += run.leftoverProcesses > 0 ? 1 : 0;
    }
    lastPairSeconds = 0;
    for (const RunRecord& run : m_openPair) {
        lastPairSeconds += run.elapsedSeconds;
        for (const Omission& omission : run.omissions) {
            if (m_judgesCasesApart && omission.losesResult() && !omission.caseName.isEmpty())
                noteFailedCase(omission, run);
        }
    }
    ++pairs;
    countedRuns += static_cast<int>(m_openPair.size());
    for (Series& metric : series) {
        for (const Arm& arm : m_arms)
            metric.values[arm].resize(pairs);
    }
    elapsedSeconds = m_allSeconds;
    m_openPair.clear();
    m_nextAttempt = 0;
    voidedInARow = 0;
}

// A case that no arm gave may be the filter's fault, so that round says nothing of it.
Tally::ChosenCases Tally::casesOfRound() {
    const QStringList& asked = m_openPair.front().cases;
    if (asked.isEmpty())
        return std::nullopt;
    QSet<QString> given;
    for (const RunRecord& run : m_openPair) {
        for (const Measurement& measurement : run.measurements)
            given.insert(settings.sharedName(run, measurement.key.caseName));
        for (const Omission& omission : run.omissions)
            given.insert(settings.sharedName(run, omission.caseName));
    }
    given.intersect({asked.begin(), asked.end()});
    filterHasMissed = filterHasMissed || given.size() < asked.size();
    return given;
}

void Tally::leaveOutOfRound(const ChosenCases& chosen) {
    for (Series& metric : series) {
        const auto isDone = [&](const Arm& arm) {
            return arm == m_arms.against() || std::as_const(metric.isFrozen)[arm];
        };
        const bool isSkipped = (chosen && !chosen->contains(metric.key.caseName)) ||
                               (standing.running.size() > 1 && std::ranges::all_of(standing.running, isDone));
        metric.pairs += isSkipped ? 0 : 1;
        for (const Arm& arm : standing.running) {
            if (isSkipped || std::as_const(metric.isFrozen)[arm]) {
                metric.leftOut[arm].resize(pairs);
                metric.leftOut[arm].push_back(true);
            }
        }
    }
}

// A case that fails in every arm has no value to show for it, and still needs its row.
void Tally::noteFailedCase(const Omission& omission, const RunRecord& run) {
    const QString name = settings.sharedName(run, omission.caseName);

    const auto ofCase = [&] {
        return std::ranges::subrange(m_seriesIndex.lower_bound({name, {}}), m_seriesIndex.end()) |
               std::views::take_while([&](const auto& entry) { return entry.first.caseName == name; });
    };
    // Any of the other cases' metrics may be the one that is gated.
    for (size_t index = 0, known = ofCase().empty() ? series.size() : 0; index < known; ++index) {
        const MetricKey key{name, series[index].key.name};
        if ((series[index].main || !series[index].key.caseName.isEmpty()) &&
            m_seriesIndex.try_emplace(key, series.size()).second)
            series.push_back({.key = key,
                              .unit = series[index].unit,
                              .better = series[index].better,
                              .main = series[index].main,
                              .firstRound = pairs});
    }
    for (const auto& [key, index] : ofCase()) {
        if (series[index].isLeftOut(run.slot.arm, pairs))
            continue;
        series[index].fault[run.slot.arm] = describeOmission(omission).english();
        failedCases.insert(omission.caseName);
    }
}

void Tally::countMeasurement(const Measurement& measurement, const RunRecord& run,
                             const ChosenCases& chosen) {
    const Arm& arm = run.slot.arm;
    MetricKey key{settings.sharedName(run, measurement.key.caseName), measurement.key.name};
    // Without its only setting a case has no name, and must still not be taken for what Pairbench measures
    // itself.
    if (key.caseName.isEmpty() && resourceMetrics::all.contains(key.name))
        key = measurement.key;
    if (chosen && !chosen->contains(key.caseName) && !m_seriesIndex.contains(key))
        return;
    const auto [index, isNew] = m_seriesIndex.try_emplace(key, series.size());
    if (isNew)
        series.push_back({.key = key,
                          .unit = measurement.unit,
                          .better = measurement.better,
                          .main = measurement.main,
                          .samples = measurement.samples,
                          .hasDirection = measurement.hasDirection,
                          .firstRound = pairs,
                          .pairs = 1});
    Series& metric = series[index->second];
    metric.ownCase[arm] = measurement.key.caseName;
    if (arm == m_arms.against() && !key.caseName.isEmpty())
        casesOfReference.insert(key.caseName);
    metric.values[arm].resize(pairs + 1);
    const std::optional<double> value =
        measurement.value ? convertUnit(*measurement.value, measurement.unit, metric.unit) : std::nullopt;
    // What is measured of the process as a whole means something else when it runs only some cases.
    if (value && (!chosen || !key.caseName.isEmpty())) {
        const auto [low, high] = metric.range[arm].value_or(std::pair(*value, *value));
        metric.range[arm] = {std::min(low, *value), std::max(high, *value)};
    }
    if (!measurement.value || metric.isLeftOut(arm, pairs))
        return;
    metric.values[arm][pairs] = value;
    metric.step[arm] = std::min(metric.step[arm].value_or(INFINITY),
                                convertUnit(measurement.step, measurement.unit, metric.unit).value_or(0));
    if (!value)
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
