

#include "model/inquiry/bisect.h"

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/inquiry/bisect_report.h"
#include "model/inquiry/bisect_start.h"
#include "model/plan/shell_words.h"

#include <QFileInfo>

namespace pairbench {

namespace {

void printNewAnswers(const Bisection& before, const Bisection& now) {
    for (size_t index = 0; index < now.steps.size(); ++index) {
        const bool wasOpen =
            index >= before.steps.size() || before.steps[index].answer == BisectStep::Answer::Pending;
        if (wasOpen && now.steps[index].answer != BisectStep::Answer::Pending)
            printError(printable(describeStep(now.steps[index]).translated()));
    }
}

struct BisectFlags {
    BisectRequest request;
    QString find = "slower";
    bool yes = false;
};

Checked<BisectRequest> requestOf(const BisectFlags& flags, const QString& target,
                                 const Workbench& workbench) {
    BisectRequest request = flags.request;
    request.seeksGain = flags.find == "faster";
    if (!request.seeksGain && flags.find != "slower")
        return std::unexpected(Problems{{Text::tr("expected slower or faster"), {}, 0, "--find"}});
    const bool hasEnds = !request.good.isEmpty() && !request.bad.isEmpty();
    const Result<CampaignFolder> folder = workbench.store.find(target);
    if (folder && !QFileInfo(target).isFile()) {
        PAIRBENCH_TRY(askToRunCommandsOf(*folder, {}, flags.yes));
        return bisectRequestFrom(*folder, request, workbench.environment);
    }
    if (!hasEnds)
        return std::unexpected(
            Problems{QFileInfo(target).isFile()
                         ? Problem{Text::tr("a plan needs --good and --bad; a campaign has its own ends")}
                         : folder.error()});
    const Checked<PlanSource> source = checked(loadPlanSource(target));
    PAIRBENCH_TRY(source);
    request.source = *source;
    return request;
}

// With the ends as hashes, since a branch may move meanwhile.
QStringList wordsToGoOn(const BisectFlags& flags, const QString& target, const Bisection& state) {
    const BisectRequest& given = flags.request;
    QStringList words{target, "--good", state.good.hash.left(12), "--bad", state.bad.hash.left(12)};
    if (state.seeksGain)
        words << "--find" << "faster";
    if (given.focus.caseName != '*')
        words << "--case" << given.focus.caseName;
    if (!given.focus.name.isEmpty())
        words << "--metric" << given.focus.name;
    if (given.options.maxPairs)
        words << "--max-pairs" << QString::number(*given.options.maxPairs);
    return given.only.isEmpty() ? words : words + QStringList{"--only"} + given.only;
}

int bisectCommand(const BisectFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Checked<BisectRequest> wanted = requestOf(flags, arguments.plan, workbench);
    if (!wanted)
        return refuse(wanted.error(), arguments.json);
    const BisectRequest& request = *wanted;

    Bisection state;
    const auto begin = [&](CampaignSession& session) {
        // Every step's campaign would say the same.
        QObject::connect(&session, &CampaignEvents::notice, &session,
                         [said = QStringList()](const Text& text) mutable {
                             if (!said.contains(text.english()))
                                 printError(printable(text.translated()));
                             said << text.english();
                         });
        QObject::connect(&session, &CampaignEvents::building, &session,
                         [](const Text& what, const QString& log) {
                             if (!log.isEmpty())
                                 printError(printable(what.translated()));
                         });
        session.perform([&](const Job& job) {
            return bisect(request, job,
                          [&](const Bisection& now) { printNewAnswers(std::exchange(state, now), now); });
        });
    };
    const CampaignOutcome outcome = driveCampaign(workbench, begin, ShowProgress::No);
    if (state.steps.size() < 2 && !outcome.problems.empty())
        return refuse(outcome.problems, arguments.json,
                      outcome.summary ? exitCode::invalid : exitCode::badInput);

    arguments.json ? printJson(toJson(state)) : printReport(reportOf(state));
    printProblems(outcome.problems);
    using enum Bisection::Result;
    if (state.result != Unfinished)
        return state.result == Found || state.result == Range ? exitCode::passed : exitCode::inconclusive;
    printError(printable(Text::tr("Finished steps are kept. To go on: pairbench bisect %1")
                             .with(joinShellWords(wordsToGoOn(flags, arguments.plan, state)))
                             .translated()));
    return outcome.problems.empty() ? exitCode::interrupted : exitCode::invalid;
}

} // namespace

void declareBisect(CommandLine& line) {
    const auto flags = std::make_shared<BisectFlags>();
    BisectRequest& request = flags->request;
    line.add("bisect", withFlags(flags, bisectCommand),
             Text::tr("Find the commit that made it slower, or faster"))
        .examples({"pairbench bisect latest", "pairbench bisect plan.yaml --good v1.2 --bad main"})
        .value("plan", "FILE|CAMPAIGN", line.arguments().plan,
               Text::tr("A plan, or a campaign between two commits"))
        .value("--good", "REV", request.good, Text::tr("A revision from before the change"))
        .value("--bad", "REV", request.bad, Text::tr("A later revision that has it"))
        .value("--find", "slower|faster", flags->find, Text::tr("The change to look for (default: slower)"))
        .values("--only", "ID", request.only, Text::tr("Run only these workloads"))
        .value("--case", "GLOB", request.focus.caseName, Text::tr("Only for these cases"))
        .value("--metric", "NAME", request.focus.name, Text::tr("The metric to follow, gated or not"))
        .integer("--max-pairs", request.options.maxPairs, Text::tr("The most pairs for a step"))
        .flag("--restart", request.restart, Text::tr("Do not go on with a bisection that was stopped"))
        .flag("--yes", flags->yes, Text::tr("Run commands that came from elsewhere without asking"));
}

} // namespace pairbench
