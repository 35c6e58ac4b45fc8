

#include "model/inquiry/bisect.h"

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/inquiry/bisect_report.h"
#include "model/plan/shell_words.h"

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

int bisectCommand(const BisectRequest& flags, const Arguments& arguments, const Workbench& workbench) {
    const Result<PlanSource> source = loadPlanSource(arguments.plan);
    if (!source)
        return refuse({source.error()}, arguments.json);
    BisectRequest request = flags;
    request.source = *source;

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
    const QStringList only = request.only.isEmpty() ? QStringList() : QStringList{"--only"} + request.only;
    printError(
        printable(Text::tr("Finished steps are kept. To go on: pairbench bisect %1")
                      .with(joinShellWords(QStringList{arguments.plan, "--good", state.good.hash.left(12),
                                                       "--bad", state.bad.hash.left(12)} +
                                           only))
                      .translated()));
    return outcome.problems.empty() ? exitCode::interrupted : exitCode::invalid;
}

} // namespace

void declareBisect(CommandLine& line) {
    const auto flags = std::make_shared<BisectRequest>();
    line.add("bisect", withFlags(flags, bisectCommand), Text::tr("Find the commit that made it slower"))
        .value("plan", "FILE", line.arguments().plan, Text::tr("A plan in YAML or JSON"))
        .value("--good", "REV", flags->good, Text::tr("A revision that is fast"))
        .required()
        .value("--bad", "REV", flags->bad, Text::tr("A later revision that is slow"))
        .required()
        .values("--only", "ID", flags->only, Text::tr("Run only these workloads"))
        .flag("--restart", flags->restart, Text::tr("Do not go on with a bisection that was stopped"));
}

} // namespace pairbench
