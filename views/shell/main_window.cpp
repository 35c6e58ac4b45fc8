#include "views/shell/main_window.h"

#include "model/archive/campaign_entry.h"
#include "model/inquiry/gpu_workload.h"
#include "model/report/sentences.h"
#include "model/store/journal.h"
#include "model/verdict/advice.h"
#include "views/bisect/bisect_page.h"
#include "views/devices/devices_page.h"
#include "views/diff/diff_page.h"
#include "views/history/history_page.h"
#include "views/history/trend_view.h"
#include "views/manifest/manifest_page.h"
#include "views/plan/plan_page.h"
#include "views/results/extend_dialog.h"
#include "views/results/results_page.h"
#include "views/run/destination_bar.h"
#include "views/run/run_page.h"
#include "views/run/wait_bar.h"
#include "views/shell/actions.h"
#include "views/shell/appearance.h"
#include "views/shell/foreign_commands.h"
#include "views/start/start_page.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QCloseEvent>
#include <QFileDialog>
#include <QListWidget>
#include <QMenu>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace pairbench {
namespace {

QStringList localPathsOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

// What is broken or absent counts as a plan too, so that the user hears what is wrong with it as one.
bool looksLikePlan(const QFileInfo& file) {
    if (!file.exists() || file.suffix() == "yaml" || file.suffix() == "yml")
        return true;
    const QByteArray text = readFile(file.filePath(), 8 * mebibyte).value_or(QByteArray()).replace('\0', "");
    return text.contains("workloads") && !text.contains("\"results\"") && !text.startsWith("PK");
}

} // namespace

MainWindow::MainWindow(const Workbench& workbench)
    : m_store(workbench.store),
      m_session(workbench),
      m_navigation(new QListWidget),
      m_pages(new QStackedWidget) {
    if (savedColorScheme() != ColorScheme::Desktop)
        chooseColorScheme(savedColorScheme());
    m_actions = new Actions(*this, addPages(workbench));
    connectFileActions();
    connectCampaignActions();
    connectPages();
    connectInquiries();
    watch(m_session, true);
    statusBar();
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(1280, 720);
    m_document.startNew(QDir::currentPath());
    showPage(m_startPage);
    m_startPage->setFocus();
}

// The pages use the document and the session, which as members would be destroyed first.
MainWindow::~MainWindow() {
    m_document.history().disconnect(this);
    m_pages->disconnect(this);
    delete centralWidget();
}

QStringList MainWindow::addPages(const Workbench& workbench) {
    const std::vector<std::tuple<QString, const char*, QWidget*>> pages{
        {tr("Start"), "start", m_startPage = new StartPage(m_store)},
        {tr("Plan"), "plan", m_planPage = new PlanPage(m_document, workbench)},
        {tr("Manifest"), "manifest", m_manifestPage = new ManifestPage(m_document, workbench.environment)},
        {tr("Run"), "activity", m_runPage = new RunPage},
        {tr("Results"), "results", m_resultsPage = new ResultsPage},
        {tr("History"), "history", m_historyPage = new HistoryPage(m_store)},
        {tr("Bisect"), "bisect", m_bisectPage = new BisectPage(m_document, workbench.environment)},
        {tr("Compare"), "compare", m_diffPage = new DiffPage(m_store)},
        {tr("Devices"), "devices", m_devicesPage = new DevicesPage(workbench)}};
    connect(m_startPage, &StartPage::exampleChosen, this, [this, workbench] {
        m_loading.run([workbench] { return examplePlan(workbench); },
                      [this](const QString& text) {
                          if (m_files.startFrom(text))
                              showPage(m_planPage);
                      });
    });
    QStringList titles;
    const int unit = fontMetrics().height();
    for (const auto& [title, icon, page] : pages) {
        titles << title;
        m_pages->addWidget(page);
        (new QListWidgetItem(actionIcon(icon), title, m_navigation))
            ->setSizeHint({fontMetrics().horizontalAdvance(title) + 3 * unit, 2 * unit + 4});
    }
    m_navigation->setObjectName("pages");
    m_navigation->setAccessibleName(tr("Pages"));
    m_navigation->setFrameShape(QFrame::NoFrame);
    m_navigation->setIconSize({unit + 4, unit + 4});
    m_navigation->setFixedWidth(std::max(m_navigation->sizeHintForColumn(0) + 8, unit * 7));
    connect(m_navigation, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);

    setCentralWidget(new QWidget);
    auto* layout = new QHBoxLayout(centralWidget());
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_navigation);
    layout->addWidget(m_pages, 1);
    return titles;
}

