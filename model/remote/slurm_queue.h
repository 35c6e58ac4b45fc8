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
};

/// One campaign's jobs in Slurm. They are found by their name and their user, so no job id needs to be
/// stored, and no other job can be taken for ours.
class SlurmQueue {
public:
    /// Slurm's default for the size of an array.
    static constexpr size_t arraySize = 1000;

    SlurmQueue(CampaignFolder folder, const Workbench& workbench);

    /// Whether Slurm is there and would take these options. Submits nothing.
    Result<void> check(const SlurmPolicy& policy) const;
    /// The workloads must lie within `arraySize` of the first. `variables` are added to the tasks'
    /// environment.
    Result<void> submit(const std::vector<size_t>& workloads, const SlurmPolicy& policy,
                        const std::map<QString, QString>& variables) const;
    Result<std::vector<QueuedTask>> tasks() const;
    /// All of them, or one.
    Result<void> cancel(const QString& job = {}) const;

    /// What Slurm and the task have printed.
    QString logOf(size_t workload) const;

private:
    Result<QByteArray> call(const QStringList& words, const QByteArray& input = {},
                            const std::map<QString, QString>& variables = {}) const;
    QString jobName() const;

    CampaignFolder m_folder;
    QString m_program;
    Environment m_environment;
};

} // namespace pairbench
