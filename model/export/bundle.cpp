#include "model/archive/verification.h"
#include "model/export/export.h"
#include "model/report/summary_json.h"
#include "model/store/bundle_file.h"
#include "model/store/checksums.h"

#include <QFileInfo>

namespace pairbench {
namespace {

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

// A campaign that is damaged is refused: the new checksums would hide that.
Checked<void> exportBundle(const CampaignFolder& folder, const QString& path) {
    if (QFileInfo::exists(path) && !QFileInfo(path).isFile())
        return std::unexpected(Problems{{Text::tr("a bundle needs a regular file"), path}});
    const Verification verified = verifyCampaign(folder);
    if (!verified.faults.empty())
        return std::unexpected(verified.faults);
    QStringList names = filesIn(folder.path());
    names.removeIf([&](const QString& name) { return !belongsInBundle(folder, name); });
    std::map<QString, QByteArray> generated{
        {"report.html", exportFormatNamed("html")->text(*verified.summary, folder)},
        {"README.txt", QString("A Pairbench campaign. report.html shows it; campaign.json holds the plan, "
                               "the manifest and the quality\n"
                               "reports; runs.jsonl holds every run. \"pairbench verify\" on the zip file "
                               "judges the runs again.\n\n" +
                               checksumsCaution().english() + '\n')
                           .toUtf8()}};
    if (!verified.isSealed && !folder.isHeaderless()) {
        names.removeAll("summary.json");
        generated["summary.json"] = toJsonDocument(toJson(*verified.summary));
    }
    return checked(packBundle(path, folder, names, std::move(generated)));
}

} // namespace

extern const ExportFormat bundleExport{"bundle", "zip",        Text::tr("&Bundle for Verification…"),
                                       nullptr,  exportBundle, checksumsCaution()};

} // namespace pairbench
