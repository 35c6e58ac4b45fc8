#include "app/cli/progress_display.h"

#include "app/cli/console.h"
#include "model/core/stored_wording.h"
#include "model/ledger/live_state.h"
#include "model/report/finding_wording.h"
#include "model/report/sentences.h"

#include <QFileInfo>
#include <unistd.h>

#include <cstdio>

namespace pairbench {
namespace {

constexpr int barCells = 10;
constexpr double plainLineSeconds = 1; // thousands of quick runs would flood a log

} // namespace

ProgressDisplay::ProgressDisplay(CampaignEvents& events)
    : m_hasBar(::isatty(STDERR_FILENO) == 1 && qgetenv("TERM") != "dumb") {
    connect(&events, &CampaignEvents::started, this, [this](const CampaignStart& start) {
        m_reported.clear();
        printLine(Text::tr("Campaign %1").with(QFileInfo(start.folder.path()).fileName()));
    });
    connect(&events, &CampaignEvents::notice, this, &ProgressDisplay::printLine);
    connect(&events, &CampaignEvents::building, this, &ProgressDisplay::printLine);
    connect(&events, &CampaignEvents::tasksChanged, this, [this](const std::vector<TaskState>& tasks) {
        if (const Text line = describeTasks(tasks); std::exchange(m_tasks, line.english()) != line.english())
            printLine(line);
    });
    connect(&events, &CampaignEvents::runStarted, this, &ProgressDisplay::showRun);
    connect(&events, &CampaignEvents::runFinished, this, [this](const RunSpan& run) {
        if (!run.valid)
            printLine(Text::join({describeRun(run.workload, run.slot), reworded(run.error)}, ": "));
    });
    connect(&events, &CampaignEvents::summaryChanged, this, &ProgressDisplay::showSummary);
    connect(&events, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        m_progress.hold(!waits.empty());
        m_waiting = waits.empty() ? Text() : Text::join({Text::tr("Waiting."), waits.front().outlook()}, " ");
    });
    connect(&m_redraw, &QTimer::timeout, this, &ProgressDisplay::drawBar);
    if (m_hasBar)
        m_redraw.start(std::chrono::milliseconds(200));
}

ProgressDisplay::~ProgressDisplay() {
    clearBar();
}

void ProgressDisplay::showRun(const RunSpan& run) {
    m_current = describeRun(run.workload, run.slot);
    if (m_hasBar || (m_sincePlainLine && m_sincePlainLine->seconds() < plainLineSeconds))
        return;
    m_sincePlainLine.emplace();
    printLine(Text::join({m_current, m_tally, m_progress.now().timeLeftText()}, " · "));
}

void ProgressDisplay::showSummary(const Summary& summary) {
    m_progress.update(summary);
    m_tally = tallyText(summary);
    for (const auto& workload : summary.workloads) {
        if (!workload->stopReason || m_reported.contains(workload->id))
            continue;
        m_reported.insert(workload->id);
        // On a terminal the bar counts them, and what went well would only push the rest away.
        if (!summary.isSweep() &&
            !(m_hasBar && (workload->verdict >= Verdict::Accepted || summary.isFinished())))
            printLine(Text::join(
                {Text::tr("%1: %2 after %3")
                     .with(workload->id, verdictName(workload->verdict), pairCount(workload->pairs)),
                 workload->verdict == Verdict::Inconclusive ? stopReasonText(*workload->stopReason) : Text()},
                "; "));
    }
}

void ProgressDisplay::printLine(const Text& text) {
    clearBar();
    printError(printable(text.translated()));
}

void ProgressDisplay::drawBar() {
    const Progress progress = m_progress.now();
    const int filled = static_cast<int>(progress.fraction() * barCells);
    const Text status = m_waiting.isEmpty() ? Text::join({m_tally, progress.timeLeftText(), m_current}, " · ")
                                            : Text::join({progress.timeLeftText(), m_waiting}, " · ");
    QString line = QString(filled, u'█') + QString(barCells - filled, u'░') +
                   QString::number(static_cast<int>(progress.fraction() * 100)).rightJustified(4) + "% " +
                   printable(status.translated());
    // A line that wraps cannot be erased.
    for (const int width = std::max(terminalWidth(STDERR_FILENO), 2); displayWidth(line) >= width;)
        line.chop(1);
    std::fputs(('\r' + line + "\x1b[K").toUtf8().constData(), stderr);
}

void ProgressDisplay::clearBar() {
    if (m_hasBar)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace pairbench
