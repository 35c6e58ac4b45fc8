#pragma once

#include "model/statistics/log_ratios.h"
#include "model/verdict/tally.h"

namespace pairbench {

/// The chance that a campaign makes a wrong claim of one kind.
constexpr double campaignRisk = 0.05;

/// What a metric's judgement depends on, besides its own values.
struct JudgingTerms {
    Rule rule = Rule::Confidence;
    Looks looks;
    bool finished = false; // the median rule speaks only at the end
    // Each contrast's shares of the campaign's risk. An arm must pass in all metrics, so the first is divided
    // only among the arms; the last is for each of "faster" and "slower".
    double acceptanceRisk = 0;
    double rejectionRisk = 0;
    double claimRisk = 0;
    double defeatRisk = 0; // of calling one arm beaten by one other
    Method method;
    Scatter pooled{};
};

/// One workload with its runs so far. Holds references: make one when it is needed.
struct Evidence {
    const Plan& plan;
    const Workload& workload;
    const Tally& tally;

    /// With the latest extension, if any.
    PairPolicy pairPolicy() const;
    bool isExtended() const { return !tally.extensions.empty(); }
    Gate gateOf(const Series& series) const;
    ValueLimits valueLimitsOf(const Series& series) const;
    bool isGated(const Series& series) const { return gateOf(series).decides() || valueLimitsOf(series); }
    /// Whether the reference has never reported it, and others have.
    bool isNew(const Series& series) const;
    JudgingTerms terms(bool finished) const;
    /// Among many arms, a case that only others report is nothing to these.
    bool hasCase(const Series& series, const std::vector<Arm>& arms) const;
    bool hasCase(const Series& series, const Contrast& arms) const {
        return hasCase(series, std::vector{arms.reference, arms.subject});
    }
};

} // namespace pairbench
