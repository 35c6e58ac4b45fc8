#include "views/forms/plan_table.h"

#include "model/plan/yaml_document.h"
#include "views/widgets/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace pairbench {
namespace {

constexpr size_t mostRows = 100;

} // namespace

PlanTable::PlanTable(const PlanDocument& document, std::vector<TableColumn> columns)
    : m_document(document), m_columns(std::move(columns)), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(3);
    for (int index = 0; const TableColumn& column : m_columns) {
        if (!m_columns.front().key.isEmpty())
            m_grid->addWidget(new QLabel(column.title), 0, index);
        m_grid->setColumnStretch(index++, column.stretch);
    }
}

void PlanTable::load(const Node* node) {
    for (const Row& row : std::exchange(m_rows, {})) {
        for (QWidget* widget : row.widgets) {
            widget->hide();
            widget->setObjectName({});
            m_grid->removeWidget(widget);
            widget->disconnect(this);
            widget->deleteLater(); // it may be the one that is being pressed
        }
    }
    const std::vector<Node> items = !node                       ? std::vector<Node>()
                                    : node->isMap() && !isMap() ? std::vector{*node}
                                                                : node->children;
    m_fits = items.size() <= mostRows &&
             (isMap() ? items.empty() || node->isMap() : std::ranges::all_of(items, &Node::isMap));
    if (!m_fits)
        return;
    for (const Node& item : items)
        addRow(item);
    addRow(isMap() ? Node::scalar({}) : Node::map());
}

void PlanTable::addRow(const Node& node) {
    const size_t index = m_rows.size();
    m_rows.push_back({node});
    auto* remove = new QToolButton;
    remove->setIcon(actionIcon("remove"));
    remove->setAutoRaise(true);
    remove->setText(tr("Remove this row"));
    remove->setToolTip(remove->text());
    remove->setObjectName(QString("%1.%2.remove").arg(objectName()).arg(index));
    connect(remove, &QToolButton::clicked, this, [this, index] {
        m_rows[index].node = Node();
        const std::optional<Node> rest = value();
        load(rest ? &*rest : nullptr);
        emit edited();
    });
    for (size_t column = 0; column <= m_columns.size(); ++column) {
        QWidget* cell = column < m_columns.size() ? makeCell(index, column) : remove;
        m_grid->addWidget(cell, static_cast<int>(index) + 1, static_cast<int>(column));
        m_rows[index].widgets.push_back(cell);
    }
}

Node PlanTable::otherKeys(const Node& item) const {
    Node others = item;
    for (const TableColumn& column : m_columns)
        others.remove(column.key);
    return others;
}

QWidget* PlanTable::makeCell(size_t row, size_t column) {
    const TableColumn& about = m_columns[column];
    const Node& node = m_rows[row].node;
    const Node own = isMap()                ? (column == 0 ? Node::scalar(node.key) : node)
                     : !about.key.isEmpty() ? (node.find(about.key) ? *node.find(about.key) : Node())
                                            : Node::scalar(writeYamlFlow(otherKeys(node)).mid(1).chopped(1));
    QWidget* cell = nullptr;
    if (about.choices.isEmpty()) {
        auto* editor = new ValueEditor(m_document, about.kind);
        editor->load(&own, nullptr, m_columns.front().key.isEmpty() ? about.title : QString());
        connect(editor, &QLineEdit::textEdited, this,
                [this, editor, row, column] { setCell(row, column, editor->value()); });
        cell = editor;
    } else {
        auto* box = new QComboBox;
        box->addItems(
            QStringList{""} + about.choices +
            (own.text.isEmpty() || about.choices.contains(own.text) ? QStringList() : QStringList{own.text}));
        box->setCurrentText(own.text);
        connect(box, &QComboBox::textActivated, this, [this, row, column](const QString& text) {
            setCell(row, column, text.isEmpty() ? std::nullopt : std::optional(Node::scalar(text)));
        });
        cell = box;
    }
    cell->setObjectName(QString("%1.%2.%3").arg(objectName()).arg(row).arg(column));
    cell->setAccessibleName(tr("%1, row %2, %3").arg(accessibleName()).arg(row + 1).arg(about.title));
    return cell;
}

void PlanTable::setOtherKeys(Row& row, const QString& yaml) const {
    const Result<Node> typed = parseYamlDocument('{' + yaml + '}');
    row.complaint = typed ? QString() : tr("Write the other keys as in “optional: true, min_items: 2”.");
    if (!typed)
        return;
    for (const Node others = otherKeys(row.node); const Node& old : others.children)
        row.node.remove(old.key);
    for (const Node& entry : typed->children)
        row.node.set(entry.key, entry);
}

void PlanTable::setCell(size_t row, size_t column, std::optional<Node> value) {
    Node& node = m_rows[row].node;
    const QString& key = m_columns[column].key;
    if (isMap() && column == 0) {
        node.key = value.value_or(Node()).text;
    } else if (isMap()) {
        const QString name = node.key;
        node = value.value_or(Node::scalar({}));
        node.key = name;
    } else if (key.isEmpty()) {
        setOtherKeys(m_rows[row], value.value_or(Node()).text);
    } else {
        value ? node.set(key, std::move(*value)) : node.remove(key);
    }
    if (!isBlank(m_rows.back()))
        addRow(isMap() ? Node::scalar({}) : Node::map());
    emit edited();
}

std::optional<Node> PlanTable::value() const {
    Node whole = isMap() ? Node::map() : Node::list();
    for (const Row& row : m_rows) {
        if (!isBlank(row) && !(isMap() && whole.find(row.node.key)))
            whole.children.push_back(row.node);
    }
    return whole.children.empty() ? std::nullopt : std::optional(whole);
}

QString PlanTable::complaint() const {
    QStringList names;
    for (const Row& row : m_rows) {
        if (!row.complaint.isEmpty())
            return row.complaint;
        if (isMap() && !isBlank(row) && names.contains(row.node.key))
            return tr("“%1” is there twice; only the first counts.").arg(row.node.key);
        names << (isBlank(row) ? QStringList() : QStringList{row.node.key});
    }
    return m_fits ? QString() : tr("Edit this in the YAML");
}

} // namespace pairbench
