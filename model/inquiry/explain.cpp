#include "model/inquiry/explain.h"

#include "model/archive/verification.h"
#include "model/campaign/reopen_campaign.h"
#include "model/core/glob.h"
#include "model/core/suggestion.h"
#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/profile/stored_explanations.h"
#include "model/report/result_rows.h"
#include "model/runner/profile_runner.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace pairbench {
namespace {

using Sees = Profiler::Sees;

Result<ResultRow> rowToExplain(const Summary& summary, const ExplainRequest& request) {
    if (summary.isSweep())
        return failure(Text::tr("a sweep has one build, so there is no difference to explain"));
    if (request.arm == summary.arms.against().name())
        return std::unexpected(
            Problem{Text::tr("“%1” is the reference; name an arm to hold against it").with(request.arm),
                    {},
                    0,
                    "--arm"});
    std::vector<ResultRow> rows = resultRows(summary, request.metric ? RowChoice::All : RowChoice::Headline);
    std::erase_if(rows, [&](const ResultRow& row) {
        return !row.contrast || row.pairs() == 0 ||
               !(request.only.isEmpty() || request.only.contains(row.workload->id)) ||
               !(request.arm.isEmpty() || request.arm == row.arm.name()) ||
               !(request.metric ? row.metric->key == *request.metric
                                : row.metric->key.caseName == request.caseGlob ||
                                      matchesGlob(request.caseGlob, row.metric->key.caseName));
    });
    if (rows.empty())
        return failure(Text::tr(
            "the campaign has no measured pair of such a workload, case and arm; “show --all” lists them"));
    return std::ranges::max(rows, {}, [](const ResultRow& row) {
        return std::tuple(row.verdict() == Verdict::Rejected, row.direction() == Change::Slower,
                          row.direction() == Change::Faster, std::abs(std::log(row.costRatio().value_or(1))));
    });
}

// The maker of the GPU that the workload was seen to use, or may have used.
std::optional<Vendor> gpuOf(const Summary& summary, const WorkloadResult& workload) {
    if (std::ranges::count(workload.caveats, FindingCode::NoGpuActivity, &Finding::code) > 0)
        return std::nullopt;
    for (const DeviceInfo& device : summary.system.state().devices) {
        if (device.isGpu() && workload.devices.contains(device.id))
            return device.vendor;
    }
    return std::nullopt;
}

Result<void> chooseProfiler(const QString& wanted, std::optional<Vendor> gpu, bool countsInstructions,
                            ProfileOrder& order) {
    std::vector<const Profiler*> choices = allProfilers();
    std::erase_if(choices, [&](const Profiler* one) {
        return wanted.isEmpty() ? one->vendor && one->vendor != gpu : wanted != one->name;
    });
    std::ranges::stable_partition(
        choices, [&](const Profiler* one) { return countsInstructions && one->sees == Sees::Instructions; });
    std::vector<Text> obstacles;
    for (const Profiler* profiler : choices) {
        const Result<QString> program = findProfiler(*profiler, order.run.environment);
        if (program) {
            order.profiler = profiler;
            order.run.program = *program;
            return {};
        }
        obstacles.push_back(program.error().message);
    }
    return failure(Text::join(obstacles, ". "));
}

// The campaign's own measure of how much more the other arm took.
double extraOf(const ResultRow& row, const QString& name) {
    const auto metric = std::ranges::find(row.workload->metrics, MetricKey{{}, name}, &MetricResult::key);
    const Contrast& arms = row.contrast->arms;
    return metric == row.workload->metrics.end()
               ? 0
               : metric->median[arms.subject].value_or(0) - metric->median[arms.reference].value_or(0);
}

// A harness that runs for a set time does less work in the slower arm, and would show no extra cost at all.
// So each profile is divided into the cost that the campaign measured, pair by pair, to keep that scatter
// too.
QString scaleToMeasuredCost(std::vector<ProfilePair>& pairs, const ResultRow& row, Sees sees) {
    const bool isTime = isTimeUnit(row.metric->unit) && sees != Sees::Instructions;
    const double reference = isTime ? row.valueOf(row.contrast->arms.reference).value_or(0) : 100;
    std::vector<std::optional<double>> ratios = row.contrast->pairedRatios;
    std::erase(ratios, std::nullopt);
    for (size_t pair = 0; pair < pairs.size(); ++pair) {
        const double ratio = ratios.empty() ? 1 : ratios[pair % ratios.size()].value_or(1);
        for (Profile& profile : pairs[pair]) {
            const double total = profile.total();
            const double factor =
                total > 0 ? reference * (&profile == &pairs[pair].front() ? 1 : ratio) / total : 0;
            profile.grain *= factor;
            for (double& cost : profile.costs)
                cost *= factor;
        }
    }
    return isTime ? row.metric->unit : "%";
}

// A profile of the CPU sees neither waiting nor a GPU's work; it only falls short of what the clock saw.
void noteUnseenTime(Explanation& explanation, const ResultRow& row, Sees sees, bool usesGpu, bool hasServer) {
    static const QRegularExpression driver(
        R"(\A\[lib(cuda|nvidia|amdhip|hsa-|vulkan|ze_|OpenCL)|\Acu(da)?\w*Synchronize|\Arocr::)");
    const double extraWall = extraOf(row, resourceMetrics::wall);
    const double extraCpu = sees == Sees::CpuTime && explanation.unit == "ms" ? explanation.whole.difference()
                            : hasServer
                                ? extraWall
                                : extraOf(row, resourceMetrics::user) + extraOf(row, resourceMetrics::system);
    const auto wall =
        std::ranges::find(row.workload->metrics, MetricKey{{}, resourceMetrics::wall}, &MetricResult::key);
    const double wallBefore =
        wall == row.workload->metrics.end() ? 0 : wall->median[row.contrast->arms.reference].value_or(0);
    const bool fallsShort = row.direction() != Change::NotShown && std::abs(extraWall) > 0.01 * wallBefore &&
                            extraCpu / extraWall < 0.25;
    const CostChange* culprit = explanation.culprit();
    if (culprit && culprit->name.contains(driver)) // which spins while it waits
        explanation.answer = Explanation::Answer::Gpu;
    else if (fallsShort && !(culprit && sees == Sees::CpuTime && culprit->difference() / extraWall > 0.25))
        explanation.answer = usesGpu ? Explanation::Answer::Gpu : Explanation::Answer::Waiting;
    else if (sees == Sees::Instructions && !hasServer && row.direction() != Change::NotShown &&
             std::abs(extraWall) > 0.05 * wallBefore &&
             explanation.whole.difference() / explanation.whole.before / (extraWall / wallBefore) < 0.25)
        explanation.answer = Explanation::Answer::Stalls;
}

// They hold the command line, and cannot be masked without being spoilt. One too large to search goes too.
bool dropRawFilesWithSecrets(const QString& folder, const Secrets& secrets) {
    bool hasDropped = false;
    for (const QString& name : filesIn(folder)) {
        if (const Result<QByteArray> bytes = readFile(folder + '/' + name);
            !bytes || secrets.mask(*bytes) != *bytes)
            hasDropped = QFile::remove(folder + '/' + name) || hasDropped;
    }
    return hasDropped;
}

Result<ProfileOrder> orderFor(const OpenCampaign& campaign, const Summary& summary, const ResultRow& row,
                              const ExplainRequest& request, const Job& job) {
    constexpr double longPairSeconds = 30;
    const size_t index = campaign.ledger.indexOf(row.workload->id);
    const double pairSeconds = row.workload->elapsedSeconds / std::max(row.workload->pairs, 1);
    ProfileOrder order{.workload = index,
                       .arms = row.contrast->arms,
                       .cases = chooseCase(campaign.ledger.evidence(index), row.metric->key),
                       .run = {.folder = campaign.folder.explanations() + "/.unfinished",
                               .environment = job.workbench.environment,
                               .expectedSeconds = pairSeconds / summary.arms.size()},
                       .leavesOutStartUp = !row.metric->key.name.startsWith("service_")};
    PAIRBENCH_TRY(chooseProfiler(request.tool, gpuOf(summary, *row.workload),
                                 campaign.plan.workloads[index].runsUnderValgrind(), order));
    order.pairs = request.pairs.value_or(order.profiler->sees == Sees::Instructions ? 4
                                         : pairSeconds > longPairSeconds            ? 6
                                                                                    : 12);
    return order;
}

Result<void> checkExplainRequest(const ExplainRequest& request) {
    constexpr int leastPairs = 3;
    constexpr int mostPairs = 200;
    if (!request.tool.isEmpty() && !profilerNamed(request.tool))
        return std::unexpected(
            Problem{Text::tr("unknown value “%1”; %2")
                        .with(excerpt(request.tool), suggestion(request.tool, profilerNames())),
                    {},
                    0,
                    "--tool"});
    if (request.pairs && (*request.pairs < leastPairs || *request.pairs > mostPairs))
        return std::unexpected(
            Problem{Text::tr("expected %1 to %2 pairs").with(leastPairs, mostPairs), {}, 0, "--pairs"});
    if (QFile::exists(request.folder.remoteLink()))
        return failure(Text::tr("this campaign ran on another host, and its builds lie there; run “pairbench "
                                "explain” on that host"));
    return {};
}

Explanation explanationOf(std::vector<ProfilePair> pairs, const ProfileOrder& order, const ResultRow& row,
                          const OpenCampaign& campaign, bool usesGpu) {
    const Workload& workload = campaign.plan.workloads[order.workload];
    const Sees sees = order.profiler->sees;
    Explanation explanation{order.profiler->name, order.profiler->unit(), workload.id, row.metric->key,
                            order.arms};
    const Format* format = formatNamed(campaign.ledger.tally(order.workload).format);
    const bool runsForATime = format && format->runsForATime && !workload.runsUnderValgrind();
    const bool hasOtherCases = order.cases.names.isEmpty() &&
                               std::ranges::any_of(row.workload->metrics, [&](const MetricResult& other) {
                                   return other.main && other.key.caseName != row.metric->key.caseName;
                               });
    if (hasOtherCases)
        explanation.notes
            << Text::tr("All cases ran, not just this one. Put {cases} into the command to profile it alone.")
                   .english();
    if (runsForATime && !hasOtherCases)
        explanation.unit = scaleToMeasuredCost(pairs, row, sees);
    else if (runsForATime)
        explanation.notes << Text::tr("Its tool runs each case for a set time, so what got slower shows as a "
                                      "larger share, and the rest as less.")
                                 .english();
    compareProfiles(pairs, explanation);
    if (sees != Sees::Kernels && (!runsForATime || usesGpu))
        noteUnseenTime(explanation, row, sees, usesGpu,
                       static_cast<bool>(workload.arms[order.arms.subject].service));
    const bool isOneArmStripped = std::ranges::any_of(explanation.rows, [](const CostChange& cost) {
        return cost.standsOut && cost.name == "[program]" &&
               std::min(cost.before, cost.after) < 0.01 * std::abs(cost.difference());
    });
    if (explanation.answer == Explanation::Answer::Function &&
        (isOneArmStripped || explanation.culprit()->name.startsWith('['))) {
        explanation.notes << Text::tr("A file has no symbols. Leave it unstripped, or install its debug "
                                      "package, to see the function.")
                                 .english();
        if (isOneArmStripped) // whose functions match none of the other's
            explanation.answer =
                explanation.whole.standsOut ? Explanation::Answer::Spread : Explanation::Answer::Nothing;
    }
    return explanation;
}

} // namespace

