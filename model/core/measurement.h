#pragma once

#include "model/core/json.h"
#include "model/core/names.h"

#include <array>
#include <vector>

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
    bool main = true;              // false for what is recorded on the side, such as peak memory
    QString raw{};                 // what was printed, when there is no value
    std::vector<double> samples{}; // the repetitions within the run, where a tool prints several
    bool hasDirection = true;      // else `better` is only the default
    double step = 0; // what the last printed digit is worth; 0 for a count, or when it is negligible
};

Json toJson(const Measurement& measurement);
/// Throws std::exception on a key that is absent or of the wrong type.
Measurement measurementFromJson(const Json& json);

/// At most a thousand samples, evenly spaced, so that journals stay small and intervals quick.
std::vector<double> thinned(const std::vector<double>& samples);

/// A row that a tool's output names but that gave no usable value, or a fault of the output as a whole.
struct Omission {
    /// `Unread` looks like a result, but could not be read.
    enum class Kind { Failed, Skipped, Repeated, Doubtful, Unread };
    Kind kind = Kind::Failed;
    QString caseName; // empty for the whole output
    QString reason;   // in English, or in the tool's words

    bool losesResult() const { return kind == Kind::Failed || kind == Kind::Unread; }
    bool operator==(const Omission&) const = default;
};

constexpr auto namesOf(Omission::Kind) {
    return std::array{"failed", "skipped", "repeated", "doubtful", "unread"};
}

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
inline const QString serviceStartUp = QStringLiteral("service_startup_ms");
inline const QString servicePeakMemory = QStringLiteral("service_peak_rss_bytes");
inline const QString simulatedInstructions = QStringLiteral("counter.simulated-instructions");
/// In the order of PerfCounter, and then the one that Valgrind counts.
inline const QStringList counters{"counter.instructions",  "counter.cycles",      "counter.cache-misses",
                                  "counter.branch-misses", "counter.page-faults", "counter.context-switches",
                                  simulatedInstructions};
inline const QStringList all =
    QStringList{wall, user, system, peakMemory, serviceStartUp, servicePeakMemory} + sampled + counters;
} // namespace resourceMetrics

} // namespace pairbench
