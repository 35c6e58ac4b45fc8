#include "model/process/proc_facts.h"

#include "model/core/files.h"

namespace pairbench {

QByteArray factsOf(qint64 pid, const char* file) {
    return readFile("/proc/" + QString::number(pid) + '/' + file).value_or(QByteArray());
}

// "pid (name) S parent ...", where the name may hold brackets and spaces.
QByteArrayList statFieldsOf(qint64 pid) {
    const QByteArray stat = factsOf(pid, "stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

qint64 bytesListed(qint64 pid, const char* file, const QByteArray& label) {
    const QByteArray facts = factsOf(pid, file);
    const QByteArray start = '\n' + label + ':';
    const qsizetype at = facts.indexOf(start);
    return at < 0 ? 0 : facts.mid(at + start.size(), 40).simplified().split(' ').front().toLongLong() * 1024;
}

} // namespace pairbench
