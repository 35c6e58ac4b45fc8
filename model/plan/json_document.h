#pragma once

#include "model/plan/node.h"

namespace pairbench {

/// Unlike parseJson(), keeps line numbers and refuses a repeated key.
Result<Node> parseJsonDocument(const QString& text);

} // namespace pairbench
