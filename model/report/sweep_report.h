#pragma once

#include "model/report/report.h"
#include "model/sweep/diff.h"

namespace pairbench {

/// A sweep's values, or those of the first arm that a campaign holds against its reference.
Snapshot snapshotOf(const Summary& summary);

/// Empty unless it is a finished sweep that has a baseline.
std::optional<Diff> diffAgainstBaseline(const Summary& summary);

/// What a finished sweep shows besides its values: its grid, and how it stands to references and to the
/// baseline.
Report sweepReport(const Summary& summary);

} // namespace pairbench
