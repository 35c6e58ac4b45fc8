#pragma once

#include "model/formats/tool_output.h"
#include "model/plan/plan_reader.h"
#include "model/store/store.h"
#include "model/sweep/snapshot.h"

namespace pairbench {

/// Of a result file, a folder of results, or a campaign as Store::find() names it.
Checked<Snapshot> loadSnapshot(const QString& reference, const Store& store, const FileReading& how = {});

/// What `reference` is held against when nothing else is named: the pin of its plan, or for a result file the
/// latest pin.
Checked<Snapshot> loadDefaultBaseline(const QString& reference, const Store& store);

/// What a sweep that starts now is held against; null when there is nothing.
Checked<std::shared_ptr<const Snapshot>> findBaseline(const Plan& plan, const RunOptions& options,
                                                      const Store& store);

} // namespace pairbench
