#include "model/runner/stage.h"

#include "model/campaign/launch_wording.h"
#include "model/campaign/run_setup.h"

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
        RunLogs logs(m_logFolder, campaign.secrets);
        logs.makeWayFor("teardown.");
        m_context.require(logs.take(*request, "teardown."));
        fault = !launch               ? launch.error().message
                : launch->succeeded() ? Text()
                                      : describeFailure(*launch, *request);
    }
    if (!fault.isEmpty())
        emit m_context.events.notice(Text::tr("The teardown of %1 failed: %2.")
                                         .with(m_workload.id, campaign.secrets.mask(fault.translated())));
    co_return fault;
}

Server& Stage::serverOf(const Arm& arm) {
    const Arm place = m_workload.arms[arm].service.isKept ? arm : Arm();
    return m_servers.try_emplace(place, m_context, m_lane, m_live.folder() + "/service-" + place.name())
        .first->second;
}

std::vector<std::pair<Arm, const Server*>> Stage::serversBeside(const Arm& arm) const {
    std::vector<std::pair<Arm, const Server*>> others;
    for (const auto& [owner, server] : m_servers) {
        if (owner && owner != arm && server.isStarted())
            others.emplace_back(owner, &server);
    }
    return others;
}

QCoro::Task<> Stage::stopServers() {
    for (auto& entry : m_servers) {
        if (!entry.second.isStarted())
            continue;
        RunLogs logs(m_logFolder, m_context.campaign.secrets);
        const QString prefix = "service-" + entry.first.name() + '.';
        logs.makeWayFor(prefix);
        const Result<LaunchResult> stopped = co_await entry.second.stop(&logs, prefix);
        if (!stopped)
            m_context.require(std::unexpected(stopped.error()));
    }
}

} // namespace pairbench
