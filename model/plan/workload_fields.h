#pragma once

#include "model/plan/field.h"

namespace pairbench {

/// A workload's keys, with the plan's `defaults` behind them.
struct WorkloadFields {
    Field own;
    Field defaults;

    /// A key that is written with no value switches its default off.
    Field operator[](const QString& key) const {
        return own[key].isWritten() || !defaults[key] ? own[key] : defaults[key];
    }
};

} // namespace pairbench
