#include "app/cli/command_line.h"
#include "app/cli/delivery.h"
#include "app/common/setup.h"
#include "model/export/export.h"

#include <QCoreApplication>

using namespace pairbench;

namespace {

void declareCommands(CommandLine& line) {
    Arguments& arguments = line.arguments();
    const Text pairsHelp = Text::tr("Pairs for each workload, or auto: stop when the answer is known");
    const Text labelHelp = Text::tr("A note that is stored with the campaign");
    const Text hostHelp = Text::tr("The host that has the campaign, if there is no copy here");
    const Text campaignHelp = Text::tr("An id, a folder, or latest");

    line.beginGroup(Text::tr("Measure"));
    declareCompare(line);
    declareInit(line);
    CommandSyntax run = line.add("run", runCommand, Text::tr("Run a plan"));
    run.examples({"pairbench run plan.yaml", "pairbench run plan.yaml --baseline main --only decode",
                  "pairbench run plan.yaml --report out.md --fail-on rejected,invalid",
                  "pairbench run plan.yaml --slurm --host login"})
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
    declareDelivery(run, arguments);
    declareDelivery(line.add("resume", resumeCommand, Text::tr("Go on after a stop or a crash"))
                        .examples({"pairbench resume latest"})
                        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
                        .value("--host", "HOST", arguments.host, hostHelp),
                    arguments);
    declareExtend(line);
    declareRerun(line);
    declareExplain(line);
    declareBisect(line);

    line.beginGroup(Text::tr("Read results"));
    line.add("list", listCommand, Text::tr("List past campaigns"));
    declareShow(line);
    declareExport(line);
    declareHistory(line);
    declareDiff(line);
    declareRead(line);
    line.add("verify", verifyCommand, Text::tr("Check a campaign's files, and judge its runs again"))
        .examples({"pairbench verify review.zip"})
        .value("campaign", "BUNDLE|CAMPAIGN", arguments.campaign,
               Text::tr("A bundle, an id, a folder, or latest"));

    line.beginGroup(Text::tr("Keep the store"));
    declareImport(line);
    declarePin(line);
    declareClearing(line);
    declareBuilds(line);
    line.beginGroup(Text::tr("Other hosts"));
    declareDeploy(line);
    line.add("stop", stopCommand, Text::tr("Stop a campaign that runs on another host or a cluster"))
        .examples({"pairbench stop latest"})
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
        .value("--host", "HOST", arguments.host, hostHelp);
    line.add("fetch", fetchCommand, Text::tr("Copy a remote campaign's files, large outputs too"))
        .examples({"pairbench fetch latest"})
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp);

    line.beginGroup(Text::tr("This machine"));
    line.add("devices", devicesCommand, Text::tr("Show the devices and their load now"));
    line.add("doctor", doctorCommand, Text::tr("Say what on this machine would disturb a measurement"));
    declareSelftest(line);

    line.beginGroup(Text::tr("Manifests"));
    declareManifest(line);
    declareCaptureBuild(line);
    declareAssess(line);

    line.beginGroup(Text::tr("In place of older scripts"));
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
