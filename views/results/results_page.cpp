#include "views/results/results_page.h"

#include "model/archive/campaign_entry.h"
#include "model/report/formats.h"
#include "model/report/sweep_report.h"
#include "model/store/annotations.h"
#include "views/results/results_table.h"
#include "views/results/row_details.h"
#include "views/results/row_tabs.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/columns.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_tabs.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>

namespace pairbench {

ResultsPage::ResultsPage()
    : Page(tr("No results yet. Run a plan, or open a past campaign under History.")),
      m_origin(plainLabel()),
      m_comparison(plainLabel()),
      m_everything(new QCheckBox(tr("Show every metric"))),
      m_limit(new QLineEdit),
      m_table(new ResultsTable(RowOrder::WorstFirst)),
      m_tables(new ReportTabs),
      m_rowTabs(new RowTabs) {
    m_table->setObjectName("results");
    rememberColumns(*m_table, "resultColumns");
    m_tables->setObjectName("resultTabs");
    m_tables->addTab(m_table, tr("Values"));
    m_comparison->hide();

    auto* banner = new VerdictBanner;
    auto* details = new RowDetails;
    auto* selected = new QSplitter;
    selected->addWidget(details);
    selected->addWidget(m_rowTabs);
    selected->setSizes({4000, 6000});
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_tables);
    split->addWidget(selected);
    split->setSizes({4200, 5800});
    body()->addWidget(banner);
    body()->addWidget(m_comparison);
    body()->addLayout(toolRow());
    body()->addWidget(split, 1);

    connect(m_tables, &QTabWidget::currentChanged, selected,
            [selected](int tab) { selected->setVisible(tab == 0); });
    connect(m_table, &ResultsTable::shown, banner, &VerdictBanner::showResults);
    connect(m_table, &ResultsTable::selectedRowChanged, this, [this, details] {
        details->showRow(m_table->selectedRow());
        m_rowTabs->showRow(m_table->selectedRow());
    });
}

QLayout* ResultsPage::toolRow() {
    QLineEdit* filter = searchField("filter", tr("Filter by name or verdict"));
    m_origin->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(filter, 1);
    row->addWidget(m_everything);
    row->addWidget(m_limit);
    row->addWidget(m_origin, 2);
    m_limit->setObjectName("whatIfLimit");
    m_limit->setAccessibleName(tr("Another limit"));
    m_limit->setPlaceholderText(tr("What if the limit were…"));
    m_limit->setToolTip(tr("Such as 5%, then Enter. Nothing is stored."));
    m_limit->setClearButtonEnabled(true);
    m_limit->setMinimumWidth(fontMetrics().horizontalAdvance(m_limit->placeholderText()) +
                             3 * fontMetrics().height());
    connect(m_limit, &QLineEdit::returnPressed, this, &ResultsPage::suppose);
    connect(m_limit, &QLineEdit::textChanged, this, [this] {
        m_supposing.discard();
        if (std::exchange(m_supposed, std::nullopt))
            showRows();
    });
    connect(filter, &QLineEdit::textChanged, &m_table->results(), &ResultsModel::setFilter);
    connect(filter, &QLineEdit::textChanged, m_tables, &ReportTabs::setFilter);
    connect(m_everything, &QCheckBox::toggled, this, &ResultsPage::showRows);
    return row;
}

std::optional<ResultRow> ResultsPage::selectedRow() const {
    return m_table->selectedRow();
}

void ResultsPage::suppose() {
    if (m_limit->text().trimmed().isEmpty())
        return;
    m_supposing.run([folder = m_folder, limit = m_limit->text()] { return loadWhatIf(folder, limit); },
                    [this](const Checked<Summary>& summary) {
                        if (!summary)
                            return showProblems(this, m_limit->accessibleName(),
                                                {{summary.error().front().message}});
                        m_supposed = *summary;
                        showRows();
                    });
}

void ResultsPage::showRows() {
    m_table->showSummary(m_supposed.value_or(m_summary),
                         m_everything->isChecked() ? RowChoice::All : RowChoice::Headline);
}

void ResultsPage::showSummary(const Summary& summary, const CampaignFolder& folder) {
    m_summary = summary;
    m_folder = folder;
    m_limit->clear();
    m_limit->setVisible(summary.isFinished() && !summary.isSweep() && !summary.arms.ranks() &&
                        !summary.sameBuild);
    m_rowTabs->setCampaign(folder, summary);
    showRows();
    setEmpty(false);
    const auto gather = [summary, folder] {
        return std::pair(sweepReport(summary), readAnnotations(folder));
    };
    m_reporting.run(gather, [this](const std::pair<Report, Annotations>& gathered) {
        const auto& [report, annotations] = gathered;
        m_origin->setText(
            Text::join({excerpt(m_summary.name), excerpt(annotations.label.value_or(m_summary.label)),
                        formatMoment(m_summary.started)},
                       " · ")
                .translated());
        const QString notes =
            Text::join({excerpt(annotations.note, 300), report.headline, reportNotes(report)}, "\n")
                .translated();
        m_comparison->setText(notes);
        m_comparison->setVisible(!notes.isEmpty());
        m_tables->showTables(report.tables);
        m_tables->setCurrentIndex(report.tables.empty() ? 0 : 1);
    });
}

} // namespace pairbench
