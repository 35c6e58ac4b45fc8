#pragma once

#include "model/core/run_record.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

struct JournalRun {
    QString workload;
    RunSlot slot;
    int order = 0; // its place in its round, from 0
    bool counts = false;
    bool isValid = false;
    double started = 0;
    double seconds = 0;
    QString device;
    int exitCode = 0; // the program's own
    std::vector<Measurement> measurements;
};

/// Every run in the order of the journal. A campaign that a script wrote has none.
std::vector<JournalRun> journalRuns(const Summary& summary, const CampaignFolder& folder);

} // namespace pairbench
