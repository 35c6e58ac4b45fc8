#include "views/shell/load_button.h"

#include "model/core/clock.h"
#include "model/devices/discovery.h"
#include "model/report/device_wording.h"
#include "views/devices/devices_panel.h"
#include "views/widgets/colors.h"
#include "views/widgets/sparkline.h"

#include <QPainter>

namespace pairbench {

LoadButton::LoadButton(Desk& desk) : m_desk(desk) {
    setObjectName("showDevices");
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({fontMetrics().height() * 3, fontMetrics().height() - 2});
    setText(tr("Devices"));
    setToolTip(tr("The devices, and what would disturb a measurement"));
    connect(this, &QToolButton::clicked, this, &LoadButton::showDevices);
    connect(&m_idle, &QTimer::timeout, this, &LoadButton::sampleIdle);
    m_idle.start(std::chrono::seconds(2));
}

void LoadButton::setInUse(const std::optional<QStringList>& devices) {
    m_inUse = devices;
    m_sampling.discard();
    m_idleDevice.reset();
}

void LoadButton::sampleIdle() {
    if (m_inUse || !isActiveWindow() || m_sampling.isPending())
        return;
    const auto read = [known = m_idleDevice, machine = m_desk.workbench().machine] {
        const std::shared_ptr<Device> device = known ? known : discoverDevices(machine).devices.front();
        if (!known)
            device->leaveAside();
        DeviceSample sample = device->sample(CampaignClock().now());
        sample.discardImplausible();
        sample.device = device->info().id;
        return std::pair(device, sample);
    };
    m_sampling.run(read, [this](const std::pair<std::shared_ptr<Device>, DeviceSample>& taken) {
        m_idleDevice = taken.first;
        addSample(taken.second);
        refresh();
    });
}

void LoadButton::addSample(const DeviceSample& sample) {
    if (m_inUse && sample.device != m_inUse->value(0))
        return;
    m_shownDevice = sample.device;
    m_latest = sample[Sensor::Busy];
}

void LoadButton::refresh() {
    if (!m_latest)
        return setText(m_shownDevice.isEmpty() || m_latest.error() == Gap::Starting
                           ? tr("Devices")
                           : Text::join({sensorName(Sensor::Busy), readingText(Sensor::Busy, m_latest)}, ": ")
                                 .translated());
    std::ranges::rotate(m_history, m_history.begin() + 1);
    m_history.back() = *m_latest;
    QPixmap picture(iconSize() * 2);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    drawSparkline(painter, picture.rect(), m_history, 0, 100,
                  withAlpha(palette().color(QPalette::Text), 170));
    painter.end();
    setIcon(picture);
    setText((m_shownDevice == cpuDeviceId ? "CPU " : "GPU ") +
            readingText(Sensor::Busy, m_latest).translated());
}

void LoadButton::showDevices() {
    auto* panel = new DevicesPanel(m_desk.workbench(), this);
    panel->setWindowFlags(Qt::Dialog);
    panel->setWindowTitle(tr("Devices"));
    panel->setAttribute(Qt::WA_DeleteOnClose);
    panel->setBusy(m_inUse.has_value());
    panel->resize(window()->size() * 0.75);
    panel->move(mapToGlobal(QPoint(0, -panel->height() - 2 * fontMetrics().height())));
    panel->addAction(QString(), Qt::Key_Escape, panel, &QWidget::close);
    panel->show();
}

} // namespace pairbench
