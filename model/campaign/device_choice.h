#pragma once

#include "model/devices/pinning.h"
#include "model/plan/plan.h"
#include "model/process/environment.h"

#include <set>

namespace pairbench {

/// The devices that a plan may use on this machine.
struct DeviceChoice {
    std::vector<DeviceInfo> candidates; // best first
    bool parallel = false;              // else the first that is free serves the whole campaign
    std::set<Vendor> unplaced;          // behind an inherited mask that could not be resolved
    std::vector<Text> notes;
    std::optional<DeviceInfo> standIn{}; // the CPU, which is judged while runs leave built-in graphics alone
    std::map<QString, GpuPin> pins{};    // by device
};

Result<DeviceChoice> chooseDevices(const Plan& plan, const Discovered& found, const Environment& inherited);

} // namespace pairbench
