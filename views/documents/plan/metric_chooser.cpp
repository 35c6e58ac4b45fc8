#include "views/documents/plan/metric_chooser.h"

#include "model/report/formats.h"
#include "views/widgets/labels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>

namespace pairbench {

MetricChooser::MetricChooser(PlanDocument& document) : m_document(document) {
    (new QVBoxLayout(this))->setContentsMargins(0, 0, 0, 0);
}

const Node* MetricChooser::effective(const QString& key) const {
    const Node* own = m_document.at(m_path + PlanPath{key});
    return own ? own : m_document.at({"defaults", key});
}

void MetricChooser::offer(const PlanPath& workload, const std::vector<MetricOffers>& found) {
    if (m_rows) {
        m_rows->hide();
        std::exchange(m_rows, nullptr)->deleteLater();
    }
    m_path = workload;
    m_reader = found.empty() ? QString() : found.front().reader;
    const QString current = effective("reader") ? effective("reader")->text : "wall";
    const bool isTool = !m_reader.isEmpty() && found.front().metrics.empty();
    // A reader that the user has chosen is not talked out of.
    setVisible(!m_reader.isEmpty() && (current == "wall" || (current == m_reader && !isTool)));
    if (isHidden())
        return;
    m_rows = new QWidget;
    layout()->addWidget(m_rows);
    auto* grid = new QGridLayout(m_rows);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setColumnStretch(4, 1);
    if (isTool) {
        auto* use = new QPushButton(tr("This is the output of %1: judge its cases").arg(m_reader));
        use->setObjectName("useReader");
        grid->addWidget(use, 0, 0);
        connect(use, &QPushButton::clicked, this, [this] {
            m_document.restructure(m_path + PlanPath{"reader"}, Node::scalar(m_reader));
            emit readerChosen();
        });
    }
    for (const MetricOffer& metric : found.front().metrics) {
        QStringList values;
        for (const MetricOffers& ofArm : found) {
            const auto same = std::ranges::find(ofArm.metrics, metric.name, &MetricOffer::name);
            values << (same == ofArm.metrics.end() ? "–" : formatValue(same->value, same->unit, same->value));
        }
        addRow(*grid, metric, values.mid(0, 3));
    }
}

void MetricChooser::addRow(QGridLayout& grid, const MetricOffer& offer, const QStringList& values) {
    const Row row{offer, new QCheckBox(excerpt(offer.name, 30).replace('&', "&&")), new QComboBox,
                  new QComboBox};
    Node stated;
    for (const Node& entry : effective("metrics") ? effective("metrics")->children : std::vector<Node>())
        stated = textOf(entry, "name") == offer.name ? entry : stated;
    row.tick->setObjectName("metric." + offer.name);
    row.tick->setChecked(stated.isMap());
    row.direction->setObjectName("better." + offer.name);
    row.direction->setAccessibleName(tr("Which way %1 is better").arg(offer.name));
    row.direction->setPlaceholderText(tr("Which way is better?"));
    row.direction->addItem(tr("lower is better"), nameOf(Better::Lower));
    row.direction->addItem(tr("higher is better"), nameOf(Better::Higher));
    row.direction->setCurrentIndex(row.direction->findData(stated.find("better") ? textOf(stated, "better")
                                                           : offer.better        ? nameOf(*offer.better)
                                                                                 : QString()));
    row.gate->setAccessibleName(tr("How %1 is judged").arg(offer.name));
    row.gate->addItems({tr("held to the limit"), tr("only reported")});
    row.gate->setCurrentIndex(textOf(stated, "role") == nameOf(Role::Info) ? 1 : 0);
    QLabel* shown = plainLabel(values.join(" → "));
    shown->setWordWrap(false);
    const int line = grid.rowCount();
    for (int column = 0;
         QWidget * cell : std::initializer_list<QWidget*>{row.tick, shown, row.direction, row.gate})
        grid.addWidget(cell, line, column++);
    connect(row.tick, &QCheckBox::clicked, this, [this, row] { write(row); });
    for (QComboBox* box : {row.direction, row.gate}) {
        connect(box, &QComboBox::activated, this, [this, row] {
            row.tick->setChecked(true);
            write(row);
        });
    }
}

void MetricChooser::write(const Row& row) {
    if (!m_document.at(m_path))
        return;
    Node workload = *m_document.at(m_path);
    Node metrics =
        effective("metrics") && effective("metrics")->isList() ? *effective("metrics") : Node::list();
    const auto isIt = [&](const Node& entry) { return textOf(entry, "name") == row.offer.name; };
    if (std::ranges::none_of(metrics.children, isIt))
        metrics.children.push_back(nodeFromJson(row.offer.entry));
    Node& entry = *std::ranges::find_if(metrics.children, isIt);
    if (row.direction->currentIndex() >= 0)
        entry.set("better", Node::scalar(row.direction->currentData().toString()));
    if (row.gate->currentIndex() == 1) {
        entry.set("role", Node::scalar(nameOf(Role::Info)));
        entry.remove("limit");
    } else if (textOf(entry, "role") == nameOf(Role::Info)) {
        entry.remove("role");
    }
    if (!row.tick->isChecked())
        std::erase_if(metrics.children, isIt);
    for (const auto& [key, value] : {std::pair{"reader", Node::scalar(m_reader)}, {"metrics", metrics}})
        metrics.children.empty() && !m_document.at({"defaults", key}) ? workload.remove(key)
                                                                      : workload.set(key, value);
    m_document.restructure(m_path, workload);
}

} // namespace pairbench
