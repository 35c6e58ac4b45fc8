#pragma once

#include "model/store/store.h"

#include <map>

namespace pairbench {

/// A file's name within its campaign, and its SHA-256.
using Checksums = std::map<QString, QString>;

/// In the format of sha256sum.
QByteArray checksumsText(const Checksums& sums);
Result<Checksums> readChecksums(const CampaignFolder& folder);

/// Records the header, the journal and the summary as they are now.
Result<void> sealCampaign(const CampaignFolder& folder);

/// A relative path that stays inside whatever folder it starts from.
bool isContainedPath(const QString& path);

} // namespace pairbench
