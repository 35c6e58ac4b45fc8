#pragma once

#include "model/core/arm.h"
#include "model/core/build_identity.h"
#include "model/evidence/manifest.h"
#include "model/plan/plan_reader.h"
#include "model/store/store.h"

namespace pairbench {

constexpr int campaignFormat = 1;

using BuildIdentities = std::map<QString, PerArm<std::optional<BuildIdentity>>>; // by workload

/// campaign.json: all that is fixed when a campaign starts.
struct CampaignHeader {
    QString id;
    QString label;
    PlanSource source;
    RunOptions options;
    BuildIdentities identities;
    Json system;
    std::optional<FrozenManifest> manifest{};

    double started() const { return id.toDouble() / 1e9; }
};

/// Durable when it returns.
Result<void> writeHeader(const CampaignFolder& folder, const CampaignHeader& header, const QString& name);

/// Refuses a newer format or method, and a frozen plan that was edited.
Result<CampaignHeader> readHeader(const CampaignFolder& folder);

} // namespace pairbench
