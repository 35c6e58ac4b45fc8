#pragma once

#include <QString>

namespace pairbench {

/// The compiler that the runtime of the scripts' consumers brings along among its native libraries.
inline const QString scriptsCompilerLibrary = QStringLiteral("libloomc.so");

} // namespace pairbench
