#pragma once

#include "model/devices/device.h"
#include "model/report/result_rows.h"
#include "model/store/stored_runs.h"
#include "views/widgets/background.h"

#include <QTabWidget>

class QComboBox;
class QLabel;

namespace pairbench {

class IdentityView;
class LogView;
class PairChart;
class ReportTableView;
class TelemetryPanel;

/// The evidence behind the selected row. Its files are read when a tab needs them.
class RowTabs : public QTabWidget {
    Q_OBJECT
public:
    RowTabs();
    void setCampaign(const CampaignFolder& folder, const Summary& summary);
    void showRow(const std::optional<ResultRow>& row);

private:
    enum Tab { Pairs, Telemetry, Logs, Identity, Outputs };

    QWidget* logsTab();
    void load();
    void presentRuns(std::vector<StoredRun> runs);
    void presentTelemetry(const std::vector<DeviceSample>& samples);
    void showLog();

    CampaignFolder m_folder;
    std::vector<DeviceInfo> m_devices;
    Lineup m_arms;
    Arm m_arm;
    QString m_workload;
    QString m_state; // changes whenever the workload's files may have
    QString m_stateOfRuns;
    QString m_stateOfTelemetry;
    QString m_wantedRun;
    std::vector<StoredRun> m_runs;

    PairChart* m_chart;
    TelemetryPanel* m_telemetry;
    QComboBox* m_runChoice;
    QLabel* m_runFacts;
    LogView* m_log;
    IdentityView* m_identity;
    ReportTableView* m_outputs;
    LatestRequest m_listing;
    LatestRequest m_readingLog;
    LatestRequest m_readingTelemetry;
};

} // namespace pairbench
