#pragma once

#include "views/manifest/entry_form.h"
#include "views/plan/plan_document.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace pairbench {

/// Edits the plan's manifest, or any other. Each bool says whether the step went through.
class ManifestPage : public QWidget {
    Q_OBJECT

public:
    ManifestPage(PlanDocument& plan, const Environment& environment);

    bool chooseAndOpen();
    bool save();
    bool saveAs();
    bool mayDiscard();
    /// A campaign reads the file, not the form.
    bool saveBeforeRun();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* entriesColumn();
    bool open(const QString& path);
    bool write(const QString& path);
    bool isThePlansManifest() const;
    void followPlan();
    QStringList planWorkloads() const;
    void addEntry(const QString& id);
    void addNamedEntry();
    void removeEntry();
    void refresh();
    QString selectedId() const;

    PlanDocument& m_plan;
    ManifestDocument m_document;
    std::optional<QString> m_followed; // the manifest that the plan named when it was last looked at
    QListWidget* m_entries;
    EntryForm* m_form;
    QWidget* m_formArea = nullptr;
    QLabel* m_hint;
    QLabel* m_title;
    QLabel* m_status;
    ErrorLabel* m_problems;
    QPushButton* m_use;
    QPushButton* m_addFromPlan;
    QPushButton* m_remove;
};

} // namespace pairbench
