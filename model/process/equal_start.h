#pragma once

#include "model/process/launcher.h"

namespace pairbench {

/// Pads a request until the kernel would put as much on its stack as for the `others`, padded likewise. Else
/// one arm's stack would start elsewhere in every pair, which can bias a timing by several percent.
void padToMatch(LaunchRequest& request, std::vector<LaunchRequest> others);

/// The same path with more slashes before its last part.
QString lengthened(QString path, qsizetype bytes);

} // namespace pairbench
