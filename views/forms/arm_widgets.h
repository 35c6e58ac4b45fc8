#pragma once

#include "views/forms/plan_document.h"

#include <QWidget>

class QGridLayout;

namespace pairbench {

/// A widget for each arm of a plan, made anew whenever the arms, their variables or the plan's shape change.
class ArmWidgets : public QWidget {
public:
    using Names = QStringList (*)(const Node& document);
    using Maker = std::function<QWidget*(const QString& arm)>;

    ArmWidgets(PlanDocument& document, Names names, Maker make);

private:
    void rebuild(const QStringList& names);

    Maker m_make;
    QStringList m_basis;
    QGridLayout* m_grid;
};

} // namespace pairbench
