#include "model/evidence/identity.h"

#include <QDir>

namespace pairbench {

Result<BuildIdentity> identifyBuild(const QStringList& files, const QString& runtimeFolder,
                                    HashCache& hashes) {
    BuildIdentity identity;
    QStringList digests;
    for (const QString& file : files) {
        const Result<QString> digest = hashes.hashOf(file);
        PAIRBENCH_TRY(digest);
        identity.files[file] = *digest;
        digests << *digest;
    }
    identity.binarySha256 = digests.size() > 1 ? sha256(digests.join('\n').toLatin1()) : digests.value(0);

    if (runtimeFolder.isEmpty())
        return identity;
    identity.runtimeFolder = runtimeFolder;
    const QDir folder(runtimeFolder);
    if (!folder.exists())
        return failure(Text::tr("there is no such folder"), runtimeFolder);
    for (const QString& name : folder.entryList({"*.so"}, QDir::Files | QDir::CaseSensitive)) {
        const Result<QString> digest = hashes.hashOf(folder.filePath(name));
        PAIRBENCH_TRY(digest);
        identity.runtimeSha256[name] = *digest;
    }
    return identity;
}

} // namespace pairbench
