#include "model/statistics/spending.h"

#include <algorithm>
#include <cmath>

namespace pairbench {
namespace {

// The constants below are fitted by simulation, and belong to method 1: changing one changes stored
// verdicts. pairbench-bench-verdicts checks them.

// Early looks get a little more of the risk, since stopping there saves the most runs.
double weightOf(int pairs, Looks looks) {
    return std::pow(static_cast<double>(pairs) / looks.first, -0.15);
}

// The chance that a crossing at this look is the first. Neighbouring looks share almost all their data,
// less so far out in the tail.
double noveltyOf(int pairs, double risk) {
    const double tailDepth = 4.25 + 1.8 * std::log(std::max(0.05 / risk, 1.0));
    return tailDepth / (pairs + tailDepth);
}

} // namespace

double levelAtLook(double risk, Looks looks, int pairs) {
    // From six pairs on, three tests can each set the bound.
    double effectiveLooks = looks.first < 6 ? 1.0 : 1.3;
    for (int look = looks.first + 1; look <= looks.last; ++look)
        effectiveLooks += weightOf(look, looks) * noveltyOf(look, risk);
    return risk * weightOf(pairs, looks) / effectiveLooks;
}

} // namespace pairbench
