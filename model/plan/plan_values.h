#pragma once

#include "model/core/arm.h"
#include "model/plan/arms_reader.h"
#include "model/plan/field.h"
#include "model/plan/placeholders.h"

namespace pairbench {

/// Expands values that belong to the whole plan, and so to no arm and no run.
class PlanValues {
public:
    PlanValues(const Field& document, const QString& planFolder);

    /// With one arm's variables too.
    PlanValues(const Field& document, const QString& planFolder, const ArmFields& arm);

    /// In which {build_dir} stays as it is.
    PlanValues forBuild() const;

    QString text(const Field& field) const {
        return fill(field, m_placeholders.expand(field.text().value_or(QString())));
    }
    QStringList words(const Field& field) const;
    /// Absolute; empty when the field is.
    QString path(const Field& field) const;

private:
    static QString fill(const Field& field, const Result<RunText>& expanded);

    QString m_folder;
    Placeholders m_placeholders;
};

} // namespace pairbench
