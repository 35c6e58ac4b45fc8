#pragma once

#include "model/core/hashing.h"

#include <map>

namespace pairbench {

/// A path that exists stands for itself. Else `*`, `?` and `[…]` match within a name, and `**` across
/// folders.
QStringList expandGlob(const QString& pattern);

struct HashedFiles {
    QString sha256; // of a single file, or of the names and hashes of them all
    std::map<QString, QString>
        files; // the files, or where they are too many to list in every record, the whole
};

/// Of a file, a folder or a glob. It must name something.
Result<HashedFiles> hashNamed(const QString& named, HashCache& hashes);

} // namespace pairbench
