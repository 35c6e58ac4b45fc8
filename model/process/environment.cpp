#include "model/process/environment.h"

#include <unistd.h>

namespace pairbench {

Environment Environment::inherited() {
    Environment environment;
    for (char** entry = environ; entry && *entry; ++entry) {
        const QByteArray text(*entry);
        if (const qsizetype equals = text.indexOf('='); equals > 0)
            environment.m_variables.insert(text.left(equals), text.mid(equals + 1));
    }
    return environment;
}

QByteArrayList Environment::entries() const {
    QByteArrayList entries;
    for (const auto& [name, value] : m_variables.asKeyValueRange())
        entries << name + '=' + value;
    return entries;
}

void keepBuildsApart(Environment& inherited) {
    for (const char* name : {"CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR", "CARGO_BUILD_BUILD_DIR",
                             "KBUILD_OUTPUT", "UV_PROJECT_ENVIRONMENT"})
        inherited.unset(name);
}

} // namespace pairbench
