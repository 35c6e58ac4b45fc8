#include "model/store/running_campaigns.h"

#include "model/core/file_lock.h"

#include <QDir>
#include <QFile>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pairbench {
namespace {

// Only the process that runs a campaign has its journal open for writing.
std::optional<CampaignFolder> campaignRunBy(const QFileInfo& process) {
    for (const QFileInfo& open : QDir(process.filePath() + "/fd").entryInfoList(QDir::Files)) {
        CampaignFolder folder(QFileInfo(open.symLinkTarget()).path());
        struct stat link{};
        if (open.symLinkTarget() == folder.journal() &&
            ::lstat(QFile::encodeName(open.filePath()).constData(), &link) == 0 &&
            (link.st_mode & S_IWUSR) != 0)
            return folder;
    }
    return std::nullopt;
}

} // namespace

Result<FileDescriptor> markPaused(const CampaignFolder& folder) {
    Result<FileDescriptor> file = openFile(folder.header(), O_RDONLY);
    if (file)
        claim(*file, LockKind::Shared);
    return file;
}

bool isPaused(const CampaignFolder& folder) {
    return isClaimed(folder.header());
}

void markSentAway(const CampaignFolder& folder, bool isAway) {
    if (isAway)
        std::ignore = replaceFile(folder.path() + "/.away", {});
    else
        QFile::remove(folder.path() + "/.away");
}

bool isSentAway(const CampaignFolder& folder) {
    return QFile::exists(folder.path() + "/.away");
}

Text describeHolders(const std::vector<int>& pids) {
    if (pids.empty())
        return Text::tr("another Pairbench");
    QStringList numbers;
    for (const int pid : pids | std::views::take(4))
        numbers << QString::number(pid);
    const QFileInfo process("/proc/" + numbers.front());
    if (const std::optional<CampaignFolder> folder = campaignRunBy(process)) {
        const QString name =
            excerpt(plainText(memberOf(readJsonFile(folder->header()).value_or(Json()), "name")));
        return (isPaused(*folder) ? Text::tr("the paused campaign “%1” (pid %2)")
                                  : Text::tr("the campaign “%1” (pid %2)"))
            .with(name, numbers.front());
    }
    return process.owner().isEmpty() || process.ownerId() == ::getuid()
               ? Text::tr("another Pairbench (pid %1)").with(numbers.join(", "))
               : Text::tr("the Pairbench of %1 (pid %2)").with(process.owner(), numbers.front());
}

} // namespace pairbench
