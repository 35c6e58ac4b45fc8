#include "app/launcher/capped_log.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace pairbench::launcher {
namespace {

constexpr int64_t markerRoom = 128;
constexpr int pipeBytes = 1 << 20;
using Block = std::array<char, 65536>;

} // namespace

CappedLog::CappedLog(const std::string& path, int64_t maxBytes)
    : m_headBytes(maxBytes / 2), m_ringBytes(maxBytes - m_headBytes) {
    std::array<int, 2> ends{-1, -1};
    if (noteError(pipe2(ends.data(), O_CLOEXEC) != 0))
        return;
    m_readEnd = ends[0];
    m_writeEnd = ends[1];
    fcntl(m_readEnd, F_SETFL, O_NONBLOCK);
    fcntl(m_readEnd, F_SETPIPE_SZ, pipeBytes); // a talkative workload should not wait for us
    m_file = open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    noteError(m_file < 0);
}

CappedLog::~CappedLog() {
    for (const int descriptor : {m_readEnd, m_writeEnd, m_file, m_ring}) {
        if (descriptor >= 0)
            close(descriptor);
    }
}

bool CappedLog::pump() {
    Block block;
    const ssize_t size = read(m_readEnd, block.data(), block.size());
    if (size > 0)
        store({block.data(), static_cast<size_t>(size)});
    return size > 0;
}

void CappedLog::finish() {
    // Bounded, because a process that we may not kill can keep writing.
    for (size_t blocks = 0; blocks <= pipeBytes / sizeof(Block) && pump(); ++blocks) {
    }
    if (m_ring < 0)
        return;

    int64_t end = m_headBytes;
    if (droppedBytes() > 0) {
        const std::string marker =
            "\n[pairbench: log truncated, " + std::to_string(droppedBytes()) + " bytes left out here]\n";
        writeAt(m_file, marker, end);
        end += std::ssize(marker);
    }
    Block block;
    for (int64_t next = m_headBytes + droppedBytes(); next < m_received && m_error == 0;) {
        const int64_t offset = (next - m_headBytes) % m_ringBytes;
        const int64_t wanted =
            std::min<int64_t>({std::ssize(block), m_received - next, m_ringBytes - offset});
        const ssize_t size = pread(m_ring, block.data(), wanted, offset);
        if (noteError(size <= 0))
            return;
        writeAt(m_file, {block.data(), static_cast<size_t>(size)}, end);
        end += size;
        next += size;
    }
}

int64_t CappedLog::droppedBytes() const {
    const int64_t excess = m_received - m_headBytes - m_ringBytes;
    return excess > 0 ? excess + markerRoom : 0;
}

void CappedLog::store(std::string_view bytes) {
    while (!bytes.empty()) {
        const bool inHead = m_received < m_headBytes;
        if (!inHead && m_ring < 0 && m_error == 0) {
            m_ring = memfd_create("ring", MFD_CLOEXEC);
            noteError(m_ring < 0);
        }
        const int64_t offset = inHead ? m_received : (m_received - m_headBytes) % m_ringBytes;
        const std::string_view part = bytes.substr(0, (inHead ? m_headBytes : m_ringBytes) - offset);
        writeAt(inHead ? m_file : m_ring, part, offset);
        m_received += std::ssize(part);
        bytes.remove_prefix(part.size());
    }
}

void CappedLog::writeAt(int file, std::string_view bytes, int64_t offset) {
    while (!bytes.empty() && m_error == 0) {
        const ssize_t written = pwrite(file, bytes.data(), bytes.size(), offset);
        if (noteError(written < 0))
            return;
        bytes.remove_prefix(written);
        offset += written;
    }
}

bool CappedLog::noteError(bool failed) {
    if (failed && m_error == 0)
        m_error = errno != 0 ? errno : EIO;
    return failed;
}

} // namespace pairbench::launcher
