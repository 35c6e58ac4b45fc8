#pragma once

#include "model/core/names.h"

#include <array>
#include <vector>

namespace pairbench {

/// `Current` is the only arm of a sweep.
enum class Arm { Baseline, Candidate, Current };

constexpr auto namesOf(Arm) {
    return std::array{"baseline", "candidate", "current"};
}

template <typename Value>
class PerArm {
public:
    Value& operator[](Arm arm) { return m_values[static_cast<size_t>(arm)]; }
    const Value& operator[](Arm arm) const { return m_values[static_cast<size_t>(arm)]; }

private:
    std::array<Value, 3> m_values{};
};

/// The order alternates, so that neither arm always meets the warmer machine.
constexpr Arm firstArmOf(int pair, Arm opening = Arm::Baseline) {
    return (pair % 2 == 0) == (opening == Arm::Baseline) ? Arm::Baseline : Arm::Candidate;
}

inline constexpr std::array pairedArms{Arm::Baseline, Arm::Candidate};
inline constexpr std::array allArms{Arm::Baseline, Arm::Candidate, Arm::Current};

constexpr Arm otherArm(Arm arm) {
    return arm == Arm::Baseline ? Arm::Candidate : Arm::Baseline;
}

} // namespace pairbench
