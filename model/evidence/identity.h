#pragma once

#include "model/core/build_identity.h"
#include "model/core/hashing.h"
#include "model/evidence/library_search.h"
#include "model/evidence/script_search.h"

namespace pairbench {

/// Where an arm's build is, and what decides which libraries it loads.
struct BuildPlace {
    QStringList files; // also folders and globs
    QString runtimeFolder;
    QString workingDirectory;
    Environment environment;
    QString chosenLibraryPaths; // the plan's own LD_LIBRARY_PATH and LD_PRELOAD, which override on purpose
    bool wrapped = false;       // a wrapper may change the libraries, so they cannot be known
    WrittenCommand command{};
};

/// Finds what builds consist of. It remembers, so that a file is read again only when it has changed.
class BuildIdentifier {
public:
    explicit BuildIdentifier(std::stop_token stop = {}) : m_hashes(std::move(stop)) {}

    /// Several files give the hash of their hashes, in order, so that their paths do not matter.
    Result<BuildIdentity> identify(const BuildPlace& place);

    /// Name to hash, of a folder's *.so files.
    Result<std::map<QString, QString>> hashLibrariesIn(const QString& folder);

    Result<QString> hashOf(const QString& file) { return m_hashes.hashOf(file); }

private:
    Result<LoadedLibrary> describe(const QString& name, const QString& path, const QStringList& beside,
                                   const BuildPlace& place);

    void addScripts(const BuildPlace& place, BuildIdentity& identity);

    HashCache m_hashes;
    PythonSearch m_python;
    std::map<QStringList, Scripts> m_scripts;
    LibrarySearch m_search;
};

} // namespace pairbench
