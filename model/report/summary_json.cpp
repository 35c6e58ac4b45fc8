#include "model/report/summary_json.h"

#include "model/core/units.h"
#include "model/readers/tools/tool_output.h"
#include "model/report/diff_report.h"
#include "model/report/finding_wording.h"
#include "model/report/sentences.h"
#include "model/report/sweep_report.h"
#include "model/statistics/descriptive.h"
#include "model/verdict/metric_judge.h"

namespace pairbench {
namespace {

constexpr int summaryFormat = 1;

Json intervalJson(const std::optional<Interval>& interval) {
    return interval ? Json{interval->low, interval->high} : Json();
}

Json findingJson(const Finding& finding) {
    const FindingWording wording = wordingOf(finding);
    return {{"code", nameOf(finding.code)},
            {"name", wording.name.english()},
            {"case", finding.metric ? Json(finding.metric->caseName) : Json()},
            {"metric", finding.metric ? Json(finding.metric->name) : Json()},
            {"text", wording.explanation.english()},
            {"remedy", wording.remedy.english()}};
}

void addFindings(Json& json, const Findings& reasons, const Findings& caveats, bool nameMetrics) {
    json["reasons"] = arrayOf(distinctNames(reasons), [](const Text& name) { return name.english(); });
    json["caveats"] = arrayOf(caveats, [&](const Finding& caveat) {
        const QString prefix = nameMetrics && caveat.metric ? caveat.metric->label() + ": " : QString();
        return prefix + wordingOf(caveat).full().english();
    });
}

Json geometricMeanJson(const std::optional<GeometricMean>& mean) {
    if (!mean)
        return {};
    return {{"cost_ratio", mean->costRatio},
            {"covers", toJsonArray(mean->covers)},
            {"left_out", toJsonArray(mean->leftOut)}};
}

Json noiseJson(const NoiseReport& noise) {
    return {{"noise_percent", noise.noise * 100},
            {"smallest_resolvable_percent", noise.smallestResolvable * 100},
            {"within_pairs", noise.mostPairs},
            {"limits", arrayOf(noise.costs, [](const LimitCost& cost) {
                 return Json{{"limit", cost.limit}, {"pairs", cost.pairs}, {"seconds", cost.seconds}};
             })}};
}

Json metricJson(const MetricResult& metric, const std::vector<Arm>& arms) {
    Json json{{"case", metric.key.caseName},
              {"name", metric.key.name},
              {"unit", metric.unit},
              {"better", nameOf(metric.better)},
              {"role", nameOf(metric.gate.role)},
              {"limit", metric.gate.decides() ? Json(metric.gate.limit) : Json()}};
    for (const Arm arm : arms)
        json["median"][nameOf(arm).toStdString()] = orNull(metric.median[arm]);
    json["paired_cost_ratios"] = arrayOf(metric.pairedRatios, orNull<double>);
    json["cost_ratio"] = orNull(metric.costRatio);
    json["interval"] = intervalJson(metric.interval);
    json["interval_confidence"] = arms.size() > 1 ? Json(metric.intervalConfidence) : Json();
    json["verdict"] = nameOf(metric.verdict);
    json["change"] = nameOf(metric.change);
    json["change_interval"] = intervalJson(metric.changeInterval);
    json["pairs_needed"] = orNull(metric.pairsNeeded);
    addFindings(json, metric.reasons, metric.caveats, false);
    if (resourceMetrics::sampled.contains(metric.key.name))
        json["sampled"] = true;
    if (metric.noise)
        json["same_build"] = noiseJson(*metric.noise);
    return json;
}

// The keys that scripts written for a single timing per run read.
void addTimingKeys(Json& json, const WorkloadResult& workload, const std::vector<Arm>& arms) {
    const auto first = std::ranges::find(workload.metrics, workload.firstMainMetric, &MetricResult::key);
    if (!workload.isComplete() || first == workload.metrics.end() || !isTimeUnit(first->unit))
        return;
    for (const Arm arm : arms)
        json["median_ms"][nameOf(arm).toStdString()] =
            first->median[arm] ? orNull(convertUnit(*first->median[arm], first->unit, "ms")) : Json();
    if (!first->costRatio)
        return;
    const auto percent = [](std::optional<double> baseline, std::optional<double> candidate) {
        return 100 * (*candidate / *baseline - 1);
    };
    json["median_change_percent"] = percent(first->median[Arm::Baseline], first->median[Arm::Candidate]);
    for (int pair = 0; pair < workload.pairs; ++pair)
        json["paired_change_percent"].push_back(
            percent(first->values[Arm::Baseline][pair], first->values[Arm::Candidate][pair]));
}

Json differenceJson(const ArmDifference& difference) {
    Json json{{"kind", nameOf(difference.kind)}, {"name", orNull(difference.name)}};
    for (const Arm arm : pairedArms)
        json[nameOf(arm).toStdString()] = {{"value", orNull(difference.sides[arm].value)},
                                           {"path", orNull(difference.sides[arm].path)}};
    return json;
}

// In the shape that `assess` prints, so that whatever reads the one reads the other.
Json qualificationJson(const WorkloadResult& workload) {
    if (!workload.contractObstacles->isEmpty())
        return {{"accepted", false}, {"reasons", toJsonArray(*workload.contractObstacles)}};
    if (workload.verdict == Verdict::Measured)
        return {{"accepted", false}, {"reasons", Json::array({"timing not judged"})}};
    Json json = Json::object();
    if (!workload.metrics.empty() && workload.metrics.front().costRatio &&
        workload.metrics.front().gate.decides()) {
        const MetricResult& metric = workload.metrics.front();
        json = {{"paired_time_ratios", arrayOf(metric.pairedRatios, orNull<double>)},
                {"median_time_ratio", median(presentValues(metric.pairedRatios))},
                {"time_ratio_limit", metric.gate.limit}};
    }
    json["accepted"] = workload.verdict >= Verdict::Accepted;
    json["reasons"] =
        arrayOf(distinctNames(workload.allReasons()), [](const Text& name) { return name.english(); });
    return json;
}

Json workloadJson(const WorkloadResult& workload, const std::vector<Arm>& arms) {
    const Findings reasons = workload.allReasons();
    const Findings caveats = workload.allCaveats();
    Json json{{"title", orNull(workload.title)},
              {"complete", workload.isComplete()},
              {"pairs", workload.pairs},
              {"verdict", nameOf(workload.verdict)}};
    addFindings(json, reasons, caveats,
                std::ranges::count_if(workload.metrics, &MetricResult::isHeadline) > 1);
    json["reason_details"] = arrayOf(reasons, findingJson);
    json["caveat_details"] = arrayOf(caveats, findingJson);
    json["stop_reason"] = workload.stopReason ? Json(nameOf(*workload.stopReason)) : Json();
    json["pairs_needed"] = orNull(workload.pairsNeeded);
    json["devices"] = toJsonArray(workload.devices);
    if (!workload.system.is_null())
        json.update({{"nodes", toJsonArray(workload.nodes)}, {"system", workload.system}});
    json["uncounted_runs"] = workload.uncountedRuns;
    for (const Omission& omission : workload.omissions)
        json["problems"].push_back(describeOmission(omission).english());
    json["captured_outputs_identical"] = orNull(workload.outputsIdentical);
    json["correctness"] = nameOf(workload.correctness);
    json["largest_output_error"] = orNull(workload.largestOutputError);
    addTimingKeys(json, workload, arms);
    json["geometric_mean"] = geometricMeanJson(workload.geometricMean);
    for (const Arm arm : arms)
        json["identity"][nameOf(arm).toStdString()] =
            workload.identity[arm] ? toJson(*workload.identity[arm]) : Json();
    json["differences"] = arrayOf(workload.differences, differenceJson);
    json["metrics"] =
        arrayOf(workload.metrics, [&](const MetricResult& metric) { return metricJson(metric, arms); });
    return json;
}

} // namespace

Json toJson(const Summary& summary) {
    Json json{{"format", summaryFormat},
              {"campaign", summary.campaign},
              {"verdict", nameOf(summary.verdict())},
              {"sentence", headline(summary).english()},
              {"finished", summary.isFinished()},
              {"name", summary.name},
              {"label", orNull(summary.label)},
              {"started", summary.started},

              {"rule", nameOf(summary.rule)},
              {"method", summary.method.version},
              {"requested_pairs", summary.requestedPairs ? Json(*summary.requestedPairs) : Json("auto")},
              {"same_build", summary.sameBuild},
              {"journal_bytes", summary.journalBytes},
              {"geometric_mean", geometricMeanJson(geometricMeanOf(summary))}};
    if (!summary.builds.empty())
        json["builds"] = toJson(summary.builds);
    Json& workloads = json["workloads"];
    for (const auto& workload : summary.workloads)
        workloads[workload->id.toStdString()] = workloadJson(*workload, summary.arms);
    for (const auto& workload : summary.workloads) {
        if (workload->contractObstacles)
            json["qualification"][workload->id.toStdString()] = qualificationJson(*workload);
    }
    if (const std::optional<Diff> diff = diffAgainstBaseline(summary))
        json["comparison"] = toJson(*diff);
    if (json.contains("qualification"))
        json["accepted"] = summary.verdict() == Verdict::Accepted &&
                           std::ranges::all_of(json["qualification"],
                                               [](const Json& entry) { return entry["accepted"] == true; });
    return json;
}

} // namespace pairbench
