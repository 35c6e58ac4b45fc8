#pragma once

#include "model/store/campaign_header.h"

namespace pairbench {

/// The recent campaigns of a store that ran one of this plan's workloads with the same builds and commands,
/// newest first. Whoever runs until the result is green takes its risk each time.
std::vector<EarlierVerdict> findEarlierVerdicts(const CampaignHeader& header, const Plan& plan,
                                                const Store& store);

} // namespace pairbench
