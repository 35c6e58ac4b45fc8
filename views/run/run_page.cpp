#include "views/run/run_page.h"

#include "model/ledger/live_state.h"
#include "model/plan/shell_words.h"
#include "model/store/stored_runs.h"
#include "views/results/results_table.h"
#include "views/results/verdict_banner.h"
#include "views/run/destination_bar.h"
#include "views/run/wait_bar.h"
#include "views/telemetry/telemetry_panel.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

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
      m_wait(new WaitBar),
      m_bar(new QProgressBar),
      m_current(plainLabel()),
      m_noticeLabel(plainLabel()),
      m_problems(new ErrorLabel),
      m_telemetry(new TelemetryPanel),
      m_table(new ResultsTable(RowOrder::Plan)),
      m_log(new LogView(tr("The current run's log"))),
      m_destination(new DestinationBar),
      m_tasks(new ReportTableView(tr("Slurm tasks"))),
      m_tabs(new QTabWidget) {
    addHeader(m_destination);
    addHeader(m_wait);
    m_tasks->setObjectName("tasks");
    m_tasks->hide();
    m_table->setObjectName("liveResults");
    m_log->setObjectName("liveLog");
    m_bar->setRange(0, barSteps);
    m_bar->setAccessibleName(tr("Progress"));
    m_current->setWordWrap(false);

    m_tabs->setObjectName("runTabs");
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(m_table, tr("Results so far"));
    m_tabs->addTab(m_log, tr("Log"));
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_telemetry);
    split->addWidget(m_tasks);
    split->addWidget(m_tabs);
    split->setSizes({5800, 5800, 4200});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_banner, m_problems, m_bar, m_current, m_noticeLabel})
        body()->addWidget(widget);
    body()->addWidget(split, 1);

    connect(&m_refresh, &QTimer::timeout, this, &RunPage::showProgress);
    connect(m_tabs, &QTabWidget::currentChanged, this, &RunPage::showProgress);
    connect(m_table, &ResultsTable::shown, this, [this](const PreparedResults& results) {
        const QString title = isFrozen()                 ? tr("Running quietly: %1")
                              : m_state == State::Paused ? tr("Paused: %1")
                              : m_isOurs                 ? tr("Running: %1")
                                                         : tr("Running in another process: %1");
        if (!m_summary)
            return;
        if (m_state == State::Ended)
            m_banner->showResults(results);
        else
            m_banner->showMessage(
                title.arg(excerpt(results.summary.name, 100) + (m_host.isEmpty() ? m_host : " · " + m_host)),
                isFrozen() ? tr("Nothing is drawn until the campaign pauses or ends.") : results.overview);
    });
}

void RunPage::watch(CampaignEvents& events, bool isOurs) {
    connect(&events, &CampaignEvents::started, this,
            [this, isOurs](const CampaignStart& start) { begin(start, isOurs); });
    connect(&events, &CampaignEvents::notice, this, &RunPage::addNotice);
    connect(&events, &CampaignEvents::building, this, &RunPage::showBuild);
    connect(&events, &CampaignEvents::tasksChanged, this, &RunPage::showTasks);
    connect(&events, &CampaignEvents::sampled, m_telemetry, &TelemetryPanel::addSample);
    connect(&events, &CampaignEvents::summaryChanged, this, [this](const Summary& summary) {
        const bool isFirst = !std::exchange(m_summary, summary);
        m_progress.update(summary);
        if (isFirst || !isFrozen())
            showSummary();
    });
    connect(&events, &CampaignEvents::runStarted, this, [this](const RunSpan& run) {
        m_run = run;
        m_telemetry->beginRun(run);
    });
    connect(&events, &CampaignEvents::waiting, this, [this, isOurs](const Waits& waits) {
        m_progress.hold(!waits.empty());
        m_wait->showWaits(waits, isOurs && !m_isOnCluster);
    });
    connect(&events, &CampaignEvents::runEnded, m_telemetry, &TelemetryPanel::endRun);
    connect(&events, &CampaignEvents::runFinished, this, [this](const RunSpan& run) {
        m_telemetry->endRun(run);
        if (!run.valid)
            addNotice(Text::join({describeRun(run.workload, run.slot), run.error}, ": "));
    });
    connect(&events, &CampaignEvents::paused, this, [this](bool isPaused) {
        m_progress.hold(isPaused);
        setState(isPaused ? State::Paused : State::Running);
    });
    connect(&events, &CampaignEvents::finished, this, &RunPage::end);
}

