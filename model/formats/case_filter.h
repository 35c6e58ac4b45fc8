#pragma once

#include <QStringList>

namespace pairbench {

/// The arguments that have a tool run these cases, or for none, all. It may run more, but never fewer.
using CaseFilter = QStringList (*)(const QStringList& cases);

/// As POSIX, PCRE, Go and Rust all read it.
QString escapedInPattern(const QString& text);
/// One regular expression that matches a whole name if any of these does.
QString anyOfPatterns(const QStringList& patterns);

QStringList patternForNames(const QStringList& cases);

} // namespace pairbench
