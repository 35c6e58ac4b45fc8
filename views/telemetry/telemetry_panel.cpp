#include "views/telemetry/telemetry_panel.h"

#include "model/report/device_wording.h"
#include "model/report/finding_wording.h"
#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

namespace pairbench {
namespace {

using namespace std::chrono_literals;

QIcon lineSwatch(const QColor& color) {
    QPixmap swatch(32, 32);
    swatch.fill(Qt::transparent);
    QPainter(&swatch).fillRect(0, 13, 32, 6, color);
    return swatch;
}

} // namespace

TelemetryPanel::TelemetryPanel(int switchesInARow) : m_switchesInARow(switchesInARow) {
    for (const Sensor sensor : allSensors) {
        if (sensor == Sensor::Energy) // a running total; power shows the same
            continue;
        QCheckBox* box = m_switches[sensor] = new QCheckBox(sensorName(sensor).translated(), this);
        box->setObjectName(nameOf(sensor));
        box->setChecked(sensor == Sensor::Busy);
        box->hide();
        connect(box, &QCheckBox::toggled, this, [this] {
            for (const auto& [id, lane] : m_lanes)
                lane.chart->showSensors(checkedSensors());
            refresh();
        });
    }
    m_switches[Sensor::Throttle]->setToolTip(
        tr("0: none, 1: power cap, 2: temperature limit, 3: heat or hardware brake"));
    m_offered->setColumnStretch(switchesInARow, 1);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(m_offered);
    layout->addWidget(m_scroll, 1);
    layout->addWidget(m_legend);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_legend->setWordWrap(true);
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        if (!m_frozen)
            refresh();
    });
    applyColors();
}

void TelemetryPanel::offer(QCheckBox* box) {
    m_offered->addWidget(box, m_offered->count() / m_switchesInARow, m_offered->count() % m_switchesInARow);
    box->show();
}

void TelemetryPanel::applyColors() {
    for (const auto& [sensor, box] : m_switches)
        box->setIcon(lineSwatch(lineColor(static_cast<int>(sensor), palette())));
    QString swatches;
    for (int index = 0; const Arm& arm : m_arms.isSweep() ? Lineup() : m_arms) {
        swatches += "<span style='white-space:nowrap; background:" + bandColor(index, palette()).name() +
                    "'>&nbsp;" + letterOfArm(index) + ":&nbsp;" + armName(arm).translated().toHtmlEscaped() +
                    "&nbsp;</span> &nbsp; ";
        ++index;
    }
    m_legend->setText(swatches + tr("Hatched: a warm-up, or a pair that does not count").toHtmlEscaped());
}

void TelemetryPanel::changeEvent(QEvent* event) {
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        applyColors();
}

std::set<Sensor> TelemetryPanel::checkedSensors() const {
    std::set<Sensor> sensors;
    for (const auto& [sensor, box] : m_switches) {
        if (box->isChecked())
            sensors.insert(sensor);
    }
    return sensors;
}

void TelemetryPanel::begin(const CampaignStart& start) {
    m_arms = start.arms;
    applyColors();
    m_lanes.clear();
    m_origin.reset();
    for (const auto& [sensor, box] : m_switches) {
        m_offered->removeWidget(box);
        box->hide();
    }
    offer(m_switches[Sensor::Busy]); // the others appear with their first reading

    std::vector<DeviceInfo> devices = start.charted;
    std::ranges::stable_partition(
        devices, [&](const DeviceInfo& device) { return start.candidates.contains(device.id); });
    auto* lanes = new QWidget;
    auto* layout = new QVBoxLayout(lanes);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(3);
    for (const DeviceInfo& device : devices) {
        const QString title = device.isGpu() ? device.label()
                              : devices.size() == 1 && !start.candidates.isEmpty()
                                  ? tr("No GPU was found, so this is the CPU's load: %1").arg(device.name)
                                  : tr("CPU: %1").arg(device.name);
        const DeviceLane& lane =
            m_lanes[device.id] = {title, plainLabel(title), new DeviceChart(device.label(), m_arms)};
        lane.caption->setWordWrap(false);
        lane.chart->showSensors(checkedSensors());
        layout->addWidget(lane.caption);
        layout->addWidget(lane.chart, 1);
    }
    if (devices.empty())
        layout->addWidget(plainLabel(tr("No telemetry was recorded.")), 0, Qt::AlignCenter);
    m_scroll->setWidget(lanes);
    // Every repaint is work for a GPU that also draws the screen.
    const bool sharesScreen = std::ranges::any_of(devices, [&](const DeviceInfo& device) {
        return device.drivesDisplay && start.candidates.contains(device.id);
    });
    m_refresh.start(sharesScreen ? 1000ms : 250ms);
}

double TelemetryPanel::sinceStart(double time) {
    m_origin = m_origin.value_or(time);
    return time - *m_origin;
}

void TelemetryPanel::addSample(const DeviceSample& sample) {
    const auto lane = m_lanes.find(sample.device);
    if (lane == m_lanes.end())
        return;
    lane->second.latest = sample;
    lane->second.chart->addSample(sinceStart(sample.time), sample);
    for (const auto& [sensor, box] : m_switches) {
        if (sample[sensor] && box->isHidden() && !m_frozen)
            offer(box);
    }
}

void TelemetryPanel::beginRun(const RunSpan& run) {
    if (const auto lane = m_lanes.find(run.device); lane != m_lanes.end())
        lane->second.chart->beginRun(sinceStart(run.started), run);
}

void TelemetryPanel::endRun(const RunSpan& run) {
    for (const auto& [id, lane] : m_lanes) // on built-in graphics, the device is known only now
        lane.chart->endRun(run);
}

void TelemetryPanel::end() {
    m_refresh.stop();
    refresh();
}

void TelemetryPanel::refresh() {
    for (const auto& [id, lane] : m_lanes) {
        QStringList parts{lane.title};
        for (const Sensor sensor : m_refresh.isActive() ? checkedSensors() : std::set<Sensor>())
            parts << tr("%1: %2").arg(sensorName(sensor).translated(),
                                      readingText(sensor, lane.latest[sensor]).translated());
        lane.caption->setText(parts.join(" · "));

        // A lane that is scrolled out of sight catches up when the campaign ends or it comes back.
        if (!m_refresh.isActive() || (lane.chart->isOutdated() && !lane.chart->visibleRegion().isEmpty()))
            lane.chart->redraw();
    }
}

} // namespace pairbench
