#pragma once

#include "model/history/time_estimate.h"
#include "views/desk/document.h"
#include "views/documents/plan/drafts.h"
#include "views/documents/plan/plan_files.h"

class QLabel;

namespace pairbench {

class DestinationBar;
class ManifestSection;
class TrialPanel;
class WorkloadsEditor;

/// A plan on one page, which is tried as it is written.
class PlanView : public Document {
    Q_OBJECT
public:
    /// Each shows a new view.
    static void create(Desk& desk, const PlanSource& source);
    static void open(Desk& desk, const QString& path, QWidget* window);
    static void recover(Desk& desk, const LeftDraft& draft);

    ~PlanView() override;

    bool isKept() const override { return true; }
    bool isModified() const override { return m_plan.isModified(); }
    bool mayClose() override;

private:
    PlanView(Desk& desk, const PlanSource& source);

    QWidget* addCommands();
    QWidget* forms();
    QWidget* diskNotice();
    void say(const QString& text);
    bool save();
    bool isReady();
    void check();
    void run(const RunOptions& options);
    /// Where that would end these problems. `retry` follows a copy that has worked.
    void offerDeployment(const QString& host, const Problems& problems, const std::function<void()>& retry);

    PlanDocument m_plan;
    PlanFiles m_files{m_plan, this};
    DraftKeeper m_draft{m_plan};
    QLabel* m_status;
    DestinationBar* m_destination;
    TrialPanel* m_trial;
    WorkloadsEditor* m_workloads;
    ManifestSection* m_manifest;
    QAction* m_showText = nullptr;
    PairSeconds m_tried;
    LatestRequest m_checking;
};

} // namespace pairbench
