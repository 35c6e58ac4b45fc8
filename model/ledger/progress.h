#pragma once

#include "model/core/clock.h"
#include "model/core/run_record.h"
#include "model/verdict/summary.h"

namespace pairbench {

struct Progress {
    qint64 pairsDone = 0;
    qint64 pairsExpected = 0; // a guess under `pairs: auto`
    std::optional<double> secondsLeft;

    double fraction() const {
        return pairsExpected > 0 ? static_cast<double>(pairsDone) / static_cast<double>(pairsExpected) : 0;
    }

    /// "about 2 min 5 s left"; empty while there is nothing to go by.
    Text timeLeftText() const;
};

/// The latest progress, with its time left counted down while work is being done.
class Countdown {
public:
    void update(const Summary& summary);
    /// During a wait or a pause.
    void hold(bool isHeld);
    Progress now() const;

private:
    Progress m_progress;
    std::optional<Stopwatch> m_running{Stopwatch()};
};

Progress progressOf(const Summary& summary);

/// "decode, pair 3, candidate"
Text describeRun(const QString& workload, const RunSlot& slot);

} // namespace pairbench
