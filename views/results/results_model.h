#pragma once

#include "model/report/result_rows.h"

#include <QAbstractTableModel>

namespace pairbench {

/// The rows of a summary. It sorts and filters by itself, on values: a proxy model is far slower.
class ResultsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        Workload,
        Baseline,
        Candidate,
        Ratio,
        Change,
        Interval,
        Limit,
        Pairs,
        Verdict,
        Notes,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    void setSummary(const Summary& summary);
    void setFilter(const QString& text);
    void setRowChoice(RowChoice choice);

    const Summary& summary() const { return m_summary; }
    const ResultRow& rowAt(int row) const { return m_rows.at(row); }
    /// The largest size of a log ratio, bound or limit in any row, so that all rows share one scale.
    double logExtent() const { return m_logExtent; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Column -1 is the plan's order.
    void sort(int column, Qt::SortOrder order) override;

private:
    void rebuildRows();
    QString text(const ResultRow& row, int column) const;
    QString toolTip(const ResultRow& row, int column) const;
    std::optional<double> sortValue(const ResultRow& row) const;

    Summary m_summary;
    std::vector<ResultRow> m_rows;
    QString m_filter;
    RowChoice m_choice = RowChoice::Headline;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    double m_logExtent = 0;
};

} // namespace pairbench
