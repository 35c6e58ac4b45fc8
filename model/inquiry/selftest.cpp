#include "model/inquiry/selftest.h"

#include "model/campaign/open_campaign.h"
#include "model/inquiry/gpu_workload.h"
#include "model/process/tool.h"
#include "model/runner/campaign_runner.h"

#include <QProcess>
#include <QTemporaryDir>

#include <thread>

namespace pairbench {

namespace {

constexpr double selftestSeconds = 55;
constexpr double loadSeconds = 2.5; // a sensor may take two seconds to show a change in full
constexpr double pairsSeconds = 14;

class Examination {
public:
    Examination(const Job& job, const DeviceInfo& gpu, const QString& folder)
        : m_job(job), m_gpu(gpu), m_workbench(job.workbench) {
        m_workbench.store = Store(folder);
    }

    std::vector<SelftestCheck> watchOwnRun() {
        using enum SelftestCheck::Kind;
        Json plan = planFor({"--seconds", QString::number(loadSeconds)});
        plan["workloads"][0]["check"] = {"sleep", QString::number(loadSeconds)};
        if (const Text obstacle = runOnce(plan); !obstacle.isEmpty())
            return notTried({Sensor, Pin, OwnWork}, obstacle);
        const SelftestCheck pin = checkPin(*m_run, m_gpu);
        if (pin.status != SelftestCheck::Status::Failed)
            return {checkSensor(*m_run, m_samples), pin, checkOwnWork(*m_run, m_samples)};
        m_obstacle = Text::tr("the work runs on another GPU");
        return {notTried({Sensor}, m_obstacle).front(), pin, notTried({OwnWork}, m_obstacle).front()};
    }

    std::vector<SelftestCheck> plantStranger() {
        const QStringList arguments{"--seconds", QString::number(loadSeconds)};
        QProcess stranger;
        const auto intrude = [&](const Environment& pinned) {
            startApart(stranger, m_workbench.matmul(),
                       {QStringList{m_workbench.matmul()} + arguments, "/", pinned});
            m_strangerPid = static_cast<int>(stranger.processId());
        };
        Text obstacle = runOnce(planFor(arguments), intrude);
        if (stranger.state() != QProcess::NotRunning &&
            !stranger.waitForFinished(m_job.isStopped() ? 0 : 2000)) {
            stranger.kill();
            stranger.waitForFinished();
        } else if (obstacle.isEmpty() && (m_strangerPid == 0 || stranger.exitCode() != 0)) {
            obstacle = Text::tr("a second program could not use the GPU");
        }
        return obstacle.isEmpty() ? std::vector{checkStranger(*m_run, m_strangerPid)}
                                  : notTried({SelftestCheck::Kind::Stranger}, obstacle);
    }

    std::vector<SelftestCheck> compare(int extraPercent) {
        Json plan = planFor({"--seconds", "0.3", "--extra", "{extra}"});
        plan.update({{"max_seconds", pairsSeconds},
                     {"on_disturbed", "retry"},
                     {"arms",
                      {{"baseline", {{"variables", {{"extra", 0}}}}},
                       {"candidate", {{"variables", {{"extra", extraPercent}}}}}}}});
        const Result<WorkloadResult> result = perform(plan, {});
        if (!result)
            return notTried(
                {extraPercent > 0 ? SelftestCheck::Kind::Slowdown : SelftestCheck::Kind::SameBuild},
                result.error().message);
        return {extraPercent > 0 ? checkSlowdown(*result) : checkSameBuild(*result)};
    }

    static std::vector<SelftestCheck> notTried(const std::vector<SelftestCheck::Kind>& kinds,
                                               const Text& why) {
        std::vector<SelftestCheck> checks;
        checks.reserve(kinds.size());
        for (const SelftestCheck::Kind kind : kinds)
            checks.push_back({kind, SelftestCheck::Status::NotTried, why});
        return checks;
    }

private:
    using Intrusion = std::function<void(const Environment&)>;

    Json planFor(const QStringList& arguments) const {
        const Json workload{
            {"id", "product"},
            {"command", toJsonArray(QStringList{Placeholders::escape(m_workbench.matmul())} + arguments)},
            {"reader", "json"},
            {"timeout_seconds", 15}};
        return {{"device", m_gpu.id},
                {"idle_timeout_seconds", 3},
                {"retries", 1},
                {"on_disturbed", "record"},
                {"workloads", Json::array({workload})}};
    }

    Text runOnce(Json plan, const Intrusion& intrude = {}) {
        plan["pairs"] = 1;
        const Result<WorkloadResult> result = perform(plan, intrude);
        return result ? Text() : result.error().message;
    }

