#pragma once

#include "model/core/problem.h"

#include <QLabel>
#include <QLineEdit>

namespace pairbench {

/// A label that wraps, can be copied from, and never takes users' text for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});

/// The Down key leads from it to `list`.
void leadDown(QLineEdit& field, QWidget& list);
QLineEdit* searchField(const QString& name, const QString& hint);
/// False when the page shows none.
bool focusSearchField(const QWidget& page);

/// Whether an editor is being asked if it wants Undo or Redo for itself.
bool isUndoOverride(const QEvent& event);

/// Tooltips have no plain-text mode, so the text is escaped.
QString plainToolTip(const QString& text);

/// One line for each problem, and at most `most` of them.
QString problemLines(const Problems& problems, int most = 6);

/// Says what is wrong. Hidden while nothing is.
class ErrorLabel : public QLabel {
    Q_OBJECT

public:
    ErrorLabel();

    void setError(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace pairbench
