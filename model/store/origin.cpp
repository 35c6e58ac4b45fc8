#include "model/store/origin.h"

#include "model/core/files.h"
#include "model/core/hashing.h"
#include "model/core/json.h"

#include <QDir>
#include <QFile>
#include <QSysInfo>
#include <sys/stat.h>

namespace pairbench {

namespace {

QString markFileOf(const CampaignFolder& folder) {
    return folder.path() + "/.started-here";
}

QByteArray markOf(const CampaignFolder& folder) {
    struct stat status{};
    ::stat(QFile::encodeName(folder.path()).constData(), &status);
    return sha256(QSysInfo::machineUniqueId() + QByteArray::number(static_cast<quint64>(status.st_ino)) +
                  realPathOf(folder.path()).toUtf8())
        .toLatin1();
}

} // namespace

Result<void> markStartedHere(const CampaignFolder& folder) {
    return replaceFile(markFileOf(folder), markOf(folder));
}

bool wasStartedHere(const CampaignFolder& folder) {
    return readFile(markFileOf(folder), 100) == markOf(folder);
}

bool liesWhereItRan(const CampaignFolder& folder) {
    QFile journal(folder.journal());
    const Json first =
        journal.open(QIODevice::ReadOnly) ? parseJson(journal.readLine()).value_or(Json()) : Json();
    const QString ranIn = plainText(memberOf(first, "output_directory"));
    return QDir::cleanPath(ranIn).startsWith(QDir::cleanPath(folder.path()) + '/');
}

} // namespace pairbench
