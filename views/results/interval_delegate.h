#pragma once

#include "views/results/results_model.h"

#include <QStyledItemDelegate>

namespace pairbench {

/// Draws a row's interval against the lines for no change and for the limit.
class IntervalDelegate : public QStyledItemDelegate {
public:
    IntervalDelegate(const ResultsModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;

private:
    const ResultsModel& m_model;
};

} // namespace pairbench
