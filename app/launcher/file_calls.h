#pragma once

#include "model/process/launch_protocol.h"

#include <sys/types.h>

#include <string>
#include <unordered_set>

namespace pairbench::launcher {

/// From now on this process and its descendants stop for their tracer at the system calls that name a file,
/// and at no others.
void stopAtFileCalls();

class FileUses {
public:
    /// Of a process that has stopped at one of those calls.
    void noteCall(pid_t process);
    /// Of one that has just become another program.
    void noteProgram(pid_t process);
    void save(const char* path) const;

private:
    void note(launchProtocol::Use use, const std::string& path = {});

    std::unordered_set<std::string> m_fields;
    bool m_hasSeenCall = false;
};

} // namespace pairbench::launcher
