#include "model/verdict/noise_report.h"

#include "model/verdict/contrast_judge.h"

#include <set>

namespace pairbench {

std::optional<NoiseReport> reportNoise(const ContrastResult& contrast, double limit, const Plan& plan,
                                       double secondsPerPair) {
    const std::optional<LogRatios> ratios = logRatiosOf(contrast, plan.method);
    if (!ratios || contrast.pairs() < 3)
        return std::nullopt;
    const Looks looks{std::max(plan.pairs.least, 3), std::max(plan.pairs.most, 3),
                      plan.method.holdsRiskBack() ? Reserve::HeldBack : Reserve::None};
    NoiseReport report{.noise = std::expm1(ratios->standardDeviation()), .mostPairs = looks.last};

    // The smallest change for which "faster" or "slower" would be said within the plan's pairs.
    double tooSmall = 0;
    double resolvable = std::max(100 * ratios->standardDeviation(), 1e-9);
    for (int step = 0; step < 24; ++step) {
        const double middle = (tooSmall + resolvable) / 2;
        (ratios->pairsToResolve(middle, campaignRisk / 2, looks) <= looks.last ? resolvable : tooSmall) =
            middle;
    }
    report.smallestResolvable =
        ratios->allEqual() ? contrast.clockStep : std::expm1(std::min(resolvable, 100.0));

    for (const double offered : std::set{1.01, 1.02, 1.03, 1.05, 1.10, limit}) {
        const int pairs = ratios->pairsToResolve(std::abs(std::log(offered)), campaignRisk, looks);
        report.costs.push_back({offered, pairs, pairs * secondsPerPair});
    }
    return report;
}

} // namespace pairbench
