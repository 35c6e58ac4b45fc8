#include "model/plan/remote_policy_reader.h"

namespace pairbench {

RemotePolicy readRemotePolicy(const Field& remote) {
    remote.allowKeys();
    RemotePolicy policy{remote["program"].text().value_or(QString()),
                        remote["folder"].text().value_or(QString()),
                        remote["store"].text().value_or(QString())};
    policy.reconnectSeconds = remote["reconnect_seconds"].number().value_or(policy.reconnectSeconds);
    return policy;
}

SlurmPolicy readSlurmPolicy(const Field& slurm) {
    slurm.allowKeys();
    SlurmPolicy policy{.concurrency = slurm["concurrency"].integer()};
    for (const auto& [key, option] : {std::pair{"partition", "--partition="},
                                      {"gres", "--gres="},
                                      {"time_limit", "--time="},
                                      {"account", "--account="}}) {
        if (const std::optional<QString> value = slurm[key].text())
            policy.options << option + *value;
    }
    if (const std::optional<int> cpus = slurm["cpus"].integer())
        policy.options << "--cpus-per-task=" + QString::number(*cpus);
    for (const QString& option : slurm["options"].texts()) {
        if (!option.startsWith("--") || option == "--")
            slurm["options"].fail(Text::tr("write each as one long option of sbatch, such as --mem=64G"));
        policy.options << option;
    }
    return policy;
}

} // namespace pairbench
