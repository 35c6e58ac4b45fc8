#pragma once

#include "model/devices/sample.h"

#include <QByteArray>

namespace pairbench {

/// Reads amdgpu's binary `gpu_metrics` table, whose layouts do not extend each other.
class AmdMetrics {
public:
    /// Sets the sample's throttle and energy, as far as this layout has them.
    void read(const QByteArray& table, DeviceSample& sample);

    static bool isOfApu(const QByteArray& table) { return table.size() >= 4 && table[2] >= 2; }

private:
    SensorReading throttleFromResidency(const QByteArray& table);

    std::optional<std::array<quint32, 7>> m_residency;
};

} // namespace pairbench
