#pragma once

#include "model/campaign/workbench.h"
#include "model/core/clock.h"
#include "model/ledger/campaign_events.h"

#include <atomic>
#include <stop_token>

namespace pairbench {

/// What the user wants of work under way. Any thread may set them.
struct Controls {
    std::stop_source stop;
    std::atomic<bool> pause = false;
    std::atomic<int> skips = 0;      // each ends the waits that are under way
    std::atomic<int> prolongs = 0;   // each adds to their time
    std::atomic<bool> leave = false; // comes with a stop: what runs elsewhere is to go on without us
};

/// The surroundings of work that blocks a thread of its own.
struct Job {
    const Workbench& workbench;
    CampaignEvents& events;
    Controls& controls;
    double began = CampaignClock().now();

    bool isStopped() const { return controls.stop.stop_requested(); }
    std::stop_token stopToken() const { return controls.stop.get_token(); }
    /// A stop cuts it short.
    void sleep(double seconds) const;
};

using Work = std::function<CampaignOutcome(const Job&)>;

/// What became of work that could not start.
CampaignOutcome notStarted(const Problems& problems, const Job& job);

} // namespace pairbench
