#pragma once

#include "model/plan/plan.h"
#include "model/store/store.h"

#include <QHash>

namespace pairbench {

/// The seconds of one pair, by workload.
using PairSeconds = QHash<QString, double>;

/// How long the plan will take, going by `tried` and by the latest campaigns of the same name.
Text estimateTime(const Plan& plan, const Store& store, PairSeconds tried = {});

} // namespace pairbench
