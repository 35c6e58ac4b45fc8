#include "model/runner/stage.h"

#include "model/campaign/launch_wording.h"
#include "model/campaign/run_setup.h"

#include <QFile>

namespace pairbench {

bool Stage::serves(const Arm& arm) const {
    const auto termsOf = [this](const Arm& one) {
        const Invocation& its = m_workload.arms[one];
        return std::tie(its.setup, its.teardown, its.workingDirectory, its.environment);
    };
    return isOpen() && termsOf(m_arm) == termsOf(arm);
}

QCoro::Task<Text> Stage::close() {
    const Arm arm = std::exchange(m_arm, {});
    if (!arm || m_workload.arms[arm].teardown.empty())
        co_return Text();
    OpenCampaign& campaign = m_context.campaign;
    const RunSetup setup(campaign.plan, m_workload, arm, {}, m_context.workbench.environment, m_lane.pin());
    Result<LaunchRequest> request = setup.request(setup.fill(m_workload.arms[arm].teardown));
    Text fault = request ? Text() : request.error().message;
    if (request) {
        m_live.attach(*request);
        const Result<LaunchResult> launch = co_await m_lane.runRegardless(*request);
        const QString folder = campaign.folder.path() + '/' + m_workload.id;
        for (const QString& name : teardownLogNames)
            QFile::remove(folder + '/' + name);
        m_context.require(RunLogs(folder, campaign.secrets).take(*request, "teardown."));
        fault = !launch               ? launch.error().message
                : launch->succeeded() ? Text()
                                      : describeFailure(*launch, *request);
    }
    if (!fault.isEmpty())
        emit m_context.events.notice(Text::tr("The teardown of %1 failed: %2.")
                                         .with(m_workload.id, campaign.secrets.mask(fault.translated())));
    co_return fault;
}

} // namespace pairbench
