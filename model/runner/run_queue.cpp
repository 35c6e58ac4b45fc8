#include "model/runner/run_queue.h"

namespace pairbench {

namespace {

// Beside a run this long, the driver's second costs less than a run in vain.
constexpr double longRunSeconds = 20;

void relabel(RunRecord& record, RunEvidence& watched, const Secrets& secrets) {
    record.observed = observationFromJson(secrets.maskJson(toJson(watched.observation())));
    if (record.observed.contention != Contention::Disturbed || !watched.voidsWhenDisturbed() ||
        record.isVoided() || record.ending == Ending::Cancelled)
        return;
    record.ending = Ending::Disturbed;
    record.exitCode = runCode::noMeasurement;
    record.error =
        Text::tr("the device was also used by %1").with(record.observed.contentionDetail).english();
}

} // namespace

void supersede(RunRecord& record) {
    record.ending = Ending::Superseded;
    record.exitCode = runCode::noMeasurement;
    record.isPostponed = false;
    record.error = Text::tr("an earlier run turned out not to count").english();
}

Evidence RunQueue::evidence() const {
    const Evidence stored = m_context.campaign.ledger.evidence(m_workload);
    return {stored.plan, stored.workload, m_ahead ? *m_ahead : stored.tally};
}

// A tolerance needs the first round's stored outputs, and the ledger learns a secret's aliases from the
// record.
bool RunQueue::mayBeHeld(const RunRecord& record) const {
    const Evidence stored = m_context.campaign.ledger.evidence(m_workload);
    return record.isValid() && record.wallSeconds < longRunSeconds && record.aliases.empty() &&
           !(stored.workload.tolerance && stored.tally.pairs == 0);
}

bool RunQueue::storeFirst() {
    Held first = std::move(m_held.front());
    m_held.pop_front();
    const bool wasVoided = first.record.isVoided();
    if (first.watched)
        relabel(first.record, *first.watched, m_context.campaign.secrets);
    m_context.store(first.record);
    const bool isVoidedLate = !wasVoided && first.record.isVoided() && !first.record.slot.warmup;
    if (!isVoidedLate && (m_held.empty() || !stopReasonOf(m_context.campaign.ledger.evidence(m_workload))))
        return true;
    for (Held& later : std::exchange(m_held, {})) {
        supersede(later.record);
        m_context.store(later.record);
    }
    m_ahead.reset();
    return false;
}

QCoro::Task<bool> RunQueue::add(RunRecord record, std::shared_ptr<RunEvidence> watched) {
    const bool isLate = watched && watched->onDevice.awaitsNews();
    const bool isHeld = (isLate || !isEmpty()) && mayBeHeld(record);
    if (isHeld) {
        const Evidence stored = m_context.campaign.ledger.evidence(m_workload);
        if (!m_ahead)
            m_ahead = stored.tally;
        RunRecord hoped = record;
        hoped.observed.uncontended = true;
        m_context.require(enterRun(stored.plan, stored.workload, *m_ahead, hoped));
    }
    m_held.push_back({std::move(record), isLate ? std::move(watched) : nullptr});
    if (!isHeld)
        co_return co_await drain();
    co_return storeReported();
}

bool RunQueue::storeReported() {
    while (!isEmpty() && !(m_held.front().watched && m_held.front().watched->onDevice.awaitsNews())) {
        if (!storeFirst())
            return false;
    }
    if (isEmpty())
        m_ahead.reset();
    return true;
}

QCoro::Task<bool> RunQueue::drain() {
    bool isAsScheduled = true;
    while (!isEmpty()) {
        if (const std::shared_ptr<RunEvidence> watched = m_held.front().watched)
            co_await m_lane.awaitNews(watched);
        isAsScheduled = storeFirst();
    }
    m_ahead.reset();
    co_return isAsScheduled;
}

} // namespace pairbench
