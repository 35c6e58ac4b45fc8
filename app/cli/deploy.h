#pragma once

#include "model/campaign/workbench.h"

namespace pairbench {

/// On a terminal, offers to copy Pairbench to a host whose problems that would end. True once it is there.
bool offerDeployment(const QString& host, const Problems& problems, const Workbench& workbench);

} // namespace pairbench
