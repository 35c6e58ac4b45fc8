#pragma once

#include "model/core/json.h"
#include "model/process/environment.h"

namespace pairbench {

/// A git checkout by content, uncommitted changes included.
struct SourceTree {
    QString root;
    QString revision;
    nlohmann::json files; // each tracked or unignored file's state, sorted by name

    QString sha256() const;
    QStringList filesChangedSince(const SourceTree& before) const;
};

/// Of the checkout that holds `folder`. It changes nothing there.
Result<SourceTree> readSourceTree(const QString& folder, const Environment& environment);

} // namespace pairbench
