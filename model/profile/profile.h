#pragma once

#include <QHash>
#include <QStringList>

namespace pairbench {

/// What one run spent, by call stack.
struct Profile {
    QHash<QStringList, double> costs; // the outermost caller first; without what the last one called
    double grain = 0;                 // what one sample stands for; 0 where everything is counted

    double total() const;
};

/// As people know it, and the same in every build: demangled, and without the compiler's suffixes. A function
/// without a name goes by its file.
QString functionName(std::string_view symbol, std::string_view file = {});

/// To fit a line: the innermost arguments of templates and functions give way first, then the outer scopes.
QString shortFunctionName(QString name);

} // namespace pairbench
