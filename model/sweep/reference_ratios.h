#pragma once

#include "model/sweep/snapshot.h"

namespace pairbench {

/// How one of our implementations of a case stands to a reference. A busy or throttled GPU slows both, so
/// this moves less than either time. Above 1, ours is faster.
struct ReferenceRatio {
    QString workload;
    QString caseName; // without the implementation
    QString ours;
    QString reference;
    std::optional<double> before{};
    std::optional<double> after{};

    /// `after` ÷ `before`
    std::optional<double> drift() const;
};

/// For cases named CASE/IMPLEMENTATION. The reference is the fastest that is not ours in `before`, or in
/// `after` for a case that is new.
std::vector<ReferenceRatio> referenceRatios(const Snapshot& before, const Snapshot& after,
                                            const QStringList& ours);

/// A ratio as a signed percentage, rounded so that a value on a threshold does not land beside it.
double percentOfRatio(double ratio);

} // namespace pairbench