void RunPage::begin(const CampaignStart& start, bool isOurs) {
    m_isOurs = isOurs;
    m_isOnCluster = start.isOnCluster;
    m_host = start.host;
    m_destination->remember(start.host);
    if (m_state == State::Building)
        m_tabs->setCurrentWidget(m_table);
    m_tabs->setTabVisible(0, true);
    m_telemetry->setVisible(!start.isOnCluster);
    m_tasks->setVisible(start.isOnCluster);
    showTasks({});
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

void RunPage::showBuild(const Text& what, const QString& log) {
    m_buildLog = log;
    m_summary.reset();
    m_run.reset();
    m_notices.clear();
    m_problems->setError({});
    m_log->showText({});
    m_telemetry->hide();
    m_tasks->hide();
    m_tabs->setTabVisible(0, false);
    m_banner->showMessage(what.translated());
    setEmpty(false);
    setState(State::Building);
}

void RunPage::showTasks(const std::vector<TaskState>& tasks) {
    ReportTable table{{},
                      {{Text::tr("Workload")},
                       {Text::tr("Task")},
                       {Text::tr("Job")},
                       {Text::tr("Node")},
                       {Text::tr("Details")}}};
    for (const TaskState& task : tasks)
        table.rows.push_back(
            {{task.workload},
             {phaseName(task.phase), static_cast<int>(task.phase),
              task.phase == TaskState::Phase::Failed ? std::optional(Verdict::Invalid) : std::nullopt},
             {task.job},
             {task.node},
             {task.detail}});
    m_tasks->showTable(std::move(table));
}

void RunPage::setQuiet(bool quiet) {
    m_quiet = quiet;
    setState(m_state);
}

void RunPage::setState(State state) {
    m_state = state;
    const bool isLive = state != State::Ended && !isFrozen();
    m_bar->setVisible(isLive && state != State::Building);
    m_current->setVisible(isLive && state != State::Building);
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
    const Progress progress = m_progress.now();
    m_bar->setValue(static_cast<int>(progress.fraction() * barSteps));
    m_bar->setFormat(Text::join({QString("%p%"), progress.timeLeftText()}, " · ").translated());
    const QString current = m_run ? describeRun(m_run->workload, m_run->slot).translated() + ":  " +
                                        joinShellWords(m_run->command).simplified()
                                  : tr("Waiting for the first run…");
    m_current->setText(m_current->fontMetrics().elidedText(current, Qt::ElideRight, m_bar->width()));
    if (!m_log->isVisible() || m_readingLog.isPending())
        return;
    const auto show = [this](const QString& text) { m_log->showText(text); };
    if (m_state == State::Building)
        m_readingLog.run([log = m_buildLog] { return logTail(log, shownLogBytes); }, show);
    else if (!m_host.isEmpty())
        show(tr("The logs are copied from %1 when the campaign stops or ends.").arg(m_host));
    else if (m_run)
        m_readingLog.run([folder = m_run->folder] { return logExcerpt(folder, shownLogBytes); }, show);
}

void RunPage::end(const CampaignOutcome& outcome) {
    m_wait->hide();
    if (m_state == State::Building) {
        m_readingLog.discard();
        m_host.clear();
        m_banner->showMessage(tr("Nothing was run."), problemLines(outcome.problems),
                              outcome.problems.empty() ? Verdict::Measured : Verdict::Invalid);
        m_log->showText(outcome.problems.empty() ? QString() : outcome.problems.front().log);
        return setState(State::Ended);
    }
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
