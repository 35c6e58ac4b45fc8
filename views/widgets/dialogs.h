#pragma once

#include "model/core/problem.h"

#include <QMessageBox>

namespace pairbench {

// Message boxes that show users' text as it is.

void showProblems(QWidget* parent, const QString& title, const Problems& problems);

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons buttons);

/// Asks where to save, and before replacing a file. Empty when cancelled.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter);

} // namespace pairbench
