#pragma once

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

    /// The command line's program, which lies beside the launcher.
    QString program() const { return launcher.section('/', 0, -2) + "/pairbench"; }
};

} // namespace pairbench
