#pragma once

namespace pairbench {

/// The pair counts at which a decision may fall. A fixed number of pairs is a single look.
struct Looks {
    int first = 0;
    int last = 0;
};

/// The one-sided significance level for the look at `pairs`, chosen so that the chance of a bound being
/// wrong at any of the looks is at most `risk`.
double levelAtLook(double risk, Looks looks, int pairs);

} // namespace pairbench
