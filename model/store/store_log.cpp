#include "model/store/store_log.h"

#include "model/core/extension.h"
#include "model/core/file_lock.h"
#include "model/store/journal.h"

#include <QDir>
#include <QSaveFile>
#include <fcntl.h>
#include <unistd.h>

namespace pairbench {

namespace {

// It holds the name of every campaign that may be in the middle of a line.
QString writersFolderOf(const QString& log) {
    return log.section('/', 0, -2) + "/.writers";
}

Result<FileDescriptor> lockLog(const QString& log) {
    return waitForLock(log.section('/', 0, -2) + "/.log.lock");
}

QString idOf(const CampaignFolder& folder) {
    return realPathOf(folder.path()).section('/', -1);
}

bool isWhole(const QByteArray& line) {
    return Json::accept(line.begin(), line.end());
}

bool belongsTo(const QByteArray& line, const QString& campaign) {
    const QByteArray start = line.left(80);
    return !campaign.isEmpty() && start.contains("\"campaign\"") &&
           start.contains('"' + campaign.toUtf8() + '"');
}

// Scripts take each line of the log for a run.
QByteArray nextRunLine(QIODevice& journal) {
    QByteArray line = journal.readLine();
    while (!isRunLine(line))
        line = journal.readLine();
    return line;
}

// The caller holds the lock.
Result<void> rewrite(const QString& log, const QString& campaign, QFile* journal) {
    QFile before(log);
    QSaveFile after(log);
    if (!after.open(QIODevice::WriteOnly) || (before.exists() && !before.open(QIODevice::ReadOnly)))
        return failure(
            Text::tr("cannot write: %1").with(after.isOpen() ? before.errorString() : after.errorString()),
            log);
    for (QFile* source : {&before, journal}) {
        while (source && source->isOpen() && !source->atEnd()) {
            if (const QByteArray line = nextRunLine(*source);
                (source == journal || !belongsTo(line, campaign)) && isWhole(line))
                after.write(line.endsWith('\n') ? line : line + '\n');
        }
    }
    return after.commit() ? Result<void>()
                          : failure(Text::tr("cannot write: %1").with(after.errorString()), log);
}

Result<void> complete(const QString& log, const CampaignFolder& folder) {
    QFile journal(folder.journal());
    journal.open(QIODevice::ReadOnly);
    // As a rule nothing is missing, and the log may be long.
    QFile lines(log);
    bool matches = true;
    for (lines.open(QIODevice::ReadOnly); matches && lines.isOpen() && !lines.atEnd();) {
        const QByteArray line = lines.readLine();
        matches = line.endsWith("}\n") && (!belongsTo(line, idOf(folder)) || line == nextRunLine(journal));
    }
    if (matches && (!journal.isOpen() || nextRunLine(journal).isEmpty()))
        return {};
    journal.seek(0);
    return rewrite(log, idOf(folder), &journal);
}

} // namespace

Result<void> joinStoreLog(const CampaignFolder& folder) {
    const QString log = folder.storeRunLog();
    if (log.isEmpty())
        return {};
    const Result<FileDescriptor> lock = lockLog(log);
    PAIRBENCH_TRY(lock);
    const QDir writers(writersFolderOf(log));
    for (const QString& name : writers.entryList(QDir::Files)) {
        const CampaignFolder other(log.section('/', 0, -2) + "/measurements/" + name);
        if (isBeingWritten(other))
            continue;
        PAIRBENCH_TRY(complete(log, other));
        QFile::remove(writers.filePath(name));
    }
    PAIRBENCH_TRY(makeFolder(writers.path()));
    PAIRBENCH_TRY(replaceFile(writers.filePath(idOf(folder)), {}));
    PAIRBENCH_TRY(openFile(log, O_WRONLY | O_CREAT));
    return {};
}

Result<void> logInStore(const CampaignFolder& folder, const QByteArray& lines) {
    const QString log = folder.storeRunLog();
    if (log.isEmpty())
        return {};
    const Result<FileDescriptor> lock = lockLog(log);
    PAIRBENCH_TRY(lock);
    Result<FileDescriptor> file = openFile(log, O_RDWR | O_CREAT | O_APPEND);
    PAIRBENCH_TRY(file);
    off_t size = ::lseek(file->get(), 0, SEEK_END);
    if (char last = 0; size > 0 && ::pread(file->get(), &last, 1, size - 1) == 1 && last != '\n') {
        PAIRBENCH_TRY(rewrite(log, {}, nullptr)); // another writer was cut short
        file = openFile(log, O_WRONLY | O_APPEND);
        PAIRBENCH_TRY(file);
        size = ::lseek(file->get(), 0, SEEK_END);
    }
    QByteArrayList runs = lines.split('\n');
    runs.removeIf(std::not_fn(isRunLine));
    Result<void> written = writeAll(*file, runs.join('\n'), log);
    if (!written)
        std::ignore = ::ftruncate(file->get(), size);
    return written;
}

void leaveStoreLog(const CampaignFolder& folder) {
    const QString log = folder.storeRunLog();
    if (const Result<FileDescriptor> file = openFile(log, O_RDONLY); file && ::fdatasync(file->get()) == 0)
        QFile::remove(writersFolderOf(log) + '/' + idOf(folder));
}

Result<void> completeStoreLog(const CampaignFolder& folder) {
    const QString log = folder.storeRunLog();
    const Result<FileDescriptor> lock = log.isEmpty() ? FileDescriptor() : lockLog(log);
    PAIRBENCH_TRY(lock);
    return log.isEmpty() ? Result<void>() : complete(log, folder);
}

Result<void> removeFromStoreLog(const QString& log, const QString& campaign) {
    if (!QFile::exists(log))
        return {};
    const Result<FileDescriptor> lock = lockLog(log);
    PAIRBENCH_TRY(lock);
    return rewrite(log, campaign, nullptr);
}

} // namespace pairbench
