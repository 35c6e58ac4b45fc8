#include "model/core/problem.h"

#include <system_error>

namespace pairbench {

Text Problem::describe() const {
    if (file.isEmpty() && field.isEmpty() && line > 0)
        return Text::tr("line %1: %2").with(line, message);
    const QString place = line > 0 && !file.isEmpty() ? file + ':' + QString::number(line) : file;
    return Text::join({place, field, message}, ": ");
}

QString systemError(int code) {
    return QString::fromStdString(std::generic_category().message(code));
}

} // namespace pairbench
