#pragma once

#include "model/plan/claim.h"

namespace pairbench {

/// What must be said about the conditions of a comparison.
inline const QStringList comparisonFields{"workload",          "model_identity",    "input_identity",
                                          "cache_state",       "allocation_policy", "timed_scope",
                                          "hardware_identity", "oracle_identity"};

struct ManifestFault {
    QString reason;     // fixed English words, which promotion contracts quote
    QStringList fields; // such as baseline.binary_sha256
    Text hint;
    bool isOmission = false;
};

/// Everything that keeps one workload's entry from describing these runs, the deciding fault first.
/// Each run is a record with `arm`, `binary_sha256` and `runtime_sha256`.
std::vector<ManifestFault> findManifestFaults(const Json& entry, const Json& runs = Json::array());

/// The same for the quality reports that an entry names: each must be there, and still have its hash.
std::vector<ManifestFault> findReportFaults(const Json& entry, const PerArm<QualityReport>& reports);

/// Why an arm's report does not vouch for its binary under the entry's oracle; empty when it does.
Text findQualityFault(const Json& entry, Arm arm, const Json& report);

QString librariesMismatchReason(Arm arm);

/// Null, false, zero and anything empty say nothing.
bool isStated(const Json& value);

} // namespace pairbench
