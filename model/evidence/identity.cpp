#include "model/evidence/identity.h"

#include "model/evidence/named_files.h"

#include <QDir>
#include <QRegularExpression>

namespace pairbench {
namespace {

// Where a saved build keeps its libraries. The system's programs have no such place of their own.
QStringList foldersBeside(const QString& program) {
    const QString folder = QFileInfo(program).canonicalPath();
    if (folder == "/usr/bin" || folder == "/bin")
        return {};
    QStringList folders{folder, folder + "/lib"};
    if (folder.endsWith("/bin"))
        folders << folder.chopped(3) + "lib" << folder.chopped(3) + "lib64";
    return folders;
}

bool isChosenByPlan(const QString& library, const BuildPlace& place) {
    static const QRegularExpression separator("[:;]");
    const QFileInfo file(library);
    return std::ranges::any_of(
        place.chosenLibraryPaths.split(separator, Qt::SkipEmptyParts), [&](const QString& path) {
            const QString chosen =
                QFileInfo(QDir(place.workingDirectory).absoluteFilePath(path)).canonicalFilePath();
            return chosen == file.path() || chosen == file.canonicalFilePath();
        });
}

} // namespace

Result<std::map<QString, QString>> BuildIdentifier::hashLibrariesIn(const QString& folder) {
    const QDir libraries(folder);
    if (!libraries.exists())
        return failure(Text::tr("there is no such folder"), folder);
    std::map<QString, QString> hashes;
    for (const QString& name :
         libraries.entryList({"*.so"}, QDir::Files | QDir::Hidden | QDir::CaseSensitive)) {
        const Result<QString> digest = hashOf(libraries.filePath(name));
        PAIRBENCH_TRY(digest);
        hashes[name] = *digest;
    }
    return hashes;
}

Result<LoadedLibrary> BuildIdentifier::describe(const QString& name, const QString& path,
                                                const QStringList& beside, const BuildPlace& place) {
    const Result<QString> digest = hashOf(path);
    PAIRBENCH_TRY(digest);
    QStringList folders = beside.isEmpty() || isChosenByPlan(path, place) ? QStringList() : beside;
    if (!place.runtimeFolder.isEmpty())
        folders.prepend(place.runtimeFolder);
    LoadedLibrary library{path, *digest};
    for (const QString& folder : folders) {
        const QString saved = folder + '/' + name;
        const Result<QString> savedDigest = stampOf(saved) ? hashOf(saved) : QString();
        PAIRBENCH_TRY(savedDigest);
        if (*savedDigest == *digest)
            return LoadedLibrary{path, *digest};
        if (!savedDigest->isEmpty() && library.shadows.isEmpty())
            library = {path, *digest, saved, *savedDigest, folder == place.runtimeFolder};
        if (library.shadowsRuntime)
            break;
    }
    return library;
}

void BuildIdentifier::addScripts(const BuildPlace& place, BuildIdentity& identity) {
    const WrittenCommand& command = place.command;
    const QStringList question =
        command.words + QStringList{command.workingDirectory, place.environment.value("PATH"),
                                    place.environment.value("PYTHONPATH")};
    if (!m_scripts.contains(question))
        m_scripts[question] = findScripts(command, place.environment, m_python);
    const Scripts& scripts = m_scripts[question];
    for (const QString& named : scripts.files) {
        for (const HashedFiles hashed = hashNamed(named, m_hashes).value_or(HashedFiles());
             const auto& [path, hash] : hashed.files) {
            if (!identity.files.contains(path))
                identity.scripts[path] = hash;
        }
    }
    identity.importPath = scripts.importPath;
    if (!scripts.importPath.isEmpty())
        identity.packages = m_python.packagesIn(scripts.importPath);
}

Result<BuildIdentity> BuildIdentifier::identify(const BuildPlace& place) {
    BuildIdentity identity{.runtimeFolder = place.runtimeFolder};
    QStringList digests;
    for (const QString& file : place.files) {
        const Result<HashedFiles> hashed = hashNamed(file, m_hashes);
        PAIRBENCH_TRY(hashed);
        identity.files.insert(hashed->files.begin(), hashed->files.end());
        digests << hashed->sha256;

        const std::optional<LibraryPaths> paths =
            place.wrapped ? std::nullopt : m_search.find(file, place.workingDirectory, place.environment);
        if (paths && !identity.libraries)
            identity.libraries.emplace();
        const QStringList beside = paths ? foldersBeside(file) : QStringList();
        for (const auto& [name, path] : paths.value_or(LibraryPaths())) {
            const Result<LoadedLibrary> library = describe(name, path, beside, place);
            PAIRBENCH_TRY(library);
            identity.libraries->emplace(name, *library);
        }
    }
    identity.binarySha256 = digests.size() > 1 ? sha256(digests.join('\n').toLatin1()) : digests.value(0);
    if (!place.runtimeFolder.isEmpty()) {
        const auto hashes = hashLibrariesIn(place.runtimeFolder);
        PAIRBENCH_TRY(hashes);
        identity.runtimeSha256 = *hashes;
    }
    addScripts(place, identity);
    return identity;
}

} // namespace pairbench
