#pragma once

#include "model/campaign/job.h"

namespace pairbench {

/// What one task of the array does: one workload, on the devices that Slurm granted, into a journal of its
/// own. `first` is the workload of the array's task 0.
Problems runSlurmTask(const CampaignFolder& folder, size_t first, const Job& job);

/// Narrows the GPU masks to the grant, which may be nothing.
Environment withinGrant(Environment environment);

} // namespace pairbench