void MainWindow::connectFileActions() {
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_actions->open, [this] {
        if (shows(m_manifestPage))
            m_manifestPage->chooseAndOpen();
        else if (m_files.chooseAndOpen())
            showPage(m_planPage);
    });
    on(m_actions->save, [this] { shows(m_manifestPage) ? m_manifestPage->save() : m_files.save(); });
    on(m_actions->saveAs, [this] { shows(m_manifestPage) ? m_manifestPage->saveAs() : m_files.saveAs(); });
    on(m_actions->import,
       [this] { m_historyPage->importPaths(QFileDialog::getOpenFileNames(this, tr("Import results"))); });
    on(m_actions->undo, [this] { m_document.history().undo(); });
    on(m_actions->redo, [this] { m_document.history().redo(); });
    on(m_actions->find, [this] {
        if (!focusSearchField(*m_pages->currentWidget())) {
            showPage(m_historyPage);
            focusSearchField(*m_historyPage);
        }
    });
    connect(m_actions, &Actions::templateChosen, this, &MainWindow::startNew);
    connect(m_actions, &Actions::pathChosen, this, &MainWindow::openPath);
    connect(m_actions, &Actions::pageChosen, this, [this](int index) { m_navigation->setCurrentRow(index); });
    connect(m_actions, &Actions::exportChosen, this, [this](const ExportFormat* format) {
        m_exporter.save(m_resultsPage->summary(), m_resultsPage->folder(), *format);
    });
    connect(m_actions, &Actions::markdownWanted, this,
            [this] { m_exporter.copyMarkdown(m_resultsPage->summary(), m_resultsPage->folder()); });
    connect(&m_exporter, &Exporter::said, this, &MainWindow::say);
}

void MainWindow::connectCampaignActions() {
    const auto on = [this](QAction* action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(m_actions->check, [this] {
        showPage(m_planPage);
        m_planPage->preflight(requestFor({}));
    });
    on(m_actions->tryOnce, [this] {
        showPage(m_planPage);
        m_planPage->tryOnce();
    });
    on(m_actions->run, [this] { runPlan({}); });
    on(m_actions->runSameBuild, [this] { runPlan({.sameBuild = true}); });
    on(m_actions->stop, [this] { m_session.stop(); });
    connect(&m_runPage->waitBar(), &WaitBar::prolongWanted, &m_session, &CampaignSession::prolongWait);
    connect(&m_runPage->waitBar(), &WaitBar::skipWanted, &m_session, &CampaignSession::skipWait);
    on(m_actions->resume, [this] { resume(m_resultsPage->folder()); });
    on(m_actions->extend, [this] {
        if (ExtendDialog dialog(m_resultsPage->summary(), this); dialog.exec() == QDialog::Accepted)
            resume(m_resultsPage->folder(), dialog.request());
    });
    on(m_actions->bisect, [this] {
        if (!mayRunCommandsOf(m_resultsPage->folder(), this))
            return;
        showPage(m_bisectPage);
        m_bisectPage->startFrom(m_resultsPage->folder(), m_resultsPage->selectedRow());
    });
    on(m_actions->runAgain, [this] { runAgain(m_resultsPage->folder()); });
    on(m_actions->pause, [this](bool wanted) {
        m_session.setPaused(wanted);
        say(wanted ? tr("It pauses after this pair. Press Pause again to go on.") : QString());
    });
    connect(m_actions->quiet, &QAction::toggled, this, [this](bool quiet) {
        QSettings().setValue("quiet", quiet);
        m_runPage->setQuiet(quiet);
    });
    m_actions->quiet->setChecked(QSettings().value("quiet").toBool());
    connect(&m_session, &CampaignEvents::finished, this, &MainWindow::finish);
    connect(&m_outside, &OutsideCampaigns::following, this,
            [this](CampaignEvents& events) { watch(events, false); });
}

void MainWindow::connectPages() {
    connect(&m_document, &PlanDocument::edited, this, &MainWindow::updateState);
    connect(&m_document.history(), &QUndoStack::indexChanged, this, &MainWindow::updateState);
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::updateState);
    connect(m_startPage, &StartPage::templateChosen, this, &MainWindow::startNew);
    connect(m_startPage, &StartPage::pathChosen, this, &MainWindow::openPath);
    connect(m_startPage, &StartPage::compareRequested, this, [this](const CampaignRequest& request) {
        launch(Origin::Comparison, [&] { m_session.start(request); });
    });
    connect(m_historyPage, &HistoryPage::said, this, &MainWindow::say);
    connect(m_historyPage, &HistoryPage::openRequested, this, &MainWindow::openCampaign);
    connect(m_historyPage, &HistoryPage::resumeRequested, this,
            [this](const CampaignFolder& folder) { resume(folder); });
    connect(m_historyPage, &HistoryPage::runAgainRequested, this, &MainWindow::runAgain);
    connect(m_historyPage, &HistoryPage::compareRequested, this,
            [this](const QString& before, const QString& after) {
                m_diffPage->compare(before, after);
                showPage(m_diffPage);
            });
}

