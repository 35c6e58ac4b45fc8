#include "views/documents/campaign/matrix_view.h"

#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QTableWidget>

namespace pairbench {

MatrixView::MatrixView() : m_keys{new QComboBox, new QComboBox}, m_cells(new QTableWidget) {
    m_cells->setObjectName("heatMap");
    m_cells->setAccessibleName(tr("Change by two keys"));
    m_cells->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_cells->setSelectionMode(QAbstractItemView::SingleSelection);
    m_cells->setTabKeyNavigation(false);
    m_cells->horizontalHeader()->setDefaultSectionSize(fontMetrics().height() * 9);
    auto* choices = new QHBoxLayout;
    for (const auto& [box, label] : {std::pair{m_keys[0], tr("Rows")}, {m_keys[1], tr("Columns")}}) {
        box->setAccessibleName(label);
        choices->addWidget(new QLabel(label));
        choices->addWidget(box);
        connect(box, &QComboBox::activated, this, &MatrixView::present);
    }
    choices->addWidget(plainLabel(tr("A cell that stands for several cases shows the worst.")), 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->addLayout(choices);
    layout->addWidget(m_cells);
    connect(m_cells, &QTableWidget::itemActivated, this,
            [this](const QTableWidgetItem* item) { emit rowChosen(item->data(Qt::UserRole).toString()); });
}

bool MatrixView::showResults(const SharedResults& results) {
    m_results = results;
    QStringList keys;
    for (const Workload& workload : results->summary.plan->workloads)
        std::ranges::copy(std::views::keys(workload.matrix), std::back_inserter(keys));
    keys.removeDuplicates();
    for (int index = 0; QComboBox * box : m_keys) {
        if (box->count() == 0) {
            box->addItems(keys);
            box->setCurrentIndex(index++);
        }
    }
    if (isVisible())
        present();
    return keys.size() >= 2 && !results->summary.isSweep() && !results->summary.arms.ranks();
}

void MatrixView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    present();
}

void MatrixView::present() {
    std::array<QStringList, 2> titles;
    QHash<QString, std::pair<int, int>> cellOfWorkload;
    for (const Workload& workload :
         m_results ? m_results->summary.plan->workloads : std::vector<Workload>()) {
        std::vector<int> place;
        for (size_t side = 0; side < 2; ++side) {
            const auto value = std::ranges::find(workload.matrix, m_keys.at(side)->currentText(),
                                                 &MatrixValues::value_type::first);
            if (value == workload.matrix.end())
                continue;
            const QString title = value->second.words.join(' ');
            if (!titles.at(side).contains(title))
                titles.at(side) << title;
            place.push_back(static_cast<int>(titles.at(side).indexOf(title)));
        }
        if (place.size() == 2)
            cellOfWorkload[workload.id] = {place[0], place[1]};
    }
    std::map<std::pair<int, int>, const PreparedResults::Row*> worst;
    const auto badness = [](const PreparedResults::Row& row) {
        return std::pair(-static_cast<int>(row.verdict), row.row.costRatio());
    };
    for (size_t index = 0; m_results && index < m_results->rows.size(); ++index) {
        const PreparedResults::Row& row = m_results->rows[index];
        if (const auto cell = cellOfWorkload.find(row.row.workload->id);
            cell != cellOfWorkload.end() && (!worst[*cell] || badness(row) > badness(*worst[*cell])))
            worst[*cell] = &row;
    }
    m_cells->clear();
    m_cells->setRowCount(static_cast<int>(titles[0].size()));
    m_cells->setColumnCount(static_cast<int>(titles[1].size()));
    m_cells->setVerticalHeaderLabels(titles[0]);
    m_cells->setHorizontalHeaderLabels(titles[1]);
    for (const auto& [place, prepared] : worst) {
        const ResultRow& row = prepared->row;
        auto* item = new QTableWidgetItem(row.standing().first + ' ' + row.changeText().translated());
        const double size = std::log(row.costRatio().value_or(1));
        item->setBackground(
            withAlpha(verdictColor(size > 0 ? Verdict::Rejected : Verdict::Accepted, palette()),
                      static_cast<int>(130 * std::tanh(std::abs(size) * 5))));
        item->setTextAlignment(Qt::AlignCenter);
        item->setToolTip(plainToolTip(prepared->label + '\n' + row.intervalText().translated()));
        item->setData(Qt::UserRole, prepared->label);
        m_cells->setItem(place.first, place.second, item);
    }
}

} // namespace pairbench
