#include "model/core/build_identity.h"

namespace pairbench {
namespace {

using Hashes = std::map<QString, QString>;

QStringList changedKeys(const Hashes& before, const Hashes& now) {
    QStringList keys;
    for (const auto& [key, hash] : now) {
        if (const auto found = before.find(key); found == before.end() || found->second != hash)
            keys << key;
    }
    for (const auto& [key, hash] : before) {
        if (!now.contains(key))
            keys << key;
    }
    return keys;
}

Hashes hashesOf(const LoadedLibraries& libraries) {
    Hashes hashes;
    for (const auto& [name, library] : libraries)
        hashes[name] = library.sha256;
    return hashes;
}

Json librariesJson(const LoadedLibraries& libraries) {
    Json json = Json::object();
    for (const auto& [name, library] : libraries) {
        Json& entry = json[name.toStdString()] = {{"path", library.path}, {"sha256", library.sha256}};
        if (!library.shadows.isEmpty())
            entry["shadows"] = {{"path", library.shadows},
                                {"sha256", library.shadowedSha256},
                                {"in_runtime", library.shadowsRuntime}};
    }
    return json;
}

LoadedLibraries librariesFromJson(const Json& json) {
    LoadedLibraries libraries;
    for (const auto& [name, entry] : json.items()) {
        const Json& saved = memberOf(entry, "shadows");
        libraries[QString::fromStdString(name)] = {textAt(entry, "path"), textAt(entry, "sha256"),
                                                   textAt(saved, "path"), textAt(saved, "sha256"),
                                                   optionalAt<bool>(saved, "in_runtime").value_or(false)};
    }
    return libraries;
}

} // namespace

QStringList BuildIdentity::filesChangedSince(const BuildIdentity& before) const {
    QStringList changed;
    if (binarySha256 != before.binarySha256) {
        changed = changedKeys(before.files, files);
        if (changed.isEmpty())
            changed << "binary_sha256";
    }
    for (const QString& name : changedKeys(before.runtimeSha256, runtimeSha256))
        changed << (runtimeFolder.isEmpty() ? name : runtimeFolder + '/' + name);
    if (libraries && before.libraries) {
        for (const QString& name : changedKeys(hashesOf(*before.libraries), hashesOf(*libraries)))
            changed << (libraries->contains(name) ? libraries->at(name).path : name);
    }
    // One that only comes or goes is more likely something that a run makes.
    for (const auto& [path, hash] : scripts) {
        if (const auto known = before.scripts.find(path);
            known != before.scripts.end() && known->second != hash)
            changed << path;
    }
    if (packages && before.packages)
        changed << changedKeys(*before.packages, *packages);
    changed.removeDuplicates();
    return changed;
}

Json toJson(const BuildIdentity& identity) {
    Json json{
        {"binary_sha256", orNull(identity.binarySha256)},
        {"identity_files", toJsonObject(identity.files)},
        {"runtime_override", orNull(identity.runtimeFolder)},
        {"runtime_sha256", identity.runtimeFolder.isEmpty() ? Json() : toJsonObject(identity.runtimeSha256)},
        {"libraries", identity.libraries ? librariesJson(*identity.libraries) : Json()}};
    if (!identity.scripts.empty())
        json["scripts"] = toJsonObject(identity.scripts);
    if (identity.packages)
        json["packages"] = toJsonObject(*identity.packages);
    return json;
}

BuildIdentity identityFromJson(const Json& json) {
    BuildIdentity identity{textAt(json, "binary_sha256"), stringMapAt(json, "identity_files"),
                           textAt(json, "runtime_override"), stringMapAt(json, "runtime_sha256")};
    if (const Json& libraries = memberOf(json, "libraries"); !libraries.is_null())
        identity.libraries = librariesFromJson(libraries);
    identity.scripts = stringMapAt(json, "scripts");
    if (json.contains("packages"))
        identity.packages = stringMapAt(json, "packages");
    return identity;
}

} // namespace pairbench
