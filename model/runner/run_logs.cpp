#include "model/runner/run_logs.h"

#include "model/core/hashing.h"
#include "model/store/store.h"

#include <QDir>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

namespace pairbench {

namespace {

constexpr std::array streamNames{"stdout.log", "stderr.log"};

// By which other processes can open it too.
QString pathOf(const FileDescriptor& file) {
    static const QString self = QFileInfo("/proc/self").canonicalFilePath();
    return self + "/fd/" + QString::number(file.get());
}

// A link to memory, so that a crash leaves none of the bytes on the disk.
Result<FileDescriptor> lend(const QString& path, const QByteArray& bytes) {
    FileDescriptor memory(::memfd_create("log", MFD_CLOEXEC));
    PAIRBENCH_TRY(writeAll(memory, bytes, path));
    QFile::remove(path);
    if (QFile link(pathOf(memory)); !link.link(path))
        return failure(Text::tr("cannot write: %1").with(link.errorString()), path);
    return memory;
}

} // namespace

LiveLogs::LiveLogs(QString folder) : m_folder(std::move(folder)) {
    std::ignore = makeFolder(m_folder);
    for (size_t stream = 0; stream < m_streams.size(); ++stream) {
        m_streams[stream] = FileDescriptor(::memfd_create(streamNames[stream], MFD_CLOEXEC));
        m_paths[stream] = pathOf(m_streams[stream]);
        QFile::link(m_paths[stream], m_folder + '/' + streamNames[stream]);
    }
}

LiveLogs::~LiveLogs() {
    for (const char* name : streamNames)
        QFile::remove(m_folder + '/' + name);
}

void LiveLogs::attach(LaunchRequest& request) const {
    for (const FileDescriptor& stream : m_streams) // a process that is never started has printed nothing
        std::ignore = ::ftruncate(stream.get(), 0);
    request.stdoutPath = m_paths[0];
    request.stderrPath = m_paths[1];
}

QByteArray RunLogs::tailOf(const QByteArray& printed) {
    constexpr qsizetype keptBytes = 2048;
    constexpr qsizetype searchedBytes = 65536;
    if (printed.size() <= keptBytes)
        return printed;
    m_secrets.learnFrom(printed.left(searchedBytes));
    m_secrets.learnFrom(printed.right(searchedBytes));
    // Masked before it is cut, or the cut could leave the end of a secret.
    return QString("[pairbench: the end of a log of %1 bytes with the SHA-256 %2]\n")
               .arg(printed.size())
               .arg(sha256(printed))
               .toUtf8() +
           m_secrets.mask(printed.right(searchedBytes)).right(keptBytes);
}

Result<void> RunLogs::take(LaunchRequest& request, const QString& prefix, bool keepsOnlyTail) {
    Result<QByteArray> output = readFile(request.stdoutPath, 2048 * mebibyte);
    Result<QByteArray> errors = readFile(request.stderrPath, 2048 * mebibyte);
    PAIRBENCH_TRY(output);
    PAIRBENCH_TRY(errors);
    if (keepsOnlyTail) {
        output = tailOf(*output);
        errors = tailOf(*errors);
    }
    m_secrets.learnFrom(*output);
    m_secrets.learnFrom(*errors);
    add(prefix + streamNames[0], *output);
    add(prefix + streamNames[1], *errors);
    request.stdoutPath = m_folder + '/' + prefix + streamNames[0];
    request.stderrPath = m_folder + '/' + prefix + streamNames[1];
    return write(Spelling::Masked);
}

void RunLogs::makeWayFor(const QString& prefix) const {
    for (const char* name : streamNames)
        QFile::remove(m_folder + '/' + prefix + name);
}

void RunLogs::add(const QString& name, const QByteArray& bytes) {
    m_logs[name] = {bytes, m_secrets.mask(bytes)};
}

QByteArray RunLogs::raw(const QString& name) const {
    return m_logs.contains(name) ? m_logs.at(name).raw : QByteArray();
}

bool RunLogs::isTaken(const QString& name) const {
    const QString path = m_folder + '/' + name;
    struct stat ignored{};
    if (::lstat(QFile::encodeName(path).constData(), &ignored) != 0)
        return false;
    const auto log = m_logs.find(name);
    const std::optional<FileStamp> now = stampOf(path);
    // By its inode and size: a workload that changes the folder's modes has not made our log its own.
    return log == m_logs.end() || !log->second.written || !now || now->inode != log->second.written->inode ||
           now->size != log->second.written->size;
}

Result<void> RunLogs::write(Spelling spelling) {
    for (auto& [name, log] : m_logs) {
        const QString path = m_folder + '/' + name;
        const bool isCurrent = log.written && (log.spelling == spelling || log.raw == log.masked);
        if ((isCurrent && stampOf(path)) || isTaken(name))
            continue;
        if (spelling == Spelling::Raw && log.raw != log.masked) {
            PAIRBENCH_TRY(makeFolder(m_folder));
            Result<FileDescriptor> memory = lend(path, log.raw);
            PAIRBENCH_TRY(memory);
            log.lent = std::move(*memory);
        } else if (!createFile(path, log.masked)) {
            PAIRBENCH_TRY(makeFolder(m_folder)); // the workload may have removed it
            PAIRBENCH_TRY(replaceFile(path, log.masked));
        }
        log.written = stampOf(path);
        log.spelling = spelling;
    }
    return {};
}

Result<void> RunLogs::settle() {
    for (const QString& name : runFileNames) {
        const QString path = m_folder + '/' + name;
        if (isTaken(name) && !QDir().rename(path, m_folder + '/' + storedOutputName(name)))
            return failure(
                Text::tr("the workload wrote this file, whose name Pairbench needs; choose another"), path);
    }
    return write(Spelling::Masked);
}

} // namespace pairbench
