#include "model/export/export.h"
#include "model/report/data_table.h"
#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"
#include "model/report/summary_json.h"

namespace pairbench {
namespace {

QByteArray failureCsv(const Report& why) {
    ReportTable table{{}, {{QString("problem")}}};
    for (const Text& line : why.lines)
        table.rows.push_back({{line}});
    return toCsv(table).toUtf8();
}

QByteArray failureJson(const Report& why) {
    return toJsonDocument({{"problems", arrayOf(why.lines, [](const Text& line) {
                                return Json{{"message", line.english()}};
                            })}});
}

} // namespace

extern const ExportFormat markdownExport{
    .name = "md",
    .suffix = "md",
    .menuText = Text::tr("&Markdown…"),
    .text =
        [](const Summary& summary, const CampaignFolder& folder) {
            return toMarkdown(annotatedReport(summary, folder)).toUtf8();
        },
    .failure = [](const Report& why) { return toMarkdown(why).toUtf8(); }};

extern const ExportFormat csvExport{
    .name = "csv",
    .suffix = "csv",
    .menuText = Text::tr("&CSV…"),
    .text = [](const Summary& summary, const CampaignFolder&) { return toCsv(dataTable(summary)).toUtf8(); },
    .failure = failureCsv};

extern const ExportFormat jsonExport{
    .name = "json",
    .suffix = "json",
    .menuText = Text::tr("&JSON…"),
    .text = [](const Summary& summary, const CampaignFolder&) { return toJsonDocument(toJson(summary)); },
    .failure = failureJson};

} // namespace pairbench
