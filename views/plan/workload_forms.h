#pragma once

#include "views/plan/plan_form.h"

#include <QTabWidget>

namespace pairbench {

class LogView;

/// The forms of one workload, or of the defaults of all.
class WorkloadForms : public QTabWidget {
    Q_OBJECT
public:
    explicit WorkloadForms(PlanDocument& document);
    void setPath(const PlanPath& path);

private:
    PlanForm* newForm(FormPart part);
    QWidget* commandForm();
    void addCommands(PlanForm& form);

    bool isDefaults() const { return m_path.size() == 1; }
    void showPreview();

    PlanDocument& m_document;
    PlanPath m_path{"defaults"};
    LogView* m_preview;
};

} // namespace pairbench
