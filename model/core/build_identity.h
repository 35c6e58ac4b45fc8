#pragma once

#include "model/core/json.h"

namespace pairbench {

/// A shared library as the dynamic loader finds it.
struct LoadedLibrary {
    QString path;
    QString sha256;
    // A different file of the same name that was saved with the build, and is passed over.
    QString shadows{};
    QString shadowedSha256{};
    bool shadowsRuntime = false; // that file is in the arm's runtime folder, not just beside the program
};
using LoadedLibraries = std::map<QString, LoadedLibrary>; // by the name that the program asks for

/// What an arm ran, by content.
struct BuildIdentity {
    QString binarySha256;                       // empty when the program cannot be seen from here
    std::map<QString, QString> files;           // path to hash, of what went into binarySha256
    QString runtimeFolder;                      // empty when the arm has none
    std::map<QString, QString> runtimeSha256;   // library name to hash
    std::optional<LoadedLibraries> libraries{}; // empty when they cannot be known, as for a script
    std::map<QString, QString> scripts{};       // path to hash, of the other files that the command runs
    std::optional<std::map<QString, QString>> packages{}; // name to version, where the command runs Python

    QStringList importPath{}; // of that Python; it is not stored

    /// A cluster's nodes have their own.
    void forgetLibrariesAndPackages() {
        libraries.reset();
        packages.reset();
    }
    bool sameContentAs(const BuildIdentity& other) const { return filesChangedSince(other).isEmpty(); }
    /// Paths, or names for those that are gone.
    QStringList filesChangedSince(const BuildIdentity& before) const;
};

Json toJson(const BuildIdentity& identity);

/// Throws Json::exception on a key of the wrong type.
BuildIdentity identityFromJson(const Json& json);

} // namespace pairbench
