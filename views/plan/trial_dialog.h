#pragma once

#include "model/history/time_estimate.h"
#include "model/session/campaign_session.h"
#include "views/plan/plan_document.h"

#include <QDialog>
#include <QTemporaryDir>

class QLabel;

namespace pairbench {

class LogView;
class ReportTableView;

/// Runs one workload once under each arm, outside the store, and shows what it printed beside what was read.
class TrialDialog : public QDialog {
    Q_OBJECT
public:
    TrialDialog(PlanDocument& document, PlanPath path, const QString& workload, Workbench workbench,
                QWidget* parent);

signals:
    void timed(const QString& workload, double secondsOfAPair);

private:
    void addRun(const RunRecord& record);
    void finish(const CampaignOutcome& outcome);
    void showCases();
    void makePrimary(const MetricKey& key);

    PlanDocument& m_document;
    PlanPath m_path;
    QTemporaryDir m_store;
    std::optional<CampaignSession> m_session; // ends before its store goes
    std::vector<RunRecord> m_runs;
    std::vector<MetricKey> m_keys;
    std::optional<MetricKey> m_primary;
    QString m_printed;
    QLabel* m_status;
    LogView* m_log;
    ReportTableView* m_cases;
};

} // namespace pairbench
