#pragma once

#include "model/devices/device.h"
#include "model/devices/process_table.h"
#include "model/devices/sensor_files.h"

#include <deque>

namespace pairbench {

/// The machine's processors and memory. A client's load is in percent of one core.
class HostCpu final : public Device {
public:
    explicit HostCpu(std::shared_ptr<ProcessTable> processes);

    DeviceSample sample(double now) override;

private:
    struct Ticks {
        double busy = 0;
        double total = 0;
    };
    struct Snapshot {
        double time = 0;
        std::vector<ProcessTable::Activity> processes; // by pid
    };

    SensorReading busy();
    SensorReading memoryPressure() const;
    void addClients(double now, DeviceSample& sample);

    std::shared_ptr<ProcessTable> m_processes;
    const Machine& m_machine;
    QString m_hwmon;
    std::optional<Ticks> m_ticks;
    CounterRate m_power;
    std::deque<Snapshot> m_history;
    DeviceSample m_users; // as of the latest snapshot
};

} // namespace pairbench
