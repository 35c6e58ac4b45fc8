#pragma once

#include "model/plan/plan_values.h"

namespace pairbench {

enum class InputPattern { Ramp, Sine };
constexpr auto namesOf(InputPattern) {
    return std::array{"ramp", "sine"};
}

/// A file of made-up data that is the same on every machine, for workloads to read.
struct GeneratedInput {
    QString file; // absolute
    InputPattern pattern = InputPattern::Ramp;
    int count = 0;
    double step = 1;
    double amplitude = 1;

    /// A ramp is bytes, i × step modulo 256; a sine is 32-bit floats, amplitude × sin(i × step).
    QByteArray content() const;
};

std::vector<GeneratedInput> readGeneratedInputs(const Field& list, const PlanValues& values);

} // namespace pairbench
