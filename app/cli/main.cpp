#include "app/cli/command_line.h"
#include "app/common/setup.h"
#include "model/export/export.h"

#include <QCoreApplication>

using namespace pairbench;

namespace {

void declareCommands(CommandLine& line) {
    Arguments& arguments = line.arguments();
    const Text pairsHelp = Text::tr("Pairs for each workload, or auto: stop when the answer is known");
    const Text labelHelp = Text::tr("A note that is stored with the campaign");
    const Text campaignHelp = Text::tr("An id, a folder, or latest");

    line.add("run", runCommand, Text::tr("Run a plan"))
        .value("plan", "FILE", arguments.plan, Text::tr("A plan in YAML or JSON"))
        .value("--pairs", "N|auto", arguments.run.pairs, pairsHelp)
        .value("--limit", "LIMIT", arguments.run.limit,
               Text::tr("In place of the plan's limit, such as 5% or 1.5x"))
        .integer("--max-pairs", arguments.run.maxPairs, Text::tr("The most pairs for a case"))
        .number("--max-seconds", "S", arguments.run.maxSeconds, Text::tr("The most seconds for a workload"))
        .values("--set", "NAME=VALUE", arguments.assignments,
                Text::tr("A value for a variable; ARM.NAME for an arm's"))
        .values("--only", "ID", arguments.run.only, Text::tr("Run only these workloads"))
        .value("--label", "TEXT", arguments.label, labelHelp)
        .value("--baseline", "REV", arguments.baseline, Text::tr("Build the baseline from this git revision"))
        .value("--candidate", "REV", arguments.candidate,
               Text::tr("Build the candidate from this git revision"))
        .value("--host", "HOST", arguments.host, Text::tr("Run on this host, through SSH"))
        .flag("--slurm", arguments.run.slurm, Text::tr("Send the workloads to Slurm as a job array"))
        .flag("--dry-run", arguments.dryRun, Text::tr("Check the plan and print its commands; run nothing"))
        .flag("--same-build", arguments.run.sameBuild,
              Text::tr("Run the baseline as both arms, to measure this machine's noise"));
    line.add("compare", compareCommand, Text::tr("Compare two commands without a plan"))
        .value("baseline", "COMMAND", arguments.baseline, Text::tr("The first command, in quotes"))
        .value("candidate", "COMMAND", arguments.candidate, Text::tr("The second command, in quotes"))
        .value("--pairs", "N", arguments.run.pairs,
               Text::tr("A fixed number of pairs (default: until ±1% or ten seconds)"))
        .value("--limit", "LIMIT", arguments.limit, Text::tr("Reject above this cost, such as 5% or 1.5x"))
        .value("--label", "TEXT", arguments.label, labelHelp);
    line.add("resume", resumeCommand, Text::tr("Go on after a stop or a crash"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
        .value("--host", "HOST", arguments.host,
               Text::tr("The host that has the campaign, if there is no copy here"));
    declareExtend(line);
    declareRerun(line);
    line.add("stop", stopCommand, Text::tr("Stop a campaign that runs on another host or a cluster"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp);
    line.add("fetch", fetchCommand, Text::tr("Copy a remote campaign's files, large outputs too"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp);
    line.add("list", listCommand, Text::tr("List past campaigns"));
    line.add("show", showCommand, Text::tr("Show one campaign"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
        .value("--limit", "LIMIT", arguments.limit,
               Text::tr("What if this were the limit? Nothing is stored"));
    line.add("export", exportCommand, Text::tr("Write a campaign's report"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
        .value("--format", qPrintable(exportFormatNames().join('|')), arguments.format,
               Text::tr("The report's format (default: by the file's name, else json)"))
        .value("--output,-o", "FILE", arguments.output,
               Text::tr("Where to write it (default: standard output)"));
    line.add("verify", verifyCommand, Text::tr("Check a campaign's files, and judge its runs again"))
        .value("campaign", "BUNDLE|CAMPAIGN", arguments.campaign,
               Text::tr("A bundle, an id, a folder, or latest"));
    declareRead(line);
    declareImport(line);
    declarePin(line);
    declareDiff(line);
    declareHistory(line);
    declareBisect(line);
    declareBuilds(line);
    line.add("devices", devicesCommand, Text::tr("Show the devices and their load now"));
    line.add("doctor", doctorCommand, Text::tr("Say what on this machine would disturb a measurement"));
    declareSelftest(line);
    declareCaptureBuild(line);
    declareAssess(line);
    declareConsumers(line);
    declareExecutables(line);
    declareKernels(line);
    declareModels(line);
    declareManual(line);
    declareInternal(line);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    setUpApplication();
    CommandLine line;
    declareCommands(line);
    return line.run(argc, argv);
}
