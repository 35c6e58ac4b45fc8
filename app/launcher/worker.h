#pragma once

#include "app/launcher/capped_log.h"
#include "app/launcher/last_resort.h"
#include "app/launcher/process_tree.h"
#include "app/launcher/request_reader.h"
#include "model/process/launch_protocol.h"

#include <sys/types.h>

#include <array>

namespace pairbench::launcher {

/// Runs one request at a time, until the workbench closes the input or a signal says to leave.
class Worker {
public:
    /// `mark` goes into every workload's environment.
    explicit Worker(std::string mark);

    /// Returns the exit code.
    int serve();

private:
    using Reply = std::array<int64_t, launchProtocol::ReplyFieldCount>;

    Reply run(Request& request);
    void supervise(pid_t child, int64_t startNs, const Request& request, std::array<CappedLog, 2>& logs,
                   TreeUsage& usage, Reply& reply);
    /// Sleeps until something happens, for at most `timeoutNs`, and takes note of it.
    void wait(int64_t timeoutNs, std::array<CappedLog, 2>* logs);

    std::string m_mark;
    Lifeline m_lifeline;
    RequestReader m_requests;
    int m_signals = -1;
    bool m_leaving = false;
};

} // namespace pairbench::launcher
