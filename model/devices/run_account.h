#pragma once

#include "model/devices/sample.h"

#include <map>

namespace pairbench {

/// What the samples add up to within one run. Each counts for as much of its time as lies in the run.
struct RunAccount {
    /// One process's part.
    struct Use {
        DeviceClient client;
        double busySeconds = 0;
        double unknownSeconds = 0; // the most that it may have worked while its load could not be read
        bool wasThere = false;     // before the run
        bool isInRun = false;
        bool stays = false; // after it
        std::optional<double> peakMemory{};
    };

    /// `before` is the latest sample from before the run.
    RunAccount(const DeviceSample& before, int launcher);
    /// `run` ends at infinity while it lasts.
    void add(const DeviceSample& sample, const Span& run);

    std::map<std::pair<int, bool>, Use> uses; // by pid, and whether that is a pid of this machine's view
    double coveredSeconds = 0;
    double reportedUntil = 0;
    bool isPastEnd = false;
    bool hasBusyGap = false;
    bool lacksLoadSensor = false;
    Visibility visibility = Visibility::All;
    double unexplainedSeconds = 0; // busy, and no client accounts for it
    double peakOwnOrUnexplained = 0;
    int slowedSamples = 0;
    double slowedSeconds = 0;
    bool wasWarm = false;
    bool wasCapped = false;
    std::optional<double> ownPeakMemory;
    std::optional<double> devicePeakMemory;
    double joules = 0;
    double meteredSeconds = 0;
    QString energyScope;

private:
    void addClients(const DeviceSample& sample, const Span& run, double seconds);
    void addState(const DeviceSample& sample, double seconds);
    void addEnergy(const DeviceSample& sample, double seconds);

    int m_launcher;
    DeviceSample m_previous;
    SensorReading m_firstEnergy;
};

} // namespace pairbench
