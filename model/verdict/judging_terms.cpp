#include "model/verdict/judging_terms.h"

#include <algorithm>

namespace pairbench {
namespace {

PairPolicy plannedPolicy(const Plan& plan, const Workload& workload) {
    PairPolicy policy = plan.pairs;
    if (workload.claim) {
        policy.least = std::max(policy.least, leastPairsToQualify(workload.claim->isRuntimeComparison));
        policy.most = std::max(policy.most, policy.least);
    }
    return policy;
}

Looks looksOf(const Evidence& evidence) {
    constexpr int leastPairsForInterval = 3;
    const auto& [plan, workload, tally] = evidence;
    const PairPolicy policy = plannedPolicy(plan, workload);
    const Reserve reserve = plan.method.holdsRiskBack() && !policy.fixed           ? Reserve::HeldBack
                            : plan.method.holdsRiskBack() || evidence.isExtended() ? Reserve::Borrowed
                                                                                   : Reserve::None;
    // Beyond the plan, only a sweep's repeats and an import's pairs come without a reserve to pay for them.
    const int planned = policy.fixed.value_or(policy.most);
    const int pairs =
        evidence.isExtended() || reserve == Reserve::HeldBack ? std::min(tally.pairs, planned) : tally.pairs;
    // Until a fixed number of pairs is reached, whoever watches is looking after every pair.
    const int first = std::max(!policy.fixed      ? policy.least
                               : pairs >= planned ? pairs
                                                  : 0,
                               leastPairsForInterval);
    return {first, std::max({first, planned, pairs}), reserve};
}

} // namespace

PairPolicy Evidence::pairPolicy() const {
    PairPolicy policy = plannedPolicy(plan, workload);
    if (isExtended()) {
        const Extension& latest = tally.extensions.back();
        policy.fixed.reset();
        policy.stop = StopPolicy::AllCases;
        policy.most = tally.pairsBeforeExtension + std::clamp(latest.pairs, 0, mostLooks);
        policy.maxSeconds =
            latest.seconds ? std::optional(tally.secondsBeforeExtension + *latest.seconds) : std::nullopt;
    }
    return policy;
}

Gate Evidence::gateOf(const Series& series) const {
    Gate gate = plan.isSweep() || plan.sameBuild || isNew(series) ? Gate{Role::Info}
                                                                  : workload.gateOf(series.key, series.main);
    const auto hasZero = [](const auto& range) { return range.second && range.second->first == 0; };
    gate.allowsZero = std::ranges::any_of(series.range, hasZero) &&
                      workload.allowsZero(series.key, series.main, series.unit, series.better);
    return gate;
}

ValueLimits Evidence::valueLimitsOf(const Series& series) const {
    return plan.sameBuild ? ValueLimits() : workload.valueLimitsOf(series.key, series.main, series.unit);
}

bool Evidence::isNew(const Series& series) const {
    const Arm& reference = plan.arms.against();
    const auto hasFailed = [](const auto& fault) { return !fault.second.isEmpty(); };
    return !series.ownCase[reference] && !tally.casesOfReference.contains(series.key.caseName) &&
           plan.method.judgesCasesApart() && !plan.sameBuild && !workload.claim &&
           std::ranges::none_of(series.fault, hasFailed) && !resourceMetrics::all.contains(series.key.name) &&
           !tally.standing.failed.contains(reference) &&
           (series.main || workload.gateOf(series.key, false).decides());
}

bool Evidence::hasCase(const Series& series, const std::vector<Arm>& arms) const {
    return !plan.arms.isOpenField() || std::ranges::any_of(arms, [&](const Arm& arm) {
        return series.range[arm] || !series.fault[arm].isEmpty();
    });
}

JudgingTerms Evidence::terms(bool finished) const {
    int gated = 0;
    int headline = 0;
    for (const Series& series : tally.series) {
        // One that comes late has gaps, and so no verdict at risk. The frozen ones must keep their shares.
        if (series.firstRound > 0 && plan.method.judgesCasesApart())
            continue;
        const ValueLimits limits = valueLimitsOf(series);
        const int gates = (gateOf(series).decides() ? 1 : 0) + (limits.max ? 1 : 0) + (limits.min ? 1 : 0);
        gated += gates;
        headline += gates > 0 || series.main ? 1 : 0;
    }
    const int contrasts = std::max(plan.arms.size() - 1, 1);
    const double share = campaignRisk / static_cast<double>(plan.workloads.size()) / contrasts;
    return {plan.rule,
            looksOf(*this),
            finished,
            campaignRisk / contrasts,
            share / std::max(gated, 1),
            share / 2 / std::max(headline, 1),
            share / plan.arms.size() / std::max(headline, 1),
            plan.method};
}

} // namespace pairbench
