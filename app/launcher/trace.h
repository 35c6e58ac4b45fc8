#pragma once

namespace pairbench::launcher {

/// See launchProtocol::traceFlag. Ends as the program did. Where the kernel allows no tracing, the program
/// runs all the same.
int runTraced(const char* traceFile, char** words);

} // namespace pairbench::launcher
