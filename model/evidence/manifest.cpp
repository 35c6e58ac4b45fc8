#include "model/evidence/manifest.h"

#include "model/core/hashing.h"
#include "model/formats/json_file.h"
#include "model/formats/json_scan.h"

#include <QDir>

namespace pairbench {
namespace {

constexpr qint64 maxReportBytes = 16 * mebibyte;

// The very bytes are kept, so that a reviewer can check the hash.
Json freezeReport(const QString& path) {
    const Result<QByteArray> bytes = readFile(path, maxReportBytes);
    if (!bytes)
        return {{"error", bytes.error().describe().english()}};
    if (bytes->isValidUtf8())
        return {{"sha256", sha256(*bytes)}, {"text", bytes->toStdString()}};
    return {{"sha256", sha256(*bytes)}, {"base64", bytes->toBase64().toStdString()}};
}

QualityReport thawReport(const Json& frozen) {
    const Json& text = memberOf(frozen, "text");
    if (!text.is_string() && !frozen.contains("base64"))
        return {.error = plainText(memberOf(frozen, "error"))};
    const QByteArray bytes = text.is_string()
                                 ? QByteArray::fromStdString(text.get<std::string>())
                                 : QByteArray::fromBase64(plainText(frozen["base64"]).toLatin1());
    const Result<Json> content = parseUserJson(bytes);
    // One that held a secret no longer gives the hash that it had.
    return {frozen.contains("masked") ? plainText(memberOf(frozen, "sha256")) : sha256(bytes),
            content.value_or(Json()), content ? QString() : content.error().message.english()};
}

void widenControl(Gate& gate) {
    if (gate.role == Role::Control && !gate.limitIsWritten)
        gate.limit = runtimeControlLimit;
}

} // namespace

Result<Json> loadManifest(const QString& path) {
    Result<Json> manifest = loadUserJson(path);
    PAIRBENCH_TRY(manifest);
    if (!manifest->is_object())
        return failure(Text::tr("qualification manifest must be an object keyed by workload"), path);
    if (const Json format = manifest->value(manifestFormatKey, Json(manifestFormat));
        format != manifestFormat)
        return failure(Text::tr("format %1 needs a newer Pairbench; this one reads format %2")
                           .with(plainText(format), manifestFormat),
                       path);
    return withPlainTokens(std::move(*manifest));
}

QStringList workloadsOf(const Json& manifest) {
    QStringList ids;
    for (const auto& [id, entry] : manifest.items()) {
        if (id != manifestFormatKey)
            ids << QString::fromStdString(id);
    }
    return ids;
}

QualityReport loadQualityReport(const QString& path) {
    return thawReport(freezeReport(path));
}

ManifestEntry entryOf(const Json& manifest, const QString& workload) {
    return ManifestEntry(memberOf(manifest, workload));
}

Result<void> checkManifestCovers(const Json& manifest, const QStringList& workloads) {
    QStringList extra = workloadsOf(manifest);
    QStringList missing;
    for (const QString& id : workloads) {
        if (!extra.removeOne(id))
            missing << id;
    }
    if (!missing.isEmpty() || !extra.isEmpty())
        return failure(
            Text::tr("manifest workloads must exactly match the selected campaign, including controls (%1)")
                .with(Text::join(
                    {missing.isEmpty() ? Text()
                                       : Text::tr("no entry for %1").with(excerpt(missing.join(", "), 200)),
                     extra.isEmpty() ? Text()
                                     : Text::tr("not selected: %1").with(excerpt(extra.join(", "), 200))},
                    "; ")));
    return {};
}

Result<FrozenManifest> freezeManifest(const Plan& plan) {
    const Result<Json> document = loadManifest(plan.manifestFile);
    PAIRBENCH_TRY(document);
    QStringList ids;
    for (const Workload& workload : plan.workloads)
        ids << workload.id;
    if (const Result<void> covered = checkManifestCovers(*document, ids); !covered)
        return failure(covered.error().message, plan.manifestFile);

    FrozenManifest frozen{*document};
    for (const Json& entry : *document) {
        for (const Arm& arm : pairedArms) {
            if (const QString path = ManifestEntry(entry).text({arm, BuildField::QualityReport});
                !path.isEmpty() && !frozen.reports.contains(path.toStdString()))
                frozen.reports[path.toStdString()] =
                    freezeReport(QFileInfo(plan.manifestFile).dir().absoluteFilePath(path));
        }
    }
    return frozen;
}

void applyManifest(const FrozenManifest& manifest, Plan& plan) {
    for (Workload& workload : plan.workloads) {
        Claim claim{entryOf(manifest.document, workload.id)};
        claim.isRuntimeComparison = claim.entry.kind() == ComparisonKind::Runtime;
        for (const Arm& arm : pairedArms)
            claim.reports[arm] =
                thawReport(memberOf(manifest.reports, claim.entry.text({arm, BuildField::QualityReport})));
        if (claim.isRuntimeComparison) {
            widenControl(workload.gate);
            for (MetricEntry& entry : workload.metrics)
                widenControl(entry.gate);
        }
        workload.claim = std::make_shared<const Claim>(std::move(claim));
    }
}

} // namespace pairbench
