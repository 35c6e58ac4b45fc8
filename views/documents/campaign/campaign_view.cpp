#include "views/documents/campaign/campaign_view.h"

#include "model/report/sentences.h"
#include "model/store/journal.h"
#include "views/documents/campaign/annotation_editor.h"
#include "views/documents/campaign/live_panel.h"
#include "views/documents/campaign/results_pane.h"
#include "views/documents/campaign/why_panel.h"
#include "views/results/verdict_banner.h"
#include "views/timeline/timeline.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"

#include <QAction>
#include <QBoxLayout>
#include <QSplitter>

namespace pairbench {

CampaignView& CampaignView::launch(Desk& desk, const QString& title, const QueuedRun::Begin& begin,
                                   bool refusesQuietly) {
    auto* view = new CampaignView(desk);
    view->m_refusesQuietly = refusesQuietly;
    view->rename(title);
    view->m_banner->showMessage(tr("Queued: %1").arg(title));
    view->enqueue(begin);
    emit desk.adopting(view);
    return *view;
}

CampaignView& CampaignView::open(Desk& desk, const CampaignFolder& folder, const Summary& summary) {
    auto* view = new CampaignView(desk);
    view->m_folder = folder;
    view->rename(summary.name, folder.path());
    if (isBeingWritten(folder)) {
        view->m_state = State::Running;
        view->m_follower = std::make_unique<CampaignFollower>(folder);
        view->watch(*view->m_follower);
    }
    view->showSummary(summary);
    emit desk.showing(view);
    return *view;
}

CampaignView::CampaignView(Desk& desk)
    : Document(desk, tr("&Campaign")),
      m_banner(new VerdictBanner),
      m_comparison(plainLabel()),
      m_problems(new ErrorLabel),
      m_annotations(new AnnotationEditor),
      m_live(new LivePanel),
      m_timeline(new Timeline),
      m_results(new ResultsPane),
      m_why(new WhyPanel) {
    ReportTabs& tabs = m_results->tabs();
    tabs.setTabVisible(tabs.addTab(m_why, tr("Why")), false);
    connect(m_why, &WhyPanel::wanted, this, &CampaignView::explain);
    tabs.setTabVisible(tabs.addTab(&m_live->tasks(), tr("Tasks")), false);
    tabs.setTabVisible(tabs.addTab(&m_live->log(), tr("Log")), false);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_timeline);
    split->addWidget(m_results);
    split->setSizes({6200, 3800});
    split->setChildrenCollapsible(false);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_banner, m_comparison, m_problems, addCommands(),
                                                         m_annotations, m_live, split})
        layout->addWidget(part, part == split ? 1 : 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_comparison, m_annotations, m_timeline})
        part->hide();
    setFirstFocus(*this, m_results);
    connect(m_results, &ResultsPane::shown, this, &CampaignView::showBanner);
    connect(m_results, &ResultsPane::selectionChanged, this, &CampaignView::updateCommands);
    connect(m_results, &ResultsPane::detailsWanted, this,
            [this] { command("showTimeline").setChecked(false); });
    connect(m_results, &ResultsPane::compared, this, [this](const QString& notes) {
        m_comparison->setText(notes);
        m_comparison->setVisible(!notes.isEmpty());
    });
    connect(m_annotations, &AnnotationEditor::saved, &desk, &Desk::storeChanged);
    connect(&desk, &Desk::quietChanged, this, [this] { setState(m_state); });
    connect(&desk.queue(), &RunQueue::changed, this, &CampaignView::updateCommands);
    updateCommands();
}

void CampaignView::enqueue(const QueuedRun::Begin& begin) {
    m_comesForward = desk().queue().isIdle();
    emit desk().said(m_comesForward ? tr("Checking programs and devices…") : tr("It waits in the queue."));
    m_problems->setError({});
    m_state = State::Queued;
    m_run = &desk().queue().add(title(), this, begin);
    watch(*m_run);
    updateCommands();
}

