#include "views/history/history_page.h"

#include "model/report/formats.h"
#include "views/widgets/colors.h"
#include "views/widgets/labels.h"
#include "views/widgets/tables.h"

#include <QHeaderView>

namespace pairbench {
namespace {

constexpr int entryRole = Qt::UserRole;

} // namespace

HistoryPage::HistoryPage(Store store)
    : Page(tr("There are no campaigns in %1 yet. Each run of a plan will be listed here.").arg(store.root())),
      m_store(std::move(store)) {
    m_model.setHorizontalHeaderLabels({tr("Started"), tr("Verdict"), tr("Name"), tr("Campaign"), tr("Note")});
    setUpTable(*m_table, tr("Past campaigns"));
    m_table->setObjectName("history");
    m_table->setModel(&m_model);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(0, Qt::DescendingOrder);

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(plainLabel(tr("Stored in %1").arg(m_store.root())), 1);
    buttons->addWidget(m_resume);
    buttons->addWidget(m_open);
    body()->addWidget(m_table);
    body()->addLayout(buttons);

    connect(m_table, &QTableView::activated, m_open, &QPushButton::click);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &HistoryPage::updateButtons);
    connect(m_open, &QPushButton::clicked, this, [this] { emit openRequested(selected()->folder); });
    connect(m_resume, &QPushButton::clicked, this, [this] { emit resumeRequested(selected()->folder); });
    updateButtons();
}

void HistoryPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    reload();
}

void HistoryPage::reload() {
    if (isVisible())
        m_loading.run([store = m_store] { return listCampaigns(store); },
                      [this](const auto& entries) { present(entries); });
}

void HistoryPage::present(const std::vector<CampaignEntry>& entries) {
    const QString previous = selected() ? selected()->id : QString();
    m_model.setRowCount(0);
    m_entries = entries;
    QStandardItem* toSelect = nullptr;
    for (const CampaignEntry& entry : m_entries) {
        QList<QStandardItem*> items;
        for (const QString& text : {formatMoment(entry.started), entry.statusText().translated(), entry.name,
                                    entry.id, Text::join({entry.label, entry.problem}, " · ").translated()})
            items.emplace_back(new QStandardItem(text))->setToolTip(plainToolTip(text));
        items[0]->setData(m_model.rowCount(), entryRole);
        if (entry.state == CampaignState::Finished)
            items[1]->setForeground(verdictColor(entry.verdict, palette()));
        m_model.appendRow(items);
        toSelect = !toSelect || entry.id == previous ? items[0] : toSelect;
    }
    m_model.sort(m_table->horizontalHeader()->sortIndicatorSection(),
                 m_table->horizontalHeader()->sortIndicatorOrder());
    setEmpty(m_entries.empty());
    for (int column = 0; column < m_model.columnCount() - 1; ++column) {
        m_table->resizeColumnToContents(column);
        m_table->setColumnWidth(column, std::min(m_table->columnWidth(column) + fontMetrics().height(),
                                                 fontMetrics().height() * 30));
    }
    if (toSelect)
        m_table->setCurrentIndex(toSelect->index());
    updateButtons();
}

const CampaignEntry* HistoryPage::selected() const {
    const QModelIndex current = m_table->currentIndex();
    return current.isValid() ? &m_entries.at(current.siblingAtColumn(0).data(entryRole).toInt()) : nullptr;
}

void HistoryPage::updateButtons() {
    m_open->setEnabled(selected() && selected()->state != CampaignState::Unreadable);
    m_resume->setEnabled(selected() && selected()->state == CampaignState::Interrupted);
}

} // namespace pairbench
