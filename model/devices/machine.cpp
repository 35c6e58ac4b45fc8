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

QString Machine::pciIds(const QString& address) const {
    return text(pciFolder(address) + "/vendor").mid(2) + ':' + text(pciFolder(address) + "/device").mid(2);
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

QString listedPciName(const QString& pciIds) {
    for (const char* path : {"/usr/share/misc/pci.ids", "/usr/share/hwdata/pci.ids"}) {
        // Vendors start a line; their devices follow, each behind one tab.
        const QByteArray list = readFile(path).value_or(QByteArray());
        const qsizetype vendor = list.indexOf('\n' + pciIds.section(':', 0, 0).toLatin1() + "  ");
        const QByteArray wanted = '\t' + pciIds.section(':', 1).toLatin1() + "  ";
        for (qsizetype at = list.indexOf('\n', vendor + 1); vendor >= 0 && at >= 0;
             at = list.indexOf('\n', at + 1)) {
            const QByteArray line = list.mid(at + 1, list.indexOf('\n', at + 1) - at - 1);
            if (line.startsWith(wanted))
                return QString::fromUtf8(line.mid(wanted.size()));
            if (!line.startsWith('\t') && !line.startsWith('#'))
                break;
        }
    }
    return {};
}

} // namespace pairbench
