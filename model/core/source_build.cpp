#include "model/core/source_build.h"

namespace pairbench {

Text SourceBuild::label() const {
    return patchSha256.isEmpty() ? commit.label()
                                 : Text::tr("%1, with uncommitted edits").with(commit.label());
}

Json toJson(const SourceBuilds& builds) {
    Json json = Json::object();
    for (const auto& [arm, build] : builds)
        json[arm.name().toStdString()] = {
            {"revision", build.revision},      {"commit", build.commit.hash},
            {"subject", build.commit.subject}, {"patch_sha256", orNull(build.patchSha256)},
            {"build_dir", build.folder},       {"identity", build.identity}};
    return json;
}

SourceBuilds buildsFromJson(const Json& json) {
    SourceBuilds builds;
    for (const auto& [arm, build] : json.items())
        builds[Arm(QString::fromStdString(arm))] = {
            textAt(build, "revision"),
            {build.at("commit").get<QString>(), textAt(build, "subject")},
            textAt(build, "patch_sha256"),
            textAt(build, "build_dir"),
            memberOf(build, "identity")};
    return builds;
}

} // namespace pairbench
