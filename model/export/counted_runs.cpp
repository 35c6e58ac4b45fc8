#include "model/export/counted_runs.h"

#include "model/store/journal.h"

namespace pairbench {

std::vector<JournalRun> journalRuns(const Summary& summary, const CampaignFolder& folder) {
    std::vector<JournalRun> runs;
    // The runs of the latest attempt at each round.
    std::map<std::tuple<QString, bool, int>, std::vector<size_t>> rounds;
    std::ignore = readJournal(folder, [&](const JournalEntry& entry) {
        if (const auto* record = std::get_if<RunRecord>(&entry)) {
            const RunSlot& slot = record->slot;
            std::vector<size_t>& round = rounds[{record->workload, slot.warmup, slot.pair}];
            if (std::ranges::any_of(round, [&](size_t earlier) {
                    return runs[earlier].slot.attempt != slot.attempt || runs[earlier].slot.arm == slot.arm;
                }))
                round.clear();
            runs.push_back({record->workload, slot, static_cast<int>(round.size()), false, record->isValid(),
                            record->started, record->wallSeconds, record->observed.device,
                            record->processExitCode.value_or(record->exitCode), record->measurements});
            round.push_back(runs.size() - 1);
        }
        return Result<void>();
    });
    for (const auto& workload : summary.workloads) {
        for (int pair = 0; pair < workload->pairs; ++pair) {
            for (const size_t index : rounds[{workload->id, false, pair}])
                runs[index].counts = runs[index].isValid;
        }
    }
    return runs;
}

} // namespace pairbench
