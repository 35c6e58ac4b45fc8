#include "views/results/results_page.h"

#include "model/report/formats.h"
#include "views/results/identity_view.h"
#include "views/results/pair_chart.h"
#include "views/results/row_details.h"
#include "views/widgets/labels.h"

#include "model/report/sweep_report.h"
#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QTabWidget>

namespace pairbench {

ResultsPage::ResultsPage()
    : Page(tr("No results yet. Run a plan, or open a past campaign under History.")),
      m_origin(plainLabel()),
      m_comparison(plainLabel()) {
    m_tables->addTab(m_table, tr("Values"));
    m_tables->setObjectName("resultTabs");
    m_table->setObjectName("results");
    auto* filter = new QLineEdit;
    filter->setObjectName("filter");
    filter->setPlaceholderText(tr("Filter by name or verdict"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    auto* everything = new QCheckBox(tr("Show time and memory use too"));
    m_origin->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto* tools = new QHBoxLayout;
    tools->addWidget(filter, 1);
    tools->addWidget(everything);
    tools->addWidget(m_origin, 2);

    auto* details = new RowDetails;
    auto* chart = new PairChart;
    auto* selected = new QSplitter;
    selected->addWidget(details);
    auto* identity = new IdentityView;
    auto* tabs = new QTabWidget;
    tabs->setObjectName("rowTabs");
    tabs->addTab(chart, tr("Pairs"));
    tabs->addTab(identity, tr("Identity"));
    selected->addWidget(tabs);
    selected->setSizes({4500, 5500});
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_tables);
    split->addWidget(selected);
    split->setSizes({4500, 5500});

    body()->addWidget(m_banner);
    body()->addWidget(m_comparison);
    body()->addLayout(tools);
    body()->addWidget(split, 1);

    connect(filter, &QLineEdit::textChanged, &m_table->results(), &ResultsModel::setFilter);
    connect(filter, &QLineEdit::textChanged, m_tables, &ReportTabs::setFilter);
    connect(m_tables, &QTabWidget::currentChanged, selected,
            [selected](int tab) { selected->setVisible(tab == 0); });
    connect(everything, &QCheckBox::toggled, this, [this](bool all) {
        m_table->results().setRowChoice(all ? RowChoice::All : RowChoice::Headline);
        m_table->showSummary(summary());
    });
    connect(m_table, &ResultsTable::selectedRowChanged, this, [this, details, chart, identity, tabs] {
        details->showRow(m_table->selectedRow());
        chart->showRow(m_table->selectedRow());
        identity->showRow(m_table->selectedRow());
        tabs->setTabVisible(0, !summary().isSweep());
    });
}

void ResultsPage::showSummary(const Summary& summary) {
    m_banner->showSummary(summary);
    m_origin->setText(
        Text::join({excerpt(summary.name), excerpt(summary.label), formatMoment(summary.started)}, " · ")
            .translated());
    m_table->showSummary(summary);
    setEmpty(false);
    m_reporting.run([summary] { return sweepReport(summary); },
                    [this](const Report& report) {
                        m_comparison->setText(report.headline.isEmpty() ? QString()
                                                                        : report.headline.translated() +
                                                                              '\n' + reportNotes(report));
                        m_comparison->setVisible(!report.headline.isEmpty());
                        m_tables->showTables(report.tables);
                        m_tables->setCurrentIndex(report.tables.empty() ? 0 : 1);
                    });
}

} // namespace pairbench