Checked<Explanation> explain(const ExplainRequest& request, const Job& job) {
    PAIRBENCH_TRY(checked(checkExplainRequest(request)));
    Checked<OpenCampaign> campaign = borrowCampaign(request.folder, job);
    PAIRBENCH_TRY(campaign);
    const Summary summary = campaign->ledger.summary();
    const Checked<ResultRow> row = checked(rowToExplain(summary, request));
    PAIRBENCH_TRY(row);
    const Checked<ProfileOrder> order = checked(orderFor(*campaign, summary, *row, request, job));
    PAIRBENCH_TRY(order);
    const QString unfinished = order->run.folder;
    QDir(unfinished).removeRecursively();
    const auto tidy = qScopeGuard([&] { QDir(unfinished).removeRecursively(); });

    Checked<std::vector<ProfilePair>> pairs = runProfiles(*campaign, *order, job);
    PAIRBENCH_TRY(pairs);
    if (std::ssize(*pairs) < order->pairs)
        return std::unexpected(Problems());
    Explanation explanation =
        explanationOf(std::move(*pairs), *order, *row, *campaign, gpuOf(summary, *row->workload).has_value());
    if (explanation.whole.before + explanation.whole.after <= 0 &&
        explanation.answer == Explanation::Answer::Nothing)
        return checked<Explanation>(
            failure((order->profiler->sees == Sees::Kernels
                         ? Text::tr("%1 saw no kernel; to profile the CPU, use perf or callgrind")
                         : Text::tr("%1 saw no work; the runs may be too short for it"))
                        .with(explanation.tool)));
    if (dropRawFilesWithSecrets(unfinished, campaign->secrets))
        explanation.notes
            << Text::tr("Raw profiles that held a secret, or more than 1 GiB, were not kept.").english();
    explanation.folder = folderOf(explanation, request.folder);
    PAIRBENCH_TRY(checked(saveExplanation(explanation, unfinished)));
    QDir(explanation.folder).removeRecursively();
    if (!QDir().rename(unfinished, explanation.folder))
        return checked<Explanation>(
            failure(Text::tr("cannot write: %1").with(systemError(errno)), explanation.folder));
    return explanation;
}

} // namespace pairbench
