#include "model/process/living_tree.h"

#include "model/core/files.h"

#include <QDir>
#include <QMultiHash>
#include <unistd.h>

namespace pairbench {

LivingTree treeBelow(qint64 launcher) {
    QMultiHash<qint64, qint64> children;
    QHash<qint64, double> ticks;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray stat = readFile("/proc/" + name + "/stat").value_or(QByteArray());
        const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
        children.insert(fields.value(1).toLongLong(), name.toLongLong());
        for (const int field : {11, 12, 13, 14}) // its own, and its reaped children's
            ticks[name.toLongLong()] += fields.value(field).toDouble();
    }
    LivingTree tree;
    for (QList<qint64> left = children.values(launcher); !left.isEmpty();) {
        const qint64 pid = left.takeLast();
        left << children.values(pid);
        const QByteArray status = readFile(QString("/proc/%1/status").arg(pid)).value_or(QByteArray());
        const qsizetype peak = status.indexOf("VmHWM:");
        tree.cpuSeconds += ticks[pid] / static_cast<double>(::sysconf(_SC_CLK_TCK));
        if (peak >= 0)
            tree.largestPeakBytes =
                std::max(tree.largestPeakBytes,
                         status.mid(peak + 6, 30).simplified().split(' ').front().toLongLong() * 1024);
    }
    return tree;
}

} // namespace pairbench
