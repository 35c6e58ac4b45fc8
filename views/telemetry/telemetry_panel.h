#pragma once

#include "views/telemetry/device_chart.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>
#include <QTimer>
#include <QWidget>

namespace pairbench {

/// A chart for each device, and a switch for each sensor.
class TelemetryPanel : public QWidget {
    Q_OBJECT

public:
    explicit TelemetryPanel(int switchesInARow = 9);

    void begin(const CampaignStart& start);
    void addSample(const DeviceSample& sample);
    void beginRun(const RunSpan& run);
    void endRun(const RunSpan& run);
    void end();
    /// It goes on taking samples, but draws none.
    void setFrozen(bool frozen) { m_frozen = frozen; }

protected:
    void changeEvent(QEvent* event) override;

private:
    struct DeviceLane {
        QString title;
        QLabel* caption = nullptr;
        DeviceChart* chart = nullptr;
        DeviceSample latest{Gap::Starting};
    };

    std::set<Sensor> checkedSensors() const;
    double sinceStart(double time);
    void offer(QCheckBox* box);
    void applyColors();
    void refresh();

    std::map<Sensor, QCheckBox*> m_switches;
    QGridLayout* m_offered = new QGridLayout;
    int m_switchesInARow;
    Lineup m_arms;
    QLabel* m_legend = new QLabel;
    QScrollArea* m_scroll = new QScrollArea;
    std::map<QString, DeviceLane> m_lanes;
    std::optional<double> m_origin;
    QTimer m_refresh;
    bool m_frozen = false;
};

} // namespace pairbench
