#pragma once

#include "model/core/problem.h"

#include <QStringList>

namespace pairbench {

/// An entry of the workloads file.
struct KernelEntry {
    QString kernel;
    QString config;
    QStringList options{}; // for the bench module: --warmup, --repeat and --timer

    QString name() const { return kernel + '/' + config; }
    QString workloadId() const;
};

struct KernelList {
    std::vector<KernelEntry> entries;
    Problems warnings;
};

/// Reads a list of `workloads`, or one kernel's `configs`, and keeps the kernels whose name holds `filter`.
Checked<KernelList> loadKernelList(const QString& path, const QString& filter);

} // namespace pairbench
