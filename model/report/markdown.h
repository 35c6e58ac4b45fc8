#pragma once

#include "model/report/campaign_report.h"
#include "model/report/report.h"

namespace pairbench {

/// Text that shows as it is, on one line, wherever it stands in a document.
QString escapeMarkdown(const QString& text);

/// The cells are Markdown already.
QString markdownRow(const QStringList& cells);

// In English, like every export.
QString toMarkdown(const ReportTable& table);
QString toMarkdown(const Report& report);

/// One screen, and the rest folded away and cut to what a pull request's comment takes.
QString toMarkdown(const CampaignReport& report);

} // namespace pairbench
