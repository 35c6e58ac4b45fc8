#include "model/report/summary_json.h"

#include "model/core/units.h"
#include "model/formats/tool_output.h"
#include "model/report/diff_report.h"
#include "model/report/finding_wording.h"
#include "model/report/ranking_sentences.h"
#include "model/report/sentences.h"
#include "model/report/sweep_report.h"
#include "model/statistics/descriptive.h"
#include "model/verdict/case_counts.h"
#include "model/verdict/contrast_judge.h"

namespace pairbench {
namespace {

constexpr int summaryFormat = 1;

Json intervalJson(const std::optional<Interval>& interval) {
    return interval ? Json{interval->low, interval->high} : Json();
}

Json findingJson(const Finding& finding) {
    const FindingWording wording = wordingOf(finding);
    return {{"code", nameOf(finding.code)},
            {"arm", orNull((finding.subject ? finding.subject : finding.arm).name())},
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
        return (caveat.subject ? caveat.subject.name() + ": " : QString()) + prefix +
               wordingOf(caveat).full().english();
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

// The keys that predate named arms describe this one. It is empty where either arm has left a ranking.
const ContrastResult& firstContrast(const MetricResult& metric, const Lineup& arms) {
    static const ContrastResult none;
    const ContrastResult* found = metric.contrastOf(arms.subject());
    return found && found->arms.reference == arms.against() ? *found : none;
}

Json contrastJson(const ContrastResult& contrast) {
    return {{"against", contrast.arms.reference.name()},
            {"pairs", contrast.pairs()},
            {"paired_cost_ratios", arrayOf(contrast.pairedRatios, orNull<double>)},
            {"cost_ratio", orNull(contrast.costRatio)},
            {"interval", intervalJson(contrast.interval)},
            {"verdict", nameOf(contrast.verdict)},
            {"change", nameOf(contrast.change)}};
}

void addRanking(Json& json, const MetricResult& metric, const Lineup& arms) {
    const Ranking& ranking = *metric.ranking;
    json["best"] = toJsonArray(ranking.contenders());
    json["ranking"] = arrayOf(ranking.places, [&](const Ranking::Place& place) {
        return Json{{"arm", place.arm.name()},
                    {"rank", ranking.rankOf(place.arm)},
                    {"runs", place.runs},
                    {"beaten_by", orNull(place.beatenBy.name())}};
    });
    json["lead"] = ranking.lead ? Json{{"over", ranking.lead->over.name()},
                                       {"cost_ratio", ranking.lead->costRatio},
                                       {"interval", intervalJson(ranking.lead->interval)}}
                                : Json();
    json["sentence"] = rankingSentence(metric, arms).english();
}

Json metricJson(const MetricResult& metric, const WorkloadResult& workload) {
    const Lineup& arms = workload.arms;
    const ContrastResult& first = firstContrast(metric, arms);
    Json json{{"case", metric.key.caseName},
              {"name", metric.key.name},
              {"unit", metric.unit},
              {"better", nameOf(metric.better)},
              {"role", nameOf(metric.gate.role)},
              {"limit", metric.gate.decides() ? Json(metric.gate.limit) : Json()}};
    for (const Arm& arm : arms)
        json["median"][arm.name().toStdString()] = orNull(metric.median[arm]);
    if (metric.limits.max)
        json["max"] = *metric.limits.max;
    if (metric.limits.min)
        json["min"] = *metric.limits.min;
    json["new"] = metric.isNew;
    json["pairs"] = metric.pairs;
    json["paired_cost_ratios"] = arrayOf(first.pairedRatios, orNull<double>);
    json["cost_ratio"] = orNull(first.costRatio);
    json["interval"] = intervalJson(first.interval);
    json["interval_confidence"] = arms.size() > 1 ? Json(first.intervalConfidence) : Json();
    json["verdict"] = nameOf(metric.verdict);
    json["change"] = nameOf(first.change);
    json["change_interval"] = intervalJson(first.changeInterval);
    json["pairs_needed"] = orNull(metric.pairsNeeded());
    json["contrasts"] = Json::object();
    for (const ContrastResult& contrast : metric.contrasts)
        json["contrasts"][contrast.arms.subject.name().toStdString()] = contrastJson(contrast);
    if (metric.ranking)
        addRanking(json, metric, arms);
    addFindings(json, metric.allReasons(), metric.allCaveats(), false);
    if (resourceMetrics::sampled.contains(metric.key.name))
        json["sampled"] = true;
    if (metric.noise)
        json["same_build"] = noiseJson(*metric.noise);
    return json;
}

// The keys that scripts written for a single timing per run read.
void addTimingKeys(Json& json, const WorkloadResult& workload, const Lineup& arms) {
    const auto first = std::ranges::find(workload.metrics, workload.firstMainMetric, &MetricResult::key);
    if (!workload.isComplete() || first == workload.metrics.end() || !isTimeUnit(first->unit))
        return;
    for (const Arm& arm : arms)
        json["median_ms"][arm.name().toStdString()] =
            first->median[arm] ? orNull(convertUnit(*first->median[arm], first->unit, "ms")) : Json();
    const ContrastResult& contrast = firstContrast(*first, arms);
    if (!contrast.costRatio)
        return;
    const auto percent = [](std::optional<double> before, std::optional<double> after) {
        return 100 * (*after / *before - 1);
    };
    const auto& [reference, subject] = contrast.arms;
    json["median_change_percent"] = percent(first->median[reference], first->median[subject]);
    for (const int round : contrast.rounds)
        json["paired_change_percent"].push_back(
            percent(first->values[reference][round], first->values[subject][round]));
}

Json differenceJson(const ArmDifference& difference) {
    Json json{{"kind", nameOf(difference.kind)}, {"name", orNull(difference.name)}};
    for (const auto& [arm, side] : difference.sides)
        json[(json.contains(arm.name().toStdString()) ? "arm:" + arm.name() : arm.name()).toStdString()] = {
            {"value", orNull(side.value)}, {"path", orNull(side.path)}};
    return json;
}

// In the shape that `assess` prints, so that whatever reads the one reads the other.
Json qualificationJson(const WorkloadResult& workload) {
    if (!workload.contractObstacles->isEmpty())
        return {{"accepted", false}, {"reasons", toJsonArray(*workload.contractObstacles)}};
    if (workload.verdict == Verdict::Measured)
        return {{"accepted", false}, {"reasons", Json::array({"timing not judged"})}};
    Json json = Json::object();
    if (!workload.metrics.empty() && workload.metrics.front().first().costRatio &&
        workload.metrics.front().gate.decides()) {
        const MetricResult& metric = workload.metrics.front();
        json = {{"paired_time_ratios", arrayOf(metric.first().pairedRatios, orNull<double>)},
                {"median_time_ratio", median(presentValues(metric.first().pairedRatios))},
                {"time_ratio_limit", metric.gate.limit}};
    }
    json["accepted"] = workload.verdict >= Verdict::Accepted;
    json["reasons"] =
        arrayOf(distinctNames(workload.allReasons()), [](const Text& name) { return name.english(); });
    return json;
}

Json workloadJson(const WorkloadResult& workload, const Lineup& arms) {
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
    if (!workload.system.isEmpty())
        json.update({{"nodes", toJsonArray(workload.nodes)}, {"system", toJson(workload.system)}});
    if (arms.isOpenField())
        json["failed_arms"] = arrayOf(workload.failedArms, [](const Arm& arm) { return arm.name(); });
    json["extensions"] = workload.extensions;
    json["uncounted_runs"] = workload.uncountedRuns;
    for (const Omission& omission : workload.omissions)
        json["problems"].push_back(describeOmission(omission).english());
    json["captured_outputs_identical"] = orNull(workload.outputsIdentical);
    json["correctness"] = nameOf(workload.correctness);
    json["largest_output_error"] = orNull(workload.largestOutputError);
    addTimingKeys(json, workload, arms);
    json["geometric_mean"] = geometricMeanJson(workload.geometricMean);
    for (const Arm& arm : arms)
        json["identity"][arm.name().toStdString()] =
            workload.identity[arm] ? toJson(*workload.identity[arm]) : Json();
    json["differences"] = arrayOf(workload.differences, differenceJson);
    json["metrics"] =
        arrayOf(workload.metrics, [&](const MetricResult& metric) { return metricJson(metric, workload); });
    return json;
}

Json countsJson(const Summary& summary) {
    CaseCounts counts = countCases(summary);
    Json json = Json::object();
    for (const QString& name : allNames<Verdict>())
        json[name.toStdString()] = counts.byVerdict[*fromName<Verdict>(name)];
    json.update({{"faster", counts.faster}, {"slower", counts.slower}, {"new", counts.added}});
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
              {"arms", toJsonArray(summary.arms.names())},
              {"against", summary.isSweep() ? Json() : Json(summary.arms.against().name())},
              {"goal", nameOf(summary.arms.goal())},
              {"counts", countsJson(summary)},
              {"rerun_of", orNull(summary.rerunOf)},
              {"judged_before", arrayOf(summary.judgedBefore,
                                        [](const EarlierVerdict& earlier) {
                                            return Json{{"campaign", earlier.campaign},
                                                        {"verdict", nameOf(earlier.verdict)}};
                                        })},

              {"rule", nameOf(summary.rule)},
              {"method", summary.method.version},
              {"requested_pairs", summary.requestedPairs ? Json(*summary.requestedPairs) : Json("auto")},
              {"same_build", summary.sameBuild},
              {"journal_bytes", summary.journalBytes},
              {"geometric_mean", geometricMeanJson(geometricMeanOf(summary))}};
    for (const Arm& arm : summary.arms) {
        if (const QString& title = summary.arms.titleOf(arm); !title.isEmpty())
            json["titles"][arm.name().toStdString()] = title;
    }
    if (summary.whatIfLimit)
        json["what_if"] = {{"limit", *summary.whatIfLimit}};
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
