#pragma once

#include "model/plan/plan.h"

namespace pairbench {

RemotePolicy readRemotePolicy(const Field& remote);
SlurmPolicy readSlurmPolicy(const Field& slurm);

} // namespace pairbench
