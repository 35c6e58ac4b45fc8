#pragma once

#include "views/results/prepared_results.h"

#include <QWidget>

class QComboBox;
class QTableWidget;

namespace pairbench {

/// A heat map over two keys of a plan's matrices. A cell shows the worst of the rows that it stands for.
class MatrixView : public QWidget {
    Q_OBJECT
public:
    MatrixView();

    /// False when the campaign has no two keys to map.
    bool showResults(const SharedResults& results);

signals:
    void rowChosen(const QString& label);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present();

    SharedResults m_results;
    std::array<QComboBox*, 2> m_keys;
    QTableWidget* m_cells;
};

} // namespace pairbench
