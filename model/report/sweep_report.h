#pragma once

#include "model/report/report.h"
#include "model/sweep/diff.h"

namespace pairbench {

/// A sweep's values, or those of a paired campaign's candidate.
Snapshot snapshotOf(const Summary& summary);

/// Empty unless it is a finished sweep that has a baseline.
std::optional<Diff> diffAgainstBaseline(const Summary& summary);

/// What a finished sweep shows besides its values: its grid, and how it stands to references and to the
/// baseline.
Report sweepReport(const Summary& summary);

/// The facts of a stored system state, by names such as "gpus 0 driver_version".
std::map<QString, QString> flatFacts(const Json& system);

} // namespace pairbench