void MainWindow::connectInquiries() {
    const auto inquire = [this](const Work& work) {
        launch(Origin::Inquiry, [&] { m_session.perform(work); });
    };
    connect(m_bisectPage, &BisectPage::workRequested, this, inquire);
    connect(&m_historyPage->trends(), &TrendView::workRequested, this, inquire);
    connect(m_bisectPage, &BisectPage::campaignChosen, this, &MainWindow::openPath);
    connect(&m_historyPage->trends(), &TrendView::bisectRequested, this,
            [this](const QString& good, const QString& bad, const QString& workload) {
                m_bisectPage->propose(good, bad, workload);
                showPage(m_bisectPage);
            });
    connect(&m_runPage->destination(), &DestinationBar::accepted, m_actions->run, &QAction::trigger);
    connect(&m_session, &CampaignEvents::building, this, [this](const Text& what) {
        say(what.translated());
        if (m_origin != Origin::Inquiry)
            showPage(m_runPage);
    });
}

void MainWindow::watch(CampaignEvents& events, bool isOurs) {
    m_runPage->watch(events, isOurs);
    connect(&events, &CampaignEvents::started, this, [this, isOurs](const CampaignStart& start) {
        m_running = start;
        m_showsRunning = isOurs || m_resultsPage->summary().campaign.isEmpty() ||
                         m_resultsPage->folder().path() == start.folder.path();
        say(isOurs ? QString() : tr("Another process is running a campaign. The Run page follows it."));
        if (isOurs && m_origin != Origin::Inquiry) {
            m_loading.discard();
            showPage(m_runPage);
        }
    });
    connect(&events, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        say(waits.empty() || shows(m_runPage) ? QString() : waits.front().describe().translated());
    });
    connect(&events, &CampaignEvents::summaryChanged, this, [this](const Summary& summary) {
        if (m_showsRunning && !m_runPage->isFrozen())
            showResults(summary, m_running.folder);
    });
    connect(&events, &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        if (outcome.summary && m_showsRunning)
            showResults(*outcome.summary, outcome.folder);
        if (outcome.summary)
            say({});
        m_showsRunning = false;
        m_historyPage->reload();
        updateState();
    });
}

bool MainWindow::shows(const QWidget* page) const {
    return m_pages->currentWidget() == page;
}

void MainWindow::showPage(QWidget* page) {
    m_navigation->setCurrentRow(m_pages->indexOf(page));
}

void MainWindow::say(const QString& message) {
    statusBar()->showMessage(message);
}

void MainWindow::startNew(const QString& templateName) {
    if (m_files.startNew(templateName))
        showPage(m_planPage);
}

