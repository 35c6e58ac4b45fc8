#include "model/export/export.h"
#include "model/report/campaign_report.h"
#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"
#include "model/report/summary_json.h"

namespace pairbench {

extern const ExportFormat markdownExport{"md", "md", Text::tr("&Markdown…"),
                                         [](const Summary& summary, const CampaignFolder& folder) {
                                             return toMarkdown(annotatedReport(summary, folder)).toUtf8();
                                         }};

extern const ExportFormat csvExport{
    "csv", "csv", Text::tr("&CSV…"),
    [](const Summary& summary, const CampaignFolder&) { return toCsv(dataTable(summary)).toUtf8(); }};

extern const ExportFormat jsonExport{
    "json", "json", Text::tr("&JSON…"),
    [](const Summary& summary, const CampaignFolder&) { return toJsonDocument(toJson(summary)); }};

} // namespace pairbench
