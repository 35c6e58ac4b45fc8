#pragma once

#include "model/verdict/judging_terms.h"

namespace pairbench {

/// Which series may have another pair.
///
/// Among hundreds of cases, bad luck keeps a few undecided for longer than the default bound. So unless the
/// plan sets one, the bound grows with their number, as far as the cases that were decided early pay for it.
class PairBounds {
public:
    explicit PairBounds(const Evidence& evidence);

    bool allowMore(const Series& series) const;

private:
    const Extension* m_extension;
    int m_most;
};

} // namespace pairbench
