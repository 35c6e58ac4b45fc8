#include "model/verdict/stopping.h"

#include "model/verdict/noise_report.h"
#include "model/verdict/race_judge.h"
#include "model/verdict/repeats.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

std::optional<StopReason> stopReasonOf(const Evidence& evidence, const Contrast& arms,
                                       const Findings& runReasons) {
    const auto& [plan, workload, tally] = evidence;
    if (verdictOf(runReasons, arms.subject) <= Verdict::Invalid)
        return StopReason::Decided;
    if (plan.sameBuild)
        return tally.pairs >= sameBuildPairs ? std::optional(StopReason::FixedPairs) : std::nullopt;

    const JudgingTerms terms = evidence.terms(false);
    const std::optional<double> precision = plan.pairs.precisionPercent;
    Verdict worst = Verdict::Measured;
    bool precise = true;
    bool canNarrow = false; // an interval that is still too wide
    for (const Series& series : tally.series) {
        const Gate gate = evidence.gateOf(series);
        if ((!gate.decides() && !(series.main && precision)) || !evidence.hasCase(series, arms))
            continue;
        const ContrastResult contrast = judgeContrast(series, arms, gate, tally, terms);
        worst = std::min(worst, contrast.verdict);
        const bool isPrecise = !precision || !contrast.costRatio || isPreciseTo(contrast, *precision);
        precise = precise && isPrecise;
        canNarrow =
            canNarrow || ((!isPrecise || contrast.verdict == Verdict::Inconclusive) && !isAtClock(contrast));
    }
    if (worst == Verdict::Invalid || (worst != Verdict::Inconclusive && !precision))
        return StopReason::Decided;
    if (worst != Verdict::Inconclusive && precise)
        return StopReason::Precision;
    return canNarrow ? std::nullopt : std::optional(StopReason::Resolution);
}

Standing standingUnderGate(const Evidence& evidence, const Findings& runReasons) {
    Standing standing = evidence.tally.standing;
    if (evidence.plan.pairs.fixed || evidence.tally.pairs < evidence.pairPolicy().least)
        return standing;
    for (const Contrast& arms : evidence.plan.arms.contrasts()) {
        if (const auto reason =
                standing.runs(arms.subject) ? stopReasonOf(evidence, arms, runReasons) : std::nullopt) {
            standing.judged[arms.subject] = *reason;
            std::erase(standing.running, arms.subject);
        }
    }
    if (standing.running.size() == 1) {
        for (const auto& [arm, reason] : standing.judged)
            standing.end = std::max(standing.end.value_or(reason), reason);
    }
    return standing;
}

Standing standingInRaces(const Evidence& evidence, const Findings& runReasons) {
    const auto& [plan, workload, tally] = evidence;
    Standing standing = tally.standing;
    const std::vector<Arm> sound = standing.running = tally.soundArms();
    if (std::ranges::count(runReasons, Arm(), &Finding::subject) > 0)
        standing.end = StopReason::Decided;
    if (standing.end || tally.pairs < plan.pairs.fixed.value_or(plan.pairs.least))
        return standing;

    const JudgingTerms terms = evidence.terms(false);
    std::set<Arm> needed;
    bool isOver = true;
    bool isAtClock = false;
    for (const Series& series : tally.series) {
        const std::optional<RaceJudge> judge = RaceJudge::of(evidence, series, terms);
        if (!judge) {
            if (const Gate gate = evidence.gateOf(series); gate.decides() &&
                                                           evidence.hasCase(series, sound) &&
                                                           !findGaps(series, sound, gate, tally).empty())
                standing.end = StopReason::Decided;
            continue;
        }
        const Race& race = standing.races[series.key] = judge->advance(standing.races[series.key]);
        for (const Arm& arm : sound) {
            const bool isPrecise = judge->isPrecise(race, arm);
            isOver = isOver && isPrecise;
            if (!race.beatenBy.contains(arm) || !isPrecise)
                needed.insert(arm);
        }
        const bool isStuck = !race.isSettled && judge->isAtClock(race);
        isAtClock = isAtClock || isStuck;
        isOver = isOver && (race.isSettled || isStuck);
    }
    if (isOver && !standing.end)
        standing.end = isAtClock                     ? StopReason::Resolution
                       : plan.pairs.precisionPercent ? StopReason::Precision
                                                     : StopReason::Decided;
    if (!standing.end)
        std::erase_if(standing.running, [&](const Arm& arm) { return !needed.contains(arm); });
    return standing;
}

} // namespace

Result<void> enterRun(const Plan& plan, const Workload& workload, Tally& tally, const RunRecord& record) {
    const int before = tally.pairs;
    PAIRBENCH_TRY(tally.add(record));
    if (tally.pairs != before && plan.arms.isOpenField()) {
        const Findings reasons = findRunReasons(plan, workload, tally);
        for (const Finding& reason : reasons) {
            if (reason.subject && plan.arms.ranks())
                tally.standing.fail(reason.subject);
        }
        tally.standing =
            (plan.arms.ranks() ? standingInRaces : standingUnderGate)({plan, workload, tally}, reasons);
    }
    return {};
}

std::optional<StopReason> stopReasonOf(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    const PairPolicy policy = evidence.pairPolicy();
    if (tally.failure || tally.changedBuild || tally.voidedInARow > plan.device.retries ||
        tally.hasTooFewArms())
        return StopReason::Failure;
    if (policy.fixed)
        return tally.pairs >= *policy.fixed && !owesRepeats(plan, workload, tally) ? StopReason::FixedPairs
                                                                                   : tally.standing.end;
    if (tally.standing.end || tally.pairs < policy.least)
        return tally.standing.end;
    if (const auto reason = plan.arms.isOpenField() ? std::nullopt
                                                    : stopReasonOf(evidence, plan.arms.contrasts().front(),
                                                                   findRunReasons(plan, workload, tally)))
        return reason;
    if (tally.pairs >= policy.most)
        return StopReason::MaxPairs;
    if (policy.maxSeconds && tally.elapsedSeconds >= *policy.maxSeconds)
        return StopReason::MaxSeconds;
    return std::nullopt;
}

} // namespace pairbench
