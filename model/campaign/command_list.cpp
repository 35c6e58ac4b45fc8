#include "model/campaign/command_list.h"

#include "model/campaign/reopen_campaign.h"
#include "model/campaign/run_setup.h"
#include "model/plan/shell_words.h"
#include "model/store/origin.h"

#include <QDir>

namespace pairbench {

bool hasForeignCommands(const CampaignFolder& folder) {
    // Another tool's results hold no command, which starting them will say.
    const Result<CampaignHeader> header = readHeader(folder);
    return header && !header->imported && !wasStartedHere(folder);
}

bool liesWhereItRan(const CampaignFolder& folder) {
    QFile journal(folder.journal());
    const Json first =
        journal.open(QIODevice::ReadOnly) ? parseJson(journal.readLine()).value_or(Json()) : Json();
    const QString ranIn = plainText(memberOf(first, "output_directory"));
    return QDir::cleanPath(ranIn).startsWith(QDir::cleanPath(folder.path()) + '/');
}

Text foreignCommandsWarning() {
    return Text::tr("This campaign was not started here. These commands will run with your rights, so go "
                    "on only if you trust them.");
}

Checked<QStringList> listCommands(const CampaignFolder& folder, const QString& planFolder) {
    const Checked<CampaignHeader> header = checked(readHeader(folder));
    PAIRBENCH_TRY(header);
    RunOptions options = header->options;
    options.builds.clear(); // they are made here, so their folders will be others
    const Checked<Plan> read = readPlan(movedTo(planFolder, header->source), options);
    PAIRBENCH_TRY(read);
    const Plan& plan = *read;
    QStringList lines;
    const auto add = [&](const QString& key, const QStringList& words) {
        if (!words.isEmpty())
            lines << key + ": " + joinShellWords(words);
    };
    if (const Result<Json> link = readJsonFile(folder.remoteLink()))
        lines << "remote: " + plainText(*link);
    add("slurm", header->options.slurm ? QStringList{"sbatch"} + plan.slurm.options : QStringList());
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
