#pragma once

#include "model/core/run_record.h"
#include "model/plan/condition.h"

namespace pairbench {

/// Null when the document has nothing there.
const Json* valueAt(const Json& document, const QString& pointer);

/// Tests conditions against one run's report, and the JSON files in its folder.
class ConditionCheck {
public:
    ConditionCheck(const Json& report, QString folder) : m_report(report), m_folder(std::move(folder)) {}

    bool allows(const Guard& guard) const;
    /// The first requirement that is not met.
    Result<void> enforce(const std::vector<Requirement>& requirements, const OutputFiles& outputs) const;

private:
    Result<void> test(const Condition& condition) const;

    const Json& m_report;
    QString m_folder;
};

} // namespace pairbench
