#include "model/scripts/assessment.h"

#include "model/plan/plan.h"
#include "model/statistics/descriptive.h"
#include "model/verdict/contract.h"
#include "model/verdict/contrast_judge.h"

#include <set>

namespace pairbench {
namespace {

namespace reasons = contractReasons;
using Slots = std::map<std::pair<nlohmann::json, nlohmann::json>, const Json*>; // by pair and arm

// Python, which writes these records, takes false for 0 and 1.0 for 1.
nlohmann::json asNumber(const Json& value) {
    if (value.is_boolean())
        return value.get<bool>() ? 1.0 : 0.0;
    return value.is_number() ? nlohmann::json(value.get<double>()) : nlohmann::json(value);
}

Slots::key_type slotOf(int pair, const Arm& arm) {
    return {static_cast<double>(pair), arm.name().toStdString()};
}

bool fillsExactly(const Slots& slotsTaken, int pairs) {
    if (std::ssize(slotsTaken) != 2 * static_cast<qint64>(std::max(pairs, 0)))
        return false;
    for (int pair = 0; pair < pairs; ++pair) {
        if (!slotsTaken.contains(slotOf(pair, Arm::Baseline)) ||
            !slotsTaken.contains(slotOf(pair, Arm::Candidate)))
            return false;
    }
    return true;
}

void checkRecord(const Json& run, bool memory, std::set<QString>& faults) {
    const Json& time = memberOf(run, "milliseconds");
    const Json& peak = memberOf(run, "peak_bytes");
    for (const auto& [holds, reason] :
         {std::pair{asNumber(memberOf(run, "exit_code")) == 0, reasons::failedExecution},
          {memberOf(run, "quality_passed") == true, reasons::failedQuality},
          {memberOf(run, "uncontended") == true, reasons::notExclusive},
          {time.is_number() && time.get<double>() > 0, reasons::invalidTiming},
          {!memory || (peak.is_number_integer() && peak.get<double>() > 0), reasons::missingPeak}}) {
        if (!holds)
            faults.insert(reason);
    }
}

std::vector<double> ratiosOf(const Slots& slotsTaken, int pairs, const char* key) {
    std::vector<double> ratios(pairs);
    for (int pair = 0; pair < pairs; ++pair)
        ratios[pair] = slotsTaken.at(slotOf(pair, Arm::Candidate))->at(key).get<double>() /
                       slotsTaken.at(slotOf(pair, Arm::Baseline))->at(key).get<double>();
    return ratios;
}

} // namespace

Json assessPairs(const Json& runs, const AssessmentTerms& terms) {
    std::set<QString> faults;
    if (const int least = leastPairsToQualify(terms.runtime); terms.pairs < least)
        faults.insert(reasons::tooFewPairs(least));
    Slots slotsTaken;
    for (const Json& run : runs) {
        if (!slotsTaken.try_emplace({asNumber(memberOf(run, "pair")), memberOf(run, "arm")}, &run).second)
            faults.insert(reasons::duplicateArm);
        checkRecord(run, terms.memory, faults);
    }
    if (!fillsExactly(slotsTaken, terms.pairs))
        faults.insert(reasons::incompletePairs);
    if (!faults.empty())
        return {{"accepted", false}, {"reasons", faults}};

    const std::vector<double> ratios = ratiosOf(slotsTaken, terms.pairs, "milliseconds");
    const Role role = terms.primary && !terms.memory ? Role::Primary : Role::Control;
    const double limit =
        role == Role::Control && terms.runtime && !terms.memory ? runtimeControlLimit : defaultLimit(role);
    Json result{
        {"paired_time_ratios", ratios}, {"median_time_ratio", median(ratios)}, {"time_ratio_limit", limit}};
    QStringList missed;
    if (median(ratios) > limit)
        missed << reasons::limitMissed;
    if (role == Role::Primary && !isConsistentGain(ratios))
        missed << reasons::notConsistent;
    if (terms.memory) {
        const std::vector<double> peaks = ratiosOf(slotsTaken, terms.pairs, "peak_bytes");
        result["paired_peak_ratios"] = peaks;
        if (median(peaks) >= 1)
            missed << reasons::peakNotLower;
    }
    result["accepted"] = missed.isEmpty();
    result["reasons"] = toJsonArray(missed);
    return result;
}

} // namespace pairbench
