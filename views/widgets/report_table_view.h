#pragma once

#include "model/report/report.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace pairbench {

/// Sorts by value and filters by itself: a proxy model is far slower.
class ReportTableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(ReportTable table);
    void setFilter(const QString& text);
    /// The row's place in the table as it was given.
    size_t sourceRow(int row) const { return m_shown.at(row); }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void arrange();

    ReportTable m_table;
    std::vector<size_t> m_shown;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
};

class ReportTableView : public QTableView {
    Q_OBJECT
public:
    explicit ReportTableView(const QString& accessibleName);
    ReportTableModel& rows() { return m_model; }
    void showTable(ReportTable table);

private:
    ReportTableModel m_model;
};

} // namespace pairbench
