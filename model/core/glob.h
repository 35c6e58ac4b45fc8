#pragma once

#include <QStringView>

namespace pairbench {

/// `*` is any text and `?` any one character. Slashes and brackets are ordinary: case names hold them.
bool matchesGlob(QStringView pattern, QStringView text);

} // namespace pairbench
