#pragma once

#include "model/plan/plan_key.h"
#include "views/forms/plan_table.h"

#include <QFormLayout>
#include <QWidget>

class QLineEdit;

namespace pairbench {

class ErrorLabel;
class Fold;
class RevisionBox;

/// Rows of editors, each bound to one key under a path of the plan, with its error beside it. A key such as
/// tolerance.absolute lies one map further down.
class PlanForm : public QWidget {
    Q_OBJECT
public:
    using Kind = ValueEditor::Kind;

    /// An empty editor shows the value under `fallback`, or else its own hint.
    explicit PlanForm(PlanDocument& document, PlanPath base = {}, PlanPath fallback = {});
    void setBase(PlanPath base);

    /// The rows that the table of keys describes.
    void addKeys(FormPart part);
    void addKey(const PlanKey& key);
    QLineEdit* addLine(const QString& label, const QString& key, Kind kind, const QString& hint = {});
    /// No editor: only the problems of this key, and of its entries as a whole.
    void addFaults(const QString& key);
    void addRevision(const QString& label, const QString& key, RevisionBox* box);
    /// For a widget that keeps to the plan by itself.
    void addWidget(const QString& label, QWidget* widget, std::function<void()> load = [] {});
    /// Applies to the row that was added last.
    void showOnlyIf(std::function<bool()> condition) { m_rows.back().condition = std::move(condition); }

    PlanPath pathOf(const QString& key) const { return m_base + key.split('.'); }
    bool hasProblems() const { return m_hasProblems; }

private:
    struct Row {
        QString key;
        QWidget* field;
        ErrorLabel* error;
        std::function<void()> load;
        std::function<bool()> condition{};
        PlanTable* table = nullptr;
        bool hasEditor = true;
        QString shown{}; // the value as it last loaded or set it
    };

    /// The first choice is the default, unless `unset` words one that is none of them.
    void addChoice(const QString& label, const QString& key, const QStringList& choices, const QString& help,
                   const QString& unset);
    void addSwitch(const QString& label, const QString& key, bool byDefault);
    void addTable(const QString& label, const QString& key, std::vector<TableColumn> columns);
    void addRow(const QString& label, const QString& key, QWidget* editor, std::function<void()> load);
    void set(const QString& key, std::optional<Node> value);
    const Node* inherited(const QString& key) const;
    QString effectiveText(const QString& key) const;
    QString valueText(const QString& key) const;
    void load();
    /// Some keys have two editors.
    void loadWhatChanged();
    void showProblems();

    PlanDocument& m_document;
    PlanPath m_base;
    PlanPath m_fallback;
    QFormLayout* m_layout = new QFormLayout(this);
    std::vector<Row> m_rows;
    bool m_hasProblems = false;
    QString m_editedKey;
};

/// It opens when a form in it comes to show a problem.
Fold* formFold(const QString& title, QWidget* content, const PlanDocument& document);
/// Of the rows of one part.
PlanForm* formOf(PlanDocument& document, FormPart part, const PlanPath& base = {});

/// Widgets side by side, at the top of the room that they get.
QWidget* columnsOf(const std::vector<QWidget*>& columns);

} // namespace pairbench
