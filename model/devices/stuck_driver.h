#pragma once

namespace pairbench {

/// Call it on giving up a thread that is inside a driver's library. The process then ends without its
/// libraries' clean-up, which would wait for that thread or free what it uses.
void skipCleanUpAtExit();

} // namespace pairbench
