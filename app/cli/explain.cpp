#include "model/inquiry/explain.h"

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/profile/explanation_report.h"
#include "model/profile/profiler.h"
#include "model/profile/stored_explanations.h"

#include <unistd.h>

namespace pairbench {
namespace {

struct ExplainFlags : ExplainRequest {
    bool all = false;
    bool yes = false;
};

void printExplanation(const Explanation& explanation, bool showsAll) {
    constexpr size_t firstRows = 10;
    const Report report = reportOf(explanation, showsAll ? SIZE_MAX : firstRows);
    printReport(report, showsAll ? std::nullopt : std::optional(firstRows));
    print();
    print(Text::tr("Raw profiles: %1").with(explanation.folder).translated());
    print(Text::tr("The HTML report and the window have a flame graph.").translated());
}

int explainCommand(const ExplainFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Checked<CampaignFolder> folder = checked(workbench.store.find(arguments.campaign));
    if (const Checked<void> agreed =
            folder ? askToRunCommandsOf(*folder, {}, flags.yes) : std::unexpected(folder.error());
        !agreed)
        return refuse(agreed.error(), arguments.json);
    ExplainRequest request = flags;
    request.folder = *folder;
    Checked<Explanation> explanation;
    bool hasRun = false;
    const auto begin = [&](CampaignSession& session) {
        const auto say = [](const Text& text) { printError(printable(text.translated())); };
        QObject::connect(&session, &CampaignEvents::notice, &session, say);
        QObject::connect(&session, &CampaignEvents::runStarted, &session, [&] { hasRun = true; });
        if (::isatty(STDERR_FILENO) != 0)
            QObject::connect(&session, &CampaignEvents::building, &session, say);
        session.perform([&](const Job& job) {
            explanation = explain(request, job);
            return CampaignOutcome();
        });
    };
    driveCampaign(workbench, begin, ShowProgress::No);
    if (!explanation && explanation.error().empty())
        return refuse({{Text::tr("stopped before there was any result")}}, arguments.json,
                      exitCode::interrupted);
    if (!explanation)
        return refuse(explanation.error(), arguments.json, hasRun ? exitCode::invalid : exitCode::badInput);
    arguments.json ? printJson(toJson(*explanation)) : printExplanation(*explanation, flags.all);
    return exitCode::passed;
}

} // namespace

void declareExplain(CommandLine& line) {
    const auto flags = std::make_shared<ExplainFlags>();
    line.add("explain", withFlags(flags, explainCommand),
             Text::tr("Find the function or kernel that differs"))
        .examples(
            {"pairbench explain latest", "pairbench explain latest --case 'BM_Sort/*' --tool callgrind"})
        .value("campaign", "CAMPAIGN", line.arguments().campaign, Text::tr("An id, a folder, or latest"))
        .values("--only", "ID", flags->only, Text::tr("The workload (default: the one that changed most)"))
        .value("--case", "GLOB", flags->caseGlob, Text::tr("The case; of several, the one that changed most"))
        .value("--arm", "NAME", flags->arm, Text::tr("The arm to hold against the reference"))
        .value("--tool", "NAME", flags->tool,
               Text::tr("perf, callgrind, nsys or rocprofv3 (default: one that suits)"))
        .offering(profilerNames())
        .integer("--pairs", flags->pairs, Text::tr("Pairs to profile (default: 4 to 12)"))
        .flag("--all", flags->all, Text::tr("List every function, not only the first ten"))
        .flag("--yes", flags->yes, Text::tr("Run commands that came from elsewhere without asking"));
}

} // namespace pairbench
