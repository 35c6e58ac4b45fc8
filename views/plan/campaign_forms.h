#pragma once

#include "views/plan/plan_document.h"

#include <QCoreApplication>

class QWidget;

namespace pairbench {

/// The forms for the keys that hold for a whole plan.
class CampaignForms {
    Q_DECLARE_TR_FUNCTIONS(pairbench::CampaignForms)
public:
    static QWidget* arms(PlanDocument& document);
    static QWidget* campaign(PlanDocument& document);
    static QWidget* device(PlanDocument& document);
    static QWidget* remote(PlanDocument& document);
};

} // namespace pairbench
