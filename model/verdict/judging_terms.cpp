#include "model/verdict/judging_terms.h"

#include <algorithm>

namespace pairbench {

PairPolicy Evidence::pairPolicy() const {
    PairPolicy policy = plan.pairs;
    if (workload.claim) {
        policy.least = std::max(policy.least, leastPairsToQualify(workload.claim->isRuntimeComparison));
        policy.most = std::max(policy.most, policy.least);
    }
    return policy;
}

Gate Evidence::gateOf(const Series& series) const {
    return plan.isSweep() || plan.sameBuild ? Gate{Role::Info} : workload.gateOf(series.key, series.main);
}

bool Evidence::hasCase(const Series& series, const std::vector<Arm>& arms) const {
    return !plan.arms.isOpenField() || std::ranges::any_of(arms, [&](const Arm& arm) {
        return std::ranges::any_of(series.values[arm], &std::optional<double>::has_value);
    });
}

JudgingTerms Evidence::terms(bool finished) const {
    constexpr int leastPairsForInterval = 3;
    const PairPolicy policy = pairPolicy();
    // Until a fixed number of pairs is reached, whoever watches is looking after every pair.
    const int first = !policy.fixed ? policy.least : tally.pairs >= *policy.fixed ? tally.pairs : 0;
    Looks looks{std::max(first, leastPairsForInterval)};
    looks.last = std::max({looks.first, policy.fixed.value_or(policy.most), tally.pairs});

    int gated = 0;
    int headline = 0;
    for (const Series& series : tally.series) {
        const bool decides = gateOf(series).decides();
        gated += decides ? 1 : 0;
        headline += decides || series.main ? 1 : 0;
    }
    const int contrasts = std::max(plan.arms.size() - 1, 1);
    const double share = campaignRisk / static_cast<double>(plan.workloads.size()) / contrasts;
    return {plan.rule,
            looks,
            finished,
            campaignRisk / contrasts,
            share / std::max(gated, 1),
            share / 2 / std::max(headline, 1),
            share / plan.arms.size() / std::max(headline, 1),
            plan.method};
}

} // namespace pairbench
