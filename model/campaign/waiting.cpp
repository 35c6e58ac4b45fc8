#include "model/campaign/waiting.h"

#include "model/ledger/live_state.h"
#include "model/ledger/timeline_record.h"

#include <ranges>

namespace pairbench {

namespace {

constexpr double showingSeconds = 0.5;
constexpr double suspendedSeconds = 20; // no waiter takes this long between two questions

} // namespace

void WaitBoard::shareIn(const CampaignFolder& folder) {
    m_folder = folder;
    if (!readLiveState(folder).waits.empty()) // left by a process that was killed
        publish();
}

void WaitBoard::publish() {
    const auto shown = std::views::values(m_shown);
    const Waits waits(shown.begin(), shown.end());
    if (m_folder) {
        LiveState state = readLiveState(*m_folder);
        state.waits = waits;
        writeLiveState(*m_folder, state);
    }
    emit m_job.events.waiting(waits);
}

Waiting::Waiting(WaitBoard& board, const Terms& terms)
    : m_board(board),
      m_terms(terms),
      m_number(++board.m_count),
      m_skipsBefore(board.m_job.controls.skips),
      m_prolongsBefore(board.m_job.controls.prolongs),
      m_nextShowing(terms.isShownAtOnce ? 0
                    : terms.isRoutine   ? 20 * showingSeconds
                                        : showingSeconds) {
    m_terms.maySkip = terms.maySkip && board.m_allowsSkips;
}

Waiting::~Waiting() {
    const auto shown = m_board.m_shown.extract(m_number);
    if (shown.empty())
        return;
    if (const double now = CampaignClock().now(); m_board.m_folder)
        recordWait(*m_board.m_folder, {{now - seconds(), now}, shown.mapped().what});
    m_board.publish();
}

bool Waiting::wasSkipped() const {
    return m_terms.maySkip && m_board.m_job.controls.skips != m_skipsBefore;
}

bool Waiting::goesOn(const std::function<Text()>& what) {
    if (const double before = std::exchange(m_lastAsked, seconds());
        m_terms.patienceSeconds && m_lastAsked - before > suspendedSeconds)
        *m_terms.patienceSeconds += m_lastAsked - before;
    std::optional<double> left = m_terms.patienceSeconds;
    if (left)
        *left += prolongSeconds * (m_board.m_job.controls.prolongs - m_prolongsBefore) - seconds();
    if (m_board.m_job.isStopped() || wasSkipped() || left.value_or(1) <= 0)
        return false;
    if (seconds() >= m_nextShowing) {
        m_nextShowing = seconds() + showingSeconds;
        constexpr double forEver = 1e8;
        m_board.m_shown[m_number] = {m_number, what(),
                                     left < forEver && left ? std::optional(*left + m_terms.laterSeconds)
                                                            : std::nullopt,
                                     m_terms.givesUp, m_terms.maySkip};
        m_board.publish();
    }
    return true;
}

} // namespace pairbench
