#pragma once

#include "model/core/files.h"
#include "model/store/store.h"

namespace pairbench {

/// Others see the campaign as paused while the descriptor is open. A lock, so a crash leaves nothing behind.
Result<FileDescriptor> markPaused(const CampaignFolder& folder);
bool isPaused(const CampaignFolder& folder);

} // namespace pairbench
