#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

namespace exitCode {
constexpr int passed = 0;
constexpr int rejected = 1;
constexpr int badInput = 2;
constexpr int inconclusive = 3;
constexpr int invalid = 4;
constexpr int interrupted = 130;
} // namespace exitCode

/// What the command line said. Each command reads the members that it declared.
struct Arguments {
    QString store;
    bool json = false;

    QString plan;
    QString campaign;
    QString baseline;
    QString candidate;
    QString limit;
    RunOptions run;
    QStringList assignments;
    QString label;
    QString host;
    bool dryRun = false;
    QString format;
    QStringList reports;
    QString failOn;
    bool quiet = false;
    bool isSilent = false; // something else has standard output
};

// Each returns the exit code.
using Command = std::function<int(const Arguments&, const Workbench&)>;
int runCommand(const Arguments& arguments, const Workbench& workbench);

int resumeCommand(const Arguments& arguments, const Workbench& workbench);
int stopCommand(const Arguments& arguments, const Workbench& workbench);
int fetchCommand(const Arguments& arguments, const Workbench& workbench);
int listCommand(const Arguments& arguments, const Workbench& workbench);
int showCommand(const Arguments& arguments, const Workbench& workbench);
int verifyCommand(const Arguments& arguments, const Workbench& workbench);
int devicesCommand(const Arguments& arguments, const Workbench& workbench);
int doctorCommand(const Arguments& arguments, const Workbench& workbench);

// Commands with flags of their own declare them in their own file.
class CommandLine;
void declareAssess(CommandLine& line);
void declareBisect(CommandLine& line);
void declareBuilds(CommandLine& line);
void declareClearing(CommandLine& line);
void declareCompare(CommandLine& line);
void declareExplain(CommandLine& line);
void declareExport(CommandLine& line);
void declareInit(CommandLine& line);
void declareShow(CommandLine& line);
void declareHistory(CommandLine& line);
void declareInternal(CommandLine& line);
void declareManifest(CommandLine& line);
void declareManual(CommandLine& line);
void declareCaptureBuild(CommandLine& line);
void declareConsumers(CommandLine& line);
void declareDeploy(CommandLine& line);
void declareDiff(CommandLine& line);
void declareExtend(CommandLine& line);
void declareRerun(CommandLine& line);
void declareExecutables(CommandLine& line);
void declareImport(CommandLine& line);
void declareKernels(CommandLine& line);
void declareModels(CommandLine& line);
void declarePin(CommandLine& line);
void declareRead(CommandLine& line);
void declareSelftest(CommandLine& line);

} // namespace pairbench
