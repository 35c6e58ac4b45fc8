#pragma once

#include "views/forms/plan_document.h"

#include <QCoreApplication>

class QWidget;

namespace pairbench {

/// The keys that hold for a whole plan, and that most plans leave alone.
class CampaignForms {
    Q_DECLARE_TR_FUNCTIONS(pairbench::CampaignForms)
public:
    static QWidget* folds(PlanDocument& document);
};

} // namespace pairbench
