#pragma once

#include "model/store/store.h"

namespace pairbench {

/// What people add to a campaign afterwards. It is no evidence, so it lies apart from what is checked.
struct Annotations {
    std::optional<QString> label; // in place of the one that it started with
    QString note{};
};

Annotations readAnnotations(const CampaignFolder& folder);
Result<void> writeAnnotations(const CampaignFolder& folder, const Annotations& annotations);

} // namespace pairbench
