#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace pairbench::launcher {

struct Request {
    std::string program;
    std::vector<std::string> arguments;
    std::vector<std::string> environment;
    std::string workingDirectory;
    std::string stdoutPath;
    std::string stderrPath;
    std::string input;
    std::string output;
    int64_t timeoutNs = 0;
    int64_t maxLogBytes = 0;
    int64_t graceNs = 0;
    int64_t counters = 0;
};

/// Assembles the fields that arrive on standard input.
class RequestReader {
public:
    /// Reads what is waiting; false once the workbench is gone.
    bool receive();

    std::optional<Request> takeRequest();
    /// Whether a stop has come since the latest request. One that came too late for a run is forgotten.
    bool stopRequested() const { return m_stopRequested; }

private:
    void apply(char tag, std::string value);

    std::string m_unparsed;
    Request m_partial;
    std::optional<Request> m_complete;
    bool m_stopRequested = false;
};

} // namespace pairbench::launcher
