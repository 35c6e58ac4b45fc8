#pragma once

#include <array>
#include <string>

// Two ways to end a workload when the guard and the worker are killed in one stroke. Neither alone reaches
// all.

namespace pairbench::launcher {

/// Has the kernel kill a process group when this process dies.
class Lifeline {
public:
    Lifeline();

    /// To the caller's own group. It only makes system calls, so a child that shares our memory may use it.
    bool attach() const;
    void detach() const;

private:
    std::array<int, 2> m_ends{-1, -1};
};

/// Starts a process under another name that outlives this one, just to kill whatever still has the returned
/// NAME=value in its environment. That finds those that have left the workload's group.
std::string postSentinel();

} // namespace pairbench::launcher
