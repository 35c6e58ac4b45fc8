#include "model/plan/plan_values.h"

#include "model/core/arm.h"

#include <QDir>

namespace pairbench {

PlanValues::PlanValues(const Field& document, const QString& planFolder)
    : PlanValues(document, planFolder, Arm::Current) {}

PlanValues::PlanValues(const Field& document, const QString& planFolder, Arm arm)
    : m_folder(planFolder), m_placeholders(planFolder, nameOf(arm)) {
    for (const Field& layer : {document, document["arms"][nameOf(arm)]}) {
        for (const Field& variable : layer["variables"].entries())
            m_placeholders.define(variable.key(), variable.requiredText());
    }
}

PlanValues PlanValues::forBuild() const {
    PlanValues values = *this;
    values.m_placeholders.setBuildFolder(buildDirPlaceholder);
    return values;
}

QString PlanValues::expand(const Field& field, const QString& text) const {
    const Result<RunText> expanded = m_placeholders.expand(text);
    if (!expanded)
        field.fail(expanded.error().message);
    else if (expanded->dependsOnRun())
        field.fail(Text::tr("this belongs to no run; remove the run's placeholders"));
    return expanded.value_or(RunText()).fill();
}

QStringList PlanValues::words(const Field& field) const {
    QStringList expanded;
    for (const QString& word : field.words())
        expanded << expand(field, word);
    return expanded;
}

QString PlanValues::path(const Field& field) const {
    const QString written = text(field);
    return written.isEmpty() ? written : QDir(m_folder).absoluteFilePath(written);
}

} // namespace pairbench
