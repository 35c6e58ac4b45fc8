#pragma once

#include "model/ledger/campaign_follower.h"
#include "views/desk/document.h"
#include "views/widgets/background.h"

class QLabel;

namespace pairbench {

class AnnotationEditor;
class ErrorLabel;
class LivePanel;
class ResultsPane;
class Timeline;
class VerdictBanner;
class WhyPanel;
struct PreparedResults;

/// One campaign, from the queue to its verdict and ever after. campaign_commands.cpp has what can be done to
/// it.
class CampaignView : public Document {
    Q_OBJECT
public:
    /// It is shown once there is something to see. With `refusesQuietly`, only refused() tells why it did not
    /// start.
    static CampaignView& launch(Desk& desk, const QString& title, const QueuedRun::Begin& begin,
                                bool refusesQuietly = false);
    /// A stored one, which another process may be running.
    static CampaignView& open(Desk& desk, const CampaignFolder& folder, const Summary& summary);

    /// Of the selected row, or else of the one that changed most.
    void explain();

signals:
    void began();
    void refused(const pairbench::Problems& problems);

private:
    enum class State { Queued, Building, Running, Paused, Still };

    explicit CampaignView(Desk& desk);

    void enqueue(const QueuedRun::Begin& begin);
    void watch(CampaignEvents& events);
    void begin(const CampaignStart& start);
    void finish(const CampaignOutcome& outcome);
    void setState(State state);
    bool isFrozen() const { return desk().isQuiet() && m_state == State::Running; }
    void showSummary(const Summary& summary);
    void showBanner(const PreparedResults& results);
    void showTab(QWidget& tab, bool visible, bool isCurrent);

    QWidget* addCommands();
    void addStoreCommands();
    void updateCommands();
    QAction& command(const char* name) const;
    void resume(const std::optional<ExtendRequest>& extension = {});
    void runAgain(const QStringList& only);
    void togglePin();
    void verify();
    void trash();

    CampaignFolder m_folder;
    std::optional<Summary> m_summary;
    State m_state = State::Still;
    QString m_host;
    bool m_refusesQuietly = false;
    bool m_comesForward = false; // when it starts; one that had to queue leaves the user where they are
    QPointer<QueuedRun> m_run;
    std::unique_ptr<CampaignFollower> m_follower;
    VerdictBanner* m_banner;
    QLabel* m_comparison;
    ErrorLabel* m_problems;
    AnnotationEditor* m_annotations;
    LivePanel* m_live;
    Timeline* m_timeline;
    ResultsPane* m_results;
    WhyPanel* m_why;
    QPointer<QueuedRun> m_profiling;
    LatestRequest m_working;
};

} // namespace pairbench
