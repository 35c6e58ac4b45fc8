#pragma once

#include "model/core/files.h"
#include "model/store/store.h"

namespace pairbench {

/// Others see the campaign as paused while the descriptor is open. A lock, so a crash leaves nothing behind.
Result<FileDescriptor> markPaused(const CampaignFolder& folder);
bool isPaused(const CampaignFolder& folder);

/// Whether it went to another host or to Slurm, and nobody here has seen it stop since.
void markSentAway(const CampaignFolder& folder, bool isAway);
bool isSentAway(const CampaignFolder& folder);

/// Other Pairbench processes in words, with the campaign that the first runs or else its user.
Text describeHolders(const std::vector<int>& pids);

} // namespace pairbench
