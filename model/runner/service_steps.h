#pragma once

#include "model/runner/run_execution.h"

namespace pairbench {

// The steps of a run whose workload is the client of a server. Without one they do nothing.

QCoro::Task<Result<void>> startService(RunExecution* run);
/// Adds what was measured of the server, and stops it unless it is kept.
QCoro::Task<Result<void>> endService(RunExecution* run);

Server::Start serverStartOf(const RunExecution& run, const RunValues& values, LaunchRequest request);

/// Kept servers count as our own work, so the device's watch would not see one that spins while it waits.
class WaitingServers {
public:
    explicit WaitingServers(const RunExecution& run);
    void noteIfBusy(RunRecord& record, double seconds) const;

private:
    struct Waiter {
        Arm arm;
        qint64 launcher = 0;
        double cpuSeconds = 0;
    };
    std::vector<Waiter> m_waiters;
    double m_strangerPercent;
};

} // namespace pairbench
