#pragma once

#include "model/core/run_record.h"
#include "model/devices/device.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// One line of the self-test. Its words name no process, user or path.
struct SelftestCheck {
    enum class Kind { Sensor, Pin, OwnWork, Stranger, SameBuild, Slowdown };
    enum class Status { Passed, Failed, NotTried };

    Kind kind;
    Status status;
    Text detail;
};
constexpr auto namesOf(SelftestCheck::Kind) {
    return std::array{"sensor", "pin", "own_work", "stranger", "same_build", "slowdown"};
}
constexpr auto namesOf(SelftestCheck::Status) {
    return std::array{"passed", "failed", "not_tried"};
}

constexpr int plantedPercent = 10;

// Each of these takes a valid run of the matrix product, or a finished campaign.

/// `samples` reach from before the run until well after it.
SelftestCheck checkSensor(const RunRecord& run, const std::vector<DeviceSample>& samples);
SelftestCheck checkPin(const RunRecord& run, const DeviceInfo& gpu);
SelftestCheck checkOwnWork(const RunRecord& run, const std::vector<DeviceSample>& samples);
SelftestCheck checkStranger(const RunRecord& run, int strangerPid);
SelftestCheck checkSameBuild(const WorkloadResult& result);
SelftestCheck checkSlowdown(const WorkloadResult& result);

} // namespace pairbench
