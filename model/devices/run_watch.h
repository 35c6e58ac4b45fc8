#pragma once

#include "model/core/measurement.h"
#include "model/core/observation.h"
#include "model/devices/run_account.h"
#include "model/devices/tolerance.h"
#include "model/process/boundary.h"

#include <deque>

namespace pairbench {

/// Turns the samples around one run into what can be said about it.
class RunWatch {
public:
    struct Terms {
        DeviceInfo device;
        Tolerance tolerance;
        int launcher = 0;
        Reach reach = Reach::OwnTree;
        Text doubt{}; // what is known beforehand to keep it from being clean
        std::optional<double> othersLoadBefore{};
        std::map<int, double> background{}; // the steady load of a desktop's programs, by pid
    };

    /// `before` is the latest sample from before the run.
    RunWatch(Terms terms, const DeviceSample& before, double started);

    const DeviceInfo& device() const { return m_terms.device; }
    /// Also those from after the run, since a driver may report late.
    void add(const DeviceSample& sample);
    void end(const Span& run);

    /// Whether strangers have worked so long already that a run of the expected length cannot count. If so,
    /// the run stays disturbed however short it turns out.
    bool giveUpIfLost(double expectedSeconds);
    bool hasSampleAfterEnd() const { return m_live.isPastEnd; }
    /// Whether the driver is late with its report on the run's end.
    bool awaitsNews() const {
        return m_live.isPastEnd && m_live.reportedUntil < m_run.to && m_endedBy.empty();
    }
    /// Whether a late report could still show a stranger.
    bool awaitsNewsOfOthers() const;

    bool usedDevice() const;
    Observation observation() const;
    /// Peak GPU memory and energy, as far as the samples give them.
    std::vector<Measurement> sampledMetrics() const;

private:
    struct Users;
    Users usersOver(double seconds) const;
    const RunAccount::Use* loneNewcomer() const;
    Text doubtAbout(const Users& users) const;
    GpuActivity activity(const Users& users) const;

    Terms m_terms;
    DeviceSample m_before;
    Span m_run;
    RunAccount m_live;
    // News of the run's end can come late, so the latest samples are kept, and counted again then.
    RunAccount m_settled;
    std::deque<DeviceSample> m_tail;
    std::vector<DeviceClient> m_endedBy;
};

} // namespace pairbench
