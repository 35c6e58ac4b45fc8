#pragma once

#include "model/plan/node.h"

namespace pairbench {

// For editors: these take any document, valid or not.

/// The arms that have an entry of their own.
QStringList writtenArms(const Node& document);
/// Those of a matrix too.
QStringList allArmsOf(const Node& document);

/// Wherever the plan names the arm. An empty name removes it.
Node withArmRenamed(Node document, const QString& name, const QString& newName);
/// With an empty entry under a free name, and the first arm's command where each has its own.
Node withArmAdded(Node document);

} // namespace pairbench
