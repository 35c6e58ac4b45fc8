#pragma once

#include "model/core/clock.h"
#include "model/ledger/campaign_events.h"

#include <QSet>
#include <QTimer>

namespace pairbench {

/// Progress on standard error: a bar with the time left on a terminal, plain lines anywhere else.
class ProgressDisplay : public QObject {
public:
    explicit ProgressDisplay(CampaignEvents& events);
    ~ProgressDisplay() override;

    void printLine(const Text& text);

private:
    void showRun(const RunSpan& run);
    void showSummary(const Summary& summary);
    void drawBar();
    void clearBar();

    bool m_hasBar;
    QTimer m_redraw;
    Countdown m_progress;
    Text m_waiting;
    Text m_current;
    Text m_tally;
    QString m_tasks;
    QSet<QString> m_reported;
    std::optional<Stopwatch> m_sincePlainLine;
};

} // namespace pairbench
