#pragma once

#include "views/plan/plan_document.h"
#include "views/widgets/page.h"

namespace pairbench {

/// Forms for a plan's main fields.
class PlanPage : public Page {
    Q_OBJECT

public:
    explicit PlanPage(PlanDocument& document);

private:
    QWidget* campaignSection();
    QWidget* armsSection();

    PlanDocument& m_document;
};

} // namespace pairbench
