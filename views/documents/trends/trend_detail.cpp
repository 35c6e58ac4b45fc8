#include "views/documents/trends/trend_detail.h"

#include "model/history/trend_report.h"
#include "views/documents/trends/trend_chart.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"

#include <QBoxLayout>

namespace pairbench {

TrendDetail::TrendDetail(QWidget* buttons)
    : m_banner(new VerdictBanner),
      m_values(new TrendChart(TrendChart::Kind::Values)),
      m_ratios(new TrendChart(TrendChart::Kind::Ratios)),
      m_steps(new ReportTableView(tr("Steps in time"))) {
    m_steps->setObjectName("trendSteps");
    m_steps->setFixedHeight(fontMetrics().height() * 5 + 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_banner);
    layout->addWidget(buttons);
    layout->addWidget(m_values, 2);
    layout->addWidget(m_ratios, 1);
    layout->addWidget(m_steps);
    for (TrendChart* chart : {m_values, m_ratios}) {
        chart->setMinimumHeight(fontMetrics().height() * (chart == m_values ? 5 : 3));
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        connect(chart, &TrendChart::campaignChosen, this, &TrendDetail::campaignChosen);
    }
    connect(m_steps->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TrendDetail::updateSelection);
}

void TrendDetail::showTrend(std::shared_ptr<const Trend> trend) {
    m_steps->clearSelection();
    m_trend = std::move(trend);
    Report report = reportOf(*m_trend);
    report.lines.erase(report.lines.begin()); // the list above says it
    m_banner->showMessage(report.headline.translated(), reportNotes(report));
    m_values->showTrend(m_trend);
    m_ratios->showTrend(m_trend);
    m_ratios->setVisible(std::ranges::any_of(
        m_trend->points, [](const TrendPoint& point) { return point.costRatio.has_value(); }));
    m_steps->showTable(report.tables.front());
    m_steps->setVisible(!m_trend->steps.empty());
    m_steps->selectRow(m_steps->rows().rowCount() - 1);
    updateSelection();
}

const TrendStep* TrendDetail::selectedStep() const {
    const QModelIndexList rows = m_steps->selectionModel()->selectedRows();
    return rows.size() == 1 ? &m_trend->steps.at(m_steps->rows().sourceRow(rows.front().row())) : nullptr;
}

void TrendDetail::updateSelection() {
    const TrendStep* step = selectedStep();
    for (TrendChart* chart : {m_values, m_ratios})
        chart->highlight(step ? std::optional<size_t>(step - m_trend->steps.data()) : std::nullopt);
    emit stepChanged();
}

} // namespace pairbench
