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
    add("setup", plan.setup);
    add("teardown", plan.teardown);
    add("probe", plan.device.probe);
    for (const Workload& workload : plan.workloads) {
        for (const Arm& arm : plan.arms) {
            const RunSetup setup(plan, workload, arm, {}, {});
            add("cwd", {setup.workingDirectory()});
            add("setup", setup.fill(workload.arms[arm].setup));
            add("prepare", setup.fill(workload.arms[arm].prepare));
            add("service", setup.serverLine());
            lines << "command: " + setup.shellLine();
            add("check", setup.fill(workload.arms[arm].check));
            add("teardown", setup.fill(workload.arms[arm].teardown));
        }
    }
    lines.removeDuplicates();
    return lines;
}

QStringList pasteableCommands(const Plan& plan, const Workload& workload, const Arm& arm) {
    // A word with a mark in it gets quotes, which the mark's replacement then steps out of.
    const auto marked = [](const QString& variable) { return QChar(0xFDD0) + variable + QChar(0xFDD1); };
    const CaseFilter filter = workload.caseFilter();
    const RunSetup setup(
        plan, workload, arm,
        {marked("out"), marked("scratch"), "0", (filter ? filter : patternForNames)({}), {}, "18080"}, {});
    const Invocation& invocation = workload.arms[arm];
    QStringList steps{joinShellWords({"cd", QDir::cleanPath(setup.workingDirectory())})};
    if (!plan.setup.isEmpty())
        steps.prepend(joinShellWords({"cd", plan.folder}) + " && " + joinShellWords(plan.setup));
    for (const RunTexts* words : {&invocation.setup, &invocation.prepare, &invocation.service.command,
                                  &invocation.command, &invocation.check, &invocation.teardown}) {
        if (words->empty())
            continue;
        QString line = words == &invocation.command
                           ? setup.shellLine()
                           : setup.shellLine(words == &invocation.service.command ? setup.serverLine()
                                                                                  : setup.fill(*words));
        // A program is also looked for beside the plan, which a shell does not do.
        const QString program = setup.fill(*words).front();
        if (const QString beside = QDir(plan.folder).absoluteFilePath(program);
            program.contains('/') && !QDir(setup.workingDirectory()).exists(program) &&
            QFileInfo::exists(beside)) {
            const QString word = joinShellWords({program});
            if (const qsizetype at = QString(' ' + line + ' ').indexOf(' ' + word + ' '); at >= 0)
                line.replace(at, word.size(), joinShellWords({QDir::cleanPath(beside)}));
        }
        steps << (words != &invocation.service.command ? line
                                                       : "{ " + line +
                                                             " & } && trap \"kill $!\" EXIT && echo 'Press "
                                                             "Enter when the server is ready.' && read -r _");
    }
    QString script = steps.join(" && ");
    for (const QString variable : {"scratch", "out"}) {
        if (script.contains(marked(variable)))
            script =
                variable + "=$(mktemp -d) && " + script.replace(marked(variable), "'\"$" + variable + "\"'");
    }
    // Printed as they are, these would steer the terminal.
    for (char16_t code = 1; code < 0xA0; ++code) {
        if (const QChar letter(code); letter.category() == QChar::Other_Control && letter != '\n')
            script.replace(letter, QString(R"sh('"$(printf '%1\%2')"')sh")
                                       .arg(code < 0x80 ? "" : "\\302")
                                       .arg(int{code}, 3, 8, QChar('0')));
    }
    return QString('(' + script + ')').split('\n');
}

} // namespace pairbench
