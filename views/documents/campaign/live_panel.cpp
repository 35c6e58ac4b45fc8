#include "views/documents/campaign/live_panel.h"

#include "model/core/stored_wording.h"
#include "model/ledger/live_state.h"
#include "model/plan/shell_words.h"
#include "model/report/form_terms.h"
#include "model/store/stored_runs.h"
#include "views/documents/campaign/wait_bar.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace pairbench {
namespace {

constexpr int barSteps = 1000;
constexpr int noticesShown = 2;
constexpr qint64 liveLogBytes = 8192;

} // namespace

LivePanel::LivePanel()
    : m_wait(new WaitBar),
      m_bar(new QProgressBar),
      m_current(plainLabel()),
      m_noticeLabel(plainLabel()),
      m_log(new LogView(tr("The current run's log"))),
      m_tasks(new ReportTableView(tr("Slurm tasks"))) {
    m_tasks->setObjectName("tasks");
    m_log->setObjectName("liveLog");
    m_bar->setRange(0, barSteps);
    m_bar->setAccessibleName(tr("Progress"));
    m_current->setWordWrap(false);
    m_current->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->addWidget(m_bar, 2);
    row->addWidget(m_current, 3);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_wait);
    layout->addLayout(row);
    layout->addWidget(m_noticeLabel);
    hide();
    connect(&m_refresh, &QTimer::timeout, this, &LivePanel::showProgress);
}

void LivePanel::watch(CampaignEvents& events, QueuedRun* run) {
    connect(&events, &CampaignEvents::building, this, [this](const Text&, const QString& log) {
        m_buildLog = log;
        m_refresh.start(250);
    });
    connect(&events, &CampaignEvents::started, this, [this](const CampaignStart& start) {
        m_start = start;
        m_buildLog.clear();
        m_notices.clear();
        m_noticeLabel->hide();
        m_run.reset();
        m_progress = {};
        m_refresh.start(250);
        setFrozen(m_isFrozen);
    });
    connect(&events, &CampaignEvents::notice, this, &LivePanel::addNotice);
    connect(&events, &CampaignEvents::tasksChanged, this, &LivePanel::showTasks);
    connect(&events, &CampaignEvents::summaryChanged, this,
            [this](const Summary& summary) { m_progress.update(summary); });
    connect(&events, &CampaignEvents::runStarted, this, [this](const RunSpan& started) { m_run = started; });
    connect(&events, &CampaignEvents::runFinished, this, [this](const RunSpan& ended) {
        if (!ended.valid)
            addNotice(Text::join({describeRun(ended.workload, ended.slot), reworded(ended.error)}, ": "));
    });
    connect(&events, &CampaignEvents::waiting, this, [this, isOurs = run != nullptr](const Waits& waits) {
        m_progress.hold(!waits.empty());
        m_wait->showWaits(waits, isOurs && !m_start.isOnCluster);
        setVisible(!waits.empty() || (m_refresh.isActive() && m_buildLog.isEmpty() && !m_isFrozen));
    });
    connect(&events, &CampaignEvents::paused, this, [this](bool isPaused) { m_progress.hold(isPaused); });
    connect(&events, &CampaignEvents::finished, this, &LivePanel::end);
    if (run) {
        connect(m_wait, &WaitBar::prolongWanted, run, &CampaignSession::prolongWait);
        connect(m_wait, &WaitBar::skipWanted, run, &CampaignSession::skipWait);
    }
}

void LivePanel::setFrozen(bool frozen) {
    m_isFrozen = frozen;
    setVisible(!frozen && m_refresh.isActive() && m_buildLog.isEmpty());
    showProgress();
}

void LivePanel::showTasks(const std::vector<TaskState>& tasks) {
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
             {reworded(task.detail)}});
    m_tasks->showTable(std::move(table));
}

void LivePanel::addNotice(const Text& notice) {
    m_notices << excerpt(inFormTerms(notice), 200);
    if (m_notices.size() > noticesShown)
        m_notices.removeFirst();
    m_noticeLabel->setText(m_notices.join('\n'));
    m_noticeLabel->show();
}

void LivePanel::showProgress() {
    if (m_isFrozen)
        return;
    const Progress progress = m_progress.now();
    m_bar->setValue(static_cast<int>(progress.fraction() * barSteps));
    m_bar->setFormat(Text::join({QString("%p%"), progress.timeLeftText()}, " · ").translated());
    m_current->setText(m_run ? describeRun(m_run->workload, m_run->slot).translated() + ":  " +
                                   excerpt(joinShellWords(m_run->command).simplified(), 200)
                             : tr("Waiting for the first run…"));
    if (!m_log->isVisible() || m_readingLog.isPending() || !m_refresh.isActive())
        return;
    const auto show = [this](const QString& text) { m_log->showText(text); };
    if (!m_buildLog.isEmpty())
        m_readingLog.run([log = m_buildLog] { return logTail(log, liveLogBytes); }, show);
    else if (!m_start.host.isEmpty())
        show(tr("The logs are copied from %1 when the campaign stops or ends.").arg(m_start.host));
    else if (m_run)
        m_readingLog.run([folder = m_run->folder] { return logExcerpt(folder, liveLogBytes); }, show);
}

void LivePanel::end(const CampaignOutcome& outcome) {
    m_refresh.stop();
    m_readingLog.discard();
    m_wait->hide();
    hide();
    if (!outcome.summary && !outcome.problems.empty())
        m_log->showText(outcome.problems.front().log);
}

} // namespace pairbench
