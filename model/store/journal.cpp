#include "model/store/journal.h"

#include "model/core/file_lock.h"

#include <QFile>
#include <fcntl.h>
#include <unistd.h>

namespace pairbench {
namespace {

constexpr qint64 maxLineBytes = 256 * mebibyte;
constexpr double syncPeriodSeconds = 0.25;

// It gives up just past the limit. QFile would set the whole limit aside for every line.
QByteArray readLongLine(QFile& file) {
    QByteArray line;
    std::array<char, 16384> part; // only what is read is used
    for (qint64 count = 0; !line.endsWith('\n') && line.size() <= maxLineBytes &&
                           (count = file.readLine(part.data(), part.size())) > 0;)
        line.append(part.data(), count);
    return line;
}

} // namespace

Result<qint64> readJournal(const CampaignFolder& folder,
                           const std::function<Result<void>(const JournalEntry&)>& take, qint64 fromByte) {
    QFile file(folder.journal());
    if (!file.open(QIODevice::ReadOnly) || !file.seek(fromByte))
        return failure(Text::tr("cannot read: %1").with(file.errorString()), folder.journal());
    const qint64 size = file.size(); // a running campaign may add more while we read
    qint64 accepted = fromByte;
    for (int lineNumber = 1; file.pos() < size; ++lineNumber) {
        const QByteArray line = readLongLine(file);
        if (line.size() > maxLineBytes)
            return failure(
                Text::tr("the journal is damaged: %1")
                    .with(
                        Text::tr("a line is longer than the limit of %1 MiB").with(maxLineBytes / mebibyte)),
                folder.journal(), lineNumber);
        if (line.isEmpty())
            return failure(Text::tr("cannot read: %1").with(file.errorString()), folder.journal(),
                           lineNumber);
        if (!line.trimmed().isEmpty()) {
            const Result<Json> json = parseJson(line);
            if (!json && file.pos() >= size)
                break;
            const Result<JournalEntry> entry = json ? entryFromJson(*json) : std::unexpected(json.error());
            if (const Result<void> taken = entry ? take(*entry) : std::unexpected(entry.error()); !taken)
                return failure(Text::tr("the journal is damaged: %1").with(taken.error().message),
                               folder.journal(), lineNumber);
        }
        accepted = file.pos();
    }
    return accepted;
}

bool isBeingWritten(const CampaignFolder& folder) {
    return isClaimed(folder.journal());
}

Result<Journal> Journal::open(const CampaignFolder& folder) {
    // The journal is made before the header, so one that is missing later has been lost.
    const int create = QFile::exists(folder.header()) ? 0 : O_CREAT;
    Result<FileDescriptor> file = openFile(folder.journal(), O_RDWR | O_APPEND | create);
    PAIRBENCH_TRY(file);
    if (!claim(*file, LockKind::Exclusive))
        return failure(errno == EAGAIN || errno == EACCES
                           ? Text::tr("another process is running this campaign; wait for it, or stop it")
                           : Text::tr("cannot lock: %1").with(systemError(errno)),
                       folder.path());
    return Journal(folder, std::move(*file));
}

Result<void> Journal::continueAfter(qint64 bytes) {
    const QString path = m_folder.journal();
    if (const qint64 torn = ::lseek(m_file.get(), 0, SEEK_END) - bytes; torn > 0) {
        PAIRBENCH_TRY(pairbench::appendLines(path + ".torn", readFileTail(path, torn)));
        if (::ftruncate(m_file.get(), bytes) != 0)
            return failure(Text::tr("cannot write: %1").with(systemError(errno)), path);
    }
    m_bytes = bytes;
    if (bytes > 0 && readFileTail(path, 1) != "\n") {
        PAIRBENCH_TRY(writeAll(m_file, "\n", path));
        ++m_bytes;
    }
    return {};
}

Result<void> Journal::appendLines(const QByteArray& lines) {
    m_sinceSync.reset();
    return appendRun(lines);
}

Result<void> Journal::appendRun(const QByteArray& line) {
    PAIRBENCH_TRY(writeAll(m_file, line, m_folder.journal()));
    m_bytes += line.size();
    return m_sinceSync && m_sinceSync->seconds() < syncPeriodSeconds ? Result<void>() : sync();
}

Result<void> Journal::sync() {
    if (::fdatasync(m_file.get()) != 0)
        return failure(Text::tr("cannot write: %1").with(systemError(errno)), m_folder.journal());
    m_sinceSync.emplace();
    return {};
}

} // namespace pairbench
