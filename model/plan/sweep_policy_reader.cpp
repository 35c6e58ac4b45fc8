#include "model/plan/sweep_policy_reader.h"

#include "model/formats/format.h"

#include <algorithm>
#include <cmath>

namespace pairbench {

namespace {

// Else the comparison would call a row unchanged that fails its limit.
double thresholdWithinLimits(const Plan& plan) {
    double percent = defaultThresholdPercent;
    const auto lowerTo = [&](const Gate& gate) {
        if (plan.holdsSweepTo(gate) && gate.limit >= 1)
            percent = std::min(percent, std::round((gate.limit - 1) * 1e8) / 1e6);
    };
    for (const Workload& workload : plan.workloads) {
        lowerTo(workload.gate);
        for (const MetricEntry& entry : workload.metrics)
            lowerTo(entry.gate);
    }
    return percent;
}

} // namespace

SweepPolicy readSweepPolicy(const Field& document, const PlanValues& values, const Plan& plan) {
    for (const PlanKey* key : keysOf(FormPart::Sweep)) {
        if (document[key->name] && !plan.isSweep())
            document[key->name].fail(
                Text::tr("this key is for a sweep, and the plan has “arms”; remove one of them"));
    }
    SweepPolicy policy;
    const QString other = document["compare_with"].text().value_or("pinned");
    policy.usesPin = other == "pinned";
    if (!policy.usesPin && other != "none")
        policy.baselineFile = values.path(document["compare_with"]);
    const std::optional<double> threshold = document["threshold_percent"].number();
    policy.thresholdIsWritten = threshold.has_value();
    policy.thresholdPercent = threshold.value_or(thresholdWithinLimits(plan));
    policy.ours = document["ours"].texts();
    for (const Workload& workload : plan.workloads) {
        if (const Format* format = formatNamed(workload.readerName);
            format && policy.ours.isEmpty() && !document["ours"].isWritten())
            policy.ours = format->ours;
    }
    policy.driftPercent = document["drift_percent"].number().value_or(policy.driftPercent);
    policy.driftRuns = document["drift_runs"].integer().value_or(policy.driftRuns);
    return policy;
}

} // namespace pairbench
