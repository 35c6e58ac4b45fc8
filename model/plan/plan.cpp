#include "model/plan/plan.h"

#include "model/core/glob.h"
#include "model/formats/format.h"

namespace pairbench {

QStringList readerNames() {
    QStringList names = QStringList{"wall", "json", "regex", anyFormat} + formatNames();
    names.removeDuplicates();
    return names;
}

bool MetricEntry::matches(const MetricKey& key, bool main) const {
    // A pattern is about what the workload reports, not what is recorded beside it.
    const bool named = name.isEmpty() ? main
                                      : matchesName(key.name) && (main || !hasNamePattern() ||
                                                                  !resourceMetrics::all.contains(key.name));
    return named && matchesCase(key.caseName);
}

bool MetricEntry::matchesCase(const QString& caseName) const {
    return caseAliases.contains(caseName) ? caseAliases.at(caseName) : matchesGlob(caseGlob, caseName);
}

bool MetricEntry::matchesName(const QString& metric) const {
    return nameAliases.contains(metric) ? nameAliases.at(metric)
           : hasNamePattern()           ? matchesGlob(name, metric)
                                        : name == metric;
}

Gate Workload::gateOf(const MetricKey& key, bool main) const {
    if (soleMetric)
        return key == *soleMetric ? gate : Gate{Role::Info};
    const auto first =
        std::ranges::find_if(metrics, [&](const MetricEntry& entry) { return entry.matches(key, main); });
    if (first != metrics.end()) {
        // An entry that only says where a metric is must not shadow one that is there only to gate it.
        const auto gating = std::find_if(first, metrics.end(), [&](const MetricEntry& entry) {
            return !entry.definesMetric() && entry.matches(key, main);
        });
        return (first->statesGate || gating == metrics.end() ? first : gating)->gate;
    }
    return main ? gate : Gate{Role::Info};
}

const ArmSource* Plan::sourceOf(const Arm& arm) const {
    const auto found = build.arms.find(sameBuild ? arms.against() : arm);
    return found == build.arms.end() ? nullptr : &found->second;
}

bool Plan::holdsSweepTo(const Gate& gate) const {
    return isSweep() && method.gatesSweeps() && gate.decides() &&
           (gate.limitIsWritten || sweep.thresholdIsWritten);
}

} // namespace pairbench
