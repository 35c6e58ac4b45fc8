#pragma once

#include "model/core/arm.h"
#include "model/core/measurement.h"

#include <array>
#include <set>

namespace pairbench {

enum class StopReason { FixedPairs, Decided, Precision, MaxPairs, MaxSeconds, Failure, Resolution, Skipped };

constexpr auto namesOf(StopReason) {
    return std::array{"fixed_pairs", "decided", "precision",  "max_pairs",
                      "max_seconds", "failure", "resolution", "skipped"};
}

/// What the rounds so far have shown about which arm is best in one metric.
struct Race {
    std::map<Arm, Arm> beatenBy;
    bool isSettled = false; // one arm is left, or those that are left tie
};

/// Which arms of a workload are still of interest. It follows from the journal, round by round.
struct Standing {
    std::vector<Arm> running; // in the plan's order
    std::set<Arm> failed{};
    std::map<Arm, StopReason> judged{}; // under a gate: those whose own verdict is known
    std::map<MetricKey, Race> races{};
    std::optional<StopReason> end{}; // once more rounds can show nothing more
    /// The series that are undecided and may have another pair, by their index. Without a value, all.
    std::optional<std::set<size_t>> wanted{};

    bool runs(const Arm& arm) const { return std::ranges::count(running, arm) > 0; }
    /// Takes the arm out, and with it the defeats that it dealt: the best of the rest may be among its
    /// victims.
    void fail(const Arm& arm);
};

} // namespace pairbench
