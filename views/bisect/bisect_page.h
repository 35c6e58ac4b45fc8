#pragma once

#include "model/campaign/job.h"
#include "model/inquiry/bisection.h"
#include "model/process/environment.h"
#include "views/plan/plan_document.h"

#include <QWidget>

#include <functional>

class QCheckBox;
class QComboBox;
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
    void setBusy(bool busy);

signals:
    void workRequested(const pairbench::Work& work);
    void campaignChosen(const QString& id);

private:
    void followPlan();
    void updateButton();
    void start();
    void present();

    const PlanDocument& m_document;
    RevisionBox* m_good;
    RevisionBox* m_bad;
    QComboBox* m_workload;
    QCheckBox* m_restart;
    QPushButton* m_start;
    VerdictBanner* m_banner;
    ReportTableView* m_steps;
    Bisection m_state;
    bool m_busy = false;
};

} // namespace pairbench
