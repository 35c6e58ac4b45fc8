#include "app/launcher/worker.h"

#include "app/launcher/counting.h"
#include "app/launcher/process_tree.h"
#include "app/launcher/spawn.h"
#include "app/launcher/suspension.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

namespace pairbench::launcher {
namespace {

using namespace launchProtocol;

constexpr int64_t secondNs = 1'000'000'000;

// Also reaps the orphans that have ended meanwhile.
bool reap(pid_t child, int& status, TreeUsage& usage) {
    pid_t ended = 0;
    while ((ended = usage.reap(-1, WNOHANG, &status)) > 0 && ended != child) {
    }
    return ended == child;
}

void signalWorkload(pid_t child, int signal) {
    kill(-child, signal);
    if (getpgid(child) != child)
        kill(child, signal);
}

} // namespace

Worker::Worker(std::string mark) : m_mark(std::move(mark)) {
    sigset_t watched;
    sigemptyset(&watched);
    for (const int signal : {SIGTERM, SIGINT, SIGHUP, SIGCHLD})
        sigaddset(&watched, signal);
    m_signals = signalfd(-1, &watched, SFD_CLOEXEC | SFD_NONBLOCK);
    sigaddset(&watched, SIGCONT);
    sigprocmask(SIG_BLOCK, &watched, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
}

int Worker::serve() {
    if (m_signals < 0) {
        std::perror("pairbench-launch: signalfd");
        return 1;
    }
    while (!m_leaving) {
        std::optional<Request> request = m_requests.takeRequest();
        if (!request) {
            wait(3600 * secondNs, nullptr);
            continue;
        }
        std::string line;
        for (const int64_t field : run(*request))
            line += std::to_string(field) + ' ';
        line.back() = '\n';
        if (write(STDOUT_FILENO, line.data(), line.size()) < 0)
            break;
    }
    return 0;
}

Worker::Reply Worker::run(Request& request) {
    Reply reply{};
    reply[OutcomeField] = static_cast<int>(Outcome::FailedToStart);
    std::array<CappedLog, 2> logs{
        {{request.stdoutPath, request.maxLogBytes}, {request.stderrPath, request.maxLogBytes}}};

    if (logs[0].error() == 0 && logs[1].error() == 0) {
        request.environment.push_back(m_mark);
        Spawn spawn(request, logs[0].writeEnd(), logs[1].writeEnd(), m_lifeline);
        const Counting counting(request.counters);
        TreeUsage usage;
        pid_t child = 0;
        reply[CodeField] = spawn.start(child);
        if (reply[CodeField] == 0)
            supervise(child, spawn.startNs(), request, logs, usage, reply);
        reply[LeftoversField] = endDescendants(usage);
        m_lifeline.detach();
        reply[UserUsField] = usage.userUs;
        reply[SystemUsField] = usage.systemUs;
        reply[PeakRssKibField] = usage.largestRssKib;
        for (int counter = 0; counter < PerfCounterCount; ++counter)
            reply[FirstCountField + counter] =
                counter == ContextSwitches ? usage.contextSwitches : counting.countOf(counter);
    }
    for (CappedLog& log : logs) {
        log.finish();
        reply[DroppedBytesField] += log.droppedBytes();
        if (log.error() != 0)
            reply[LogErrnoField] = log.error();
    }
    return reply;
}

void Worker::supervise(pid_t child, int64_t startNs, const Request& request, std::array<CappedLog, 2>& logs,
                       TreeUsage& usage, Reply& reply) {
    std::optional<Outcome> cutShort;
    int64_t deadlineNs = startNs + request.timeoutNs;
    bool killed = false;
    int status = 0;
    SuspensionWatch suspension;
    while (!reap(child, status, usage)) {
        const int64_t now = nowNs();
        deadlineNs += suspension.look();
        const bool overdue = now >= deadlineNs;
        if (killed && overdue)
            break; // it runs as another user, or hangs in a driver
        if (!killed && (m_leaving || (cutShort && overdue))) {
            cutShort = cutShort.value_or(Outcome::Stopped);
            signalWorkload(child, SIGKILL);
            killed = true;
            deadlineNs = now + 10 * secondNs;
        } else if (!cutShort && (overdue || m_requests.stopRequested())) {
            cutShort = overdue ? Outcome::TimedOut : Outcome::Stopped;
            signalWorkload(child, SIGTERM);
            deadlineNs = now + request.graceNs;
        }
        wait(std::min(deadlineNs - now, SuspensionWatch::periodNs), &logs);
    }
    reply[WallNsField] = nowNs() - startNs;
    suspension.look();
    reply[SuspendedField] = suspension.hasHappened() ? 1 : 0;
    reply[StartNsField] = startNs;
    reply[OutcomeField] =
        static_cast<int>(cutShort.value_or(WIFEXITED(status) ? Outcome::Exited : Outcome::Signalled));
    reply[CodeField] = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
}

void Worker::wait(int64_t timeoutNs, std::array<CappedLog, 2>* logs) {
    std::array<pollfd, 4> watched{{{m_signals, POLLIN, 0},
                                   {m_leaving ? -1 : STDIN_FILENO, POLLIN, 0},
                                   {logs ? (*logs)[0].readEnd() : -1, POLLIN, 0},
                                   {logs ? (*logs)[1].readEnd() : -1, POLLIN, 0}}};
    const timespec timeout{timeoutNs / secondNs, timeoutNs % secondNs};
    if (ppoll(watched.data(), watched.size(), &timeout, nullptr) <= 0)
        return;

    if (signalfd_siginfo signal{}; watched[0].revents != 0 && read(m_signals, &signal, sizeof signal) > 0) {
        if (signal.ssi_signo == SIGCHLD)
            return; // the clock is running: the logs can wait
        m_leaving = true;
    }
    if (watched[1].revents != 0 && !m_requests.receive())
        m_leaving = true;
    for (size_t stream = 0; logs && stream < logs->size(); ++stream) {
        if (watched[2 + stream].revents != 0)
            (*logs)[stream].pump();
    }
}

} // namespace pairbench::launcher
