#include "model/evidence/manifest_filling.h"

#include "model/evidence/build_capture.h"
#include "model/evidence/manifest_check.h"

namespace pairbench {

Result<void> fillFromBuild(ManifestEntry& entry, const Arm& arm, const SourceBuild& build,
                           const BuildIdentity& identity, const QString& bundledCompiler) {
    Json& stated = entry.build(arm);
    Json known = build.identity;
    known["binary_sha256"] = orNull(identity.binarySha256);
    known["native_hashes"] = toJsonObject(identity.runtimeSha256);
    if (const QString bundled = bundledCompilerOf(identity.runtimeSha256, bundledCompiler);
        !bundled.isEmpty())
        known["compiler_sha256"] = bundled;
    for (const auto& [key, value] : known.items()) {
        if (!isStated(memberOf(stated, QString::fromStdString(key))))
            stated[key] = value;
        else if (key.starts_with("source_") && stated[key] != value)
            return failure(
                Text::tr("%1 of the %2 is not that of the build (%3); remove it, and it fills itself")
                    .with(QString::fromStdString(key), arm.name(), plainText(value)));
    }
    return {};
}

} // namespace pairbench
