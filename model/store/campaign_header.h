#pragma once

#include "model/core/arm.h"
#include "model/core/build_identity.h"
#include "model/evidence/manifest.h"
#include "model/evidence/system_record.h"
#include "model/plan/plan_reader.h"
#include "model/store/store.h"

namespace pairbench {

constexpr int campaignFormat = 1;

using BuildIdentities = std::map<QString, PerArm<std::optional<BuildIdentity>>>; // by workload

/// Where the results came from, when Pairbench did not run them.
struct ImportOrigin {
    QString path;
    QString sha256; // of what was read, so that it is not imported twice
    double measured = 0;
};

/// campaign.json: all that is fixed when a campaign starts.
struct CampaignHeader {
    QString id;
    QString label;
    PlanSource source;
    RunOptions options;
    BuildIdentities identities;
    SystemRecord system;
    std::optional<FrozenManifest> manifest{};

    std::shared_ptr<const Snapshot> baseline{}; // what a sweep is held against
    std::optional<ImportOrigin> imported{};

    double started() const { return imported ? imported->measured : id.toDouble() / 1e9; }
};

/// Durable when it returns.
Result<void> writeHeader(const CampaignFolder& folder, const CampaignHeader& header, const QString& name);

/// Refuses a newer format or method, and a frozen plan that was edited.
Result<CampaignHeader> readHeader(const CampaignFolder& folder);

} // namespace pairbench
