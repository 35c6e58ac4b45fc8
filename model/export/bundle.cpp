#include "model/archive/verification.h"
#include "model/export/export.h"
#include "model/ledger/timeline_record.h"
#include "model/plan/shell_words.h"
#include "model/plan/yaml_document.h"
#include "model/profile/stored_explanations.h"
#include "model/report/summary_json.h"
#include "model/store/bundle_file.h"
#include "model/store/campaign_header.h"
#include "model/store/checksums.h"

#include <QFileInfo>

namespace pairbench {
namespace {

// Outputs stay behind: they can be huge, the records hold their hashes, and no secret is removed from them.
// So does all of a run that was killed before its record was written.
bool belongsInBundle(const CampaignFolder& folder, const QString& name) {
    static const QStringList files{"campaign.json", "runs.jsonl", "metrics.csv",
                                   "summary.json",  "notes.json", waitsFileName};

    return files.contains(name) || isStageLog(name) || (isContainedPath(name) && isExplanationFile(name)) ||
           (name.startsWith("_builds/") && isContainedPath(name)) ||
           (name.startsWith("_tasks/") && name.endsWith("/metrics.csv") && isContainedPath(name)) ||
           (isContainedPath(name) && liesInRunFolder(name) && runFileNames.contains(name.section('/', -1)) &&
            QFileInfo::exists(folder.path() + '/' + name.section('/', 0, -2) + "/run.json"));
}

QStringList flagsOf(const RunOptions& options) {
    QStringList flags;
    const auto add = [&](const char* flag, const QString& value) {
        if (!value.isEmpty())
            flags << flag << value;
    };
    add("--pairs", options.pairs);
    add("--limit", options.limit);
    add("--max-pairs", options.maxPairs ? QString::number(*options.maxPairs) : QString());
    add("--max-seconds", options.maxSeconds ? QString::number(*options.maxSeconds) : QString());
    if (options.sameBuild)
        flags << "--same-build";
    return options.only.isEmpty() ? flags : flags + QStringList{"--only"} + options.only;
}

// The frozen plan, with the commits that were measured in place of their names.
QByteArray planFileOf(const CampaignHeader& header, const Summary& summary) {
    Node document = header.source.document;
    QStringList words{"pairbench", "run", "plan.yaml"};
    QByteArray edits;
    for (const auto& [arm, build] : summary.builds) {
        // Its commit alone would be another build.
        const bool isEdited = !build.patchSha256.isEmpty() && build.revision == workingTreeRevision;
        const QString revision = isEdited ? build.revision : build.commit.hash;
        if (isEdited)
            edits += QString("# First check out %1 and apply the bundle's patch of %2. \"pairbench rerun\" "
                             "does that itself.\n")
                         .arg(build.commit.hash, arm.name())
                         .toUtf8();
        if (document.find("arms") && document.find("arms")->find(arm.name()))
            document.entry("arms").entry(arm.name()).set("revision", {Node::Kind::Scalar, revision, true});
        else if (!summary.isSweep() || arm == Arm::Current)
            words << (arm == summary.arms.against() && !summary.isSweep() ? "--baseline" : "--candidate")
                  << revision;
    }
    return "# Its paths start at the folder that it lies in, so put it where the original lay, and run:\n#  "
           " " +
           joinShellWords(words + flagsOf(header.options)).simplified().toUtf8() + '\n' + edits +
           writeYamlDocument(document);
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
        {"README.txt",
         QString("A Pairbench campaign. report.html shows it; plan.yaml repeats it; campaign.json holds the "
                 "manifest and the\n"
                 "quality reports; runs.jsonl holds every run. \"pairbench verify\" on the zip file "
                 "judges the runs again.\n\n" +
                 checksumsCaution().english() + '\n')
             .toUtf8()}};
    if (const Result<CampaignHeader> header = readHeader(folder); header && !header->imported)
        generated["plan.yaml"] = planFileOf(*header, *verified.summary);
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
