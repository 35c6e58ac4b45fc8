#pragma once

#include <QByteArray>
#include <QString>

#include <expected>
#include <functional>

namespace pairbench {

/// A small file's content, or the errno of the open or the read that failed.
using KernelFile = std::expected<QByteArray, int>;

KernelFile readKernelFile(const QString& path);

/// Where the kernel describes this machine. Tests point it at recorded trees.
struct Machine {
    Machine();

    QString proc = "/proc";
    QString sys = "/sys";
    int ownPid;
    std::function<KernelFile(const QString&)> read = readKernelFile;

    /// Trimmed; empty when unreadable.
    QString text(const QString& path) const;
    /// The value of the first line that starts with `key`, in a file such as meminfo.
    QString valueIn(const QString& path, const QString& key) const;
    QString pciFolder(const QString& address) const { return sys + "/bus/pci/devices/" + address; }
    /// Reading a sensor would wake it, and keep it awake.
    bool isAsleep(const QString& address) const {
        return text(pciFolder(address) + "/power/runtime_status") == "suspended";
    }
    /// Vendor and device, as 1002:744c.
    QString pciIds(const QString& address) const;
    /// False in a container: it sees only its own processes, and drivers report the host's numbers.
    bool seesHostProcesses() const;
};

/// The names in a folder that match a glob, in natural order.
QStringList namesIn(const QString& folder, const QString& glob = "*");

/// From the system's PCI database; empty when that lacks it.
QString listedPciName(const QString& pciIds);

} // namespace pairbench
