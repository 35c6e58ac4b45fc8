#pragma once

#include "model/plan/plan.h"

namespace pairbench {

constexpr int manifestFormat = 1;
inline const std::string manifestFormatKey = "$format";

/// A manifest's document: an object of workload id to entry, and perhaps `$format`.
Result<Json> loadManifest(const QString& path);

QStringList workloadsOf(const Json& manifest);

/// Its workloads must be exactly those that run: leaving out a control would be too easy.
Result<void> checkManifestCovers(const Json& manifest, const QStringList& workloads);

/// Reads a report that a manifest names. Its hash is that of its bytes.
QualityReport loadQualityReport(const QString& path);

ManifestEntry entryOf(const Json& manifest, const QString& workload);

/// A manifest with the quality reports that it names, as they were when a campaign started.
struct FrozenManifest {
    Json document;
    Json reports = Json::object(); // by path as written: {sha256, text} or {sha256, base64}, or {error}
};

Result<FrozenManifest> freezeManifest(const Plan& plan);

/// Gives each workload its claim, and the controls of a runtime comparison their wider default limit.
void applyManifest(const FrozenManifest& manifest, Plan& plan);

} // namespace pairbench
