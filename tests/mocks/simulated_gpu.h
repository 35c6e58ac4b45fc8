#pragma once

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>
#include <string>

// A GPU of the scripted NVML is a folder, which a test or a workload can change at any moment:
//
//   index, bus       its place in NVML's list, and its PCI bus
//   clients/PID      that process's load in percent
//   busy             overrides the sum of the clients; "status N" fails with N, and "block" hangs
//   period           the seconds over which the driver averages, before it reports; 1/6 without it
//   reasons          the mask of clock event reasons
//   handle           the status with which the GPU is refused
//   display          1 when it draws the screen
//   silent           when it exists, there are no samples by process
//   mig/UUID/clients a MIG instance and its processes
//   heat             "RISE FALL SLOWDOWN REASON", as Heat has them; the GPU then writes its `speed`
//   queried          is written when the load is asked for, if it exists
namespace simulatedGpu {

using Path = std::filesystem::path;
using Loads = std::map<unsigned, double>;

inline std::string lineOf(const Path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

inline unsigned numberIn(const Path& file) {
    return static_cast<unsigned>(std::strtoul(lineOf(file).c_str(), nullptr, 0));
}

inline double now() {
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

inline Loads clientsOf(const Path& folder) {
    Loads loads;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "clients", ignored))
        loads[std::strtoul(entry.path().filename().c_str(), nullptr, 10)] = numberIn(entry.path());
    return loads;
}

struct Heat {
    static constexpr double ambient = 40;
    static constexpr double limit = 80;
    static constexpr double hottest = 95;

    double riseSeconds = 0; // time constants
    double fallSeconds = 0;
    double slowdown = 0; // from five degrees above the limit
    unsigned reason = 0; // shown from the limit on
};

/// Averages the clients' load over the driver's period, and publishes it only when that is over.
class Gpu {
public:
    explicit Gpu(Path path) : folder(std::move(path)) {}

    void advance() {
        const double time = now();
        const Loads loads = clientsOf(folder);
        const std::string script = lineOf(folder / "busy");
        double sum = 0;
        for (const auto& [pid, load] : loads)
            sum += load;
        sum = script.empty() ? std::min(sum, 100.0) : std::atof(script.c_str());
        const double seconds = m_advancedAt == 0 ? 1 : time - m_advancedAt; // it has been so for ever
        warm(sum, m_advancedAt == 0 ? 0 : seconds);
        m_advancedAt = time;
        for (const auto& [pid, load] : loads)
            m_work[pid] += load * seconds;
        m_busyWork += std::min(sum, 100.0) * seconds;
        m_seconds += seconds;
        const std::string period = lineOf(folder / "period");
        if (m_seconds < (period.empty() ? 1.0 / 6 : std::atof(period.c_str())))
            return;
        busy = m_busyWork / m_seconds;
        for (const auto& [pid, work] : m_work) {
            if (work / m_seconds >= 0.5)
                samples[pid] = {time, work / m_seconds};
        }
        m_work.clear();
        m_busyWork = m_seconds = 0;
    }

    const Path folder;
    double busy = 0;
    std::map<unsigned, std::pair<double, double>>
        samples; // the latest of each process: its time and its load
    double temperature = 61;
    unsigned heatReason = 0;

private:
    void warm(double load, double seconds) {
        Heat heat;
        if (!(std::istringstream(lineOf(folder / "heat")) >> heat.riseSeconds >> heat.fallSeconds >>
              heat.slowdown >> heat.reason))
            return;
        temperature += load > 50 ? (Heat::hottest - temperature) * seconds / heat.riseSeconds
                                 : (Heat::ambient - temperature) * seconds / heat.fallSeconds;
        heatReason = temperature >= Heat::limit ? heat.reason : 0;
        std::ofstream(folder / "speed.new")
            << 1 - heat.slowdown * std::clamp((temperature - Heat::limit) / 5, 0.0, 1.0);
        std::error_code ignored;
        std::filesystem::rename(folder / "speed.new", folder / "speed", ignored);
    }

    double m_advancedAt = 0;
    double m_seconds = 0;
    double m_busyWork = 0;
    Loads m_work;
};

} // namespace simulatedGpu
