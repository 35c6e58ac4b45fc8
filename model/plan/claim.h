#pragma once

#include "model/core/arm.h"
#include "model/core/json.h"
#include "model/plan/manifest_entry.h"

namespace pairbench {

/// A quality report as it was when the campaign started.
struct QualityReport {
    QString sha256;
    Json content;
    QString error{}; // in English: why it could not be read
};

/// What a manifest says about one workload.
struct Claim {
    ManifestEntry entry;
    PerArm<QualityReport> reports{};
    bool isRuntimeComparison = false;
    /// For a campaign of another tool, which kept no manifest: what that tool held against the evidence.
    std::optional<QStringList> recordedReasons{};
};

constexpr double runtimeControlLimit = 1.05;

constexpr int leastPairsToQualify(bool runtimeComparison) {
    return runtimeComparison ? 5 : 3;
}

} // namespace pairbench
