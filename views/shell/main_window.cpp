#include "views/shell/main_window.h"

#include "model/plan/templates.h"
#include "model/report/summary_json.h"
#include "views/devices/devices_page.h"
#include "views/history/history_page.h"
#include "views/manifest/manifest_page.h"
#include "views/plan/plan_page.h"
#include "views/results/results_page.h"
#include "views/run/run_page.h"
#include "views/widgets/dialogs.h"

#include "views/diff/diff_page.h"
#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>

namespace pairbench {

MainWindow::MainWindow(const Workbench& workbench) : m_store(workbench.store), m_session(workbench) {
    addPages(workbench);
    addActions();
    statusBar();
    resize(1280, 720);

    connect(&m_document, &PlanDocument::replaced, this, &MainWindow::updateState);
    connect(&m_document, &PlanDocument::edited, this, &MainWindow::updateState);
    connect(m_historyPage, &HistoryPage::openRequested, this, &MainWindow::openCampaign);
    connect(m_historyPage, &HistoryPage::said, this,
            [this](const QString& message) { statusBar()->showMessage(message); });
    connect(m_historyPage, &HistoryPage::compareRequested, this,
            [this](const QString& before, const QString& after) {
                m_diffPage->compare(before, after);
                showPage(m_diffPage);
            });
    connect(m_historyPage, &HistoryPage::resumeRequested, this, &MainWindow::resume);
    connect(&m_session, &CampaignEvents::started, this, [this](const CampaignStart& start) {
        m_loading.discard();
        m_runningFolder = m_shownFolder = start.folder;
        statusBar()->clearMessage();
        showPage(m_runPage);
    });
    connect(&m_session, &CampaignEvents::summaryChanged, this, [this](const Summary& summary) {
        if (m_shownFolder.path() == m_runningFolder.path()) // else the user is reading another campaign
            showResults(summary, m_runningFolder);
    });
    connect(&m_session, &CampaignSession::finished, this, &MainWindow::finish);
    m_document.startNew(QDir::currentPath());
}

// The pages use the document and the session, which as members would be destroyed first.
MainWindow::~MainWindow() {
    delete centralWidget();
}

void MainWindow::addPages(const Workbench& workbench) {
    const std::vector<std::pair<QString, QWidget*>> pages{
        {tr("Plan"), m_planPage = new PlanPage(m_document)},
        {tr("Manifest"), m_manifestPage = new ManifestPage(m_document, workbench.environment)},
        {tr("Run"), m_runPage = new RunPage(m_session)},
        {tr("Results"), m_resultsPage = new ResultsPage},
        {tr("History"), m_historyPage = new HistoryPage(m_store)},
        {tr("Compare"), m_diffPage = new DiffPage(m_store)},
        {tr("Devices"), new DevicesPage(workbench)}};
    for (const auto& [title, page] : pages) {
        m_pages->addWidget(page);
        auto* item = new QListWidgetItem(' ' + title, m_navigation);
        item->setSizeHint({fontMetrics().horizontalAdvance(title) + 24, fontMetrics().height() * 2 + 4});
    }
    m_navigation->setObjectName("pages");
    m_navigation->setAccessibleName(tr("Pages"));
    m_navigation->setFrameShape(QFrame::NoFrame);
    m_navigation->setFixedWidth(std::max(m_navigation->sizeHintForColumn(0) + 8, fontMetrics().height() * 7));
    connect(m_navigation, &QListWidget::currentRowChanged, m_pages, &QStackedWidget::setCurrentIndex);
    showPage(m_planPage);

    auto* layout = new QHBoxLayout;
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_navigation);
    layout->addWidget(m_pages, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(layout);
}

void MainWindow::addActions() {
    const auto add = [this](QMenu* menu, const char* name, const QString& text, const QKeySequence& keys,
                            auto act) {
        QAction* action = menu->addAction(text, keys, this, act);
        action->setObjectName(name);
        return action;
    };

    QMenu* file = menuBar()->addMenu(tr("&File"));
    QAction* create = file->addMenu(tr("&New"))->menuAction();
    addTemplates(*create);
    QAction* open = add(file, "open", tr("&Open…"), QKeySequence::Open, [this] {
        if (showsManifest())
            m_manifestPage->chooseAndOpen();
        else if (m_files.chooseAndOpen())
            showPage(m_planPage);
    });
    QAction* save = add(file, "save", tr("&Save"), QKeySequence::Save,
                        [this] { showsManifest() ? m_manifestPage->save() : m_files.save(); });
    add(file, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { showsManifest() ? m_manifestPage->saveAs() : m_files.saveAs(); });
    file->addSeparator();
    m_export = add(file, "export", tr("&Export JSON…"), Qt::CTRL | Qt::Key_E, &MainWindow::exportResults);
    file->addSeparator();
    add(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, &QWidget::close);

    QMenu* campaign = menuBar()->addMenu(tr("&Campaign"));
    m_run = add(campaign, "run", tr("&Run"), Qt::CTRL | Qt::Key_R, [this] { runPlan({}); });
    m_runSameBuild = add(campaign, "runSameBuild", tr("Measure This Machine's &Noise"), {},
                         [this] { runPlan({.sameBuild = true}); });
    m_stop = add(campaign, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, [this] { m_session.stop(); });
    m_resume = add(campaign, "resume", tr("Res&ume"), {}, [this] { resume(m_shownFolder); });
    m_run->setIconText("▶ " + m_run->iconText());
    m_stop->setIconText("■ " + m_stop->iconText());

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (int index = 0; index < m_pages->count(); ++index)
        view->addAction(m_navigation->item(index)->text().trimmed(),
                        Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                        [this, index] { m_navigation->setCurrentRow(index); });

    QToolBar* tools = addToolBar(tr("Actions"));
    tools->setMovable(false);
    tools->toggleViewAction()->setVisible(false);
    for (const QList<QAction*>& group :
         {QList{create, open, save}, QList{m_run, m_stop, m_resume}, QList<QAction*>{m_export}}) {
        if (!tools->actions().isEmpty())
            tools->addSeparator();
        tools->addActions(group);
    }
    qobject_cast<QToolButton*>(tools->widgetForAction(create))->setPopupMode(QToolButton::InstantPopup);
}

void MainWindow::addTemplates(QAction& create) {
    for (const QString& name : QStringList{QString()} + templateNames()) {
        QAction* action = create.menu()->addAction(
            name.isEmpty() ? tr("&Empty Plan") : tr("Template: %1").arg(name), this, [this, name] {
                if (m_files.startNew(name))
                    showPage(m_planPage);
            });
        action->setObjectName("new" + name);
        action->setShortcut(name.isEmpty() ? QKeySequence(QKeySequence::New) : QKeySequence());
    }
}

bool MainWindow::showsManifest() const {
    return m_pages->currentWidget() == m_manifestPage;
}

void MainWindow::showPage(QWidget* page) {
    m_navigation->setCurrentRow(m_pages->indexOf(page));
}

void MainWindow::openPath(const QString& path) {
    if (const Result<CampaignFolder> folder = m_store.find(path); folder && !QFileInfo(path).isFile())
        openCampaign(*folder);
    else if (m_files.open(path))
        showPage(m_planPage);
}

void MainWindow::runPlan(const RunOptions& options) {
    if (!m_files.catchUpWithDisk() || !m_manifestPage->saveBeforeRun())
        return;
    m_resuming = false;
    m_session.start({m_document.source(), options});
    beginChecking();
}

void MainWindow::resume(const CampaignFolder& folder) {
    if (m_session.isRunning()) {
        showProblems(this, tr("The campaign cannot be resumed"),
                     {{tr("Another campaign is running in this window. Stop it, or wait for it.")}});
        return;
    }
    m_resuming = true;
    m_session.resume(folder);
    beginChecking();
}

void MainWindow::beginChecking() {
    statusBar()->showMessage(tr("Checking programs and devices…"));
    updateState();
}

void MainWindow::finish(const CampaignOutcome& outcome) {
    statusBar()->clearMessage();
    if (outcome.summary && m_shownFolder.path() == outcome.folder.path()) {
        showResults(*outcome.summary, outcome.folder);
    } else if (!outcome.summary && m_resuming && !outcome.problems.empty()) {
        showProblems(this, tr("The campaign cannot be resumed"), outcome.problems);
    } else if (!outcome.summary && !outcome.problems.empty()) {
        m_document.showProblems(outcome.problems);
        showPage(m_planPage);
        statusBar()->showMessage(tr("Nothing was run. Fix what is marked, and run again."));
    }
    m_historyPage->reload();
    updateState();
}

void MainWindow::openCampaign(const CampaignFolder& folder) {
    m_loading.run([folder] { return loadSummary(folder); },
                  [this, folder](const Checked<Summary>& summary) {
                      if (!summary) {
                          showProblems(this, tr("The campaign cannot be opened"), summary.error());
                          return;
                      }
                      showResults(*summary, folder);
                      showPage(m_resultsPage);
                  });
}

void MainWindow::showResults(const Summary& summary, const CampaignFolder& folder) {
    m_shownFolder = folder;
    m_resultsPage->showSummary(summary);
    updateState();
}

void MainWindow::exportResults() {
    const Summary summary = m_resultsPage->summary();
    const QString path =
        askSavePath(this, tr("Export results"),
                    QDir::currentPath() + "/pairbench-" + summary.campaign + ".json", tr("JSON (*.json)"));
    if (path.isEmpty())
        return;
    m_exporting.run([summary, path] { return saveReport(path, toJsonDocument(toJson(summary))); },
                    [this, path](const Result<void>& saved) {
                        if (saved)
                            statusBar()->showMessage(tr("Exported to %1").arg(path));
                        else
                            showProblems(this, tr("The results were not exported"), {saved.error()});
                    });
}

void MainWindow::updateState() {
    const bool running = m_session.isRunning();
    const Summary& shown = m_resultsPage->summary();
    m_run->setEnabled(!running);
    m_runSameBuild->setEnabled(!running);
    m_stop->setEnabled(running);
    m_resume->setEnabled(!running && !shown.isFinished());
    m_export->setEnabled(!shown.campaign.isEmpty());

    const QString file = QFileInfo(m_document.source().file).fileName();
    setWindowTitle(tr("%1[*] – Pairbench")
                       .arg(file.isEmpty() ? tr("New plan") : QString(file).replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const bool mayStop =
        !m_session.isRunning() ||
        ask(this, tr("A campaign is running"),
            tr("Stop it and quit? Finished pairs are kept, and it can be resumed from History."),
            QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
    event->setAccepted(mayStop && m_manifestPage->mayDiscard() && m_files.mayDiscard());
}

} // namespace pairbench
