#include "model/remote/slurm_task.h"

#include "model/campaign/reopen_campaign.h"
#include "model/runner/campaign_runner.h"

#include <algorithm>

namespace pairbench {

Environment withinGrant(Environment environment) {
    const bool isGranted = std::ranges::any_of(
        std::array{"SLURM_JOB_GPUS", "CUDA_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES", "ZE_AFFINITY_MASK"},
        [&](const char* name) { return !environment.value(name).isEmpty(); });
    if (!isGranted) {
        environment.set("CUDA_VISIBLE_DEVICES", "");
        environment.set("ROCR_VISIBLE_DEVICES", "");
        environment.set("ZE_AFFINITY_MASK", "-1");
        return environment;
    }
    environment.set("CUDA_DEVICE_ORDER", "PCI_BUS_ID"); // the order of Slurm's numbers
    // Slurm gives every vendor's mask the same numbers, but HIP counts within what ROCr has left.
    if (const QString granted = environment.value("ROCR_VISIBLE_DEVICES"); !granted.isEmpty()) {
        QStringList all;
        while (all.size() <= granted.count(','))
            all << QString::number(all.size());
        environment.set("HIP_VISIBLE_DEVICES", all.join(','));
    }
    return environment;
}

Problems runSlurmTask(const CampaignFolder& folder, size_t first, const Job& job) {
    const Checked<Ledger> ledger = Ledger::unstarted(folder);
    if (!ledger)
        return ledger.error();
    bool isTask = false;
    const size_t index = first + job.workbench.environment.value("SLURM_ARRAY_TASK_ID").toUInt(&isTask);
    if (!isTask || index >= ledger->plan().workloads.size())
        return {{Text::tr("this command is for Slurm to start; use “pairbench run PLAN --slurm”")}};

    Workbench granted = job.workbench;
    granted.environment = withinGrant(granted.environment);
    const Job task{granted, job.events, job.controls};
    return runOnThisMachine(reopenCampaign(folder.forTask(ledger->plan().workloads[index].id), task), task)
        .problems;
}

} // namespace pairbench
