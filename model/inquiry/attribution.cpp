#include "model/inquiry/attribution.h"

#include "model/campaign/reopen_campaign.h"
#include "model/core/units.h"
#include "model/history/trend_report.h"
#include "model/plan/arms_reader.h"
#include "model/plan/sweep_policy_reader.h"
#include "model/report/formats.h"
#include "model/report/sentences.h"
#include "model/runner/campaign_runner.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace pairbench {

namespace {

using Cause = Attribution::Cause;

constexpr int leastPairs = 6;

/// What a campaign measured for a point of a trend.
struct Side {
    CampaignFolder folder;
    CampaignRequest request;
    Arm arm = Arm::Candidate;
    QString entryId;
    WorkloadResult measured;

    const Node& document() const { return request.source.document; }
    Node entry() const {
        return *std::ranges::find_if(document().find("workloads")->children, [&](const Node& item) {
            return item.find("id") && item.find("id")->text == entryId;
        });
    }
    Node command() const {
        const Node own = entry();
        const Node& command =
            own.find("command") ? *own.find("command") : *document().find("defaults")->find("command");
        return command.isMap() ? *command.find(arm.name()) : command;
    }
    Node armSettings() const {
        Node settings = entryOfArm(document(), arm);
        settings.remove("revision");
        return settings;
    }
};

Checked<Side> loadSide(const TrendPoint& point, const QString& workload, const Workbench& workbench) {
    const CampaignFolder folder(workbench.store.measurements() + '/' + point.campaign);
    const Checked<CampaignRequest> request = requestOf(folder, workbench.environment);
    PAIRBENCH_TRY(request);
    if (request->options.slurm || QFile::exists(folder.remoteLink()))
        return checked<Side>(failure(
            Text::tr("this campaign ran on another machine, which alone can answer that"), folder.path()));
    Checked<Ledger> ledger = Ledger::load(folder);
    PAIRBENCH_TRY(ledger);
    const std::vector<Workload>& workloads = ledger->plan().workloads;
    const auto found = std::ranges::find(workloads, workload, &Workload::id);
    if (found == workloads.end())
        return checked<Side>(
            failure(Text::tr("the plan has no workload “%1”").with(workload), folder.path()));
    return Side{folder, *request, point.arm ? point.arm : ledger->plan().arms.subject(), found->entryId,
                *ledger->summary().workloads[found - workloads.begin()]};
}

CampaignRequest rematchOf(const PerArm<Side>& sides, const TrendPoint& point, const TrendStep& step) {
    const Side& newer = sides[Arm::Candidate];
    CampaignRequest request{newer.request.source, {.pairs = "auto", .only = {newer.measured.id}}};
    request.label = Text::tr("build or machine: %1 against %2")
                        .with(point.campaign, QFileInfo(sides[Arm::Baseline].folder.path()).fileName())
                        .english();
    request.source.fileSha256.clear();
    request.options.question = {point.key, std::sqrt(step.costRatio), leastPairs,
                                std::abs(std::log(step.costRatio)) * 100 / 4};

    Node& document = request.source.document;
    for (const PlanKey* key : keysOf(FormPart::Sweep))
        document.remove(key->name);
    for (const char* key : {"arms", "rule", "goal", "against", "first_arm"})
        document.remove(key);
    document.set("device", Node::scalar(newer.measured.devices.value(0, cpuDeviceId)));
    Node entry = newer.entry();
    entry.remove("command");
    for (const Arm& arm : pairedArms) {
        const Side& side = sides[arm];
        Node settings = side.armSettings();
        // A sweep names its build in the plan's own variables.
        for (const Node shared = side.document().find("variables") ? *side.document().find("variables")
                                                                   : Node();
             const Node& variable : shared.children) {
            const Node* current =
                document.find("variables") ? document.find("variables")->find(variable.key) : nullptr;
            if ((!current || toJson(*current) != toJson(variable)) &&
                !settings.entry("variables").find(variable.key))
                settings.entry("variables").set(variable.key, variable);
        }
        document.entry("arms").set(arm.name(), settings);
        entry.entry("command").set(arm.name(), side.command());
        if (const SourceBuilds& builds = side.request.options.builds; builds.contains(side.arm)) {
            request.earlierBuilds[arm] = {builds.at(side.arm), side.folder.patch(side.arm)};
            request.options.revisions[arm] = builds.at(side.arm).commit.hash;
        }
    }
    document.entry("workloads").children = {entry};
    return request;
}

// The system's libraries are the machine's.
BuildIdentity ownPartOf(const std::optional<BuildIdentity>& identity) {
    static const QRegularExpression ofSystem(R"(\A/(usr/(?!local/)|lib\w*/|opt/rocm|usr/local/cuda))");
    BuildIdentity own = identity.value_or(BuildIdentity());
    if (own.libraries)
        std::erase_if(*own.libraries,
                      [](const auto& library) { return library.second.path.contains(ofSystem); });
    return own;
}

Result<void> checkBuildsKept(const PerArm<Side>& sides, const CampaignRequest& request,
                             const PerArm<std::optional<BuildIdentity>>& today) {
    for (const Arm& arm : pairedArms) {
        const Side& side = sides[arm];
        const QStringList changed =
            ownPartOf(today[arm]).filesChangedSince(ownPartOf(side.measured.identity[side.arm]));
        if (today[arm] && !changed.isEmpty() && !request.earlierBuilds.contains(arm))
            return failure(Text::tr("the build that this campaign measured is gone (%1 has changed); plans "
                                    "with a “revision” keep theirs")
                               .with(changed.front()),
                           side.folder.path());
    }
    return {};
}

Checked<OpenCampaign> openRematch(const PerArm<Side>& sides, const CampaignRequest& request, const Job& job) {
    Checked<OpenCampaign> campaign = createCampaign(request, job);
    PAIRBENCH_TRY(campaign);
    const Result<void> kept =
        checkBuildsKept(sides, request, campaign->ready.identities[sides[Arm::Candidate].measured.id]);
    if (!kept)
        QDir(campaign->folder.path()).removeRecursively();
    PAIRBENCH_TRY(checked(kept));
    return campaign;
}

Cause causeOf(const Attribution& found, const MetricResult& today) {
    const auto [least, most] =
        std::minmax({found.shareOf(found.interval.low), found.shareOf(found.interval.high)});
    if (const double share = found.shareOf(found.costRatio);
        least > 0 && most < 1 && share > 0.25 && share < 0.75)
        return Cause::Both;
    if (least > 0.5)
        return Cause::Build;
    if (most >= 0.5)
        return Cause::Unclear;
    const double level = *today.median[Arm::Candidate];
    return std::abs(std::log(level / found.step.before)) < std::abs(std::log(level / found.step.after))
               ? Cause::Passing
               : Cause::Machine;
}

} // namespace

