#include "app/launcher/suspension.h"

#include "app/launcher/spawn.h"

#include <csignal>
#include <ctime>
#include <utility>

namespace pairbench::launcher {
namespace {

constexpr int64_t longestDelayNs = 2'000'000'000; // that mere load explains

int64_t sinceBootNs() {
    timespec time{};
    clock_gettime(CLOCK_BOOTTIME, &time);
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

bool wasContinued() {
    sigset_t continuing;
    sigemptyset(&continuing);
    sigaddset(&continuing, SIGCONT);
    const timespec atOnce{};
    return sigtimedwait(&continuing, nullptr, &atOnce) == SIGCONT;
}

} // namespace

SuspensionWatch::SuspensionWatch() : m_lookedNs(nowNs()), m_lookedSinceBootNs(sinceBootNs()) {}

int64_t SuspensionWatch::look() {
    const int64_t before = std::exchange(m_lookedNs, nowNs());
    const int64_t beforeSinceBoot = std::exchange(m_lookedSinceBootNs, sinceBootNs());
    if (!wasContinued() && m_lookedSinceBootNs - beforeSinceBoot < periodNs + longestDelayNs)
        return 0;
    m_hasHappened = true;
    return m_lookedNs - before;
}

} // namespace pairbench::launcher
