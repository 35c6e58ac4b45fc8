#pragma once

#include "model/builds/build_cache.h"
#include "model/core/hashing.h"
#include "model/devices/machine.h"
#include "model/process/environment.h"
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

    QString cacheFolder{}; // the user's own, which lies in no checkout

    BuildCache buildCache() const {
        return BuildCache(buildFolder, cacheFolder.isEmpty()
                                           ? QString()
                                           : cacheFolder + "/builds-" + sha256(buildFolder.toUtf8()).left(8));
    }
    /// The command line's program, which lies beside the launcher.
    QString program() const { return launcher.section('/', 0, -2) + "/pairbench"; }
};

} // namespace pairbench
