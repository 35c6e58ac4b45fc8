#pragma once

#include "model/history/trend.h"

#include <QWidget>

namespace pairbench {

class ReportTableView;
class TrendChart;
class VerdictBanner;

/// One series over time, with its steps and what may have caused them.
class TrendDetail : public QWidget {
    Q_OBJECT
public:
    /// `buttons` stand below the finding.
    explicit TrendDetail(QWidget* buttons);

    void showTrend(std::shared_ptr<const Trend> trend);
    const std::shared_ptr<const Trend>& trend() const { return m_trend; }
    const TrendStep* selectedStep() const;
    VerdictBanner& banner() const { return *m_banner; }

signals:
    void campaignChosen(const QString& id);
    void stepChanged();

private:
    void updateSelection();

    VerdictBanner* m_banner;
    TrendChart* m_values;
    TrendChart* m_ratios;
    ReportTableView* m_steps;
    std::shared_ptr<const Trend> m_trend;
};

} // namespace pairbench
