#include "model/export/export.h"
#include "model/profile/explanation_report.h"
#include "model/profile/stored_explanations.h"
#include "model/report/data_table.h"
#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"
#include "model/report/summary_json.h"

namespace pairbench {
namespace {

QByteArray markdownOf(const Summary& summary, const CampaignFolder& folder) {
    constexpr size_t mostExplanations = 3;
    constexpr size_t topRows = 5;
    CampaignReport report = annotatedReport(summary, folder);
    for (const Explanation& explanation : loadExplanations(folder)) {
        if (report.explanations.size() < mostExplanations)
            report.explanations.push_back(reportOf(explanation, topRows));
    }
    return toMarkdown(report).toUtf8();
}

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
    .text = markdownOf,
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
