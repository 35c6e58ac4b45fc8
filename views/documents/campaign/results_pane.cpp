#include "views/documents/campaign/results_pane.h"

#include "model/archive/campaign_entry.h"
#include "model/report/sweep_report.h"
#include "views/documents/campaign/matrix_view.h"
#include "views/results/inspector.h"
#include "views/results/results_table.h"
#include "views/results/row_details.h"
#include "views/widgets/columns.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_tabs.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>
#include <QToolButton>

namespace pairbench {

ResultsPane::ResultsPane()
    : m_counts(new QButtonGroup(this)),
      m_everything(new QCheckBox(tr("Every metric"))),
      m_limit(new QLineEdit),
      m_table(new ResultsTable),
      m_matrix(new MatrixView),
      m_tabs(new ReportTabs),
      m_inspector(new Inspector),
      m_selected(new QSplitter),
      m_split(new QSplitter(Qt::Vertical)) {
    m_table->setObjectName("results");
    rememberColumns(*m_table, "results");
    m_tabs->setObjectName("resultTabs");
    m_tabs->addTab(m_table, tr("Table"));
    m_tabs->setTabVisible(m_tabs->addTab(m_matrix, tr("Matrix")), false);
    auto* details = new RowDetails;
    m_selected->addWidget(details);
    m_selected->addWidget(m_inspector);
    m_selected->setSizes({3400, 6600});
    m_split->addWidget(m_tabs);
    m_split->addWidget(m_selected);
    m_split->setSizes({6000, 4000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(toolRow());
    layout->addWidget(m_split, 1);
    setFirstFocus(*this, m_table);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ResultsPane::arrange);
    connect(m_table, &ResultsTable::shown, this, [this](const SharedResults& results) {
        m_tabs->setTabVisible(m_tabs->indexOf(m_matrix), m_matrix->showResults(results));
        showCounts(*results);
        arrange();
        emit shown(*results);
    });
    connect(m_table, &ResultsTable::selectedRowChanged, this, [this, details] {
        details->showRow(m_table->selectedRow());
        m_inspector->showRow(m_table->selectedRow());
        emit selectionChanged();
    });
    connect(m_table, &QTableView::activated, this, &ResultsPane::detailsWanted);
    connect(m_matrix, &MatrixView::rowChosen, this, [this](const QString& label) {
        m_tabs->setCurrentWidget(m_table);
        m_table->choose(label);
    });
}

QLayout* ResultsPane::toolRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_counts->setExclusive(false); // so that a second click shows all again
    for (int kind = 0; kind < int{rowKinds}; ++kind) {
        auto* count = new QToolButton;
        count->setObjectName("count" + QString::number(kind));
        count->setCheckable(true);
        count->hide();
        m_counts->addButton(count, kind);
        row->addWidget(count);
    }
    connect(m_counts, &QButtonGroup::idClicked, this, [this](int kind) {
        for (QAbstractButton* other : m_counts->buttons())
            other->setChecked(other->isChecked() && other == m_counts->button(kind));
        m_table->results().setKind(
            m_counts->button(kind)->isChecked() ? std::optional(static_cast<RowKind>(kind)) : std::nullopt);
        m_tabs->setCurrentWidget(m_table);
    });
    QLineEdit* filter = searchField("filter", tr("Filter"));
    leadDown(*filter, *m_table);
    m_limit->setObjectName("whatIfLimit");
    m_limit->setAccessibleName(tr("Another limit"));
    m_limit->setPlaceholderText(tr("Another limit"));
    m_limit->setToolTip(tr("Such as 5%, then Enter. Nothing is stored."));
    m_limit->setClearButtonEnabled(true);
    m_limit->setMaximumWidth(fontMetrics().horizontalAdvance(m_limit->placeholderText()) +
                             2 * fontMetrics().height());
    row->addWidget(filter, 1);
    row->addWidget(m_limit);
    row->addWidget(m_everything);
    connect(m_limit, &QLineEdit::returnPressed, this, &ResultsPane::suppose);
    connect(m_limit, &QLineEdit::textChanged, this, [this] {
        m_supposing.discard();
        if (std::exchange(m_supposed, std::nullopt))
            showRows();
    });
    connect(filter, &QLineEdit::textChanged, &m_table->results(), &ResultsModel::setFilter);
    connect(filter, &QLineEdit::textChanged, m_tabs, &ReportTabs::setFilter);
    connect(m_everything, &QCheckBox::toggled, this, &ResultsPane::showRows);
    return row;
}

void ResultsPane::showCounts(const PreparedResults& results) {
    const std::array texts{tr("%1 failed"), tr("%1 slower"), tr("%1 undecided"), tr("%1 faster"),
                           tr("%1 other")};
    const bool areUseful =
        results.rows.size() > 1 && !results.summary.arms.ranks() && !results.summary.isSweep();
    for (size_t kind = 0; kind < rowKinds; ++kind) {
        QAbstractButton* count = m_counts->button(static_cast<int>(kind));
        count->setText(texts.at(kind).arg(results.counts.at(kind)));
        count->setVisible(count->isChecked() || (areUseful && results.counts.at(kind) > 0));
    }
}

std::optional<ResultRow> ResultsPane::selectedRow() const {
    return m_table->selectedRow();
}

void ResultsPane::setCramped(bool cramped) {
    m_isCramped = cramped;
    arrange();
}

void ResultsPane::resizeEvent(QResizeEvent* event) {
    QWidget::resizeEvent(event);
    arrange();
}

void ResultsPane::arrange() {
    const bool isWide = width() > fontMetrics().height() * 78;
    m_split->setOrientation(isWide ? Qt::Horizontal : Qt::Vertical);
    m_selected->setOrientation(isWide ? Qt::Vertical : Qt::Horizontal);
    m_selected->setVisible(m_tabs->currentWidget() == m_table && !m_isCramped);
    int tabs = 0;
    for (int index = 0; index < m_tabs->count(); ++index)
        tabs += m_tabs->isTabVisible(index) ? 1 : 0;
    m_tabs->tabBar()->setVisible(tabs > 1);
}

void ResultsPane::suppose() {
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

void ResultsPane::showRows() {
    m_table->showSummary(m_supposed.value_or(m_summary),
                         m_everything->isChecked() ? RowChoice::All : RowChoice::Headline);
}

void ResultsPane::showSummary(const Summary& summary, const CampaignFolder& folder) {
    m_summary = summary;
    m_folder = folder;
    m_limit->clear();
    m_limit->setVisible(summary.isFinished() && !summary.isSweep() && !summary.arms.ranks() &&
                        !summary.sameBuild);
    m_inspector->setCampaign(folder, summary);
    showRows();
    if (!summary.isSweep() || !summary.isFinished())
        return;
    m_reporting.run([summary] { return sweepReport(summary); },
                    [this](const Report& report) {
                        const int own = m_tabs->count();
                        m_tabs->showTables(report.tables);
                        if (m_tabs->count() > own)
                            m_tabs->setCurrentIndex(own);
                        arrange();
                        emit compared(Text::join({report.headline, reportNotes(report)}, "\n").translated());
                    });
}

} // namespace pairbench
