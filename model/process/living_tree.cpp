#include "model/process/living_tree.h"

#include "model/process/proc_facts.h"

#include <QDir>
#include <QMultiHash>
#include <unistd.h>

namespace pairbench {

LivingTree treeBelow(qint64 launcher) {
    QMultiHash<qint64, qint64> children;
    QHash<qint64, double> ticks;
    for (const QString& name : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArrayList fields = statFieldsOf(name.toLongLong());
        children.insert(fields.value(1).toLongLong(), name.toLongLong());
        for (const int field : {11, 12, 13, 14}) // its own, and its reaped children's
            ticks[name.toLongLong()] += fields.value(field).toDouble();
    }
    LivingTree tree;
    for (QList<qint64> left = children.values(launcher); !left.isEmpty();) {
        const qint64 pid = left.takeLast();
        left << children.values(pid);

        tree.cpuSeconds += ticks[pid] / static_cast<double>(::sysconf(_SC_CLK_TCK));
        tree.largestPeakBytes = std::max(tree.largestPeakBytes, bytesListed(pid, "status", "VmHWM"));
    }
    return tree;
}

} // namespace pairbench
