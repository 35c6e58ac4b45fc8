#include "app/common/termination.h"

#include <QSocketNotifier>
#include <sys/eventfd.h>

#include <cerrno>
#include <csignal>

namespace pairbench {
namespace {

int signalCounter = -1;
volatile std::sig_atomic_t lastSignal = 0;

void countSignal(int signal) {
    lastSignal = signal;
    const int interrupted = errno;
    ::eventfd_write(signalCounter, 1);
    errno = interrupted;
}

} // namespace

void onTermination(QObject* context, std::function<void(int)> handler) {
    if (signalCounter < 0)
        signalCounter = ::eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    auto* notifier = new QSocketNotifier(signalCounter, QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context, [act = std::move(handler)] {
        eventfd_t count = 0;
        ::eventfd_read(signalCounter, &count);
        act(lastSignal);
    });
    std::signal(SIGINT, countSignal);
    std::signal(SIGTERM, countSignal);
    // Under nohup a campaign is meant to outlive its terminal.
    if (std::signal(SIGHUP, countSignal) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN);
}

} // namespace pairbench
