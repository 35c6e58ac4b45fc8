#pragma once

#include "model/process/environment.h"
#include "views/forms/plan_document.h"

#include <QWidget>

namespace pairbench {

/// What is compared: the plan's shape, and a row for each arm with what sets it apart.
class ArmsSection : public QWidget {
    Q_OBJECT
public:
    ArmsSection(PlanDocument& document, Environment environment);

private:
    QWidget* shapeRow();
    QWidget* armRow(const QString& arm);
    QWidget* nameField(const QString& arm);
    QWidget* buttonRow();
    const Node& plan() const { return m_document.source().document; }

    PlanDocument& m_document;
    Environment m_environment;
};

} // namespace pairbench
