#include "views/forms/arm_widgets.h"

#include "model/plan/arms_reader.h"
#include "model/plan/plan_shapes.h"

#include <QApplication>
#include <QGridLayout>

namespace pairbench {

ArmWidgets::ArmWidgets(PlanDocument& document, Names names, Maker make)
    : m_make(std::move(make)), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(4);
    for (const auto signal : {&PlanDocument::replaced, &PlanDocument::problemsChanged})
        connect(
            &document, signal, this, [this, &document, names, isTyping = signal != &PlanDocument::replaced] {
                const Node& plan = document.source().document;
                const QStringList arms = names(plan).mid(0, maxArms);
                // Not while one of its variables is being typed, unless the whole plan has changed.
                const QStringList basis =
                    arms + QStringList{QString::number(static_cast<int>(shapeOf(plan)))} + armVariables(plan);
                if (!(isTyping && isAncestorOf(QApplication::focusWidget())) &&
                    std::exchange(m_basis, basis) != basis)
                    rebuild(arms);
            });
}

void ArmWidgets::rebuild(const QStringList& names) {

    for (QWidget* old : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        m_grid->removeWidget(old);
        for (QWidget* part : old->findChildren<QWidget*>())
            part->setObjectName({});
        old->deleteLater(); // its own button may be what changed the arms
    }
    for (int index = 0; index < names.size(); ++index)
        m_grid->addWidget(m_make(names[index]), index, 0);
}

} // namespace pairbench
