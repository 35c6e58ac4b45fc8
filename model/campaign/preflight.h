#pragma once

#include "model/campaign/device_choice.h"
#include "model/campaign/workbench.h"
#include "model/core/hashing.h"
#include "model/devices/device.h"
#include "model/store/campaign_header.h"

namespace pairbench {

/// What preflight learnt about this machine.
struct Preflight {
    Discovered found;
    DeviceChoice choice;
    BuildIdentities identities;
    HashCache hashes;
};

/// Finds every missing program, folder, file and device before anything runs. Runs and writes nothing.
Checked<Preflight> preflight(const Plan& plan, const Workbench& workbench, const std::stop_token& stop = {});

} // namespace pairbench
