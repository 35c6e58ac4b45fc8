#pragma once

#include "model/campaign/open_campaign.h"
#include "model/campaign/workbench.h"
#include "model/history/time_estimate.h"
#include "views/plan/plan_document.h"

#include <QWidget>

class QLabel;

namespace pairbench {

class WorkloadsEditor;

/// Forms for every key of a plan, and its text.
class PlanPage : public QWidget {
    Q_OBJECT
public:
    PlanPage(PlanDocument& document, Workbench workbench);

    /// Lists what would keep the plan from running, or says how long it will take.
    void preflight(const CampaignRequest& request);
    void tryOnce();

private:
    QWidget* diskNotice();
    void say(const QString& text);

    PlanDocument& m_document;
    Workbench m_workbench;
    WorkloadsEditor* m_workloads;
    QLabel* m_status;
    PairSeconds m_tried;
    LatestRequest m_checking;
};

} // namespace pairbench
