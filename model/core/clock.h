#pragma once

#include <chrono>

namespace pairbench {

class Stopwatch {
public:
    double seconds() const { return std::chrono::duration<double>(Steady::now() - m_start).count(); }
    double secondsUntil(std::chrono::steady_clock::time_point moment) const {
        return std::chrono::duration<double>(moment - m_start).count();
    }
    void restart() { m_start = Steady::now(); }

private:
    using Steady = std::chrono::steady_clock;
    Steady::time_point m_start = Steady::now();
};

/// Seconds since 1970 that never jump: the wall clock is read once.
class CampaignClock {
public:
    double now() const { return m_origin + m_elapsed.seconds(); }
    double at(std::chrono::steady_clock::time_point moment) const {
        return m_origin + m_elapsed.secondsUntil(moment);
    }

private:
    double m_origin =
        std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
    Stopwatch m_elapsed;
};

} // namespace pairbench
