#pragma once

#include "views/plan/plan_document.h"
#include "views/widgets/labels.h"

#include <QFormLayout>
#include <QLineEdit>

namespace pairbench {

/// Rows of editors, each bound to one key under a path of the plan, with its error beside it.
class PlanForm : public QWidget {
    Q_OBJECT

public:
    enum class Kind {
        Text,
        Number,  // may be typed with the locale's decimal separator
        Command, // a list is shown with shell quoting
        List,    // separated by commas
    };

    /// An empty editor shows the value under `fallback`, or else its own hint.
    explicit PlanForm(PlanDocument& document, PlanPath base = {}, PlanPath fallback = {});

    void setBase(PlanPath base);

    void addLine(const QString& label, const QString& key, Kind kind, const QString& hint = {});
    /// The first choice is the default.
    void addChoice(const QString& label, const QString& key, const QStringList& choices, const QString& help);
    /// A map, as lines of NAME=value.
    void addPairs(const QString& label, const QString& key, const QString& hint);

private:
    struct Row {
        QString key;
        ErrorLabel* error;
        std::function<void()> load;
    };

    void addRow(const QString& label, const QString& key, QWidget* editor, std::function<void()> load);
    PlanPath pathOf(const QString& key) const { return m_base + PlanPath{key}; }
    const Node* inherited(const QString& key) const;
    void load();
    void showProblems();

    PlanDocument& m_document;
    PlanPath m_base;
    PlanPath m_fallback;
    QFormLayout* m_layout = new QFormLayout(this);
    std::vector<Row> m_rows;
};

} // namespace pairbench
