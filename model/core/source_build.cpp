#include "model/core/source_build.h"

namespace pairbench {

Text SourceBuild::label() const {
    if (hasOverlay)
        return Text::tr("%1, with files of the candidate").with(commit.label());
    return patchSha256.isEmpty() ? commit.label()
                                 : Text::tr("%1, with uncommitted edits").with(commit.label());
}

Json toJson(const SourceBuilds& builds) {
    Json json = Json::object();
    for (const auto& [arm, build] : builds) {
        json[arm.name().toStdString()] = {
            {"revision", build.revision},      {"commit", build.commit.hash},
            {"subject", build.commit.subject}, {"patch_sha256", orNull(build.patchSha256)},
            {"build_dir", build.folder},       {"identity", build.identity}};
        if (build.hasOverlay)
            json[arm.name().toStdString()]["overlay"] = true;
    }
    return json;
}

SourceBuilds buildsFromJson(const Json& json) {
    SourceBuilds builds;
    for (const auto& [arm, build] : json.items())
        builds[Arm(QString::fromStdString(arm))] = {
            textAt(build, "revision"),     {build.at("commit").get<QString>(), textAt(build, "subject")},
            textAt(build, "patch_sha256"), textAt(build, "build_dir"),
            memberOf(build, "identity"),   build.value("overlay", false)};
    return builds;
}

} // namespace pairbench
