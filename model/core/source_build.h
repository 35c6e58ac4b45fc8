#pragma once

#include "model/core/arm.h"
#include "model/core/json.h"

namespace pairbench {

struct Commit {
    QString hash;
    QString subject{};

    /// "1a2b3c4d5e Speed up the parser"
    QString label() const { return (hash.left(10) + ' ' + excerpt(subject)).trimmed(); }
};

/// An arm's build from git, as a campaign records it.
struct SourceBuild {
    QString revision; // as it was asked for
    Commit commit;
    QString patchSha256{}; // of the uncommitted edits; empty without any
    QString folder{};
    Json identity{}; // the fields of a manifest's arm that do not depend on the workload

    bool hasOverlay = false; // the patch brings files of the candidate

    Text label() const;
};

using SourceBuilds = std::map<Arm, SourceBuild>;

Json toJson(const SourceBuilds& builds);
/// Throws std::exception on a key that is absent or of the wrong type.
SourceBuilds buildsFromJson(const Json& json);

} // namespace pairbench