    // A campaign's own words may name other people's processes, so these are ours.
    Text whyNot(bool isLate) const {
        if (isLate)
            return m_run ? Text::tr("the time was up")
                         : Text::tr("another Pairbench has the GPU, or is building");
        if (m_run && m_run->ending == Ending::DeviceBusy)
            return m_run->observed.gpuBusyBefore
                       ? Text::tr("the GPU is %1% busy with other work")
                             .with(qRound(*m_run->observed.gpuBusyBefore))
                       : Text::tr("the GPU's load cannot be read, or other work keeps it busy");
        if (m_run && m_run->isVoided())
            return Text::tr("other work kept disturbing the runs");
        return m_run ? Text::tr("the matrix product failed (%1, code %2); run pairbench-matmul to see why")
                           .with(nameOf(m_run->ending), m_run->exitCode)
                     : Text::tr("the campaign could not start");
    }

    Result<WorkloadResult> perform(const Json& plan, const Intrusion& intrude) {
        if (!m_obstacle.isEmpty())
            return failure(m_obstacle);
        CampaignEvents events;
        Controls controls;
        const Job job{m_workbench, events, controls};
        const std::jthread timekeeper([&](const std::stop_token& done) {
            while (!done.stop_requested() && !m_job.isStopped() && m_elapsed.seconds() < selftestSeconds)
                std::this_thread::sleep_for(std::chrono::milliseconds(50));
            controls.stop.request_stop();
        });
        m_run.reset();
        m_samples.clear();
        Checked<OpenCampaign> campaign =
            createCampaign({{nodeFromJson(plan), m_workbench.store.root()}}, job);
        Environment pinned = m_workbench.environment;
        if (campaign && campaign->ready.choice.pins.contains(m_gpu.id))
            campaign->ready.choice.pins.at(m_gpu.id).applyTo(pinned);
        QObject::connect(&events, &CampaignEvents::waiting, &m_job.events, &CampaignEvents::waiting);
        QObject::connect(&events, &CampaignEvents::sampled, [&](const DeviceSample& sample) {
            if (sample.device == m_gpu.id)
                m_samples.push_back(sample);
        });
        QObject::connect(&events, &CampaignEvents::runFinished,
                         [&](const RunSpan& run) { m_run = *run.record; });
        if (intrude)
            QObject::connect(&events, &CampaignEvents::runStarted, [&] { intrude(pinned); });
        const CampaignOutcome outcome = runOnThisMachine(std::move(campaign), job);
        if (outcome.summary && outcome.summary->isFinished() &&
            outcome.summary->verdict() != Verdict::Invalid)
            return *outcome.summary->workloads.front();
        return failure(m_obstacle = whyNot(outcome.interrupted));
    }

    const Job& m_job;
    const DeviceInfo& m_gpu;
    Workbench m_workbench;
    Stopwatch m_elapsed;
    Text m_obstacle; // it would keep every later check from being tried too
    std::optional<RunRecord> m_run;
    std::vector<DeviceSample> m_samples;
    int m_strangerPid = 0;
};

} // namespace

int Selftest::count(SelftestCheck::Status status) const {
    return static_cast<int>(std::ranges::count(checks, status, &SelftestCheck::status));
}

Result<Selftest> runSelftest(const QString& device, const Job& job,
                             const std::function<void(const Selftest&)>& told) {
    const Stopwatch elapsed;
    const Result<GpuForWorkload> found = findGpuForWorkload(device, job.workbench);
    PAIRBENCH_TRY(found);
    Selftest selftest{found->gpu, readSystemState(job.workbench.machine, {})};
    const auto add = [&](const std::vector<SelftestCheck>& checks) {
        selftest.checks.insert(selftest.checks.end(), checks.begin(), checks.end());
        selftest.seconds = elapsed.seconds();
        if (!job.isStopped())
            told(selftest);
    };
    if (!found->obstacle.isEmpty()) {
        using enum SelftestCheck::Kind;
        add(Examination::notTried({Sensor, Pin, OwnWork, Stranger, SameBuild, Slowdown}, found->obstacle));
        return selftest;
    }
    const QTemporaryDir folder;
    if (!folder.isValid())
        return failure(Text::tr("cannot create the folder: %1").with(folder.errorString()), QDir::tempPath());
    Examination examination(job, *found->gpu, folder.path());
    add({});
    add(examination.watchOwnRun());
    add(examination.plantStranger());
    add(examination.compare(0));
    add(examination.compare(plantedPercent));
    return selftest;
}

} // namespace pairbench
