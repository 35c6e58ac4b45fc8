#include "model/remote/mirror.h"

#include "model/archive/verification.h"
#include "model/campaign/recording.h"
#include "model/remote/order.h"
#include "model/store/checksums.h"
#include "model/store/origin.h"
#include "model/store/running_campaigns.h"

#include <QDir>
#include <QSet>
#include <fcntl.h>
#include <sys/stat.h>

namespace pairbench {

Result<void> Mirror::reopen() {
    return QFile::exists(m_folder.header()) ? begin() : Result<void>();
}

Result<void> Mirror::begin() {
    if (!m_journal) {
        Result<Journal> journal = Journal::open(m_folder);
        PAIRBENCH_TRY(journal);
        m_journal = std::move(*journal);
    }
    Checked<std::unique_ptr<CampaignTail>> tail = CampaignTail::open(m_folder, m_events, m_link.host);
    if (!tail)
        return std::unexpected(tail.error().front());
    m_tail = std::move(*tail);
    PAIRBENCH_TRY(m_tail->catchUp());
    PAIRBENCH_TRY(m_journal->continueAfter(m_tail->ledger().journalBytes()));
    if (m_journal->bytes() > 0)
        PAIRBENCH_TRY(completeStoreLog(m_folder));
    return joinStoreLog(m_folder);
}

std::map<QString, QString> Mirror::files() const {
    std::map<QString, QString> stamps;
    for (const QString& name : filesIn(m_folder.path()))
        stamps[name] = stampForMirror(QFileInfo(m_folder.path() + '/' + name));
    return stamps;
}

Result<void> Mirror::noteLink() const {
    PAIRBENCH_TRY(makeFolder(m_folder.path()));
    if (!m_folder.isCampaign())
        PAIRBENCH_TRY(markStartedHere(m_folder));
    markSentAway(m_folder, true);
    return writeRemoteLink(m_folder, m_link);
}

void Mirror::noteEnd() const {
    markSentAway(m_folder, false);
    if (!m_folder.isCampaign() && QFile::remove(m_folder.remoteLink()))
        QDir(m_folder.path()).removeRecursively();
}

Result<void> Mirror::take(const Json& message) {
    const QByteArray bytes = QByteArray::fromBase64(textAt(message, "data").toLatin1());
    if (message.contains("append"))
        return append(textAt(message, "append"), message.at("at").get<qint64>(), bytes);
    if (message.contains("file"))
        return write(textAt(message, "file"), message.at("at").get<qint64>(), bytes,
                     optionalAt<qint64>(message, "modified"));
    if (message.contains("files"))
        removeAllBut(stringListAt(message, "files"));
    return {};
}

Result<void> Mirror::append(const QString& name, qint64 at, const QByteArray& lines) {
    if (name == "metrics.csv" && m_tail) {
        const Result<FileDescriptor> file = openFile(m_folder.telemetry(), O_WRONLY | O_CREAT | O_APPEND);
        PAIRBENCH_TRY(file);
        return writeAll(*file, lines, m_folder.telemetry());
    }
    if (!m_tail || at != m_journal->bytes())
        return failure(
            Text::tr("this copy no longer matches the campaign on %1; delete it, and resume with --host")
                .with(m_link.host),
            m_folder.path());
    QFile::remove(m_folder.checksums());
    if (!std::ranges::all_of(lines.split('\n'), isRunLine))
        PAIRBENCH_TRY(markExtended(m_folder));
    PAIRBENCH_TRY(m_journal->appendLines(lines));
    return logInStore(m_folder, lines);
}

Result<void> Mirror::write(const QString& name, qint64 at, const QByteArray& bytes,
                           std::optional<qint64> modified) {
    const QString path = m_folder.path() + '/' + name;
    // The other host has no say over these, nor over anything outside the folder.
    if (!isContainedPath(name) || path == m_folder.remoteLink() || path == m_folder.journal() ||
        path == m_folder.annotations() || (path == m_folder.header() && m_tail))
        return {};
    PAIRBENCH_TRY(makeFolder(QFileInfo(path).path()));
    const QString part = m_folder.path() + "/.part";
    const Result<FileDescriptor> file = openFile(part, O_WRONLY | O_CREAT | (at == 0 ? O_TRUNC : O_APPEND));
    PAIRBENCH_TRY(file);
    PAIRBENCH_TRY(writeAll(*file, bytes, path));
    if (!modified)
        return {};
    const std::array<timespec, 2> times{{{0, UTIME_OMIT}, {*modified, 0}}};
    ::futimens(file->get(), times.data());

    if (path == m_folder.header()) {
        Result<Journal> journal = Journal::open(m_folder);
        PAIRBENCH_TRY(journal);
        m_journal = std::move(*journal);
    }
    if (::rename(QFile::encodeName(part).constData(), QFile::encodeName(path).constData()) != 0)
        return failure(Text::tr("cannot write: %1").with(systemError(errno)), path);
    return path == m_folder.header() ? begin() : Result<void>();
}

// A repeated attempt's files have moved over there.
void Mirror::removeAllBut(const QStringList& names) const {
    const QSet<QString> wanted(names.begin(), names.end());
    for (const QString& name : filesIn(m_folder.path())) {
        if (name.contains('/') && !wanted.contains(name) && QFile::remove(m_folder.path() + '/' + name))
            QDir(m_folder.path()).rmdir(name.section('/', 0, -2));
    }
}

CampaignOutcome Mirror::outcome(Problems problems) const {
    if (!m_tail)
        return {.problems = problems, .interrupted = problems.empty()};
    if (problems.empty())
        leaveStoreLog(m_folder);
    const Summary& summary = m_tail->ledger().summary();
    const bool interrupted = problems.empty() && !summary.isFinished();
    return {summary, m_folder, std::move(problems), interrupted};
}

} // namespace pairbench
