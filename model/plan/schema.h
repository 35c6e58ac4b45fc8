#pragma once

#include <QByteArray>

namespace pairbench {

/// The JSON Schema of a plan, for editors.
QByteArray planSchema();

} // namespace pairbench
