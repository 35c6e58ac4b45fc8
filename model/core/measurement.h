#pragma once

#include "model/core/names.h"

#include <array>

namespace pairbench {

enum class Better { Lower, Higher };

constexpr auto namesOf(Better) {
    return std::array{"lower", "higher"};
}

/// Rows of different runs are matched by this, never by position.
struct MetricKey {
    QString caseName;
    QString name;

    bool operator==(const MetricKey&) const = default;
    bool operator<(const MetricKey& other) const {
        return caseName != other.caseName ? caseName < other.caseName : name < other.name;
    }
    QString label() const { return caseName.isEmpty() ? name : caseName + ' ' + name; }
};

struct Measurement {
    MetricKey key;
    std::optional<double> value; // empty when the workload printed something else than a finite number
    QString unit;
    Better better = Better::Lower;
    bool main = true; // false for what is recorded on the side, such as peak memory
    QString raw{};    // what was printed, when there is no value
};

/// Recorded for every run, whatever the reader; the sampled ones where a GPU offers them.
namespace resourceMetrics {
inline const QString wall = QStringLiteral("wall_ms");
inline const QString user = QStringLiteral("user_ms");
inline const QString system = QStringLiteral("system_ms");
inline const QString peakMemory = QStringLiteral("peak_rss_bytes");
inline const QString gpuPeakMemory = QStringLiteral("sampled_gpu_peak_bytes");
inline const QString gpuMemoryRise = QStringLiteral("sampled_gpu_rise_bytes");
inline const QString gpuEnergy = QStringLiteral("sampled_gpu_energy_j");
inline const QStringList sampled{gpuPeakMemory, gpuMemoryRise, gpuEnergy};
inline const QStringList all = QStringList{wall, user, system, peakMemory} + sampled;
} // namespace resourceMetrics

} // namespace pairbench
