#include "model/verdict/stopping.h"

#include "model/verdict/noise_report.h"
#include "model/verdict/pair_bounds.h"
#include "model/verdict/race_judge.h"
#include "model/verdict/repeats.h"
#include "model/verdict/run_findings.h"
#include "model/verdict/value_limits.h"

namespace pairbench {
namespace {

/// What one series says about going on with one arm.
struct CaseState {
    Verdict verdict = Verdict::Measured;
    bool isPrecise = true;
    bool canNarrow = false; // an interval is still too wide

    bool isKnown() const {
        return verdict == Verdict::Invalid || (verdict != Verdict::Inconclusive && isPrecise);
    }
};

// "Faster" and "slower" take more evidence than a verdict, above all in a suite. A case that is about to
// show one is worth a few more pairs.
bool hidesChange(const ContrastResult& contrast, const JudgingTerms& terms) {
    constexpr double worthShowing = 0.1;
    constexpr int mostPairs = 10;
    if (!terms.method.guardsIntervals() || contrast.pairs() >= mostPairs ||
        (contrast.verdict != Verdict::Accepted && contrast.verdict != Verdict::Rejected) ||
        (contrast.interval->contains(1) && std::abs(std::log(*contrast.costRatio)) < worthShowing))
        return false;
    const auto change =
        intervalOf(*logRatiosOf(contrast, terms.method), terms.claimRisk, terms.claimRisk, terms.looks);
    return !change || change->contains(1);
}

CaseState stateOf(const Evidence& evidence, const Series& series, const Contrast& arms,
                  const JudgingTerms& terms) {
    const ContrastResult contrast =
        judgeContrast(series, arms, evidence.gateOf(series), evidence.tally, terms);
    const LimitsResult limits = judgeValueLimits(evidence, series, arms.subject, terms);
    const std::optional<double>& precision = evidence.plan.pairs.precisionPercent;
    // An extension is for what has no verdict yet.
    const bool isPrecise = (!precision || !contrast.costRatio || isPreciseTo(contrast, *precision)) &&
                           (evidence.isExtended() || !hidesChange(contrast, terms));
    return {std::min(contrast.verdict, limits.verdict), isPrecise,
            ((!isPrecise || contrast.verdict == Verdict::Inconclusive) && !isAtClock(contrast)) ||
                (limits.verdict == Verdict::Inconclusive && !limits.isAtClock)};
}

// Freezes the arm's decided cases, and adds the others to those that are wanted.
std::optional<StopReason> advanceArm(const Evidence& evidence, const Contrast& arms,
                                     const JudgingTerms& terms, const PairBounds& bounds, Tally& tally) {
    const bool wantsPrecision = evidence.plan.pairs.precisionPercent.has_value();
    const bool freezes = evidence.plan.method.judgesCasesApart() || evidence.isExtended();
    CaseState all;
    bool isKnown = true;
    std::vector<size_t> wanted;
    for (size_t index = 0; index < tally.series.size(); ++index) {
        Series& series = tally.series[index];
        if (std::as_const(series.isFrozen)[arms.subject] ||
            !(evidence.isGated(series) || (series.main && wantsPrecision)) || !evidence.hasCase(series, arms))
            continue;
        const CaseState state = stateOf(evidence, series, arms, terms);
        if (state.isKnown() && freezes)
            series.isFrozen[arms.subject] = true;
        const bool isOpen = state.canNarrow && !(state.isKnown() && freezes);
        if (isOpen && bounds.allowMore(series))
            wanted.push_back(index);
        all = {std::min(all.verdict, state.verdict), all.isPrecise && state.isPrecise,
               all.canNarrow || isOpen};
        isKnown = isKnown && state.isKnown();
    }
    const bool hasFailed = all.verdict == Verdict::Invalid ||
                           (all.verdict == Verdict::Rejected && (all.isPrecise || !wantsPrecision));
    if (isKnown || (hasFailed && evidence.pairPolicy().stop == StopPolicy::FirstFailure))
        return wantsPrecision && all.verdict != Verdict::Invalid ? StopReason::Precision
                                                                 : StopReason::Decided;
    tally.standing.wanted->insert(wanted.begin(), wanted.end());
    return all.canNarrow ? std::nullopt : std::optional(StopReason::Resolution);
}

void advanceGate(const Evidence& evidence, const Findings& runReasons, Tally& tally) {
    const Plan& plan = evidence.plan;
    Standing& standing = tally.standing;
    const JudgingTerms terms = evidence.terms(false);
    const PairBounds bounds(evidence);
    if (!plan.sameBuild)
        standing.wanted.emplace();
    for (const Contrast& arms : plan.arms.contrasts()) {
        if (!standing.runs(arms.subject))
            continue;
        std::optional<StopReason> reason;
        if (verdictOf(runReasons, arms.subject) <= Verdict::Invalid)
            reason = StopReason::Decided;
        else if (!plan.sameBuild)
            reason = advanceArm(evidence, arms, terms, bounds, tally);
        else if (tally.pairs >= sameBuildPairs)
            reason = StopReason::FixedPairs;
        if (reason) {
            standing.judged[arms.subject] = *reason;
            std::erase(standing.running, arms.subject);
        }
    }
    if (standing.running.size() == 1) {
        for (const auto& [arm, reason] : standing.judged)
            standing.end = std::max(standing.end.value_or(reason), reason);
    }
}

Standing standingInRaces(const Evidence& evidence, const Findings& runReasons) {
    const auto& [plan, workload, tally] = evidence;
    Standing standing = tally.standing;
    const std::vector<Arm> sound = standing.running = tally.soundArms();
    if (std::ranges::count(runReasons, Arm(), &Finding::subject) > 0)
        standing.end = StopReason::Decided;
    if (const PairPolicy policy = evidence.pairPolicy();
        standing.end || tally.pairs < policy.fixed.value_or(policy.least))
        return standing;

    const JudgingTerms terms = evidence.terms(false);
    const PairBounds bounds(evidence);
    standing.wanted.emplace();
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
        const bool isStuck = !race.isSettled && judge->isAtClock(race);
        bool isDone = race.isSettled || isStuck;
        for (const Arm& arm : sound) {
            const bool isPrecise = judge->isPrecise(race, arm);
            isDone = isDone && isPrecise;
            if (!race.beatenBy.contains(arm) || !isPrecise)
                needed.insert(arm);
        }
        if (!isDone && bounds.allowMore(series))
            standing.wanted->insert(&series - tally.series.data());
        isAtClock = isAtClock || isStuck;
        isOver = isOver && isDone;
    }
    if (isOver && !standing.end)
        standing.end = isAtClock                     ? StopReason::Resolution
                       : plan.pairs.precisionPercent ? StopReason::Precision
                                                     : StopReason::Decided;
    if (!standing.end)
        std::erase_if(standing.running, [&](const Arm& arm) { return !needed.contains(arm); });
    return standing;
}

void advance(const Plan& plan, const Workload& workload, Tally& tally) {
    const Evidence evidence{plan, workload, tally};
    if (plan.arms.ranks()) {
        const Findings reasons = findRunReasons(plan, workload, tally);
        for (const Finding& reason : reasons) {
            if (reason.subject)
                tally.standing.fail(reason.subject);
        }
        tally.standing = standingInRaces(evidence, reasons);
    } else if (const PairPolicy policy = evidence.pairPolicy();
               !policy.fixed && tally.pairs >= policy.least) {
        advanceGate(evidence, findRunReasons(plan, workload, tally), tally);
    } else if (workload.soleMetric) {
        const auto sole = std::ranges::find(tally.series, *workload.soleMetric, &Series::key);
        if (sole != tally.series.end())
            tally.standing.wanted = std::set<size_t>{static_cast<size_t>(sole - tally.series.begin())};
    }
}

} // namespace

