#pragma once

#include "model/core/measurement.h"
#include "model/devices/idle_gate.h"

#include <set>

namespace pairbench {

/// Turns the samples around one run into what can be said about it.
class RunWatch {
public:
    struct Terms {
        DeviceInfo device;
        Tolerance tolerance;
        int launcher = 0;
        bool wrapped = false; // the work may happen outside our process tree, as in a container
        bool placed = true;   // false when a mask that could not be resolved may put it on another GPU
    };

    /// `before` is the latest sample from before the run.
    RunWatch(Terms terms, const DeviceSample& before);

    void add(const DeviceSample& sample);

    bool isDisturbed() const { return !m_strangers.empty(); }
    Observation observation(double wallSeconds) const;
    /// Peak GPU memory and energy, as far as the samples give them.
    std::vector<Measurement> sampledMetrics(double wallSeconds) const;

private:
    void addClients(const DeviceSample& sample, bool running);
    void addEnergy(const DeviceSample& sample);
    std::optional<Text> doubt() const;

    Terms m_terms;
    DeviceSample m_before;
    DeviceSample m_previous;
    int m_samples = 0;
    std::set<int> m_presentBefore;

    std::vector<DeviceClient> m_strangers;
    std::optional<Text> m_doubt;
    std::set<QString> m_bystanders;
    std::optional<double> m_displayPercent;
    bool m_sawOwnClient = false;
    bool m_sawOwnWork = false;
    bool m_partlyHidden = false;
    double m_unexplainedSum = 0;
    int m_busyReadings = 0;
    double m_peakBusy = 0;

    bool m_throttled = false;
    bool m_powerCapped = false;
    std::optional<double> m_ownPeakMemory;
    std::optional<double> m_devicePeakMemory;
    double m_integratedJoules = 0;
    double m_integratedSeconds = 0;
};

} // namespace pairbench
