#include "views/run/run_page.h"

#include "model/plan/shell_words.h"
#include "model/store/stored_runs.h"
#include "views/results/results_table.h"
#include "views/results/verdict_banner.h"
#include "views/telemetry/telemetry_panel.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"

#include <QProgressBar>
#include <QSplitter>
#include <QTabWidget>

namespace pairbench {
namespace {

constexpr int barSteps = 1000;
constexpr int noticesShown = 3;
constexpr qint64 shownLogBytes = 8192;

} // namespace

RunPage::RunPage()
    : Page(tr("Nothing is running. Open or write a plan, then press Run.")),
      m_banner(new VerdictBanner),
      m_bar(new QProgressBar),
      m_current(plainLabel()),
      m_noticeLabel(plainLabel()),
      m_problems(new ErrorLabel),
      m_telemetry(new TelemetryPanel),
      m_table(new ResultsTable(RowOrder::Plan)),
      m_log(new LogView(tr("The current run's log"))) {
    m_table->setObjectName("liveResults");
    m_log->setObjectName("liveLog");
    m_bar->setRange(0, barSteps);
    m_bar->setAccessibleName(tr("Progress"));
    m_current->setWordWrap(false);

    auto* tabs = new QTabWidget;
    tabs->setObjectName("runTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(m_table, tr("Results so far"));
    tabs->addTab(m_log, tr("Log of the current run"));
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_telemetry);
    split->addWidget(tabs);
    split->setSizes({5800, 4200});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_banner, m_problems, m_bar, m_current, m_noticeLabel})
        body()->addWidget(widget);
    body()->addWidget(split, 1);

    connect(&m_refresh, &QTimer::timeout, this, &RunPage::showProgress);
    connect(tabs, &QTabWidget::currentChanged, this, &RunPage::showProgress);
    connect(m_table, &ResultsTable::shown, this, [this](const PreparedResults& results) {
        const QString title = isFrozen()                 ? tr("Running quietly: %1")
                              : m_state == State::Paused ? tr("Paused: %1")
                              : m_isOurs                 ? tr("Running: %1")
                                                         : tr("Running in another process: %1");
        if (m_state == State::Ended)
            m_banner->showResults(results);
        else
            m_banner->showMessage(title.arg(excerpt(results.summary.name, 100)),
                                  isFrozen() ? tr("Nothing is drawn until the campaign pauses or ends.")
                                             : results.overview);
    });
}

void RunPage::watch(CampaignEvents& events, bool isOurs) {
    connect(&events, &CampaignEvents::started, this,
            [this, isOurs](const CampaignStart& start) { begin(start, isOurs); });
    connect(&events, &CampaignEvents::notice, this, &RunPage::addNotice);
    connect(&events, &CampaignEvents::sampled, m_telemetry, &TelemetryPanel::addSample);
    connect(&events, &CampaignEvents::summaryChanged, this, [this](const Summary& summary) {
        const bool isFirst = !std::exchange(m_summary, summary);
        m_progress = progressOf(summary);
        m_sinceSummary.restart();
        if (isFirst || !isFrozen())
            showSummary();
    });
    connect(&events, &CampaignEvents::runStarted, this, [this](const RunSpan& run) {
        m_run = run;
        m_telemetry->beginRun(run);
    });
    connect(&events, &CampaignEvents::runFinished, this, [this](const RunSpan& run) {
        m_telemetry->endRun(run);
        if (!run.valid)
            addNotice(Text::join({describeRun(run.workload, run.slot), run.error}, ": "));
    });
    connect(&events, &CampaignEvents::paused, this,
            [this](bool isPaused) { setState(isPaused ? State::Paused : State::Running); });
    connect(&events, &CampaignEvents::finished, this, &RunPage::end);
}

void RunPage::begin(const CampaignStart& start, bool isOurs) {
    m_isOurs = isOurs;
    m_notices.clear();
    m_problems->setError({});
    m_run.reset();
    m_summary.reset();
    m_progress = {};
    m_log->showText({});
    m_telemetry->begin(start);
    setEmpty(false);
    setState(State::Running);
}

void RunPage::setQuiet(bool quiet) {
    m_quiet = quiet;
    setState(m_state);
}

void RunPage::setState(State state) {
    m_state = state;
    const bool isLive = state != State::Ended && !isFrozen();
    m_bar->setVisible(isLive);
    m_current->setVisible(isLive);
    m_telemetry->setFrozen(isFrozen());
    isLive ? m_refresh.start(std::chrono::milliseconds(250)) : m_refresh.stop();
    addNotice({});
    showSummary();
    showProgress();
}

void RunPage::showSummary() {
    if (m_summary)
        m_table->showSummary(*m_summary);
}

void RunPage::addNotice(const Text& notice) {
    if (!notice.isEmpty())
        m_notices << notice.translated();
    if (m_notices.size() > noticesShown)
        m_notices.removeFirst();
    if (!isFrozen() || m_notices.isEmpty())
        m_noticeLabel->setText(m_notices.join('\n'));
}

void RunPage::showProgress() {
    m_bar->setValue(static_cast<int>(m_progress.fraction() * barSteps));
    m_bar->setFormat(
        Text::join({QString("%p%"),
                    m_progress.after(m_state == State::Paused ? 0 : m_sinceSummary.seconds()).timeLeftText()},
                   " · ")
            .translated());
    const QString current = m_run ? describeRun(m_run->workload, m_run->slot).translated() + ":  " +
                                        joinShellWords(m_run->command).simplified()
                                  : tr("Waiting for the first run…");
    m_current->setText(m_current->fontMetrics().elidedText(current, Qt::ElideRight, m_bar->width()));
    if (m_run && m_log->isVisible() && !m_readingLog.isPending())
        m_readingLog.run([folder = m_run->folder] { return logExcerpt(folder, shownLogBytes); },
                         [this](const QString& text) { m_log->showText(text); });
}

void RunPage::end(const CampaignOutcome& outcome) {
    if (!outcome.summary)
        return;
    m_summary = outcome.summary;
    m_problems->setError(problemLines(outcome.problems));
    if (!outcome.summary->isFinished())
        addNotice(tr("Finished pairs are kept. Resume goes on from here."));
    setState(State::Ended);
    m_telemetry->end();
}

} // namespace pairbench
