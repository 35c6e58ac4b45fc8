#pragma once

#include "model/verdict/contrast_judge.h"

namespace pairbench {

/// Which arm is best in one metric. Holds references: make one when it is needed.
///
/// Each arm is held against the one that leads so far. That one is picked by the data, so the risk is divided
/// among all ordered pairs of arms.
class RaceJudge {
public:
    /// Empty for a metric that cannot be ranked: one that is only recorded on the side, or lacks a direction
    /// or a value.
    static std::optional<RaceJudge> of(const Evidence& evidence, const Series& series,
                                       const JudgingTerms& terms);

    /// With what the latest round adds. A defeat is final, unless the arm that won fails later.
    Race advance(Race race) const;
    Ranking rank(const Race& race) const;

    /// With the scatter of all arms.
    const JudgingTerms& terms() const { return m_terms; }
    /// Whether an arm's distance from the leader is known as closely as the plan asks, or as the clock
    /// allows.
    bool isPrecise(const Race& race, const Arm& arm) const;
    /// Whether the printed digits are too coarse for any number of rounds to settle it.
    bool isAtClock(const Race& race) const;

private:
    RaceJudge(const Evidence& evidence, const Series& series, JudgingTerms terms, std::vector<Arm> arms);

    std::vector<Arm> contendersOf(const Race& race) const;
    Arm leaderAmong(const std::vector<Arm>& arms) const;
    std::vector<double> logRatios(const Arm& reference, const Arm& subject) const;
    std::optional<LogRatios> compare(const Arm& reference, const Arm& subject) const;
    bool areTied(const std::vector<Arm>& arms) const;
    std::optional<Ranking::Lead> leadOver(const Arm& beaten, const Ranking& ranking) const;
    int roundsToSettle(const Ranking& ranking) const;

    Evidence m_evidence;
    const Series* m_series;
    JudgingTerms m_terms;
    std::vector<Arm> m_arms; // those that have not failed
    double m_tieLimit;
    bool m_allowsZero;
};

} // namespace pairbench
