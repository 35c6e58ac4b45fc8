#pragma once

#include "views/forms/plan_document.h"

#include <QLineEdit>

namespace pairbench {

/// One value of a plan, on one line.
class ValueEditor : public QLineEdit {
    Q_OBJECT
public:
    enum class Kind {
        Text,
        Number,  // may be typed with the locale's decimal separator
        Command, // a list is shown with shell quoting; a button picks the program
        List,    // separated by commas
        Words,   // a list with shell quoting
        Files,   // the same, and a button adds a file
        File,
        Folder,
        Value,    // text that is often a path, so a button offers a file or a folder
        Variable, // the same, or a list in brackets
    };

    ValueEditor(const PlanDocument& document, Kind kind);

    /// While it is empty, it shows `inherited`, or else `hint`.
    void load(const Node* node, const Node* inherited = nullptr, const QString& hint = {});
    /// Empty while nothing is typed.
    std::optional<Node> value() const;

protected:
    bool event(QEvent* event) override;

private:
    void pick(bool folder);

    const PlanDocument& m_document;
    Kind m_kind;
};

} // namespace pairbench
