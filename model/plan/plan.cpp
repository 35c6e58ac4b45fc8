#include "model/plan/plan.h"

#include "model/core/glob.h"

namespace pairbench {

bool MetricEntry::matches(const MetricKey& key, bool main) const {
    // A pattern is about what the workload reports, not what is recorded beside it.
    const bool named = name.isEmpty()      ? main
                       : !hasNamePattern() ? name == key.name
                                           : matchesGlob(name, key.name) &&
                                                 (main || !resourceMetrics::all.contains(key.name));
    return named && matchesGlob(caseGlob, key.caseName);
}

Gate Workload::gateOf(const MetricKey& key, bool main) const {
    for (const MetricEntry& entry : metrics) {
        if (entry.matches(key, main))
            return entry.gate;
    }
    return main ? gate : Gate{Role::Info};
}

std::vector<Arm> Plan::armOrder(int pair) const {
    if (isSweep() || firstArmOf(pair, openingArm) == arms.front())
        return arms;
    return {arms.rbegin(), arms.rend()};
}

} // namespace pairbench
