#pragma once

#include "model/core/json.h"
#include "model/core/names.h"

namespace pairbench {

enum class Contention { Unknown, Clean, Disturbed };

constexpr auto namesOf(Contention) {
    return std::array{"unknown", "clean", "disturbed"};
}

enum class GpuActivity { Unobserved, Seen, None };

constexpr auto namesOf(GpuActivity) {
    return std::array{"unobserved", "seen", "none"};
}

/// The wait for an idle device before a run.
struct IdleCheck {
    bool idle = false;
    std::optional<double> lastBusy{};
    double waitSeconds = 0;
    int idleSamples = 0;
    double thresholdPercent = 0;
    bool attested = false; // the operator's word stands in for a measurement
};

/// What the device's sensors said around one run.
struct Observation {
    QString device;
    std::optional<IdleCheck> idleCheck;
    std::optional<double> gpuBusyBefore;
    Contention contention = Contention::Unknown;
    QString contentionDetail;      // in English: who disturbed it, or why that is unknown
    std::vector<int> intruderPids; // of those who disturbed it, as far as they can be seen
    QStringList bystanders;        // others that held the device without computing
    std::optional<double> displayBusyPercent;
    std::optional<GpuActivity> gpuActivity; // empty on the CPU
    bool throttled = false;                 // by heat or a hardware brake, however briefly
    bool powerCapped = false;
    bool slowed = false;      // the same for much of the run
    bool uncontended = false; // the gate passed and the run was clean
    QString background;       // in English: a desktop's programs that kept working
    QString energyScope;      // "card" or "package"
    QString unusedGpu;        // built-in graphics that would have been judged had the run used it
};

Json toJson(const Observation& observation);
/// Throws std::exception on a key of the wrong type.
Observation observationFromJson(const Json& json);

} // namespace pairbench
