#pragma once

#include <QFile>
#include <QString>

namespace pairbench::test {

/// Other projects' files and recorded answers, which are not part of this repository; see
/// docs/development.md.
inline QString sharedPath(const QString& name) {
    return qEnvironmentVariable("PAIRBENCH_SHARED", SOURCE_FOLDER "/../shared") + '/' + name;
}

} // namespace pairbench::test
