#pragma once

#include "model/campaign/workbench.h"

namespace pairbench {

/// The far end of an SSH connection. It reads an order, sees that it is carried out, and sends the campaign's
/// files as they grow. It may be cut off at any time: the campaign does not depend on it.
void serveOrder(int input, const std::function<bool(const Json&)>& send, const Workbench& workbench);

} // namespace pairbench