CampaignOutcome attribute(const Trend& trend, const TrendStep& step, const Job& job,
                          std::optional<Attribution>& result) {
    PerArm<Side> sides;
    for (const auto& [arm, index] :
         {std::pair{Arm::Baseline, step.earliest - 1}, {Arm::Candidate, step.latest}}) {
        const Checked<Side> side = loadSide(trend.points[index], trend.workload, job.workbench);
        if (!side)
            return notStarted(side.error(), job);
        sides[arm] = *side;
    }
    const TrendPoint& newer = trend.points[step.latest];
    const CampaignRequest rematch = rematchOf(sides, newer, step);
    CampaignOutcome outcome = runOnThisMachine(openRematch(sides, rematch, job), job);
    if (!outcome.summary || !outcome.summary->isFinished())
        return outcome;

    const WorkloadResult& workload = *outcome.summary->workloads.front();
    // A setup step may have made the builds anew, so only the runs tell what was measured.
    if (const Result<void> kept = checkBuildsKept(sides, rematch, workload.identity); !kept)
        return notStarted({kept.error()}, job);
    auto today = std::ranges::find(workload.metrics, newer.key, &MetricResult::key);
    if (today == workload.metrics.end() || workload.verdict == Verdict::Invalid || !today->first().interval ||
        today->first().interval->low <= 0) {
        outcome.problems.push_back({headline(*outcome.summary), outcome.folder.path()});
        return outcome;
    }
    MetricResult converted = *today;
    converted.median[Arm::Candidate] = convertUnit(*today->median[Arm::Candidate], today->unit, newer.unit)
                                           .value_or(*today->median[Arm::Candidate]);
    result = {
        Cause::Unclear,           outcome.summary->campaign,    step,           *today->first().costRatio,
        *today->first().interval, workload.differences.empty(), newer.wording()};
    result->cause = causeOf(*result, converted);
    return outcome;
}

Report reportOf(const Attribution& attribution) {
    const std::array headlines{
        Text::tr("It was the build."),
        Text::tr("It was the machine: both builds are at the new level today."),
        Text::tr("It was both the build and the machine."),
        Text::tr("It was the machine, and it has passed: both builds are at the old level today."),
        Text::tr("The pairs could not tell the build from the machine. Raise max_pairs.")};
    Report report{headlines.at(static_cast<size_t>(attribution.cause)),
                  {Text::tr("The step was %1. Today the new build is %2 (%3) against the old one.")
                       .with(attribution.wording.signedChange(attribution.step.costRatio),
                             attribution.wording.signedChange(attribution.costRatio),
                             attribution.wording.signedRange(attribution.interval))}};
    if (!attribution.step.differences.empty())
        report.lines.push_back(
            Text::tr("What differs across the step: %1").with(describeChanges(attribution.step.differences)));
    if (attribution.isSameBuild)
        report.warnings.push_back(
            Text::tr("Both builds are the same as far as was recorded. A script or a data file that is not "
                     "under “identity” counts as part of the machine."));
    return report;
}

Json toJson(const Attribution& attribution) {
    return {{"cause", nameOf(attribution.cause)},
            {"sentence", reportOf(attribution).headline.english()},
            {"campaign", attribution.campaign},
            {"step_cost_ratio", attribution.step.costRatio},
            {"cost_ratio", attribution.costRatio},
            {"interval", Json::array({attribution.interval.low, attribution.interval.high})},
            {"build_explains", attribution.shareOf(attribution.costRatio)}};
}

} // namespace pairbench
