#pragma once

#include "model/report/results_table.h"
#include "views/results/prepared_results.h"

#include <QAbstractTableModel>

namespace pairbench {

/// The rows of a summary. It sorts and filters by itself, on values: a proxy model is far slower.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Those of every results table, and then the notes. The view hides the ones that mean nothing for its
    /// arms.
    static constexpr int indexOf(ResultColumn column) { return static_cast<int>(column); }
    static constexpr int notesColumn = static_cast<int>(ResultColumn::Verdict) + 1;

    using QAbstractTableModel::QAbstractTableModel;

    void setResults(SharedResults results);
    /// A row must hold every word.
    void setFilter(const QString& text);
    void setKind(std::optional<RowKind> kind);
    /// Rows stand in groups until they are sorted or filtered. Null for a row that heads none.
    const PreparedResults::Group* groupAt(int row) const;
    /// The group that the row heads or lies in; without a wish it toggles.
    void openGroup(int row, std::optional<bool> wish = {});

    const Summary& summary() const { return m_results->summary; }
    const QString& leadingLabel() const { return m_results->leadingLabel; }
    const IntervalScale& scale() const { return m_results->scale; }
    /// For the head of a group, its first row.
    const ResultRow& rowAt(int row) const { return preparedAt(row).row; }
    /// -1 when no row that is shown has this label.
    int rowOf(const QString& label) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 is the order in which the rows were prepared.
    void sort(int column, Qt::SortOrder order) override;

private:
    const PreparedResults::Row& preparedAt(int row) const;
    bool isGrouped() const { return m_sortColumn < 0 && m_words.isEmpty() && !m_kind; }
    bool isOpen(const PreparedResults::Group& group) const {
        return m_opened.value(group.name, group.startsOpen);
    }
    QVariant groupData(const PreparedResults::Group& group, int column, int role) const;
    void arrange();
    Qt::Alignment alignmentOf(int column) const;
    std::optional<double> sortValue(const PreparedResults::Row& prepared) const;

    SharedResults m_results = std::make_shared<PreparedResults>();
    std::vector<size_t> m_shown; // of rows, and beyond those of groups
    QStringList m_words;
    std::optional<RowKind> m_kind;
    QHash<QString, bool> m_opened;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

} // namespace pairbench
