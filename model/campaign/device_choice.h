#pragma once

#include "model/devices/device.h"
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
};

Result<DeviceChoice> chooseDevices(const Plan& plan, const std::vector<DeviceInfo>& devices,
                                   const Environment& inherited);

} // namespace pairbench
