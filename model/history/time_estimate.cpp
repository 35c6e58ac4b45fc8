#include "model/history/time_estimate.h"

#include "model/archive/campaign_entry.h"
#include "model/report/formats.h"

#include <algorithm>

namespace pairbench {
namespace {

constexpr int mostConsulted = 3;
constexpr size_t mostListed = 100;

void addEarlierTimes(const Plan& plan, const Store& store, PairSeconds& seconds) {
    std::vector<CampaignFolder> folders = store.campaigns();
    folders.resize(std::min(folders.size(), mostListed));
    int consulted = 0;
    for (const CampaignFolder& folder : folders) {
        if (consulted == mostConsulted || readEntry(folder).name != plan.name)
            continue;
        ++consulted;
        for (const Summary summary = loadSummary(folder).value_or(Summary());
             const auto& workload : summary.workloads) {
            if (workload->pairs > 0 && workload->elapsedSeconds > 0 && !seconds.contains(workload->id))
                seconds.insert(workload->id, workload->elapsedSeconds / workload->pairs);
        }
    }
}

} // namespace

Text estimateTime(const Plan& plan, const Store& store, PairSeconds tried) {
    addEarlierTimes(plan, store, tried);
    double least = 0;
    double most = 0;
    size_t known = 0;
    for (const Workload& workload : plan.workloads) {
        if (!tried.contains(workload.id))
            continue;
        ++known;
        const double pair = tried[workload.id];
        const double shortest = pair * plan.pairs.fixed.value_or(plan.pairs.least);
        const double longest = plan.pairs.fixed ? shortest
                                                : std::min(pair * plan.pairs.most,
                                                           plan.pairs.maxSeconds.value_or(INFINITY) + pair);
        least += shortest + pair * workload.warmupRuns;
        most += std::max(shortest, longest) + pair * workload.warmupRuns;
    }
    if (known == 0)
        return Text::tr("Its time is unknown until a workload has been tried or run.");
    const double scale = static_cast<double>(plan.workloads.size()) / static_cast<double>(known);
    const Text sentence =
        most > least ? Text::tr("It will take %1 to %2 on one device, by how soon the verdict is known.")
                           .with(formatDuration(least * scale), formatDuration(most * scale))
                     : Text::tr("It will take about %1 on one device.").with(formatDuration(least * scale));
    return Text::join(
        {sentence, known < plan.workloads.size()
                       ? Text::tr("That goes by %1 of %2 workloads.").with(known, plan.workloads.size())
                       : Text()},
        " ");
}

} // namespace pairbench
