#pragma once

#include "model/core/clock.h"

#include <QTimer>
#include <QtGlobal>

#include <thread>
#include <unordered_map>

namespace pairbench {

/// Watches the memory that the processes of a run hold at one time. The kernel keeps only the peak of the
/// largest one.
class TreeMemory {
public:
    TreeMemory();
    void start(int launcher, double periodSeconds);
    /// The most that several processes were seen to hold together, shared pages counted once; else 0.
    qint64 finish();

private:
    struct Place {
        int parent = 0;
        int depth = -1; // below the launcher; -1 for a stranger
    };

    Place placeOf(int pid);
    void sample();

    int m_launcher = 0;
    std::unordered_map<int, Place> m_places; // kept between runs, so that a stranger is read once
    qint64 m_peak = 0;
    qint64 m_weighedResident = 0;
    double m_weighingSeconds = 0;
    Stopwatch m_sinceWeighed;
    QTimer m_firstLook; // a run that ends before it costs no thread
    std::jthread m_thread;
};

} // namespace pairbench
