#pragma once

#include "model/readers/metric_offers.h"
#include "views/forms/plan_document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QGridLayout;

namespace pairbench {

/// The numbers that a try found, each with its direction. A tick makes one a metric of the workload.
class MetricChooser : public QWidget {
    Q_OBJECT
public:
    explicit MetricChooser(PlanDocument& document);

    /// `found` has what each arm printed.
    void offer(const PlanPath& workload, const std::vector<MetricOffers>& found);

signals:
    /// A tool's reader was chosen, whose cases another try will show.
    void readerChosen();

private:
    struct Row {
        MetricOffer offer;
        QCheckBox* tick;
        QComboBox* direction;
        QComboBox* gate;
    };

    const Node* effective(const QString& key) const;
    void addRow(QGridLayout& grid, const MetricOffer& offer, const QStringList& values);
    void write(const Row& row);

    PlanDocument& m_document;
    PlanPath m_path;
    QString m_reader;
    QWidget* m_rows = nullptr;
};

} // namespace pairbench
