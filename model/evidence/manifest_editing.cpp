#include "model/evidence/manifest_editing.h"

#include "model/evidence/build_capture.h"
#include "model/evidence/identity.h"
#include "model/evidence/manifest.h"
#include "model/formats/json_file.h"

#include <QDir>

namespace pairbench {
namespace {

Result<Json> hashAs(const char* field, const QString& path) {
    const Result<QString> digest = HashCache().hashOf(path);
    PAIRBENCH_TRY(digest);
    return Json{{field, *digest}};
}

Result<Json> fromIdentity(const QString& path) {
    Result<Json> identity = loadUserJson(path);
    if (identity && !isStated(memberOf(*identity, "binary_sha256")))
        return failure(Text::tr("this is not a build's identity; “pairbench capture-build” writes one"),
                       path);
    return identity;
}

Result<Json> fromRuntime(const QString& folder, const QString& bundledCompiler) {
    const auto hashes = BuildIdentifier().hashLibrariesIn(folder);
    PAIRBENCH_TRY(hashes);
    if (hashes->empty())
        return failure(Text::tr("this folder has no *.so file"), folder);
    Json fields{{"native_hashes", toJsonObject(*hashes)}};
    if (const QString compiler = bundledCompilerOf(*hashes, bundledCompiler); !compiler.isEmpty())
        fields["compiler_sha256"] = compiler;
    return fields;
}

Result<Json> fromCompiler(const QString& path, const Environment& environment) {
    Result<Json> fields = hashAs("compiler_sha256", path);
    const bool isRust = QFileInfo(path).fileName() == "rustc";
    const BuildRecipe recipe{.folder = QFileInfo(path).path(),
                             .environment = environment,
                             .toolchainCommand = {path, isRust ? "-Vv" : "--version"}};
    if (fields && !QFileInfo(path).fileName().contains(".so"))
        fields->update(describeToolchain(recipe).value_or(Json::object()));
    return fields;
}

Result<Json> fromCheckout(const QString& folder, const Environment& environment) {
    const Result<SourceTree> tree = readSourceTree(folder, environment);
    PAIRBENCH_TRY(tree);
    return Json{{"source_revision", tree->revision}, {"source_tree_sha256", tree->sha256()}};
}

Result<Json> fromReport(const QString& path, const QString& manifestFolder, ManifestEntry& entry) {
    const QualityReport report = loadQualityReport(path);
    if (!report.content.contains("passed"))
        return failure(report.error.isEmpty()
                           ? Text::tr("this is not a quality report: it has no key “passed”")
                           : report.error,
                       path);
    if (!entry.states(ComparisonField::Oracle))
        entry.set(ComparisonField::Oracle, memberOf(report.content, "oracle_identity"));
    return Json{{"quality_report", QDir(manifestFolder).relativeFilePath(path)},
                {"quality_report_sha256", report.sha256}};
}

} // namespace

Result<ManifestEntry> fillEntry(ManifestEntry entry, const Arm& arm, FillSource source, const QString& path,
                                const QString& manifestFolder, const Environment& environment,
                                const QString& bundledCompiler) {
    const Result<Json> fields = source == FillSource::Identity   ? fromIdentity(path)
                                : source == FillSource::Binary   ? hashAs("binary_sha256", path)
                                : source == FillSource::Runtime  ? fromRuntime(path, bundledCompiler)
                                : source == FillSource::Compiler ? fromCompiler(path, environment)
                                : source == FillSource::Checkout ? fromCheckout(path, environment)
                                                                 : fromReport(path, manifestFolder, entry);
    PAIRBENCH_TRY(fields);
    // An identity may name its toolchain under the other key, and the former build's must not linger.
    if (source == FillSource::Identity) {
        entry.set({arm, BuildField::Rustc}, {});
        entry.set({arm, BuildField::Toolchain}, {});
    }
    entry.build(arm).update(*fields);
    return entry;
}

std::vector<ManifestFault> reviewEntry(const ManifestEntry& entry, const QString& manifestFolder) {
    std::vector<ManifestFault> faults = findManifestFaults(entry);
    PerArm<QualityReport> reports;
    for (const Arm& arm : pairedArms) {
        if (const QString path = entry.text({arm, BuildField::QualityReport}); !path.isEmpty())
            reports[arm] = loadQualityReport(QDir(manifestFolder).absoluteFilePath(path));
        if (const Text fault = findQualityFault(entry, arm, reports[arm].content);
            !reports[arm].content.is_null() && !fault.isEmpty())
            faults.push_back({{},
                              {{arm, BuildField::QualityReport}},
                              Text::tr("The report does not vouch for this build: %1.").with(fault)});
    }
    std::ranges::move(findReportFaults(entry, reports), std::back_inserter(faults));
    return faults;
}

Json movedManifest(Json manifest, const QString& oldFolder, const QString& newFolder) {
    for (Json& stored : manifest) {
        ManifestEntry entry(stored);
        for (const Arm& arm : pairedArms) {
            const ManifestKey report(arm, BuildField::QualityReport);
            if (oldFolder == newFolder || !entry.states(report) || !QDir::isRelativePath(entry.text(report)))
                continue;
            entry.set(report,
                      QDir(newFolder).relativeFilePath(QDir(oldFolder).absoluteFilePath(entry.text(report))));
            stored = toJson(entry);
        }
    }
    return manifest;
}

} // namespace pairbench
