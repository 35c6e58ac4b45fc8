#include "model/plan/plan_values.h"

#include "model/core/arm.h"

#include <QDir>

namespace pairbench {

PlanValues::PlanValues(const Field& document, const QString& planFolder)
    : PlanValues(document, planFolder, {Arm::Current, document["arms"][QString()]}) {}

PlanValues::PlanValues(const Field& document, const QString& planFolder, const ArmFields& arm)
    : m_folder(planFolder), m_placeholders(planFolder, arm.arm.name()) {
    m_placeholders.define(readVariables(document["variables"]));
    m_placeholders.define(arm.variables());
}

PlanValues PlanValues::forBuild() const {
    PlanValues values = *this;
    values.m_placeholders.setBuildFolder(buildDirPlaceholder);
    return values;
}

QString PlanValues::fill(const Field& field, const Result<RunText>& expanded) {
    if (!expanded)
        field.fail(expanded.error().message);
    else if (expanded->dependsOnRun())
        field.fail(Text::tr("this belongs to no run; remove the run's placeholders"));
    return expanded.value_or(RunText()).fill();
}

QStringList PlanValues::words(const Field& field) const {
    QStringList expanded;
    for (const QString& word : field.words()) {
        const Result<RunTexts> parts = m_placeholders.expandWord(word);
        if (!parts)
            field.fail(parts.error().message);
        for (const RunText& part : parts.value_or(RunTexts()))
            expanded << fill(field, part);
    }
    return expanded;
}

QString PlanValues::path(const Field& field) const {
    const QString written = text(field);
    return written.isEmpty() ? written : QDir(m_folder).absoluteFilePath(written);
}

} // namespace pairbench
