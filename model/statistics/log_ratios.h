#pragma once

#include "model/statistics/spending.h"

#include <optional>
#include <span>
#include <vector>

namespace pairbench {

/// The scatter of the log ratios of all of a campaign's contrasts together.
struct Scatter {
    double deviation = 0;
    int freedom = 0;
};

/// The logarithms of paired cost ratios, and confidence bounds on their centre.
///
/// A bound is the tightest that one of three tests supports: Student's t, which is quickest on clean noise;
/// the sign test, which slow outliers cannot blunt; and a t-test that allows for which arm went first. Among
/// many arms there is a fourth, which learns the size of the noise from all of them.
class LogRatios {
public:
    /// What keeps a bound from being surer than its data.
    struct Guards {
        bool fewPairs = false; // before the fifth pair, a bound allows for a slow mode that has not shown yet
        double clock = 0;      // no bound is nearer to the centre than this
        Scatter pooled{};      // the fourth test never takes the noise for less than this
        bool isExact = false;  // counted, not clocked: when the ratio repeats, that is no luck of rounding
    };

    /// `step` is the relative resolution of the measurements, or 0 when they show none.
    LogRatios(std::span<const double> values, const std::vector<bool>& subjectWentFirst, double step,
              Guards guards);

    double centre() const { return m_centre; }
    double standardDeviation() const { return m_plain.deviation; }
    bool allEqual() const;

    /// Empty while the pairs are too few for that risk. The centre always lies within the bounds.
    std::optional<double> lowerBound(double risk, Looks looks) const { return bound(-1, risk, looks); }
    std::optional<double> upperBound(double risk, Looks looks) const { return bound(1, risk, looks); }

    /// The pairs at which a bound would reach `distance` from the centre, if the data went on alike.
    int pairsToResolve(double distance, double risk, Looks looks) const;

private:
    struct Estimate {
        double mean = 0;
        double deviation = 0;
        double standardError = 0;
    };

    std::optional<double> bound(int side, double risk, Looks looks) const;
    Looks closeLooks(Looks looks) const;
    int count() const { return static_cast<int>(m_sorted.size()); }

    std::vector<double> m_sorted;
    Guards m_guards;
    int m_pairsToTrustConstants = 12; // before that, no spread at all may be luck with a coarse clock
    double m_centre = 0;
    Estimate m_plain;
    std::optional<Estimate> m_orderAdjusted; // once both orders have been seen
};

/// pairsToResolve() gives up here.
constexpr int hopelessPairs = 100'000;

/// The smallest relative gap between values, when repeats among them show that they move in steps; else 0.
double relativeStep(std::span<const double> values);

} // namespace pairbench
