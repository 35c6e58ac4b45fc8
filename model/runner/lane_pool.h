#pragma once

#include "model/campaign/open_campaign.h"
#include "model/ledger/campaign_events.h"
#include "model/runner/lane.h"

#include <deque>

namespace pairbench {

/// Hands out the campaign's devices: each to one workload at a time, and only while no other Pairbench has
/// it.
class LanePool {
public:
    LanePool(const OpenCampaign& campaign, const Workbench& workbench, CampaignEvents& events,
             CampaignClock clock, std::stop_token stop);

    // Not a bare pointer: g++ 12 cannot compile a task of std::expected<T*>.
    struct Lease {
        Lane* lane = nullptr; // null after a stop
    };

    /// Waits for a free device; a problem when none is usable.
    QCoro::Task<Result<Lease>> acquire();
    void release(Lane& lane);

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
    QCoro::Task<Result<void>> makeReady(Entry* entry);
    QCoro::Task<Result<std::optional<Text>>> probe(Lane* lane);
    bool isAnyInUse() const;

    const OpenCampaign& m_campaign;
    const Workbench& m_workbench;
    CampaignEvents& m_events;
    std::stop_token m_stop;
    std::deque<Entry> m_entries;
    Wakeup m_wakeup;
};

} // namespace pairbench
