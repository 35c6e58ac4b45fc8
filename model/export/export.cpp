#include "model/export/export.h"

#include "model/campaign/verification.h"
#include "model/export/html.h"
#include "model/export/junit.h"
#include "model/report/campaign_report.h"
#include "model/report/markdown.h"
#include "model/report/spreadsheet.h"
#include "model/report/summary_json.h"
#include "model/store/annotations.h"
#include "model/store/bundle_file.h"
#include "model/store/checksums.h"

#include <QFileInfo>

namespace pairbench {
namespace {

const QStringList suffixes{"json", "csv", "md", "html", "xml", "zip"};

Report annotatedReport(Summary summary, const CampaignFolder& folder) {
    const Annotations annotations = readAnnotations(folder);
    summary.label = annotations.label.value_or(summary.label);
    Report report = campaignReport(summary);
    if (!annotations.note.isEmpty())
        report.lines.push_back(Text::tr("Note: %1").with(annotations.note));
    return report;
}

// Outputs stay behind: they can be huge, the records hold their hashes, and no secret is removed from them.
// So does all of a run that was killed before its record was written.
bool belongsInBundle(const CampaignFolder& folder, const QString& name) {
    static const QStringList files{"campaign.json", "runs.jsonl", "metrics.csv", "summary.json",
                                   "notes.json"};

    return files.contains(name) || (name.startsWith("_builds/") && isContainedPath(name)) ||
           (name.startsWith("_tasks/") && name.endsWith("/metrics.csv") && isContainedPath(name)) ||
           (isContainedPath(name) && liesInRunFolder(name) && runFileNames.contains(name.section('/', -1)) &&
            QFileInfo::exists(folder.path() + '/' + name.section('/', 0, -2) + "/run.json"));
}

Checked<void> exportBundle(const CampaignFolder& folder, const QString& path) {
    const Verification checked = verifyCampaign(folder);
    if (!checked.faults.empty())
        return std::unexpected(checked.faults);
    QStringList names = filesIn(folder.path());
    names.removeIf([&](const QString& name) { return !belongsInBundle(folder, name); });
    std::map<QString, QByteArray> generated{
        {"report.html", exportText(*checked.summary, folder, ExportFormat::Html)},
        {"README.txt", QString("A Pairbench campaign. report.html shows it; campaign.json holds the plan, "
                               "the manifest and the quality\n"
                               "reports; runs.jsonl holds every run. \"pairbench verify\" on the zip file "
                               "judges the runs again.\n\n" +
                               checksumsCaution().english() + '\n')
                           .toUtf8()}};
    if (!checked.isSealed && !folder.isScriptCampaign()) {
        names.removeAll("summary.json");
        generated["summary.json"] = toJsonDocument(toJson(*checked.summary));
    }
    if (const Result<void> packed = packBundle(path, folder, names, std::move(generated)); !packed)
        return std::unexpected(Problems{packed.error()});
    return {};
}

} // namespace

QString exportFileName(const Summary& summary, ExportFormat format) {
    return "pairbench-" + QFileInfo(summary.campaign).fileName() + '.' + suffixes[static_cast<int>(format)];
}

std::optional<ExportFormat> formatOfFile(const QString& path) {
    const qsizetype index = suffixes.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<ExportFormat>(index));
}

QByteArray exportText(const Summary& summary, const CampaignFolder& folder, ExportFormat format) {
    switch (format) {
    case ExportFormat::Csv:
        return toCsv(dataTable(summary)).toUtf8();
    case ExportFormat::Markdown:
        return toMarkdown(annotatedReport(summary, folder)).toUtf8();
    case ExportFormat::Html:
        return toHtml(annotatedReport(summary, folder), summary, folder);
    case ExportFormat::Junit:
        return toJunit(summary);
    default:
        return toJsonDocument(toJson(summary));
    }
}

Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, ExportFormat format,
                           const QString& path) {
    const Result<void> saved = format == ExportFormat::Bundle
                                   ? checkReplaceable(path)
                                   : saveReport(path, exportText(summary, folder, format));
    if (!saved)
        return std::unexpected(Problems{saved.error()});
    if (format == ExportFormat::Bundle && QFileInfo::exists(path) && !QFileInfo(path).isFile())
        return std::unexpected(Problems{{Text::tr("a bundle needs a regular file"), path}});
    return format == ExportFormat::Bundle ? exportBundle(folder, path) : Checked<void>();
}

} // namespace pairbench
