#include "model/inquiry/selftest.h"

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/inquiry/gpu_workload.h"

namespace pairbench {

namespace {

struct SelftestFlags {
    QString device = "auto";
    QString output;
};

// Each line as soon as it is known.
void printNews(const Report& report, std::optional<size_t>& printed) {
    for (const Text& line : printed ? std::vector<Text>() : report.lines)
        print(printable(line.translated()));
    const auto& rows = report.tables.front().rows;
    for (size_t index = printed.value_or(0); index < rows.size(); ++index) {
        const QString status = rows[index][0].text.translated();
        printParagraph(status + QString(std::max(11 - displayWidth(status), 1), ' '),
                       Text::join({rows[index][1].text, rows[index][2].text}, ": ").translated());
    }
    printed = rows.size();
}

int selftestCommand(const SelftestFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    if (const Result<void> free = flags.output.isEmpty() ? Result<void>() : checkReplaceable(flags.output);
        !free)
        return refuse({free.error()}, arguments.json);
    Result<Selftest> result;
    std::optional<size_t> printed;
    const Work work = [&](const Job& job) {
        result = runSelftest(flags.device, job, [&](const Selftest& sofar) {
            if (!arguments.json)
                printNews(reportOf(sofar), printed);
        });
        return CampaignOutcome{.interrupted = job.isStopped()};
    };
    if (driveCampaign(
            workbench, [&](CampaignSession& session) { session.perform(work); }, ShowProgress::No)
            .interrupted)
        return refuse({{Text::tr("stopped before the end")}}, arguments.json, exitCode::interrupted);
    if (!result)
        return refuse({{result.error().message}}, arguments.json);
    arguments.json ? printJson(toJson(*result)) : print(reportOf(*result).headline.translated());
    if (const Result<void> saved = flags.output.isEmpty()
                                       ? Result<void>()
                                       : replaceFile(flags.output, toJsonDocument(toJson(*result)));
        !saved) {
        printProblems({saved.error()});
        return exitCode::badInput;
    }
    using enum SelftestCheck::Status;
    return result->count(Failed) > 0   ? exitCode::rejected
           : result->count(Passed) > 0 ? exitCode::passed
                                       : exitCode::inconclusive;
}

int exampleCommand(const Arguments& arguments, const Workbench& workbench) {
    const QString plan = examplePlan(workbench);
    arguments.json ? printJson({{"plan", plan}}) : printBytes(plan.toUtf8());
    return exitCode::passed;
}

} // namespace

void declareSelftest(CommandLine& line) {
    const auto flags = std::make_shared<SelftestFlags>();
    line.add("selftest", withFlags(flags, selftestCommand),
             Text::tr("Check on this machine's GPU that sensors, pins and verdicts work"))
        .value("--device", "ID", flags->device, Text::tr("The GPU, by PCI address or UUID"))
        .value("-o,--output", "FILE", flags->output,
               Text::tr("Save the result as JSON for a bug report; it holds no personal details"));
    line.add("example", exampleCommand, Text::tr("Print a plan for a first try, on the GPU if there is one"));
}

} // namespace pairbench
