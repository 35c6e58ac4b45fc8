#pragma once

#include "views/forms/value_editor.h"

#include <QWidget>

class QGridLayout;

namespace pairbench {

struct TableColumn {
    QString title;
    QString key;
    ValueEditor::Kind kind = ValueEditor::Kind::Text;
    QStringList choices{};
    int stretch = 1;
};

/// Rows of editors for a map or a list of a plan. Typing into the empty last row adds one.
class PlanTable : public QWidget {
    Q_OBJECT
public:
    /// For a map the columns are its names and its values, with empty keys. For a list of maps, a last column
    /// with an empty key holds whatever else an item has, as YAML.
    PlanTable(const PlanDocument& document, std::vector<TableColumn> columns);

    void load(const Node* node);
    std::optional<Node> value() const;
    /// What is typed but is not in value().
    QString complaint() const;

signals:
    void edited();

private:
    struct Row {
        Node node; // keeps the order of its keys
        std::vector<QWidget*> widgets{};
        QString complaint{};
    };

    bool isMap() const { return m_columns.size() == 2 && m_columns.front().key.isEmpty(); }
    bool isBlank(const Row& row) const {
        return isMap() ? row.node.key.isEmpty() && row.node.text.isEmpty() && row.node.children.empty()
                       : row.node.children.empty();
    }
    Node otherKeys(const Node& item) const;
    void addRow(const Node& node);
    QWidget* makeCell(size_t row, size_t column);
    void setCell(size_t row, size_t column, std::optional<Node> value);
    void setOtherKeys(Row& row, const QString& yaml) const;

    const PlanDocument& m_document;
    std::vector<TableColumn> m_columns;
    std::vector<Row> m_rows;
    QGridLayout* m_grid;
    bool m_fits = true;
};

} // namespace pairbench