void CampaignView::watch(CampaignEvents& events) {
    m_live->watch(events, m_run);
    m_timeline->watch(events);
    const auto comeForward = [this] {
        if (std::exchange(m_comesForward, false))
            emit desk().showing(this);
        emit desk().said({});
    };
    connect(&events, &CampaignEvents::building, this, [this, comeForward](const Text& what) {
        m_state = State::Building;
        m_banner->showMessage(what.translated());
        showTab(m_live->log(), true, true);
        comeForward();
    });
    connect(&events, &CampaignEvents::waiting, this, comeForward);
    connect(&events, &CampaignEvents::started, this, [this, comeForward](const CampaignStart& start) {
        begin(start);
        comeForward();
    });
    connect(&events, &CampaignEvents::summaryChanged, this,
            [this, isFirst = true](const Summary& summary) mutable {
                if (std::exchange(isFirst, false) || !isFrozen())
                    showSummary(summary);
                m_summary = summary;
            });
    connect(&events, &CampaignEvents::paused, &desk(), &Desk::storeChanged);
    connect(&events, &CampaignEvents::paused, this,
            [this](bool isPaused) { setState(isPaused ? State::Paused : State::Running); });
    connect(&events, &CampaignEvents::finished, this, &CampaignView::finish);
}

void CampaignView::showTab(QWidget& tab, bool visible, bool isCurrent) {
    ReportTabs& tabs = m_results->tabs();
    tabs.setTabVisible(tabs.indexOf(&tab), visible);
    if (isCurrent)
        tabs.setCurrentWidget(&tab);
    else if (tabs.currentWidget() == &tab || !visible)
        tabs.setCurrentIndex(0);
}

void CampaignView::begin(const CampaignStart& start) {
    m_folder = start.folder;
    m_host = start.host;
    showTab(m_live->log(), true, false);
    showTab(m_live->tasks(), start.isOnCluster, start.isOnCluster);
    setState(State::Running);
    command("showTimeline").setChecked(!start.isOnCluster);
    rename(title(), start.folder.path());
    emit began();
    emit desk().storeChanged();
}

void CampaignView::finish(const CampaignOutcome& outcome) {
    const bool wasOurs = std::exchange(m_run, nullptr);
    const bool wasBuilding = m_state == State::Building;
    m_summary = outcome.summary ? outcome.summary : m_summary;
    m_problems->setError(problemLines(outcome.problems, 3));
    emit desk().said({});
    setState(State::Still);
    if (outcome.summary) {
        showTab(m_live->log(), false, false);
        emit desk().storeChanged();
        if (wasOurs && !outcome.interrupted)
            emit desk().answered(outcome.summary -> name, headline(*outcome.summary).translated());
    } else if (!m_summary && !outcome.problems.empty()) {
        m_banner->showMessage(tr("Nothing was run."), {}, Verdict::Invalid);
        if (m_refusesQuietly && !(wasBuilding && outcome.problems.front().file.endsWith("/build.log")))
            emit refused(outcome.problems);
        else if (m_comesForward)
            emit desk().showing(this);
    } else if (!m_summary) {
        m_banner->showMessage(tr("Nothing was run."));
    }
    emit renamed();
}

void CampaignView::setState(State state) {
    m_state = state;
    m_timeline->setFrozen(isFrozen());
    m_live->setFrozen(isFrozen());
    if (m_summary)
        showSummary(*m_summary);
    updateCommands();
}

void CampaignView::showSummary(const Summary& summary) {
    m_summary = summary;
    const bool isExplainable =
        m_state == State::Still && !summary.isSweep() && summary.importedFrom.isEmpty();
    m_results->tabs().setTabVisible(m_results->tabs().indexOf(m_why), isExplainable);
    if (isExplainable)
        m_why->load(m_folder);
    m_results->showSummary(summary, m_folder);
    updateCommands();
}

void CampaignView::showBanner(const PreparedResults& results) {
    if (m_state == State::Building)
        return;
    if (m_state == State::Still || m_state == State::Queued)
        return m_banner->showResults(results);
    const QString state = isFrozen()                 ? tr("Running quietly: %1")
                          : m_state == State::Paused ? tr("Paused: %1")
                          : m_run                    ? tr("Running: %1")
                                                     : tr("Running in another process: %1");
    m_banner->showMessage(
        state.arg(excerpt(results.summary.name, 100) + (m_host.isEmpty() ? m_host : " · " + m_host)),
        isFrozen() ? tr("Nothing is drawn until the campaign pauses or ends.")
                   : results.overview.section('\n', 0, 0));
}

} // namespace pairbench
