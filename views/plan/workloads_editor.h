#pragma once

#include "views/plan/plan_form.h"

#include <QListWidget>
#include <QPushButton>

namespace pairbench {

/// The plan's workloads in a list, beside a form for the selected one.
class WorkloadsEditor : public QWidget {
    Q_OBJECT

public:
    explicit WorkloadsEditor(PlanDocument& document);

private:
    void addFields();
    void refreshList();
    void showSelected();
    void addWorkload();
    void removeWorkload();

    PlanDocument& m_document;
    QListWidget* m_list = new QListWidget;
    QPushButton* m_remove = new QPushButton(tr("Remove"));
    QWidget* m_details = new QWidget;
    std::array<PlanForm*, 2> m_forms{};
};

} // namespace pairbench
