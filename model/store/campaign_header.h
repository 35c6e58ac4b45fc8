#pragma once

#include "model/core/arm.h"
#include "model/core/build_identity.h"
#include "model/evidence/manifest.h"
#include "model/evidence/system_record.h"
#include "model/plan/plan_reader.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// The newest. A campaign has format 1 until it is extended, since only then a reader needs to know more.
constexpr int campaignFormat = 2;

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
    std::vector<EarlierVerdict> judgedBefore{};

    double started() const { return imported ? imported->measured : id.toDouble() / 1e9; }
};

/// Durable when it returns.
Result<void> writeHeader(const CampaignFolder& folder, const CampaignHeader& header, const QString& name);

/// Before its journal gets an extension.
Result<void> markExtended(const CampaignFolder& folder);

/// Refuses a newer format or method, and a frozen plan that was edited.
Result<CampaignHeader> readHeader(const CampaignFolder& folder);

} // namespace pairbench
