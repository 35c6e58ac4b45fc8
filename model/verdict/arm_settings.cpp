#include "model/verdict/arm_settings.h"

#include "model/formats/format.h"

#include <set>

namespace pairbench {
namespace {

std::set<QString> casesOf(const RunRecord& run) {
    std::set<QString> names;
    for (const Measurement& measurement : run.measurements) {
        if (measurement.main)
            names.insert(measurement.key.caseName);
    }
    return names;
}

} // namespace

ArmSettings::ArmSettings(const std::vector<RunRecord>& round) {
    std::map<QString, PerArm<std::set<QString>>> seen;
    for (const RunRecord& run : round) {
        const Format* format = formatNamed(run.format);
        if (!format || !format->withoutSettings || run.format != round.front().format)
            return;
        for (const QString& caseName : casesOf(run))
            format->withoutSettings(caseName, [&](const QString& name, const QString& value) {
                seen[name][run.slot.arm].insert(value);
                return false;
            });
    }
    for (const auto& [name, valuesOf] : seen) {
        const auto varies = [&](const RunRecord& run) { return valuesOf[run.slot.arm].size() > 1; };
        const auto differs = [&](const RunRecord& run) {
            return valuesOf[run.slot.arm] != valuesOf[round.front().slot.arm];
        };
        if (std::ranges::any_of(round, varies) || std::ranges::none_of(round, differs))
            continue;
        for (const auto& [arm, values] : valuesOf)
            m_values[name][arm] = *values.begin();
        // It varies after all, between a value and the default that is not printed.
        if (std::ranges::any_of(round, [this](const RunRecord& run) { return mergesCases(run); }))
            m_values.erase(name);
    }
}

bool ArmSettings::mergesCases(const RunRecord& run) const {
    std::set<QString> shared;
    return !std::ranges::all_of(
        casesOf(run), [&](const QString& name) { return shared.insert(sharedName(run, name)).second; });
}

QString ArmSettings::sharedName(const RunRecord& run, const QString& caseName) const {
    const Format* format = m_values.empty() || caseName.isEmpty() ? nullptr : formatNamed(run.format);
    if (!format || !format->withoutSettings)
        return caseName;
    return format->withoutSettings(caseName, [&](const QString& name, const QString& value) {
        return m_values.contains(name) && m_values.at(name)[run.slot.arm] == value;
    });
}

} // namespace pairbench
