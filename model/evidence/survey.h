#pragma once

#include "model/evidence/system_state.h"
#include "model/process/environment.h"

namespace pairbench {

/// Something that would disturb a measurement, or hide a disturbance. Pairbench changes none of it itself.
struct Advice {
    QString code;
    Text finding;
    Text remedy;
};

/// The machine as it is now.
struct Survey {
    SystemState system;
    std::vector<DeviceSample> samples; // one for each device
    std::vector<Advice> advice;
};

/// Finds and samples every device. Blocks for half a second or more.
Survey surveyMachine(const Machine& machine, const Environment& environment);

std::vector<Advice> adviseOn(const SystemState& system, const std::vector<DeviceSample>& samples,
                             const Environment& environment);

} // namespace pairbench
