#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

struct ExtendRequest {
    std::optional<int> pairs{}; // by default as many again as the plan allows; with `seconds`, all there are
    std::optional<double> seconds{};
    QStringList only{};
    QString caseGlob = "*";
};

Json toJson(const ExtendRequest& request);
/// Throws std::exception on a key that is absent or of the wrong type.
ExtendRequest extendRequestFromJson(const Json& json);

/// Opens a campaign with more pairs allowed for what is undecided. Nothing is written unless it can go on.
Checked<OpenCampaign> extendCampaign(const CampaignFolder& folder, const ExtendRequest& request,
                                     const Job& job);

} // namespace pairbench
