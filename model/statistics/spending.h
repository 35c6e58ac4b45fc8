#pragma once

namespace pairbench {

/// No case gets more pairs than this, however often its campaign is extended.
constexpr int mostLooks = 1000;

/// What pays for the looks after the last planned one.
enum class Reserve {
    None,
    HeldBack, // a share of the risk, which the planned looks do without
    Borrowed  // that share on top of it
};

/// The pair counts at which a decision may fall. A fixed number of pairs is a single look.
struct Looks {
    int first = 0;
    int last = 0;
    Reserve reserve = Reserve::None;
};

constexpr double reserveShare = 0.2;

/// The one-sided significance level for the look at `pairs`, chosen so that the chance of a bound being
/// wrong at any of the looks is at most `risk`.
double levelAtLook(double risk, Looks looks, int pairs);

} // namespace pairbench
