#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace pairbench::launcher {

/// Copies a pipe into a file, keeping only the head and the tail of a flood.
///
/// The tail waits in a ring in a nameless file: memory of our own would count towards every later workload's
/// peak.
class CappedLog {
public:
    CappedLog(const std::string& path, int64_t maxBytes);
    CappedLog(const CappedLog&) = delete;
    CappedLog& operator=(const CappedLog&) = delete;
    ~CappedLog();

    int readEnd() const { return m_readEnd; }
    int writeEnd() const { return m_writeEnd; }

    /// Moves one block from the pipe; false when it is empty.
    bool pump();
    /// Empties the pipe and completes the file.
    void finish();

    int64_t droppedBytes() const;
    /// The errno of the first failure, or 0.
    int error() const { return m_error; }

private:
    void store(std::string_view bytes);
    void writeAt(int file, std::string_view bytes, int64_t offset);
    bool noteError(bool failed);

    int64_t m_headBytes;
    int64_t m_ringBytes;
    int64_t m_received = 0;
    int m_readEnd = -1;
    int m_writeEnd = -1;
    int m_file = -1;
    int m_ring = -1;
    int m_error = 0;
};

} // namespace pairbench::launcher
