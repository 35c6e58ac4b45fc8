#include "model/devices/stuck_driver.h"

#include <cstdio>
#include <cstdlib>

namespace pairbench {

void skipCleanUpAtExit() {
    // The handler that was registered last runs first.
    ::on_exit(
        [](int status, void*) {
            std::fflush(stdout);
            std::_Exit(status);
        },
        nullptr);
}

} // namespace pairbench
