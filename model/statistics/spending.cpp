#include "model/statistics/spending.h"

#include <algorithm>
#include <cmath>

namespace pairbench {
namespace {

// The constants below are fitted by simulation, and belong to the methods: changing one changes stored
// verdicts. pairbench-bench-verdicts checks them.

// Early looks get a little more of the risk, since stopping there saves the most runs.
double weightOf(double pairs, Looks looks) {
    return std::pow(pairs / looks.first, -0.15);
}

// How many independent looks these are worth. Neighbouring looks share almost all their data, so a crossing
// at look n is new only with a chance of about depth / (n + depth), and depth grows far out in the tail.
double effectiveLooks(double risk, Looks looks) {
    const double depth = 4.25 + 1.8 * std::log(std::max(0.05 / risk, 1.0));
    double sum = looks.first < 6 ? 1.0 : 1.3; // from six pairs on, three tests can each set the bound
    // A short series that passes six pairs meets those tests too, and has few looks to absorb them.
    if (looks.first < 6 && looks.last >= 6)
        sum += 2.4 / looks.last;
    // The terms change slowly, so late looks are summed in blocks.
    for (int look = looks.first + 1, block = 1; look <= looks.last; look += block) {
        block = std::min(1 + look / 16, looks.last - look + 1);
        const double middle = look + (block - 1) / 2.0;
        sum += block * weightOf(middle, looks) * depth / (middle + depth);
    }
    // The fit is best up to the default of 60 looks; a longer series gets a margin.
    return sum * (1 + 0.05 * std::log(std::max((looks.last - looks.first) / 60.0, 1.0)));
}

// As above, the looks from `last` to `mostLooks` are worth about depth × log(mostLooks ÷ last).
double lateLevel(double risk, Looks looks) {
    const double depth = 6.25 + 1.8 * std::log(std::max(0.05 / risk, 1.0));
    return reserveShare * risk / depth / std::log(1.0 * mostLooks / std::min(looks.last, 60));
}

// A plan that leaves little room for an extension need hold back little.
double heldBack(Looks looks) {
    return reserveShare *
           std::clamp(std::log(1.0 * mostLooks / looks.last) / std::log(mostLooks / 60.0), 0.0, 1.0);
}

} // namespace

double levelAtLook(double risk, Looks looks, int pairs) {
    if (looks.reserve != Reserve::None && pairs > looks.last)
        return lateLevel(risk, looks);
    const double share = looks.reserve == Reserve::HeldBack ? 1 - heldBack(looks) : 1;
    return share * risk * weightOf(pairs, looks) / effectiveLooks(risk, looks);
}

} // namespace pairbench
