#include "model/process/tree_memory.h"

#include "model/process/proc_facts.h"

#include <unistd.h>

#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>

namespace pairbench {

namespace {

constexpr int workloadDepth = 2; // the launcher's own helpers lie between
constexpr double noticeable = 1.02;
constexpr double weighingShare = 0.005;

qint64 residentBytes(const QByteArray& statm) {
    return statm.split(' ').value(1).toLongLong() * ::sysconf(_SC_PAGESIZE);
}

// Each page divided among those that share it.
qint64 proportionalBytes(int pid) {
    return bytesListed(pid, "smaps_rollup", "Pss");
}

} // namespace

TreeMemory::TreeMemory() {
    m_firstLook.setSingleShot(true);
    m_firstLook.setTimerType(Qt::PreciseTimer);
    m_firstLook.callOnTimeout([this] {
        m_thread =
            std::jthread([this, period = m_firstLook.intervalAsDuration()](const std::stop_token& stop) {
                std::mutex mutex;
                std::unique_lock lock(mutex);
                const auto isOver = [&] { return stop.stop_requested(); };
                for (; !isOver(); std::condition_variable_any().wait_for(lock, stop, period, isOver))
                    sample();
            });
    });
}

void TreeMemory::start(int launcher, double periodSeconds) {
    m_launcher = launcher;
    m_peak = m_weighedResident = 0;
    m_firstLook.start(qRound(periodSeconds * 1000));
}

qint64 TreeMemory::finish() {
    m_firstLook.stop();
    m_thread = {};
    return std::exchange(m_peak, 0);
}

TreeMemory::Place TreeMemory::placeOf(int pid) {
    if (pid == m_launcher || pid <= 1)
        return {0, pid == m_launcher ? 0 : -1};
    if (const auto known = m_places.find(pid); known != m_places.end())
        return known->second;
    const int parent = statFieldsOf(pid).value(1).toInt();
    const int above = placeOf(parent).depth;
    return m_places[pid] = {parent, above < 0 ? -1 : above + 1};
}

void TreeMemory::sample() {
    std::unordered_map<int, Place> living;
    std::map<int, QByteArray> sizes;
    std::error_code error;
    for (std::filesystem::directory_iterator entry("/proc", error), end; entry != end;
         entry.increment(error)) {
        const int pid = std::atoi(entry->path().filename().c_str());
        if (pid <= 0)
            continue;
        living[pid] = placeOf(pid);
        if (living[pid].depth >= workloadDepth)
            sizes[pid] = factsOf(pid, "statm");
    }
    m_places = std::move(living);

    std::vector<int> holders;
    qint64 resident = 0;
    qint64 largest = 0;
    for (const auto& [pid, size] : sizes) {
        // Between vfork and exec a child shows all of its parent's memory as its own.
        if (const auto parent = sizes.find(m_places[pid].parent);
            parent != sizes.end() && parent->second == size)
            continue;
        holders.push_back(pid);
        resident += residentBytes(size);
        largest = std::max(largest, residentBytes(size));
    }
    // Telling shared pages apart takes time and holds the workload up, so it is done only when it may matter.
    const auto exceeds = [&](qint64 bytes) {
        return static_cast<double>(resident) > noticeable * static_cast<double>(bytes);
    };
    if (!exceeds(std::max(largest, m_peak)) ||
        (!exceeds(m_weighedResident) && m_sinceWeighed.seconds() * weighingShare < m_weighingSeconds))
        return;
    m_sinceWeighed.restart();
    qint64 together = 0;
    for (const int pid : holders)
        together += proportionalBytes(pid);
    m_peak = std::max(m_peak, together);
    m_weighedResident = resident;
    m_weighingSeconds = m_sinceWeighed.seconds();
}

} // namespace pairbench
