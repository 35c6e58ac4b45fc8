#pragma once

#include "model/core/problem.h"

#include <QLabel>

namespace pairbench {

/// A label that wraps, can be copied from, and never takes users' text for markup.
QLabel* plainLabel(const QString& text = {});
QLabel* headingLabel(const QString& text = {});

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
};

} // namespace pairbench
