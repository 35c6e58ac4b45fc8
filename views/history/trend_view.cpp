#include "views/history/trend_view.h"

#include "model/history/history_index.h"
#include "model/history/trend_report.h"
#include "model/inquiry/attribution.h"
#include "views/history/trend_chart.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"

#include <QChart>
#include <QComboBox>
#include <QHBoxLayout>
#include <QItemSelectionModel>
#include <QModelIndexList>
#include <QPointer>
#include <QPushButton>
#include <QSignalBlocker>

#include <algorithm>

namespace pairbench {

namespace {

void refill(QComboBox& box, const QStringList& items) {
    const QSignalBlocker quiet(box);
    const QString chosen = box.currentText();
    box.clear();
    box.addItems(items);
    box.setCurrentText(chosen);
}

} // namespace

TrendView::TrendView(Store store)
    : Page(tr("No campaign has finished a workload yet. Each one adds a point here.")),
      m_store(std::move(store)),
      m_workloads(new QComboBox),
      m_series(new QComboBox),
      m_banner(new VerdictBanner),
      m_values(new TrendChart(TrendChart::Kind::Values)),
      m_ratios(new TrendChart(TrendChart::Kind::Ratios)),
      m_steps(new ReportTableView(tr("Steps in time"))),
      m_details(plainLabel()),
      m_attribute(new QPushButton(tr("Was it the build or the machine?"))),
      m_bisect(new QPushButton(tr("Bisect…"))) {
    auto* choices = new QHBoxLayout;
    for (const auto& [box, name, label] : {std::tuple{m_workloads, "trendWorkload", tr("Workload")},
                                           {m_series, "trendSeries", tr("Metric and device")}}) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choices->addWidget(new QLabel(label));
        choices->addWidget(box, box == m_series ? 2 : 1);
    }
    m_steps->setObjectName("trendSteps");
    m_steps->setFixedHeight(fontMetrics().height() * 6);
    body()->setContentsMargins(0, 6, 0, 0);
    body()->addLayout(choices);
    body()->addWidget(m_banner);
    body()->addWidget(m_values, 2);
    body()->addWidget(m_ratios, 1);
    body()->addWidget(m_steps);
    body()->addLayout(buttonRow());

    for (TrendChart* chart : {m_values, m_ratios}) {
        chart->setMinimumHeight(fontMetrics().height() * 5);
        connect(chart, &TrendChart::campaignChosen, this, [this](const QString& id) {
            emit openRequested(CampaignFolder(m_store.measurements() + '/' + id));
        });
    }
    // So that a campaign lies at the same place in both.
    connect(m_values->chart(), &QChart::plotAreaChanged, this, [this](const QRectF& area) {
        m_ratios->chart()->setPlotArea(
            {area.left(), 8, area.width(), static_cast<double>(std::max(m_ratios->height() - 16, 10))});
    });
    connect(m_workloads, &QComboBox::currentIndexChanged, this, &TrendView::loadWorkload);
    connect(m_series, &QComboBox::currentIndexChanged, this, &TrendView::present);
    connect(m_steps->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &TrendView::updateSelection);
}

QLayout* TrendView::buttonRow() {
    m_attribute->setObjectName("buildOrMachine");
    m_bisect->setObjectName("bisectStep");
    connect(m_attribute, &QPushButton::clicked, this, &TrendView::askBuildOrMachine);
    connect(m_bisect, &QPushButton::clicked, this, [this] {
        emit bisectRequested(commitsAroundStep().front(), commitsAroundStep().back(), m_shown->workload);
    });
    auto* row = new QHBoxLayout;
    row->addWidget(m_details, 1);
    row->addWidget(m_attribute);
    row->addWidget(m_bisect);
    return row;
}

void TrendView::setBusy(bool busy) {
    m_busy = busy;
    updateSelection();
}

void TrendView::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    m_loading.run([store = m_store] { return listWorkloads(store); },
                  [this](const QStringList& workloads) {
                      refill(*m_workloads, workloads);
                      loadWorkload();
                  });
}

void TrendView::loadWorkload() {
    m_loading.run(
        [store = m_store, workload = m_workloads->currentText()] {
            return loadTrends(store, workload).value_or(std::vector<Trend>());
        },
        [this](const std::vector<Trend>& trends) {
            m_trends = trends;
            QStringList titles;
            for (const Trend& trend : trends)
                titles << trend.title();
            refill(*m_series, titles);
            present();
        });
}

void TrendView::present() {
    m_steps->clearSelection();
    setEmpty(m_trends.empty());
    if (m_trends.empty())
        return;
    m_shown = std::make_shared<const Trend>(m_trends.at(m_series->currentIndex()));
    Report report = reportOf(*m_shown);
    report.lines.erase(report.lines.begin()); // the list above says it
    m_banner->showMessage(report.headline.translated(), reportNotes(report));
    m_values->showTrend(m_shown);
    m_ratios->showTrend(m_shown);
    m_ratios->setVisible(std::ranges::any_of(
        m_shown->points, [](const TrendPoint& point) { return point.costRatio.has_value(); }));
    m_steps->showTable(report.tables.front());
    m_steps->setVisible(!m_shown->steps.empty());
    m_steps->selectRow(m_steps->rows().rowCount() - 1);
    updateSelection();
}

const TrendStep* TrendView::selectedStep() const {
    const QModelIndexList rows = m_steps->selectionModel()->selectedRows();
    return rows.size() == 1 ? &m_shown->steps.at(m_steps->rows().sourceRow(rows.front().row())) : nullptr;
}

QStringList TrendView::commitsAroundStep() const {
    const TrendStep* step = selectedStep();
    for (const FactChange& change :
         step && step->costRatio > 1 ? step->differences : std::vector<FactChange>()) {
        if (const QStringList ends{change.before.left(10), change.after.left(10)};
            change.name == "commit" && !ends.contains("") && ends.front() != ends.back())
            return ends;
    }
    return {};
}

void TrendView::updateSelection() {
    const TrendStep* step = selectedStep();
    for (TrendChart* chart : {m_values, m_ratios})
        chart->highlight(step ? std::optional<size_t>(step - m_shown->steps.data()) : std::nullopt);
    // The table has room for about two.
    m_details->setText(step && step->differences.size() > 2 ? excerpt(describeChanges(step->differences), 400)
                                                            : QString());
    m_attribute->setEnabled(step && !m_busy);
    m_bisect->setEnabled(!commitsAroundStep().isEmpty());
}

void TrendView::askBuildOrMachine() {
    m_banner->showMessage(tr("Running the old build against the new one…"),
                          tr("The Run page shows how it goes."));
    emit workRequested([trend = m_shown, step = *selectedStep(), view = QPointer(this)](const Job& job) {
        std::optional<Attribution> found;
        CampaignOutcome outcome = attribute(*trend, step, job, found);
        QMetaObject::invokeMethod(&job.events, [view, found] {
            if (view && found)
                view->m_banner->showMessage(reportOf(*found).headline.translated(),
                                            reportNotes(reportOf(*found)));
            else if (view)
                view->present();
        });
        return outcome;
    });
}

} // namespace pairbench
