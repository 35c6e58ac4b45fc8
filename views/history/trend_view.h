#pragma once

#include "model/campaign/job.h"
#include "model/history/trend.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"

#include <QLayout>
#include <QShowEvent>

#include <functional>

class QComboBox;
class QPushButton;

namespace pairbench {

class ReportTableView;
class TrendChart;
class VerdictBanner;

/// One workload over time, with its steps and what may have caused them.
class TrendView : public Page {
    Q_OBJECT

public:
    explicit TrendView(Store store);

    void setBusy(bool busy);

signals:
    void openRequested(const pairbench::CampaignFolder& folder);
    void bisectRequested(const QString& good, const QString& bad, const QString& workload);
    void workRequested(const pairbench::Work& work);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* buttonRow();
    void loadWorkload();
    void present();
    void updateSelection();
    const TrendStep* selectedStep() const;
    /// Empty unless both sides of the selected step were built from different commits.
    QStringList commitsAroundStep() const;
    void askBuildOrMachine();

    Store m_store;
    QComboBox* m_workloads;
    QComboBox* m_series;
    VerdictBanner* m_banner;
    TrendChart* m_values;
    TrendChart* m_ratios;
    ReportTableView* m_steps;
    QLabel* m_details;
    QPushButton* m_attribute;
    QPushButton* m_bisect;
    std::vector<Trend> m_trends;
    std::shared_ptr<const Trend> m_shown;
    bool m_busy = false;
    LatestRequest m_loading;
};

} // namespace pairbench
