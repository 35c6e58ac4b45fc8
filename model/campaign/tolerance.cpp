#include "model/campaign/tolerance.h"

#include "model/evidence/output_comparison.h"

#include <QFileInfo>

namespace pairbench {

namespace {

// The first arm of the first round that gave an output. It keeps that part even if it fails later.
Arm yardstickOf(const Plan& plan, const Tally& tally) {
    const std::vector<Arm> order = plan.armOrder(0);
    const auto found = std::ranges::find_if(order, [&](const Arm& arm) {
        return tally.pairs > 0 ? tally.outputs.first[arm].has_value() : tally.standing.runs(arm);
    });
    return found == order.end() ? order.front() : *found;
}

// Outputs can be large, so people delete some. Any later one with the same hash will do.
Result<QString> findCopy(OpenCampaign& campaign, size_t index, const QString& name, const QString& hash) {
    const auto pathIn = [&](const RunSlot& slot) {
        const QString folder = campaign.folder.run(campaign.plan.workloads[index].id, slot) + '/';
        return QFileInfo::exists(folder + storedOutputName(name)) ? folder + storedOutputName(name)
                                                                  : folder + name;
    };
    for (int pair = 0; pair <= campaign.ledger.tally(index).pairs; ++pair) {
        for (const Arm& arm : campaign.plan.armOrder(pair)) {
            // A log is stored without its secrets, and so may have another hash.
            if (const Result<QString> found = campaign.ready.identifier.hashOf(pathIn({pair, arm}));
                found && (*found == hash || (runFileNames.contains(name) && name.endsWith(".log"))))
                return pathIn({pair, arm});
        }
    }
    return failure(
        Text::tr("the first run's output, which the others must be close to, is gone or was changed; "
                 "restore it, or run a new campaign"),
        pathIn({0, yardstickOf(campaign.plan, campaign.ledger.tally(index))}));
}

bool outputsDecide(const OpenCampaign& campaign, size_t index) {
    const Workload& workload = campaign.ledger.plan().workloads[index];
    return workload.tolerance && !workload.claim && workload.arms[campaign.plan.arms.against()].check.empty();
}

} // namespace

Result<void> applyTolerance(OpenCampaign& campaign, RunRecord& record) {
    const size_t index = campaign.ledger.indexOf(record.workload);
    const std::optional<Tolerances>& tolerance = campaign.plan.workloads[index].tolerance;
    if (!tolerance || record.slot.warmup)
        return {};
    const RunSlot firstSlot{0, yardstickOf(campaign.plan, campaign.ledger.tally(index))};
    if (record.slot.pair == 0 && record.slot.arm == firstSlot.arm)
        return {};
    // Until its pair counts, the first run is known only from its folder.
    const std::optional<OutputFiles>& counted = campaign.ledger.tally(index).outputs.first[firstSlot.arm];
    const OutputFiles first =
        counted ? *counted
                : outputsFromJson(
                      memberOf(readJsonFile(campaign.folder.run(record.workload, firstSlot) + "/run.json")
                                   .value_or(Json()),
                               "outputs"));
    for (auto& [name, file] : record.outputs) {
        const auto expected = first.find(campaign.secrets.mask(name));
        if (expected == first.end() || expected->second.sha256 == file.sha256)
            continue;
        const Result<QString> copy = findCopy(campaign, index, name, expected->second.sha256);
        if (!copy && !outputsDecide(campaign, index))
            continue;
        PAIRBENCH_TRY(copy);
        const Result<double> error =
            compareOutputFiles(*copy, record.outputDirectory + '/' + name, *tolerance);
        file.withinToleranceOf = error ? expected->second.sha256 : QString();
        file.largestError = error.value_or(0);
        file.deviation = error ? QString() : error.error().describe().english();
    }
    return {};
}

Result<void> checkToleranceCanGoOn(OpenCampaign& campaign) {
    for (size_t index = 0; index < campaign.plan.workloads.size(); ++index) {
        const OutputTally& outputs = campaign.ledger.tally(index).outputs;
        if (!outputsDecide(campaign, index) || !outputs.largestError ||
            stopReasonOf(campaign.ledger.evidence(index)))
            continue;
        for (const auto& [name, file] :
             *outputs.first[yardstickOf(campaign.plan, campaign.ledger.tally(index))]) {
            if (!name.contains(secretFence))
                PAIRBENCH_TRY(findCopy(campaign, index, name, file.sha256));
        }
    }
    return {};
}

} // namespace pairbench
