#include "views/plan/arm_widgets.h"

#include "model/plan/arms_reader.h"

#include <QGridLayout>

namespace pairbench {

ArmWidgets::ArmWidgets(PlanDocument& document, Names names, int columns, Maker make)
    : m_columns(columns), m_make(std::move(make)), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    for (int column = 0; column < columns; ++column)
        m_grid->setColumnStretch(column, 1);
    for (const auto signal : {&PlanDocument::replaced, &PlanDocument::problemsChanged})
        connect(&document, signal, this,
                [this, &document, names] { rebuild(names(document.source().document).mid(0, maxArms)); });
}

void ArmWidgets::rebuild(const QStringList& names) {
    if (std::exchange(m_names, names) == names)
        return;
    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        m_grid->removeWidget(old);
        for (QWidget* part : old->findChildren<QWidget*>())
            part->setObjectName({});
        old->deleteLater(); // its own button may be what changed the arms
    }
    for (int index = 0; index < names.size(); ++index)
        m_grid->addWidget(m_make(names[index]), index / m_columns, index % m_columns, Qt::AlignTop);
}

} // namespace pairbench
