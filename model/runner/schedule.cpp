#include "model/runner/schedule.h"

#include "model/verdict/stopping.h"

namespace pairbench {

std::optional<Round> nextRound(const Evidence& evidence, const std::optional<Round>& previous) {
    const auto& [plan, workload, tally] = evidence;
    if (stopReasonOf(evidence))
        return std::nullopt;
    Round round = previous ? Round{previous->index + 1, previous->attempt, previous->isWarmup}
                           : Round{0, tally.nextWarmupAttempt(), true};
    if (!round.isWarmup || round.index >= workload.warmupRuns)
        round = {tally.pairs, tally.nextAttempt()};
    round.order = orderOfRound(tally.standing.running, plan.openingArm, round.index);
    round.cases = chooseCases(evidence);
    return round;
}

bool roundGoesOn(const Evidence& evidence, const RunRecord& record) {
    return record.isFailure()
               ? evidence.tally.armFailures.contains(record.slot.arm) && !stopReasonOf(evidence)
               : record.isValid() || record.slot.warmup;
}

} // namespace pairbench
