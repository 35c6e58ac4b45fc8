#pragma once

#include "model/report/report.h"

namespace pairbench {

/// Text that shows as it is, on one line, wherever it stands in a document.
QString escapeMarkdown(const QString& text);

/// The cells are Markdown already.
QString markdownRow(const QStringList& cells);

// In English, like every export.
QString toMarkdown(const ReportTable& table);
QString toMarkdown(const Report& report);

} // namespace pairbench
