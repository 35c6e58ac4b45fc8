#pragma once

#include "model/core/run_record.h"

namespace pairbench {

/// The settings of a tool in which the arms differ. Each is constant within an arm, so it says which arm ran,
/// not which case.
class ArmSettings {
public:
    ArmSettings() = default;
    /// From one run of each arm.
    explicit ArmSettings(const std::vector<RunRecord>& round);

    /// The name under which all arms know a case of this run.
    QString sharedName(const RunRecord& run, const QString& caseName) const;
    /// By the setting's name. An arm has no value where the tool prints none, as for a default.
    const std::map<QString, PerArm<QString>>& values() const { return m_values; }

private:
    bool mergesCases(const RunRecord& run) const;

    std::map<QString, PerArm<QString>> m_values;
};

} // namespace pairbench
