#include "model/export/export.h"

#include "model/archive/campaign_entry.h"
#include "model/report/campaign_report.h"
#include "model/store/annotations.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

// Declares what the format's own file defines, so that a format takes one row here and no header.
#define PAIRBENCH_EXPORT(name)                                                                               \
    [] {                                                                                                     \
        extern const ExportFormat name;                                                                      \
        return &(name);                                                                                      \
    }()

namespace pairbench {

const std::vector<const ExportFormat*>& exportFormats() {
    static const std::vector<const ExportFormat*> table{
        PAIRBENCH_EXPORT(htmlExport),   PAIRBENCH_EXPORT(markdownExport), PAIRBENCH_EXPORT(csvExport),
        PAIRBENCH_EXPORT(jsonExport),   PAIRBENCH_EXPORT(junitExport),    PAIRBENCH_EXPORT(runsExport),
        PAIRBENCH_EXPORT(bundleExport),
    };
    return table;
}

QStringList exportFormatNames() {
    QStringList names;
    for (const ExportFormat* format : exportFormats())
        names << format->name;
    return names;
}

const ExportFormat* exportFormatNamed(const QString& name) {
    const qsizetype index = exportFormatNames().indexOf(name);
    return index < 0 ? nullptr : exportFormats()[index];
}

const ExportFormat* exportFormatOfFile(const QString& path) {
    const auto found = std::ranges::find_if(
        exportFormats(), [suffix = QFileInfo(path).suffix().toLower()](const ExportFormat* format) {
            return suffix == format->suffix;
        });
    return found == exportFormats().end() ? nullptr : *found;
}

QString exportFileName(const Summary& summary, const ExportFormat& format) {
    static const QRegularExpression unsafe(R"([^\w]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QStringList name = summary.name.left(40).split(unsafe, Qt::SkipEmptyParts);
    const QString moment =
        QDateTime::fromSecsSinceEpoch(static_cast<qint64>(summary.started)).toString("yyyy-MM-dd-HHmmss");
    return (name.isEmpty() ? "pairbench" : name.join('-')) + '-' + moment + '-' +
           (summary.isFinished() ? nameOf(summary.verdict()) : "unfinished") +
           (exportFormatOfFile(QString('.') + format.suffix) == &format ? QString()
                                                                        : QString('-') + format.name) +
           '.' + format.suffix;
}

Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format,
                           const QString& path) {
    if (QFileInfo(path).isFile() && QFileInfo(path) == QFileInfo(summary.plan->file))
        return std::unexpected(
            Problems{{Text::tr("this is the plan; choose another name for the report"), path}});
    if (format.text)
        return checked(saveReport(path, format.text(summary, folder)));
    PAIRBENCH_TRY(checked(checkReplaceable(path)));
    return format.pack(folder, path);
}

CampaignReport annotatedReport(const Summary& summary, const CampaignFolder& folder) {
    const Annotations annotations = readAnnotations(folder);
    CampaignReport report = campaignReport(summary, annotations.label.value_or(summary.label));
    if (const Text origin = originOf(summary, folder); !origin.isEmpty())
        report.front.context.insert(report.front.context.begin(), origin);
    if (!annotations.note.isEmpty())
        report.front.context.push_back(Text::tr("Note: %1").with(annotations.note));
    return report;
}

Text originOf(const Summary& summary, const CampaignFolder& folder) {
    return isImported(summary, folder) && summary.importedFrom.isEmpty()
               ? Text::tr("Imported or copied: it was measured elsewhere.")
               : Text();
}

Report failureReport(const Problems& problems) {
    Report report{Text::tr("No result: nothing was measured.")};
    ReportTable log{Text::tr("The end of the log"), {{Text::tr("Log")}}};
    for (const Problem& problem : problems) {
        report.lines.push_back(problem.describe());
        for (const QString& line : problem.log.split('\n', Qt::SkipEmptyParts))
            log.rows.push_back({{.text = excerpt(line, 300), .isCode = true}});
    }
    if (!log.rows.empty())
        report.tables.push_back(std::move(log));
    return report;
}

} // namespace pairbench
