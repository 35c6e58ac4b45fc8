#pragma once

#include "model/plan/plan_key.h"
#include "views/forms/plan_document.h"

#include <QWidget>

namespace pairbench {

class LogView;
class PlanForm;

/// The forms of one workload, or of the defaults of all.
class WorkloadForms : public QWidget {
    Q_OBJECT
public:
    /// `trial` stands where the workload is measured.
    WorkloadForms(PlanDocument& document, QWidget* trial);

    void setPath(const PlanPath& path);

private:
    /// Of those parts: the keys that are named, or else all others.
    PlanForm* newForm(const std::vector<FormPart>& parts, const QStringList& names = {},
                      bool takesNamed = false);
    QWidget* commandForm();
    QWidget* placeholderOffer();
    bool isDefaults() const { return m_path.size() == 1; }
    void showPreview();

    PlanDocument& m_document;
    PlanPath m_path{"defaults"};
    LogView* m_preview;
};

} // namespace pairbench