void MainWindow::openPath(const QString& path) {
    const QFileInfo file(path);
    if (const Result<CampaignFolder> folder = m_store.find(path);
        folder && !file.isFile() && folder->isCampaign())
        openCampaign(*folder);
    else if (file.isDir() || !looksLikePlan(file))
        m_historyPage->importPaths({path});
    else if (m_files.mayDiscard() && m_files.open(path))
        showPage(m_planPage);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsOf(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, because the file manager waits until the drop is over, and opening may ask a question.
    QTimer::singleShot(0, this, [this, paths = localPathsOf(*event->mimeData())] {
        paths.size() == 1 ? openPath(paths.front()) : m_historyPage->importPaths(paths);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

CampaignRequest MainWindow::requestFor(const RunOptions& options) const {
    CampaignRequest request{m_document.source(), options, {}, m_runPage->destination().host()};
    request.options.slurm = m_runPage->destination().usesSlurm();
    return request;
}

void MainWindow::runPlan(const RunOptions& options) {
    if (m_document.syntaxProblem())
        showPage(m_planPage);
    else if (m_files.catchUpWithDisk() && m_manifestPage->saveBeforeRun())
        launch(Origin::Plan, [&] { m_session.start(requestFor(options)); });
}

void MainWindow::launch(Origin origin, const std::function<void()>& start) {
    if (m_session.isRunning())
        return showProblems(this, tr("The campaign cannot start"),
                            {{tr("Another campaign is running in this window. Stop it, or wait for it.")}});
    m_origin = origin;
    m_running = {};
    start();
    say(tr("Checking programs and devices…"));
    updateState();
}

void MainWindow::resume(const CampaignFolder& folder, const std::optional<ExtendRequest>& extension) {
    if (mayRunCommandsOf(folder, this))
        launch(Origin::Stored, [&] { m_session.resume(folder, extension); });
}

void MainWindow::runAgain(const CampaignFolder& folder) {
    const bool asks = lacksPlanFolder(folder);
    const QString planFolder =
        asks ? QFileDialog::getExistingDirectory(this, tr("Where is this plan's folder on this machine?"))
             : QString();
    if ((!asks || !planFolder.isEmpty()) && mayRunCommandsOf(folder, this, planFolder))
        launch(Origin::Stored, [&] { m_session.runAgain(folder, planFolder); });
}

void MainWindow::finish(const CampaignOutcome& outcome) {
    say({});
    if (outcome.summary && !outcome.interrupted)
        emit campaignEnded(outcome.summary->name, m_origin == Origin::Inquiry
                                                      ? tr("The answer is ready.")
                                                      : headline(*outcome.summary).translated());
    if (outcome.problems.empty() || (outcome.summary && m_origin != Origin::Inquiry))
        return;
    if (m_origin == Origin::Inquiry) {
        showProblems(this, tr("There is no answer"), outcome.problems);
    } else if (shows(m_runPage) && outcome.problems.front().file.endsWith("/build.log")) {
        say(tr("The build failed."));
    } else if (m_origin == Origin::Stored) {
        showProblems(this, tr("The campaign cannot start"), outcome.problems);
    } else if (m_origin == Origin::Comparison) {
        m_startPage->showProblems(outcome.problems);
    } else {
        m_document.showProblems(outcome.problems);
        showPage(m_planPage);
        say(tr("Nothing was run. Fix what is marked, and run again."));
    }
}

void MainWindow::openCampaign(const CampaignFolder& folder) {
    m_loading.run([folder] { return loadSummary(folder); },
                  [this, folder](const Checked<Summary>& summary) {
                      if (!summary)
                          return showProblems(this, tr("The campaign cannot be opened"), summary.error());
                      const bool isLive =
                          isBeingWritten(folder) &&
                          (m_outside.follow(folder) || folder.path() == m_running.folder.path());
                      m_showsRunning = isLive;
                      showResults(*summary, folder);
                      showPage(isLive ? static_cast<QWidget*>(m_runPage) : m_resultsPage);
                  });
}

void MainWindow::showResults(const Summary& summary, const CampaignFolder& folder) {
    m_resultsPage->showSummary(summary, folder);
    updateState();
}

void MainWindow::updateState() {
    const bool running = m_session.isRunning();
    const Summary& shown = m_resultsPage->summary();
    const bool hasResults = !shown.campaign.isEmpty();
    m_outside.setWatching(!running);
    m_startPage->setBusy(running);
    for (QAction* action : {m_actions->run, m_actions->runSameBuild, m_actions->tryOnce, m_actions->check})
        action->setEnabled(!running);
    m_bisectPage->setBusy(running);
    m_devicesPage->setBusy(running);
    m_historyPage->trends().setBusy(running);
    m_runPage->destination().setEnabled(!running);
    m_actions->stop->setEnabled(running);
    m_actions->pause->setEnabled(running && !m_running.isOnCluster);
    m_actions->pause->setChecked(running && m_actions->pause->isChecked());
    m_actions->resume->setEnabled(!running && !m_showsRunning && !shown.isFinished());
    m_actions->extend->setEnabled(!running && !m_showsRunning && mayBeExtended(shown));
    m_actions->bisect->setEnabled(!running && shown.builds.size() > 1 && shown.isFinished());
    m_actions->runAgain->setEnabled(!running && !m_showsRunning && hasResults);
    for (QAction* action : m_actions->exports->actions() + QList{m_actions->exports->menuAction()})
        action->setEnabled(hasResults);
    m_actions->undo->setEnabled(shows(m_planPage) && m_document.history().canUndo());
    m_actions->redo->setEnabled(shows(m_planPage) && m_document.history().canRedo());

    const QString file = QFileInfo(m_document.source().file).fileName();
    setWindowTitle(tr("%1[*] – Pairbench")
                       .arg(file.isEmpty() ? tr("New plan") : QString(file).replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_navigation->setFocus(); // so that a note that is being typed is saved
    const bool mayStop =
        !m_session.isRunning() ||
        ask(this, tr("A campaign is running"),
            m_running.runsElsewhere()
                ? tr("Quit? It goes on without this window, and Resume in History follows it again.")
                : tr("Stop it and quit? Finished pairs are kept, and it can be resumed from History."),
            QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
    event->setAccepted(mayStop && m_manifestPage->mayDiscard() && m_files.mayDiscard());
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace pairbench
