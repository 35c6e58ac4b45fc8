#pragma once

#include "model/campaign/job.h"
#include "model/evidence/system_state.h"
#include "model/inquiry/selftest_checks.h"
#include "model/report/report.h"

namespace pairbench {

struct Selftest {
    std::optional<DeviceInfo> gpu;
    SystemState system;
    std::vector<SelftestCheck> checks{};
    double seconds = 0;

    int count(SelftestCheck::Status status) const;
};

/// Runs the matrix product in real campaigns, which are kept nowhere, and calls `told` after each check.
/// `device` is as in a plan. A problem means that there is no such device, or that its driver fails.
Result<Selftest> runSelftest(const QString& device, const Job& job,
                             const std::function<void(const Selftest&)>& told);

// Neither of these holds a name, a path or a serial number.
Report reportOf(const Selftest& selftest);
Json toJson(const Selftest& selftest);

} // namespace pairbench