Result<void> enterRun(const Plan& plan, const Workload& workload, Tally& tally, const RunRecord& record) {
    const int before = tally.pairs;
    PAIRBENCH_TRY(tally.add(record));
    if (tally.pairs != before)
        advance(plan, workload, tally);
    return {};
}

void enterExtension(const Plan& plan, const Workload& workload, Tally& tally, const Extension& extension) {
    tally.extend(extension);
    if (tally.pairs > 0)
        advance(plan, workload, tally);
}

std::optional<StopReason> stopReasonOf(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    const PairPolicy policy = evidence.pairPolicy();
    if (tally.failure || tally.changedBuild || tally.voidedInARow > plan.device.retries ||
        tally.hasTooFewArms())
        return StopReason::Failure;
    if (policy.enoughSeconds && tally.pairs >= policy.least && tally.elapsedSeconds >= *policy.enoughSeconds)
        return StopReason::MaxSeconds;
    if (policy.fixed)
        return tally.pairs >= *policy.fixed && !owesRepeats(plan, workload, tally) ? StopReason::FixedPairs
                                                                                   : tally.standing.end;
    if (tally.standing.end || tally.pairs < policy.least)
        return tally.standing.end;
    if (tally.standing.wanted ? tally.standing.wanted->empty() : tally.pairs >= policy.most)
        return StopReason::MaxPairs;
    if (policy.maxSeconds && tally.elapsedSeconds >= *policy.maxSeconds)
        return StopReason::MaxSeconds;
    return std::nullopt;
}

} // namespace pairbench
