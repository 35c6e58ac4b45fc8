#pragma once

#include "views/desk/desk.h"
#include "views/documents/manifest/entry_form.h"
#include "views/forms/plan_document.h"

class QFormLayout;
class QLabel;
class QLineEdit;

namespace pairbench {

class Fold;

/// The plan's manifest: what only the user knows is asked once for all workloads, and a try fills in the
/// rest.
class ManifestSection : public QWidget {
    Q_OBJECT
public:
    /// The tries count as `owner`'s work.
    ManifestSection(PlanDocument& plan, Desk& desk, QObject& owner);

    /// Also names it in the plan. True when there was nothing to save.
    bool save();

private:
    QWidget* questions();
    QLineEdit* addPathRow(QFormLayout& form, const QString& name, const QString& label, const QString& hint,
                          bool isFolder);
    QWidget* entries();
    void followPlan();
    void setCondition(ComparisonField field, const Json& value);
    void fillIn();
    void showConditions();
    void showState();

    PlanDocument& m_plan;
    Desk& m_desk;
    QObject& m_owner;
    ManifestDocument m_manifest;
    QString m_followed;
    std::map<ComparisonField, ManifestField*> m_conditions;
    QLineEdit* m_compiler = nullptr;
    PerArm<QLineEdit*> m_checkouts;
    QWidget* m_buildQuestions = new QWidget;
    QComboBox* m_entries;
    QLabel* m_status;
    ErrorLabel* m_problems;
    Fold* m_entryFold = nullptr;
    Fold* m_fold = nullptr;
};

} // namespace pairbench
