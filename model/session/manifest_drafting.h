#pragma once

#include "model/campaign/job.h"
#include "model/evidence/manifest_check.h"
#include "model/plan/plan_source.h"

namespace pairbench {

/// What only the user knows. Each holds for every workload.
struct ManifestAnswers {
    std::map<ComparisonField, QString> conditions{};
    QString compiler{};          // of the arms that are not from git
    PerArm<QString> checkouts{}; // that those were built from
};

/// Runs each workload once, and gives the manifest with all that this shows. A `check` that passes leaves a
/// quality report in the folder `quality` beside it.
Checked<Json> draftManifest(const PlanSource& source, Json manifest, const QString& folder,
                            const ManifestAnswers& answers, const Job& job);

/// An entry's faults, without what an arm from git fills in when it is built.
std::vector<ManifestFault> openFaultsOf(const ManifestEntry& entry, const QString& folder, bool isFromGit);
/// What to do about each kind of fault in the whole manifest.
std::vector<Text> whatIsOpen(const Json& manifest, const QString& folder, bool isFromGit);

} // namespace pairbench
