#include "app/cli/command_line.h"
#include "app/cli/compat/script_support.h"
#include "app/cli/console.h"
#include "model/core/numbers.h"
#include "model/plan/limit.h"
#include "model/report/finding_wording.h"

namespace pairbench {
namespace {

struct ExecutablesFlags {
    PerArm<QString> executable;
    PerArm<QString> runtime;
    std::optional<int> startPair = 0;
    std::optional<int> runs = 5;
    std::optional<int> samples = 31;
    std::optional<double> maxRatio = 1.05;
    bool strict = false;
    QString device;
};

Json planOf(const ExecutablesFlags& flags) {
    Json plan = templateDocument("executables");
    for (const Arm& arm : pairedArms) {
        plan["arms"][arm.name().toStdString()]["variables"]["executable"] =
            literal(resolvedPath(flags.executable[arm]));
        if (!flags.runtime[arm].isEmpty())
            setRuntime(plan, arm, flags.runtime[arm]);
    }
    plan["pairs"] = *flags.runs;
    plan["first_arm"] =
        orderOfRound(pairedArms, Arm::Baseline, std::abs(*flags.startPair % 2)).front().name();
    plan["variables"]["samples"] = *flags.samples;
    plan["workloads"][0]["limit"] = limitInPlan(*flags.maxRatio);
    if (!flags.device.isEmpty())
        plan["device"] = flags.device;
    return plan;
}

// The metrics of the baseline's first run count, in the order in which it printed them.
Result<Json> verdictLine(const ExecutablesFlags& flags, const WorkloadResult& result,
                         const Json& firstReport) {
    const Findings reasons = result.allReasons();
    for (const Finding& reason : reasons) {
        const bool isNewMetric = reason.metric && !firstReport.contains(reason.metric->name.toStdString());
        if (reason.code != FindingCode::LimitMissed && !isNewMetric)
            return failure(wordingOf(reason).full());
    }
    Json summary = Json::object();
    bool withinTarget = true;
    for (const auto& [name, value] : firstReport.items()) {
        const auto metric = std::ranges::find(result.metrics, MetricKey{{}, QString::fromStdString(name)},
                                              &MetricResult::key);
        if (metric == result.metrics.end() || !metric->gate.decides())
            continue;
        summary[name] = {{"baseline", orNull(metric->median[Arm::Baseline])},
                         {"candidate", orNull(metric->median[Arm::Candidate])},
                         {"cost_ratio", orNull(metric->first().costRatio)}};
        withinTarget = withinTarget && metric->verdict == Verdict::Accepted;
    }
    if (summary.empty())
        return failure(Text::tr("the baseline reported no metric that can be compared"));
    return Json{{"within_target", withinTarget},
                {"target", *flags.maxRatio},
                {"strict", flags.strict},
                {"summary", summary}};
}

int executables(const ExecutablesFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    if (*flags.runs < 5 || *flags.samples < 9 || *flags.maxRatio <= 0)
        return refuse({{Text::tr("use at least five processes, nine samples, and a positive ratio")}},
                      arguments.json);

    Json firstReport;
    const auto printRun = [&](const RunRecord& record) {
        if (!record.isValid() || record.reports.empty())
            return;
        if (firstReport.is_null() && record.slot.arm == Arm::Baseline)
            firstReport = record.reports.back();
        const QString line = pythonJson({{"pair", qint64{*flags.startPair} + record.slot.pair},
                                         {"arm", record.slot.arm.name()},
                                         {"metrics", record.reports.back()}});
        arguments.json ? printError(line) : print(line);
    };
    const CampaignOutcome outcome =
        runScriptPlan(planOf(flags), {}, workbench, [](const RunSpan&) {}, printRun);
    if (const std::optional<int> failed = reportUnfinished(outcome, arguments.json))
        return *failed;
    const Result<Json> verdict = verdictLine(flags, *outcome.summary->workloads.front(), firstReport);
    if (!verdict)
        return refuse({verdict.error()}, arguments.json, 1);
    print(pythonJson(*verdict));
    return flags.strict && verdict->at("within_target") == false ? exitCode::rejected : exitCode::passed;
}

} // namespace

void declareExecutables(CommandLine& line) {
    const auto flags = std::make_shared<ExecutablesFlags>();
    line.add("executables", withFlags(flags, executables),
             Text::tr("Compare two stream_bench executables of hrx-rs"))
        .value("baseline", "FILE", flags->executable[Arm::Baseline], Text::tr("The baseline's executable"))
        .value("candidate", "FILE", flags->executable[Arm::Candidate], Text::tr("The candidate's executable"))
        .integer("--start-pair", flags->startPair,
                 Text::tr("The first pair's number; an odd one starts with the candidate"))
        .value("--baseline-runtime", "DIR", flags->runtime[Arm::Baseline],
               Text::tr("The baseline's native libraries"))
        .value("--candidate-runtime", "DIR", flags->runtime[Arm::Candidate],
               Text::tr("The candidate's native libraries"))
        .integer("--runs", flags->runs, Text::tr("Pairs to run (default: 5)"))
        .integer("--samples", flags->samples, Text::tr("Samples within each process (default: 31)"))
        .number("--max-ratio", "RATIO", flags->maxRatio,
                Text::tr("The limit on each ratio of medians (default: 1.05)"))
        .flag("--strict", flags->strict, Text::tr("Exit with 1 when the limit is missed"))
        .value("--device", "DEVICE", flags->device,
               Text::tr("A PCI address or UUID, or cpu (default: the first free GPU)"));
}

} // namespace pairbench
