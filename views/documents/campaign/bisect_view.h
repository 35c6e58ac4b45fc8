#pragma once

#include "model/inquiry/bisect.h"
#include "model/report/result_rows.h"
#include "views/desk/document.h"

class QLabel;

namespace pairbench {

class ErrorLabel;
class RangeBar;
class ReportTableView;
class VerdictBanner;

/// The search for the commit behind a change: its range as it shrinks, its steps, and the commit.
class BisectView : public Document {
    Q_OBJECT
public:
    using Request = std::function<Checked<BisectRequest>(const Job&)>;

    // Each shows a new view.
    static void start(Desk& desk, const Request& request);
    /// Between a campaign's commits. It follows the row if that has changed, else the largest slowdown.
    static void follow(Desk& desk, const CampaignFolder& folder, const std::optional<ResultRow>& row);
    /// First asks for the two ends.
    static void ask(Desk& desk, const PlanSource& source, const QString& repository, QWidget* parent);

    bool isKept() const override { return true; }

private:
    BisectView(Desk& desk, Request request);

    void run();
    void present();
    void explain();

    Request m_request;
    QPointer<QueuedRun> m_run;
    VerdictBanner* m_banner;
    ErrorLabel* m_problems;
    RangeBar* m_range;
    QLabel* m_culprit;
    ReportTableView* m_steps;
    Bisection m_state;
};

} // namespace pairbench
