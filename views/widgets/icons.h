#pragma once

#include <QIcon>

namespace pairbench {

/// A group of resources/icons/actions.svg, drawn at whatever size and in the palette of the moment.
QIcon actionIcon(const QString& name);

} // namespace pairbench
