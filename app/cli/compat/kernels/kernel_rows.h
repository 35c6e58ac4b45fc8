#pragma once

#include "app/cli/compat/kernels/kernel_list.h"
#include "model/ledger/campaign_events.h"

#include <QHash>

namespace pairbench {

/// Turns a campaign's runs into the `results` of a run's file.
class KernelRows {
public:
    explicit KernelRows(const std::vector<KernelEntry>& entries);

    void setDevices(const std::vector<DeviceInfo>& devices) { m_devices = devices; }
    /// The GPU's place in the order of addresses, as nvidia-smi numbers them.
    QString gpuNumber(const QString& device) const;
    const KernelEntry& entryOf(const QString& workload) const { return m_entries[m_indexOf[workload]]; }

    /// The row of one run. That of a workload's first measurement is kept for first().
    Json add(const RunRecord& record);

    Json first() const { return m_rows; }
    /// With the medians of the repeats. Empty when nothing was measured again.
    std::optional<Json> stable(const Summary& summary) const;

private:
    const std::vector<KernelEntry>& m_entries;
    QHash<QString, size_t> m_indexOf;
    std::vector<DeviceInfo> m_devices;
    std::vector<Json> m_rows;
};

/// What a run printed, standard error last.
QByteArray logOfRun(const RunRecord& record);

} // namespace pairbench
