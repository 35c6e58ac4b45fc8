#pragma once

#include "model/campaign/open_campaign.h"
#include "model/ledger/campaign_events.h"
#include "model/runner/lane.h"

#include <deque>

namespace pairbench {

class DeviceMonitor;
struct RunContext;

/// Hands out the campaign's devices: each to one workload at a time, and only while no other Pairbench has
/// it.
class LanePool {
public:
    explicit LanePool(RunContext& context);

    // Not a bare pointer: g++ 12 cannot compile a task of std::expected<T*>.
    struct Lease {
        Lane* lane = nullptr; // null after a stop
    };

    /// Waits for a free device; a problem when none is usable.
    QCoro::Task<Result<Lease>> acquire();
    /// A device that stayed busy is not handed out again.
    void release(Lane& lane, bool stayedBusy = false);

    /// Null when there is none any more.
    void sampleWith(DeviceMonitor* monitor) { m_monitor = monitor; }
    void addSample(const DeviceSample& sample);
    void interrupt();

private:
    struct Entry {
        explicit Entry(Lane::Setup setup) : lane(std::move(setup)) {}

        Lane lane;
        std::optional<FileDescriptor> lock;
        bool inUse = false;
        bool ready = false; // its launcher runs, and it has passed the probe
        bool excluded = false;
    };

    Result<Entry*> claimFree(bool insistOnIdle);
    Text describeObstacles();
    QCoro::Task<Result<void>> makeReady(Entry* entry);
    QCoro::Task<Result<std::optional<Text>>> probe(Lane* lane);
    bool isAnyInUse() const;

    RunContext& m_context;
    const OpenCampaign& m_campaign;
    const Workbench& m_workbench;
    CampaignEvents& m_events;
    std::stop_token m_stop;
    std::deque<Entry> m_entries;
    Wakeup m_wakeup;
    DeviceMonitor* m_monitor = nullptr;
    bool m_ignoresLocks = false; // the user has skipped a wait for one
};

} // namespace pairbench
