#pragma once

#include "model/core/clock.h"
#include "model/devices/device.h"

#include <QObject>
#include <QTimer>

namespace pairbench {

constexpr double samplePeriodSeconds = 0.1;

/// Samples devices at 10 Hz, each on a thread of its own, so that a sensor that blocks holds up nothing else.
/// A silent device yields gaps. Signals arrive on the thread that owns the monitor.
class DeviceMonitor : public QObject {
    Q_OBJECT

public:
    DeviceMonitor(const Devices& devices, CampaignClock clock);
    ~DeviceMonitor() override;

    /// Takes this device's next sample as soon as its rates mean something.
    void hurry(const QString& device);

signals:
    void sampled(const pairbench::DeviceSample& sample);

private:
    struct Shared;

    static void sampleUntilClosed(Shared& shared, Device& device);
    void reportSilentDevices();

    std::shared_ptr<Shared> m_shared; // a thread that hangs outlives the monitor
    QTimer m_watchdog;
};

/// One sample of each device, in order, taken after long enough for rates. Blocks for about half a second.
std::vector<DeviceSample> snapshotOf(const Devices& devices);

} // namespace pairbench
