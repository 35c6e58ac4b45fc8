#include "model/export/export.h"

#include "model/report/campaign_report.h"
#include "model/store/annotations.h"

#include <QFileInfo>

// Declares what the format's own file defines, so that a format takes one row here and no header.
#define PAIRBENCH_EXPORT(name)                                                                               \
    [] {                                                                                                     \
        extern const ExportFormat name;                                                                      \
        return &(name);                                                                                      \
    }()

namespace pairbench {

const std::vector<const ExportFormat*>& exportFormats() {
    static const std::vector<const ExportFormat*> table{
        PAIRBENCH_EXPORT(htmlExport), PAIRBENCH_EXPORT(markdownExport), PAIRBENCH_EXPORT(csvExport),
        PAIRBENCH_EXPORT(jsonExport), PAIRBENCH_EXPORT(junitExport),    PAIRBENCH_EXPORT(bundleExport),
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
    return "pairbench-" + QFileInfo(summary.campaign).fileName() + '.' + format.suffix;
}

Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format,
                           const QString& path) {
    if (format.text)
        return checked(saveReport(path, format.text(summary, folder)));
    PAIRBENCH_TRY(checked(checkReplaceable(path)));
    return format.pack(folder, path);
}

Report annotatedReport(Summary summary, const CampaignFolder& folder) {
    const Annotations annotations = readAnnotations(folder);
    summary.label = annotations.label.value_or(summary.label);
    Report report = campaignReport(summary);
    if (!annotations.note.isEmpty())
        report.lines.push_back(Text::tr("Note: %1").with(annotations.note));
    return report;
}

} // namespace pairbench
