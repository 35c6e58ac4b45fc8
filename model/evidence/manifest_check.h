#pragma once

#include "model/core/build_identity.h"
#include "model/plan/claim.h"

namespace pairbench {

struct ManifestFault {
    QString reason; // fixed English words, which promotion contracts quote
    std::vector<ManifestKey> fields;
    Text hint;
    bool isOmission = false;

    QString paths() const;
};

/// What an arm was seen to run.
struct RanBuild {
    RanBuild(Arm arm, const BuildIdentity& identity) : RanBuild(std::move(arm), toJson(identity)) {}
    /// From a run's record, whoever wrote it.
    RanBuild(Arm arm, const Json& record)
        : arm(std::move(arm)),
          binary(memberOf(record, "binary_sha256")),
          libraries(memberOf(record, "runtime_sha256")) {}

    Arm arm;
    Json binary;
    Json libraries;
};

/// Everything that keeps one workload's entry from describing these runs, the deciding fault first.
std::vector<ManifestFault> findManifestFaults(const ManifestEntry& entry,
                                              const std::vector<RanBuild>& runs = {});

/// The same for the quality reports that an entry names: each must be there, and still have its hash.
std::vector<ManifestFault> findReportFaults(const ManifestEntry& entry, const PerArm<QualityReport>& reports);

/// Why an arm's report does not vouch for its binary under the entry's oracle; empty when it does.
Text findQualityFault(const ManifestEntry& entry, const Arm& arm, const Json& report);

QString librariesMismatchReason(const Arm& arm);

} // namespace pairbench
