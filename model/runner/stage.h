#pragma once

#include "model/runner/lane.h"
#include "model/runner/run_context.h"
#include "model/runner/run_logs.h"
#include "model/runner/server.h"

namespace pairbench {

/// Holds a workload's servers, and keeps track of whose `setup` is in force. Arms that are set up alike share
/// one; others take turns.
class Stage {
public:
    Stage(RunContext& context, const Workload& workload, Lane& lane, const LiveLogs& live)
        : m_context(context), m_workload(workload), m_lane(lane), m_live(live) {}

    bool serves(const Arm& arm) const;
    bool isOpen() const { return static_cast<bool>(m_arm); }
    /// From the moment at which the arm's `setup` starts, so that what fails halfway is torn down too.
    void open(const Arm& arm) { m_arm = arm; }
    /// Runs `teardown`, even after a stop, and gives its fault, if any.
    QCoro::Task<Text> close();

    /// An arm's own where servers are kept; else all take turns in one place.
    Server& serverOf(const Arm& arm);
    /// Those that are kept for other arms, and wait.
    std::vector<std::pair<Arm, const Server*>> serversBeside(const Arm& arm) const;
    QCoro::Task<> stopServers();
    /// Where the logs go that belong to no run. By default the workload's folder.
    void keepLogsIn(const QString& folder) { m_logFolder = folder; }

private:
    RunContext& m_context;
    const Workload& m_workload;
    Lane& m_lane;
    const LiveLogs& m_live;
    Arm m_arm;
    std::map<Arm, Server> m_servers;
    QString m_logFolder = m_context.campaign.folder.path() + '/' + m_workload.id;
};

} // namespace pairbench
