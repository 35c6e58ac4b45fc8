#pragma once

#include "model/readers/metric_offers.h"
#include "views/desk/desk.h"
#include "views/forms/plan_document.h"

#include <QWidget>

class QLabel;

namespace pairbench {

class Fold;
class LogView;
class MetricChooser;
class ReportTableView;

/// Runs one workload once under each arm, outside the store, and offers what it finds in the output.
class TrialPanel : public QWidget {
    Q_OBJECT
public:
    /// The tries count as `owner`'s work.
    TrialPanel(PlanDocument& document, Desk& desk, QObject& owner);

    void start(const PlanPath& path);
    void clear();
    /// Says what the workload measures, unless a try has more to tell.
    void showChoice(const PlanPath& path);

signals:
    void wanted();
    void timed(const QString& workload, double secondsOfAPair);

private:
    void addRun(const RunRecord& record);
    void finish(const CampaignOutcome& outcome);
    void showCases();
    void makePrimary(const MetricKey& key);

    PlanDocument& m_document;
    Desk& m_desk;
    QObject& m_owner;
    PlanPath m_path;
    QPointer<QueuedRun> m_run;
    std::vector<RunRecord> m_runs;
    std::vector<MetricOffers> m_offers; // of each run
    std::vector<MetricKey> m_keys;
    std::optional<MetricKey> m_primary;
    QString m_printed;
    QLabel* m_status;
    MetricChooser* m_chooser;
    ReportTableView* m_cases;
    LogView* m_log;
    Fold* m_logFold;
};

} // namespace pairbench
