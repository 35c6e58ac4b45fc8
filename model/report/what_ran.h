#pragma once

#include "model/report/report.h"

namespace pairbench {

/// Each command of each workload, once where the arms share it.
ReportTable commandsTable(const Summary& summary);
/// The commit, the command and the compiler of each arm from git.
ReportTable sourcesTable(const Summary& summary);
/// With each arm's value.
ReportTable differencesTable(const Summary& summary);

} // namespace pairbench
