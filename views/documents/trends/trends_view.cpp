#include "views/documents/trends/trends_view.h"

#include "model/campaign/reopen_campaign.h"
#include "model/history/history_index.h"
#include "model/inquiry/attribution.h"
#include "views/desk/foreign_commands.h"
#include "views/documents/campaign/bisect_view.h"
#include "views/documents/trends/trend_detail.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/button_bar.h"
#include "views/widgets/colors.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"
#include "views/widgets/sparkline.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QSplitter>
#include <QStyledItemDelegate>

namespace pairbench {
namespace {

constexpr int sparklineColumn = 1;

class SparklineDelegate : public QStyledItemDelegate {
public:
    SparklineDelegate(ReportTableView& view, const std::vector<TrendStanding>& standings)
        : QStyledItemDelegate(&view), m_view(view), m_standings(standings) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override {
        return {option.fontMetrics.height() * 8, option.fontMetrics.height()};
    }
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr size_t mostBars = 60;
        QStyledItemDelegate::paint(painter, option, index);
        const std::vector<TrendPoint>& points =
            m_standings.at(m_view.rows().sourceRow(index.row())).trend->points;
        std::vector<double> values;
        for (const TrendPoint& point :
             points | std::views::drop(points.size() - std::min(points.size(), mostBars)))
            values.push_back(point.value);
        // Over a tenth at least, so that noise looks flat.
        const auto [low, high] = std::ranges::minmax(values);
        drawSparkline(*painter, option.rect.adjusted(4, 4, -4, -4), values, low * 0.97,
                      std::max(high, low * 1.1),
                      withAlpha(option.palette.color(option.state.testFlag(QStyle::State_Selected)
                                                         ? QPalette::HighlightedText
                                                         : QPalette::Text),
                                150));
    }

private:
    ReportTableView& m_view;
    const std::vector<TrendStanding>& m_standings;
};

} // namespace

TrendsView::TrendsView(Desk& desk, QString planFile)
    : Document(desk, tr("&Trends")),
      m_planFile(std::move(planFile)),
      m_hint(plainLabel(tr("Reading the campaigns…"))),
      m_series(new ReportTableView(tr("Series"))) {
    rename(m_planFile.isEmpty() ? tr("Trends") : tr("Trends of %1").arg(QFileInfo(m_planFile).fileName()),
           keyOf(m_planFile));
    addCommand("bisectStep", tr("Find the &Commit"), [this] { findCommit(); }, {}, "bisect");
    addCommand(
        "buildOrMachine", tr("Was It the &Build or the Machine?"), [this] { askBuildOrMachine(); }, {},
        "compare");
    m_detail = new TrendDetail(buttonBar(actions()));
    m_series->setObjectName("series");
    m_series->setSelectionMode(QAbstractItemView::SingleSelection);
    m_series->setItemDelegateForColumn(sparklineColumn, new SparklineDelegate(*m_series, m_standings));
    QLineEdit* filter = searchField("seriesFilter", tr("Filter"));
    leadDown(*filter, *m_series);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_series);
    split->addWidget(m_detail);
    split->setSizes({2600, 7400});
    m_detail->hide();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(filter);
    layout->addWidget(m_hint);
    layout->addWidget(split, 1);
    setFirstFocus(*this, m_series);
    connect(filter, &QLineEdit::textChanged, &m_series->rows(), &ReportTableModel::setFilter);
    connect(m_series->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_detail->showTrend(m_standings.at(m_series->rows().sourceRow(index.row())).trend);
            });
    connect(m_detail, &TrendDetail::campaignChosen, &desk, &Desk::opening);
    const auto updateCommands = [this] {
        const TrendStep* step = m_detail->selectedStep();
        actions()[0]->setEnabled(step && !commitsAround(*step).isEmpty());
        actions()[1]->setEnabled(step && !isBusy());
    };
    connect(m_detail, &TrendDetail::stepChanged, this, updateCommands);
    connect(&desk.queue(), &RunQueue::changed, this, updateCommands);
    updateCommands();
}

