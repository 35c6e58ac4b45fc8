#include "model/ledger/progress.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"

namespace pairbench {

void Countdown::update(const Summary& summary) {
    m_progress = progressOf(summary);
    if (m_running)
        m_running->restart();
}

void Countdown::hold(bool isHeld) {
    m_progress = now();
    m_running = isHeld ? std::nullopt : std::optional(Stopwatch());
}

Progress Countdown::now() const {
    Progress progress = m_progress;
    if (progress.secondsLeft && m_running)
        progress.secondsLeft = std::max(*progress.secondsLeft - m_running->seconds(), 1.0);
    return progress;
}

Text Progress::timeLeftText() const {
    return secondsLeft ? Text::tr("about %1 left").with(formatDuration(std::ceil(*secondsLeft))) : Text();
}

Progress progressOf(const Summary& summary) {
    Progress progress;
    double seconds = 0;
    int finished = 0;
    int finishedPairs = 0;
    int active = 0;
    for (const auto& workload : summary.workloads) {
        progress.pairsDone += workload->pairs;
        seconds += workload->elapsedSeconds;
        finished += workload->isComplete() ? 1 : 0;
        finishedPairs += workload->isComplete() ? workload->pairs : 0;
        active += !workload->stopReason && workload->pairs > 0 ? 1 : 0;
    }
    double left = 0;
    for (const auto& workload : summary.workloads) {
        // A workload that has not begun is taken to be like those that have.
        const bool begun = workload->pairs > 0 || workload->stopReason;
        const int expected = begun || finished == 0
                                 ? workload->expectedPairs
                                 : std::max(workload->expectedPairs, finishedPairs / finished);
        const double perPair = workload->pairs > 0
                                   ? workload->elapsedSeconds / workload->pairs
                                   : seconds / static_cast<double>(std::max<qint64>(progress.pairsDone, 1));
        progress.pairsExpected += expected;
        left += (expected - workload->pairs) * perPair;
    }
    if (progress.pairsDone > 0 && !summary.isFinished())
        progress.secondsLeft = left / std::max(active, 1);
    return progress;
}

Text describeRun(const QString& workload, const RunSlot& slot) {
    return (slot.warmup ? Text::tr("%1, warm-up %2, %3") : Text::tr("%1, pair %2, %3"))
        .with(workload, slot.pair + 1, armName(slot.arm));
}

} // namespace pairbench
