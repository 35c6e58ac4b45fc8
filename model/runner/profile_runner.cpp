#include "model/runner/profile_runner.h"

#include "model/builds/build_exclusion.h"
#include "model/campaign/reopen_campaign.h"
#include "model/core/stored_wording.h"
#include "model/ledger/masking.h"
#include "model/report/arm_wording.h"
#include "model/runner/campaign_stage.h"
#include "model/runner/run_execution.h"

#include <QDir>

namespace pairbench {
namespace {

class ProfileRunner {
public:
    ProfileRunner(OpenCampaign& campaign, const ProfileOrder& order, const Job& job)
        : m_order(order),
          m_workload(campaign.plan.workloads[order.workload]),
          m_context(campaign, job),
          m_stage(m_context, order.run.folder) {}

    QCoro::Task<Checked<std::vector<ProfilePair>>> run() {
        auto hosting =
            m_stage.host([this](LanePool* pool) { return runPairs(pool); }, [](const DeviceSample&) {});
        co_await hosting;
        if (!m_context.problems.empty())
            co_return std::unexpected(m_context.problems);
        co_return m_pairs;
    }

private:
    QCoro::Task<> runPairs(LanePool* pool) {
        const Result<LanePool::Lease> lease = co_await pool->acquire();
        if (!lease || !lease->lane)
            co_return m_context.require(lease ? Result<void>() : std::unexpected(lease.error()));
        Lane& lane = *lease->lane;
        const LiveLogs live(m_context.campaign.folder.scratch() + "/_profile.live");
        Stage stage(m_context, m_workload, lane, live);
        stage.keepLogsIn(m_order.run.folder);
        lane.beginWorkload();
        // A pair that does not count fills the caches, where the plan asks for that.
        for (int pair = m_workload.warmupRuns > 0 ? -1 : 0;
             pair < m_order.pairs && !m_context.stop.stop_requested(); ++pair) {
            emit m_context.events.building(
                Text::tr("Profiling pair %1 of %2 with %3…")
                    .with(std::max(pair, 0) + 1, m_order.pairs, QString(m_order.profiler->name)),
                {});
            const std::optional<FileDescriptor> noBuilds = tryHoldOffBuilds(m_context.workbench.lockFolder);
            ProfilePair profiles;
            for (const int side : pair % 2 == 0 ? std::array{0, 1} : std::array{1, 0}) {
                const RunSlot slot{std::max(pair, 0),
                                   side == 0 ? m_order.arms.reference : m_order.arms.subject};
                if (!m_context.stop.stop_requested())
                    profiles.at(side) = co_await profileRun(slot, &lane, &live, &stage);
            }
            if (pair >= 0 && !m_context.stop.stop_requested())
                m_pairs.push_back(std::move(profiles));
        }
        co_await stage.close();
        pool->release(lane);
    }

    QCoro::Task<Profile> profileRun(RunSlot slot, Lane* lane, const LiveLogs* live, Stage* stage) {
        constexpr double valgrindsSlowdown = 50;
        const Profiler& profiler = *m_order.profiler;
        ProfiledRun profiled = m_order.run;
        const QString name = '/' + QString::number(slot.pair) + '-' + slot.arm.name();
        profiled.folder += name;
        const RunExecution::Profiling profiling{
            m_context.campaign.folder.scratch() + "/_profile" + name, profiler.command(profiled),
            profiler.sees == Profiler::Sees::Instructions ? valgrindsSlowdown : 2};
        for (;; ++slot.attempt) {
            QDir(profiled.folder).removeRecursively();
            m_context.require(makeFolder(profiled.folder));
            RunExecution run(m_context, *lane, *live, *stage, m_workload, slot, m_order.cases,
                             {.gate = {slot.attempt > 0, slot.attempt, [] { return true; }},
                              .expectedSeconds = profiled.expectedSeconds,
                              .profiling = profiling});
            const Result<RunRecord> record = co_await execute(&run);
            QDir(run.folder).removeRecursively();
            if (record && record->isVoided() && slot.attempt < lane->policy().retries)
                continue;
            if (record && record->isValid())
                m_context.require(checkIsMeasuredBuild(*record));
            if (m_context.stop.stop_requested())
                co_return Profile();
            if (run.invocation.service && m_order.leavesOutStartUp && run.launch && run.launch->startedAt) {
                const double started =
                    std::chrono::duration<double>(run.launch->startedAt->time_since_epoch()).count();
                profiled.window = {started, started + run.launch->wallMs / 1000};
            }
            const Result<Profile> profile =
                !record ? std::unexpected(record.error())
                : record->isValid()
                    ? profiler.collect(profiled)
                    : failure(Text::tr("a run of the %1 failed under %2: %3")
                                  .with(armNoun(slot.arm), QString(profiler.name), reworded(record->error)));
            m_context.require(profile ? Result<void>() : std::unexpected(profile.error()));
            co_return profile.value_or(Profile());
        }
    }

    // A setup step may have made the build anew since the check before the start.
    Result<void> checkIsMeasuredBuild(const RunRecord& record) const {
        const OpenCampaign& campaign = m_context.campaign;
        const Tally& tally = campaign.ledger.tally(m_order.workload);
        BuildIdentity now = maskIdentity(record.identity, campaign.secrets);
        if (!tally.nodes.isEmpty())
            now.forgetLibrariesAndPackages();
        const QStringList changed = now.filesChangedSince(tally.identity[record.slot.arm].value_or(now));
        if (changed.isEmpty())
            return {};
        return failure(describeChangedBuild(record.slot.arm, m_workload.id, changed));
    }

    const ProfileOrder& m_order;
    const Workload& m_workload;
    RunContext m_context;
    CampaignStage m_stage;
    std::vector<ProfilePair> m_pairs;
};

} // namespace

Checked<std::vector<ProfilePair>> runProfiles(OpenCampaign& campaign, const ProfileOrder& order,
                                              const Job& job) {
    ProfileRunner runner(campaign, order, job);
    return QCoro::waitFor(runner.run());
}

} // namespace pairbench
