#pragma once

#include "model/campaign/device_choice.h"
#include "model/campaign/workbench.h"
#include "model/core/hashing.h"
#include "model/devices/device.h"
#include "model/evidence/identity.h"
#include "model/store/campaign_header.h"

namespace pairbench {

/// What preflight learnt about this machine.
struct Preflight {
    Discovered found;
    DeviceChoice choice;
    BuildIdentities identities;
    BuildIdentifier identifier;
    bool isInContainer = false;
    std::optional<FrozenManifest> manifest{};
    std::vector<Text> warnings{}; // what will keep a workload from passing, as far as is known before it runs
};

/// A cluster's devices and libraries are not those of this machine, so they are left to its tasks.
enum class Site { Here, Cluster };

/// Finds every missing program, folder, file and device before anything runs. Runs no command of the plan
/// (a Python that one names is asked where its packages are), and writes nothing.
Checked<Preflight> preflight(const Plan& plan, const Workbench& workbench, Site site,
                             const std::stop_token& stop = {});

} // namespace pairbench
