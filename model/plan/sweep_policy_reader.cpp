#include "model/plan/sweep_policy_reader.h"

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

QStringList sweepPolicyKeys() {
    return {"compare_with", "threshold_percent", "ours", "drift_percent", "drift_runs"};
}

SweepPolicy readSweepPolicy(const Field& document, const PlanValues& values, const Plan& plan) {
    for (const QString& key : sweepPolicyKeys()) {
        if (document[key] && !plan.isSweep())
            document[key].fail(
                Text::tr("this key is for a sweep, and the plan has “arms”; remove one of them"));
    }
    SweepPolicy policy;
    const QString other = document["compare_with"].text().value_or("pinned");
    policy.usesPin = other == "pinned";
    if (!policy.usesPin && other != "none")
        policy.baselineFile = values.path(document["compare_with"]);
    const std::optional<double> threshold = document["threshold_percent"].number(0, 1e6);
    policy.thresholdIsWritten = threshold.has_value();
    policy.thresholdPercent = threshold.value_or(thresholdWithinLimits(plan));
    const bool readsTirBench =
        std::ranges::count(plan.workloads, ReaderKind::TirBench, &Workload::reader) > 0;
    policy.ours = !document["ours"].isWritten() && readsTirBench ? tirBenchOurs : document["ours"].texts();
    policy.driftPercent = document["drift_percent"].number(0, 1e6).value_or(policy.driftPercent);
    policy.driftRuns = document["drift_runs"].integer(0, 1000).value_or(policy.driftRuns);
    return policy;
}

} // namespace pairbench
