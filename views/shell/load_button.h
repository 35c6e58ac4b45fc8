#pragma once

#include "model/devices/device.h"
#include "views/desk/desk.h"
#include "views/widgets/background.h"

#include <QTimer>
#include <QToolButton>

namespace pairbench {

/// The load of the device in use, or else of the first GPU. A press shows all devices.
class LoadButton : public QToolButton {
    Q_OBJECT
public:
    explicit LoadButton(Desk& desk);

    /// While a campaign runs, only its own samples are shown: more would disturb it.
    void setInUse(const std::optional<QStringList>& devices);
    void addSample(const DeviceSample& sample);
    void refresh();

private:
    void sampleIdle();
    void showDevices();

    Desk& m_desk;
    std::optional<QStringList> m_inUse;
    std::shared_ptr<Device> m_idleDevice;
    QString m_shownDevice;
    SensorReading m_latest = std::unexpected(Gap::Starting);
    std::vector<double> m_history = std::vector<double>(24);
    QTimer m_idle;
    LatestRequest m_sampling;
};

} // namespace pairbench
