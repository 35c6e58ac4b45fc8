#pragma once

#include "model/campaign/workbench.h"
#include "model/plan/plan.h"

namespace pairbench {

struct QueuedTask {
    size_t workload = 0;
    QString job;   // such as 812_3
    QString state; // as Slurm names it
    QString node;
    QString reason;

    /// Whether Slurm took a request that it can never grant.
    bool waitsInVain() const;
};

/// One campaign's jobs in Slurm. They are found by their name and their user, so no job id needs to be
/// stored, and no other job can be taken for ours.
class SlurmQueue {
public:
    SlurmQueue(CampaignFolder folder, SlurmPolicy policy, const Workbench& workbench);

    /// Whether Slurm is there and would take the plan's options. Submits nothing.
    Result<void> check() const;
    /// One array, numbered from the first of these workloads. `variables` are added to the tasks'
    /// environment.
    Result<void> submit(const std::vector<size_t>& workloads,
                        const std::map<QString, QString>& variables) const;
    Result<std::vector<QueuedTask>> tasks() const;
    /// All of them, or one.
    Result<void> cancel(const QString& job = {}) const;

    /// What Slurm and the task have printed, in the array that began with `first`.
    QString logOf(size_t workload, size_t first) const;

private:
    Result<QByteArray> call(const QStringList& words, const QByteArray& input = {},
                            const std::map<QString, QString>& variables = {}) const;
    QString jobName() const;
    /// Where the tasks went, for a later process with another environment.
    QString clustersFile() const { return m_folder.tasks() + "/.clusters"; }

    CampaignFolder m_folder;
    SlurmPolicy m_policy;
    QString m_program;
    Environment m_environment;
};

} // namespace pairbench
