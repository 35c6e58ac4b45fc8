#pragma once

#include "model/store/store.h"

#include <map>

namespace pairbench {

// A bundle is a zip file that holds a campaign's folder.

/// Whether the file starts as a zip file does.
bool isBundle(const QString& path);

/// Packs the named files of `folder`, the `generated` ones, and the checksums of them all.
Result<void> packBundle(const QString& path, const CampaignFolder& folder, const QStringList& names,
                        std::map<QString, QByteArray> generated);

/// Writes only regular files, and only inside `folder`, which must be empty.
Result<void> unpackBundle(const QString& path, const QString& folder);

} // namespace pairbench
