#pragma once

#include "model/core/problem.h"

namespace pairbench {

/// Text as people save it (UTF-8, or UTF-16 with a byte-order mark; any line ending) with plain newlines.
/// Other encodings are refused with the line, since guessing one could change a path.
Result<QString> decodeTextFile(const QByteArray& bytes);

/// UTF-8 from within a file. Qt would take a U+FEFF at its start for a byte-order mark, and drop it.
QString exactText(std::string_view utf8);

} // namespace pairbench
