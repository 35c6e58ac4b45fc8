#pragma once

#include "model/runner/case_choice.h"

namespace pairbench {

/// One run of each arm that is still of interest.
struct Round {
    int index = 0; // warm-ups number theirs separately
    int attempt = 0;
    bool isWarmup = false;
    std::vector<Arm> order{};
    CaseChoice cases{};

    RunSlot slotOf(const Arm& arm) const { return {index, arm, attempt, isWarmup}; }
};

/// What a workload runs next; empty when it is done. `previous` is the round that was just run, or empty
/// after a start or a resume, when the machine is cold and the warm-ups are due.
std::optional<Round> nextRound(const Evidence& evidence, const std::optional<Round>& previous);

/// Whether the rest of a round is still worth running after this record, which the tally has.
bool roundGoesOn(const Evidence& evidence, const RunRecord& record);

} // namespace pairbench
