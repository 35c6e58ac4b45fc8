#pragma once

#include "model/campaign/campaign_session.h"
#include "views/shell/plan_files.h"

#include <QListWidget>
#include <QMainWindow>
#include <QStackedWidget>

namespace pairbench {

class DiffPage;
class HistoryPage;
class ManifestPage;
class PlanPage;
class ResultsPage;
class RunPage;

/// The shell: actions above, pages on the left, and the wiring between them and the engine.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(const Workbench& workbench);
    ~MainWindow() override;

    /// A plan's file, or a campaign by folder or id.
    void openPath(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages(const Workbench& workbench);
    void addActions();
    void addTemplates(QAction& create);
    bool showsManifest() const;
    void showPage(QWidget* page);

    void runPlan(const RunOptions& options);
    void resume(const CampaignFolder& folder);
    void beginChecking();
    void finish(const CampaignOutcome& outcome);
    void openCampaign(const CampaignFolder& folder);
    void showResults(const Summary& summary, const CampaignFolder& folder);
    void exportResults();
    void updateState();

    Store m_store;
    PlanDocument m_document;
    PlanFiles m_files{m_document, this};
    CampaignSession m_session;
    LatestRequest m_loading;
    LatestRequest m_exporting;
    CampaignFolder m_runningFolder;
    CampaignFolder m_shownFolder;
    bool m_resuming = false;

    QListWidget* m_navigation = new QListWidget;
    QStackedWidget* m_pages = new QStackedWidget;
    PlanPage* m_planPage = nullptr;
    ManifestPage* m_manifestPage = nullptr;
    RunPage* m_runPage = nullptr;
    ResultsPage* m_resultsPage = nullptr;
    HistoryPage* m_historyPage = nullptr;
    DiffPage* m_diffPage = nullptr;

    QAction* m_run = nullptr;
    QAction* m_runSameBuild = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_resume = nullptr;
    QAction* m_export = nullptr;
};

} // namespace pairbench
