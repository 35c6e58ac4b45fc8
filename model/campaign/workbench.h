#pragma once

#include "model/builds/build_cache.h"
#include "model/core/hashing.h"
#include "model/devices/machine.h"
#include "model/process/environment.h"
#include "model/process/launcher.h"
#include "model/store/store.h"

namespace pairbench {

/// What the engine needs from its surroundings. The programs wire it up once; the engine reads no globals.
struct Workbench {
    Store store;
    QString launcher;        // the path of pairbench-launch
    Environment environment; // what workloads inherit
    QString lockFolder;
    Machine machine{};
    QString buildFolder = store.root() + "/builds";

    QString cacheFolder{};     // the user's own, which lies in no checkout
    QString bundledCompiler{}; // as a BuildRecipe has it
    /// What runs a device's workloads. Unless this is set, a launcher does.
    std::function<std::unique_ptr<Executor>()> makeExecutor{};

    std::unique_ptr<Executor> newExecutor() const {
        return makeExecutor ? makeExecutor() : std::make_unique<Launcher>(launcher);
    }
    BuildCache buildCache() const {
        return BuildCache(buildFolder, cacheFolder.isEmpty()
                                           ? QString()
                                           : cacheFolder + "/builds-" + sha256(buildFolder.toUtf8()).left(8));
    }
    /// The GPU workload that comes with Pairbench, unless it was built without Vulkan.
    QString matmul() const { return program() + "-matmul"; }
    /// The command line's program, which lies beside the launcher.
    QString program() const { return launcher.section('/', 0, -2) + "/pairbench"; }
};

} // namespace pairbench
