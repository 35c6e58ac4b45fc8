#pragma once

#include "model/devices/device.h"
#include "model/ledger/timeline_record.h"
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
class ClosingChart;
class RunsChart;

/// The evidence behind the selected row. Its files are read when a tab needs them.
class Inspector : public QTabWidget {
    Q_OBJECT
public:
    Inspector();
    void setCampaign(const CampaignFolder& folder, const Summary& summary);
    void showRow(const std::optional<ResultRow>& row);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Runs, Pairs, Logs, Identity, Outputs };

    QWidget* logsTab();
    void load();
    void presentRuns(std::vector<StoredRun> runs);
    void showLogsOf(int pair);
    void showLog();

    CampaignFolder m_folder;
    std::optional<CaseOfArm> m_case;
    ChangeWording m_wording;
    Lineup m_arms;
    Arm m_arm;
    QString m_workload;
    QString m_state; // changes whenever the workload's files may have
    QString m_stateOfRuns;
    QString m_stateOfLooks;
    QString m_wantedRun;
    std::vector<StoredRun> m_runs;

    PairChart* m_chart;
    RunsChart* m_values;
    ClosingChart* m_closing;
    QComboBox* m_runChoice;
    QLabel* m_runFacts;
    std::array<LogView*, 2> m_logs; // the reference's, and the other arm's
    IdentityView* m_identity;
    ReportTableView* m_outputs;
    LatestRequest m_listing;
    LatestRequest m_readingLog;
    LatestRequest m_replaying;
};

} // namespace pairbench
