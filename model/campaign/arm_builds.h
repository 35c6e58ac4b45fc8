#pragma once

#include "model/campaign/job.h"
#include "model/core/source_build.h"
#include "model/plan/secrets.h"
#include "model/process/environment.h"
#include "model/store/store.h"

namespace pairbench {

/// A build that an earlier campaign measured, to be used in place of what its revision means today.
struct EarlierBuild {
    SourceBuild build;
    QString patchFile;
    bool isExact = true; // else only its source is wanted, built as it would be today
};
using EarlierBuilds = std::map<Arm, EarlierBuild>;

/// Builds that stay in the cache, and serve no other campaign, for as long as this lives.
struct ArmBuilds {
    SourceBuilds made;
    std::map<Arm, QByteArray> patches;
    std::vector<FileDescriptor> leases;
};

/// The commit of each arm that has a revision. Builds nothing.
Checked<std::map<Arm, Commit>> resolveRevisions(const Plan& plan, const Environment& environment);

/// Takes each arm's build from the cache, or makes it there.
Checked<ArmBuilds> buildArms(const Plan& plan, const EarlierBuilds& earlier, const Secrets& secrets,
                             const Job& job);

/// For a campaign on a cluster, whose tasks may be using them: keeps in the cache those that are still there.
ArmBuilds holdBuilds(const SourceBuilds& builds);

/// Keeps the patches and the build logs with the campaign.
Result<void> saveBuildRecords(const ArmBuilds& builds, const CampaignFolder& folder, Secrets& secrets);

} // namespace pairbench
