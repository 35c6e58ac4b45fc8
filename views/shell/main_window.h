#pragma once

#include "model/session/campaign_session.h"
#include "views/shell/exporter.h"
#include "views/shell/outside_campaigns.h"
#include "views/shell/plan_files.h"

#include <QMainWindow>

class QListWidget;
class QStackedWidget;

namespace pairbench {

class Actions;
class BisectPage;
class DevicesPage;
class DiffPage;
class HistoryPage;
class ManifestPage;
class PlanPage;
class ResultsPage;
class RunPage;
class StartPage;

/// The shell: actions above, pages on the left, and the wiring between them and the engine.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Workbench& workbench);
    ~MainWindow() override;

    /// A plan's file, a campaign by folder or id, or a bundle or results to import.
    void openPath(const QString& path);

signals:
    /// A campaign of this window has come to its end by itself.
    void campaignEnded(const QString& name, const QString& finding);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Decides where the problems of a campaign that did not start are shown.
    enum class Origin { Plan, Comparison, Stored, Inquiry };

    QStringList addPages(const Workbench& workbench);
    void connectFileActions();
    void connectCampaignActions();
    void connectPages();
    void connectInquiries();
    void watch(CampaignEvents& events, bool isOurs);
    bool shows(const QWidget* page) const;
    void showPage(QWidget* page);
    void say(const QString& message);

    void startNew(const QString& templateName);
    CampaignRequest requestFor(const RunOptions& options) const;
    void runPlan(const RunOptions& options);
    void launch(Origin origin, const std::function<void()>& start);
    void resume(const CampaignFolder& folder, const std::optional<ExtendRequest>& extension = {});
    void runAgain(const CampaignFolder& folder);
    void finish(const CampaignOutcome& outcome);
    void openCampaign(const CampaignFolder& folder);
    void showResults(const Summary& summary, const CampaignFolder& folder);
    void updateState();

    Store m_store;
    PlanDocument m_document;
    PlanFiles m_files{m_document, this};
    CampaignSession m_session;
    OutsideCampaigns m_outside{m_store};
    Exporter m_exporter{this};
    LatestRequest m_loading;
    CampaignStart m_running;
    bool m_showsRunning = false; // else the user is reading another campaign
    Origin m_origin = Origin::Plan;

    QListWidget* m_navigation;
    QStackedWidget* m_pages;
    Actions* m_actions = nullptr;
    StartPage* m_startPage = nullptr;
    PlanPage* m_planPage = nullptr;
    ManifestPage* m_manifestPage = nullptr;
    RunPage* m_runPage = nullptr;
    ResultsPage* m_resultsPage = nullptr;
    HistoryPage* m_historyPage = nullptr;
    BisectPage* m_bisectPage = nullptr;
    DevicesPage* m_devicesPage = nullptr;
    DiffPage* m_diffPage = nullptr;
};

} // namespace pairbench
