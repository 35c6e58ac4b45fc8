#pragma once

#include "model/runner/lane.h"
#include "model/runner/run_context.h"

#include <deque>

namespace pairbench {

/// For a run that was scheduled on the strength of one that turned out not to count.
void supersede(RunRecord& record);

/// Holds a workload's runs back from the journal until a driver that lags has reported on them, so that the
/// next ones need not wait. Those are scheduled as if all will be well; if it is not, they are superseded.
class RunQueue {
public:
    RunQueue(RunContext& context, size_t workload, Lane& lane)
        : m_context(context), m_workload(workload), m_lane(lane) {}

    /// With the runs that are held back.
    Evidence evidence() const;
    bool isEmpty() const { return m_held.empty(); }

    /// These are false when the runs did not go as they were scheduled.
    QCoro::Task<bool> add(RunRecord record, std::shared_ptr<RunEvidence> watched);
    /// Stores the runs that the driver has reported on.
    bool storeReported();
    QCoro::Task<bool> drain();

private:
    struct Held {
        RunRecord record;
        std::shared_ptr<RunEvidence> watched;
    };

    bool mayBeHeld(const RunRecord& record) const;
    bool storeFirst();

    RunContext& m_context;
    size_t m_workload;
    Lane& m_lane;
    std::deque<Held> m_held;
    std::optional<Tally> m_ahead;
};

} // namespace pairbench
