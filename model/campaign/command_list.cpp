#include "model/campaign/command_list.h"

#include "model/campaign/run_setup.h"
#include "model/ledger/ledger.h"
#include "model/plan/shell_words.h"

#include <QFile>

namespace pairbench {

Checked<QStringList> listCommands(const CampaignFolder& folder) {
    Checked<Ledger> ledger = Ledger::unstarted(folder);
    PAIRBENCH_TRY(ledger);
    const Plan& plan = ledger->plan();
    QStringList lines;
    const auto add = [&](const QString& key, const QStringList& words) {
        if (!words.isEmpty())
            lines << key + ": " + joinShellWords(words);
    };
    if (const Result<Json> link = readJsonFile(folder.remoteLink()))
        lines << "remote: " + plainText(*link);
    add("slurm", ledger->header().options.slurm ? QStringList{"sbatch"} + plan.slurm.options : QStringList());
    for (const GeneratedInput& input : plan.inputs)
        add("inputs", {input.file});
    add("toolchain", plan.build.toolchainCommand);
    for (const auto& [arm, source] : plan.build.arms) {
        QStringList variables;
        for (const auto& [name, value] : source.environment)
            variables << name + '=' + value;
        add("repository", {plan.build.repository});
        add("build", variables + source.command);
        add("patch", QFile::exists(folder.patch(arm)) ? QStringList{folder.patch(arm)} : QStringList());
    }
    add("probe", plan.device.probe);
    for (const Workload& workload : plan.workloads) {
        for (const Arm& arm : plan.arms) {
            const RunSetup setup(plan, workload, arm, {}, {});
            add("cwd", {setup.workingDirectory()});
            add("prepare", setup.fill(workload.arms[arm].prepare));
            lines << "command: " + setup.shellLine();
            add("check", setup.fill(workload.arms[arm].check));
        }
    }
    lines.removeDuplicates();
    return lines;
}

} // namespace pairbench