void TrendsView::showEvent(QShowEvent* event) {
    Document::showEvent(event);
    const auto load = [store = desk().store(), file = m_planFile] {
        QSet<QString> campaigns;
        for (const CampaignEntry& entry :
             file.isEmpty() ? std::vector<CampaignEntry>() : listCampaigns(store)) {
            if (entry.planFile == file)
                campaigns << entry.id;
        }
        return file.isEmpty() || !campaigns.isEmpty() ? standingsOfTrends(store, campaigns)
                                                      : std::vector<TrendStanding>();
    };
    if (!isBusy())
        m_loading.run(load, [this](const std::vector<TrendStanding>& standings) { present(standings); });
}

void TrendsView::present(std::vector<TrendStanding> standings) {
    ReportTable table{{},
                      {{Text::tr("Series")},
                       {Text::tr("Over time")},
                       {Text::tr("Finding")},
                       {Text::tr("Latest"), true},
                       {Text::tr("Campaigns"), true},
                       {Text::tr("Device")}}};
    int chosen = 0;
    for (const auto& [trend, costRatio, words] : standings) {
        const TrendPoint& latest = trend->latest();
        if (m_detail->trend() && m_detail->trend()->workload == trend->workload &&
            m_detail->trend()->title() == trend->title())
            chosen = static_cast<int>(table.rows.size());
        table.rows.push_back(
            {{withArm(trend->workload + ' ' + latest.key.label(), latest.arm)},
             {},
             {words, costRatio,
              costRatio == 1 ? std::nullopt
                             : std::optional(costRatio > 1 ? Verdict::Rejected : Verdict::Accepted)},
             valueCell(latest.value, latest.unit),
             {trend->points.size(), static_cast<double>(trend->points.size())},
             {latest.device}});
    }
    m_standings = std::move(standings);
    m_series->showTable(std::move(table));
    m_hint->setText(tr("No campaign has finished a workload yet. Each one adds a point here."));
    m_hint->setVisible(m_standings.empty());
    m_detail->setVisible(!m_standings.empty());
    for (int row = 0; row < m_series->rows().rowCount(); ++row) {
        if (row == 0 || static_cast<int>(m_series->rows().sourceRow(row)) == chosen)
            m_series->selectRow(row);
    }
}

// With the plan that measured the step, whichever is open.
void TrendsView::findCommit() {
    const Trend& trend = *m_detail->trend();
    const TrendStep& step = *m_detail->selectedStep();
    const CampaignFolder folder = folderOf(trend.points[step.index].campaign);
    const BisectRequest wish{.good = commitsAround(step).front(),
                             .bad = commitsAround(step).back(),
                             .only = {trend.workload},
                             .seeksGain = step.costRatio < 1,
                             .metric = trend.latest().key,
                             .subject = trend.latest().arm};
    if (!mayRunCommandsOf(folder, this))
        return;
    BisectView::start(desk(), [folder, wish](const Job& job) -> Checked<BisectRequest> {
        const Checked<CampaignRequest> stored = requestOf(folder, job.workbench.environment);
        PAIRBENCH_TRY(stored);
        BisectRequest request = wish;
        request.source = stored->source;
        return request;
    });
}

void TrendsView::askBuildOrMachine() {
    const TrendStep& step = *m_detail->selectedStep();
    if (!mayRunCommandsOf(folderOf(m_detail->trend()->points[step.index].campaign), this) ||
        !mayRunCommandsOf(folderOf(m_detail->trend()->points[step.index - 1].campaign), this))
        return;
    const auto found = std::make_shared<std::optional<Attribution>>();
    const Work work = [trend = m_detail->trend(), step, found](const Job& job) {
        return attribute(*trend, step, job, *found);
    };
    const QString title = tr("Running the old build against the new one…");
    m_detail->banner().showMessage(title);
    const QueuedRun& run =
        desk().queue().add(title, this, [work](CampaignSession& session) { session.perform(work); });
    connect(&run, &CampaignEvents::finished, this, [this, found](const CampaignOutcome& outcome) {
        emit desk().storeChanged();
        if (!*found)
            return m_detail->banner().showMessage(tr("There is no answer"), problemLines(outcome.problems),
                                                  Verdict::Invalid);
        const Report report = reportOf(**found);
        m_detail->banner().showMessage(report.headline.translated(), reportNotes(report));
        emit desk().answered(this -> title(), report.headline.translated());
    });
}

} // namespace pairbench
