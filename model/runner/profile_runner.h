#pragma once

#include "model/campaign/open_campaign.h"
#include "model/profile/explanation.h"
#include "model/profile/profiler.h"
#include "model/runner/case_choice.h"

namespace pairbench {

struct ProfileOrder {
    size_t workload = 0;
    Contrast arms;
    CaseChoice cases;
    int pairs = 0;
    const Profiler* profiler = nullptr;
    ProfiledRun run;              // its folder gets one for each run
    bool leavesOutStartUp = true; // of a server
};

/// Runs two arms in turns under a profiler, as the campaign ran them but past its journal. Blocks until it
/// has ended; after a stop it gives no problem and too few pairs.
Checked<std::vector<ProfilePair>> runProfiles(OpenCampaign& campaign, const ProfileOrder& order,
                                              const Job& job);

} // namespace pairbench
