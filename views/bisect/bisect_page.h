#pragma once

#include "model/campaign/job.h"
#include "model/inquiry/bisect.h"
#include "model/process/environment.h"
#include "model/report/result_rows.h"
#include "views/plan/plan_document.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPushButton;

namespace pairbench {

class ReportTableView;
class RevisionBox;
class VerdictBanner;

/// Bisects the open plan between two revisions, and lists the steps as they come.
class BisectPage : public QWidget {
    Q_OBJECT

public:
    BisectPage(const PlanDocument& document, const Environment& environment);

    void propose(const QString& good, const QString& bad, const QString& workload);
    /// Between a campaign's commits. It follows the row if that has changed, else the largest slowdown.
    void startFrom(const CampaignFolder& folder, const std::optional<ResultRow>& row);
    void setBusy(bool busy);

signals:
    void workRequested(const pairbench::Work& work);
    void campaignChosen(const QString& id);

private:
    void followPlan();
    void updateButton();
    void start();
    void run(const std::function<Checked<BisectRequest>(const Job&)>& requestOf);
    void present();

    const PlanDocument& m_document;
    RevisionBox* m_good;
    RevisionBox* m_bad;
    QComboBox* m_workload;
    QComboBox* m_find;
    QLineEdit* m_case;
    QLineEdit* m_metric;
    QCheckBox* m_restart;
    QPushButton* m_start;
    VerdictBanner* m_banner;
    ReportTableView* m_steps;
    Bisection m_state;
    bool m_busy = false;
};

} // namespace pairbench
