#pragma once

#include "views/plan/plan_document.h"

#include <QWidget>

class QGridLayout;

namespace pairbench {

/// A widget for each arm of a plan, made anew whenever the arms change.
class ArmWidgets : public QWidget {
public:
    using Names = QStringList (*)(const Node& document);
    using Maker = std::function<QWidget*(const QString& arm)>;

    ArmWidgets(PlanDocument& document, Names names, int columns, Maker make);

private:
    void rebuild(const QStringList& names);

    int m_columns;
    Maker m_make;
    QStringList m_names;
    QGridLayout* m_grid;
};

} // namespace pairbench
