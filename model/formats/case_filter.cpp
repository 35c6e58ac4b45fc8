#include "model/formats/case_filter.h"

#include <QRegularExpression>

namespace pairbench {

// Not QRegularExpression::escape: POSIX refuses a backslash before an ordinary character.
QString escapedInPattern(const QString& text) {
    static const QRegularExpression special(R"(([\\.^$|()[*+?{]))");
    return QString(text).replace(special, R"(\\1)");
}

QString anyOfPatterns(const QStringList& patterns) {
    return patterns.isEmpty() ? ".*" : "^(" + patterns.join('|') + ")$";
}

QStringList patternForNames(const QStringList& cases) {
    QStringList patterns;
    for (const QString& name : cases)
        patterns << escapedInPattern(name);
    return {anyOfPatterns(patterns)};
}

} // namespace pairbench
