#include "model/devices/amd_metrics.h"

#include <QtEndian>

#include <limits>
#include <utility>

namespace pairbench {
namespace {

constexpr quint64 powerAndCurrentBits = 0x00ff00ff;
// Bit 36, the hotspot, is set even at idle on RDNA 3 and 4. Bits 33 and 46 are about an APU's processor.
constexpr quint64 temperatureBits = 0xffffULL << 32 & ~(1ULL << 33 | 1ULL << 36 | 1ULL << 46);
constexpr size_t processorHeatCounter = 4;

// A field that the firmware leaves unfilled is all ones.
template <typename Number>
std::optional<Number> fieldAt(const QByteArray& table, qsizetype offset) {
    if (offset + qsizetype{sizeof(Number)} > table.size())
        return std::nullopt;
    const auto value = qFromLittleEndian<Number>(table.constData() + offset);
    return value == std::numeric_limits<Number>::max() ? std::nullopt : std::optional(value);
}

SensorReading throttleFromMask(std::optional<quint64> mask) {
    if (!mask)
        return std::unexpected(Gap::Unsupported);
    return readingOf(*mask & temperatureBits       ? Throttle::Thermal
                     : *mask & powerAndCurrentBits ? Throttle::Power
                                                   : Throttle::None);
}

} // namespace

void AmdMetrics::read(const QByteArray& table, DeviceSample& sample) {
    const int version = table.size() >= 4 ? table[2] * 100 + table[3] : 0;
    if (version == 103)
        sample[Sensor::Throttle] = throttleFromMask(fieldAt<quint64>(table, 112));
    else if (version >= 202 && version <= 204)
        sample[Sensor::Throttle] = throttleFromMask(fieldAt<quint64>(table, 120));
    else if (version == 300)
        sample[Sensor::Throttle] = throttleFromResidency(table);

    // Only these two layouts have a known unit of energy.
    if (version == 104 || version == 105) {
        if (const auto energy = fieldAt<quint64>(table, version == 104 ? 24 : 88); energy.value_or(0) > 0)
            sample[Sensor::Energy] = static_cast<double>(*energy) / 0x1p16;
    }
}

// Counters of time spent throttled: prochot, three power limits, then three temperatures.
SensorReading AmdMetrics::throttleFromResidency(const QByteArray& table) {
    std::array<quint32, 7> counters{};
    if (table.size() < 256)
        return std::unexpected(Gap::Implausible);
    for (size_t index = 0; index < counters.size(); ++index)
        counters[index] = fieldAt<quint32>(table, 228 + 4 * static_cast<qsizetype>(index)).value_or(0);
    const auto before = std::exchange(m_residency, counters);
    if (!before)
        return std::unexpected(Gap::Starting);
    Throttle worst = Throttle::None;
    for (size_t index = 0; index < counters.size(); ++index) {
        if (counters[index] > (*before)[index] && index != processorHeatCounter)
            worst = std::max(worst, index >= 1 && index <= 3 ? Throttle::Power : Throttle::Thermal);
    }
    return readingOf(worst);
}

} // namespace pairbench
