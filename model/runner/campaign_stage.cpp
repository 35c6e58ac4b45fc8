#include "model/runner/campaign_stage.h"

#include "model/campaign/launch_wording.h"
#include "model/campaign/run_setup.h"
#include "model/devices/device_monitor.h"
#include "model/process/program_search.h"
#include "model/process/tool.h"
#include "model/runner/run_logs.h"

#include <QDir>

namespace pairbench {

namespace {

// A container that a run started would be ended with that run. Any fault shows in the first run.
void startLastingContainers(const RunContext& context) {
    const Plan& plan = context.campaign.plan;
    const Environment& environment = context.workbench.environment;
    QSet<QStringList> started;
    for (const Workload& workload : plan.workloads) {
        if (context.isTask() && workload.id != context.campaign.folder.task())
            continue;
        for (const Arm& arm : plan.arms) {
            const QStringList words = RunSetup(plan, workload, arm, {}, environment).boundary().starter();
            if (!words.isEmpty() && !started.contains(words) && !context.stop.stop_requested())
                std::ignore = askTool({*started.insert(words), plan.folder, environment});
        }
    }
}

} // namespace

CampaignStage::CampaignStage(RunContext& context, QString logFolder)
    : m_context(context), m_logFolder(std::move(logFolder)), m_pool(context) {}

QCoro::Task<Text> CampaignStage::runOnce(QStringList words, QString name) {
    if (words.isEmpty())
        co_return Text();
    const Plan& plan = m_context.campaign.plan;
    const Environment& environment = m_context.workbench.environment;
    const Result<QString> program = findProgram(words.front(), plan.folder, plan.folder, environment);
    const std::unique_ptr<Executor> executor = m_context.workbench.newExecutor();
    if (const Result<void> begun = program ? executor->start() : std::unexpected(program.error()); !begun)
        co_return begun.error().message;
    LaunchRequest request{*program,
                          words,
                          environment.entries(),
                          plan.folder,
                          {},
                          {},
                          std::ranges::max(plan.workloads | std::views::transform(&Workload::timeoutSeconds)),
                          plan.workloads.front().maxLogBytes};
    const LiveLogs live(m_context.campaign.folder.scratch() + "/_stage");
    live.attach(request);
    m_setup = name == "setup" ? executor.get() : nullptr;
    auto running = executor->run(request);
    const Result<LaunchResult> launch = co_await running;
    m_setup = nullptr;
    RunLogs logs(m_logFolder, m_context.campaign.secrets);
    logs.makeWayFor(name + '.');
    m_context.require(logs.take(request, name + '.'));
    co_return !launch     ? launch.error().message
    : launch->succeeded() ? Text()
                          : describeFailure(*launch, request);
}

QCoro::Task<> CampaignStage::host(Runs runs, SampleSink keep) {
    // The stop may come from any thread.
    const std::stop_callback onStop(m_context.stop, [this] {
        QMetaObject::invokeMethod(
            this, [this] { m_setup ? m_setup->stopRun() : m_pool.interrupt(); }, Qt::QueuedConnection);
    });
    OpenCampaign& campaign = m_context.campaign;
    QDir(campaign.folder.scratch()).removeRecursively();
    auto settingUp = runOnce(campaign.plan.setup, "setup");
    const Text fault = co_await settingUp;
    if (!fault.isEmpty() && !m_context.stop.stop_requested()) {
        m_context.require(failure(
            Text::tr("the setup command failed: %1").with(campaign.secrets.mask(fault.translated()))));
    } else {
        startLastingContainers(m_context);
        DeviceMonitor monitor(campaign.ready.found.devices, m_context.clock);
        m_pool.sampleWith(&monitor);
        connect(&monitor, &DeviceMonitor::sampled, this, [this, keep](const DeviceSample& sample) {
            m_pool.addSample(sample);
            if (sample.device == cpuDeviceId)
                m_context.cpuUsers = sample.clients;
            keep(sample);
            emit m_context.events.sampled(sample);
        });
        auto running = runs(&m_pool);
        co_await running;
        m_pool.sampleWith(nullptr);
    }
    auto tearingDown = runOnce(campaign.plan.teardown, "teardown");
    if (const Text left = co_await tearingDown; !left.isEmpty())
        emit m_context.events.notice(
            Text::tr("The teardown of %1 failed: %2.")
                .with(Text::tr("the plan"), campaign.secrets.mask(left.translated())));
    QDir(campaign.folder.scratch()).removeRecursively();
}

} // namespace pairbench
