#include "model/devices/machine.h"

#include "model/core/files.h"

#include <QDir>
#include <fcntl.h>
#include <unistd.h>

namespace pairbench {

KernelFile readKernelFile(const QString& path) {
    const FileDescriptor file(::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC));
    if (file.get() < 0)
        return std::unexpected(errno);
    // One read: gpu_metrics is consistent only that way, and no caller needs more than the start of a file.
    std::array<char, 16384> buffer;
    const ssize_t size = ::read(file.get(), buffer.data(), buffer.size());
    if (size < 0)
        return std::unexpected(errno);
    return QByteArray(buffer.data(), size);
}

Machine::Machine() : ownPid(::getpid()) {}

QString Machine::text(const QString& path) const {
    return QString::fromUtf8(read(path).value_or(QByteArray())).trimmed();
}

QString Machine::valueIn(const QString& path, const QString& key) const {
    const QByteArray content = '\n' + read(path).value_or(QByteArray()) + '\n';
    const QByteArray start = '\n' + key.toUtf8();
    for (qsizetype at = content.indexOf(start); at >= 0; at = content.indexOf(start, at + 1)) {
        const qsizetype from = at + start.size();
        if (!QByteArrayView(" \t:=").contains(content[from]))
            continue;
        const QByteArray value = content.mid(from, content.indexOf('\n', from) - from).trimmed();
        return QString::fromUtf8(value.startsWith(':') || value.startsWith('=') ? value.mid(1) : value)
            .trimmed();
    }
    return {};
}

bool Machine::seesHostProcesses() const {
    const QString link = QFile::symLinkTarget(proc + "/self/ns/pid");
    return link.isEmpty() ||
           link.endsWith("pid:[4026531836]"); // the kernel's fixed number for the first namespace
}

QStringList namesIn(const QString& folder, const QString& glob) {
    QStringList names =
        QDir(folder).entryList({glob}, QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::NoSort);
    std::ranges::sort(names, {}, [](const QString& name) { return std::pair(name.size(), name); });
    return names;
}

} // namespace pairbench
