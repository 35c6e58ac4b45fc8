#include "app/launcher/request_reader.h"

#include "model/process/launch_protocol.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <utility>

namespace pairbench::launcher {

bool RequestReader::receive() {
    std::array<char, 16384> block;
    const ssize_t size = read(STDIN_FILENO, block.data(), block.size());
    if (size <= 0)
        return size < 0 && (errno == EINTR || errno == EAGAIN);
    m_unparsed.append(block.data(), size);

    size_t start = 0;
    for (size_t end = 0; (end = m_unparsed.find('\0', start)) != std::string::npos; start = end + 1) {
        if (end > start)
            apply(m_unparsed[start], m_unparsed.substr(start + 1, end - start - 1));
    }
    m_unparsed.erase(0, start);
    return true;
}

std::optional<Request> RequestReader::takeRequest() {
    return std::exchange(m_complete, std::nullopt);
}

void RequestReader::apply(char tag, std::string value) {
    using launchProtocol::Tag;
    switch (static_cast<Tag>(tag)) {
    case Tag::Program:
        m_partial.program = std::move(value);
        break;
    case Tag::Argument:
        m_partial.arguments.push_back(std::move(value));
        break;
    case Tag::Environment:
        m_partial.environment.push_back(std::move(value));
        break;
    case Tag::WorkingDirectory:
        m_partial.workingDirectory = std::move(value);
        break;
    case Tag::StdoutPath:
        m_partial.stdoutPath = std::move(value);
        break;
    case Tag::StderrPath:
        m_partial.stderrPath = std::move(value);
        break;
    case Tag::Input:
        m_partial.input = std::move(value);
        break;
    case Tag::Output:
        m_partial.output = std::move(value);
        break;
    case Tag::TimeoutNs:
        m_partial.timeoutNs = std::atoll(value.c_str());
        break;
    case Tag::MaxLogBytes:
        m_partial.maxLogBytes = std::atoll(value.c_str());
        break;
    case Tag::GraceNs:
        m_partial.graceNs = std::atoll(value.c_str());
        break;
    case Tag::Counters:
        m_partial.counters = std::atoll(value.c_str());
        break;
    case Tag::Run:
        m_complete = std::exchange(m_partial, {});
        m_stopRequested = false;
        break;
    case Tag::Stop:
        m_stopRequested = true;
        break;
    }
}

} // namespace pairbench::launcher
