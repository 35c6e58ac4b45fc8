#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// Verdicts rest on cost ratios, in which lower is always better. People read the change of the value itself.
struct ChangeWording {
    Better better = Better::Lower;
    bool isSpeed = true; // else it gets "worse" and "better"

    static ChangeWording of(const MetricResult& metric);

    double valueRatio(double costRatio) const { return better == Better::Lower ? costRatio : 1 / costRatio; }
    /// "+200%" for a rate that has tripled.
    QString signedChange(double costRatio) const;
    QString signedLimit(double limit) const;
    Text signedRange(const Interval& costs) const;
    /// "19% slower", "3.1× faster"
    Text words(double costRatio) const;
    /// "18 to 20", in the measure that words() takes, and rounded outwards.
    Text bounds(double costRatio, const Interval& costs) const;
    /// "11% to 20% faster", for ratios on one side of 1.
    Text span(double oneRatio, double otherRatio) const;
};

/// Where cost ratios lie in a drawing of intervals. It is stretched near no change, so that a 3% limit stays
/// visible beside a threefold change.
class IntervalScale {
public:
    void include(std::optional<double> costRatio, const std::optional<Interval>& interval,
                 std::optional<double> limit);
    /// From 0, the best, to 1.
    double placeOf(double costRatio) const;

private:
    double m_least = 0.95;
    double m_most = 1.05;
};

} // namespace pairbench
