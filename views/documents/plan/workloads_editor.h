#pragma once

#include "views/forms/plan_document.h"

#include <QListWidget>
#include <QWidget>

class QBoxLayout;

namespace pairbench {

class WorkloadForms;

/// The plan's workloads in a list, beside the forms of the selected one. The list ends with the defaults.
class WorkloadsEditor : public QWidget {
    Q_OBJECT
public:
    WorkloadsEditor(PlanDocument& document, QWidget* trial);
    PlanPath selectedPath() const;
    void addWorkload();

signals:
    void selectionChanged();

private:
    void addButton(QBoxLayout& row, const char* name, const QString& icon, const QString& text,
                   const std::function<bool(int)>& applies, void (WorkloadsEditor::*act)());
    QLayout* buttonRow();
    int count() const;
    QString freeId(const QString& stem) const;
    void refreshList();
    void change(const std::function<int(std::vector<Node>& workloads, int row)>& edit);
    void duplicate();
    void remove();
    void moveUp();
    void moveDown();

    PlanDocument& m_document;
    QListWidget* m_list = new QListWidget;
    QWidget* m_listColumn = new QWidget;
    WorkloadForms* m_forms;
    PlanPath m_shownPath;
    std::vector<std::function<void()>> m_buttonUpdates;
};

} // namespace pairbench
