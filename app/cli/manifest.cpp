#include "model/evidence/manifest.h"

#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "model/core/suggestion.h"
#include "model/plan/plan_reader.h"
#include "model/session/manifest_drafting.h"

#include <QDir>

namespace pairbench {
namespace {

struct ManifestFlags {
    QString output;
    QStringList conditions;
    QStringList checkouts;
    QString compiler;
};

Result<ManifestAnswers> answersOf(const ManifestFlags& flags) {
    const auto unknown = [](const QString& name, const QStringList& known, const char* flag) {
        return std::unexpected(Problem{
            Text::tr("unknown value “%1”; %2").with(excerpt(name), suggestion(name, known)), {}, 0, flag});
    };
    ManifestAnswers answers{.compiler = flags.compiler};
    for (const QString& condition : flags.conditions) {
        const std::optional<ComparisonField> field = fromName<ComparisonField>(condition.section('=', 0, 0));
        if (!field)
            return unknown(condition.section('=', 0, 0), allNames<ComparisonField>(), "--state");
        answers.conditions[*field] = condition.section('=', 1);
    }
    for (const QString& checkout : flags.checkouts) {
        const Arm arm(checkout.section('=', 0, 0));
        if (std::ranges::count(pairedArms, arm) == 0)
            return unknown(arm.name(), {Arm::Baseline.name(), Arm::Candidate.name()}, "--checkout");
        answers.checkouts[arm] = QDir(checkout.section('=', 1)).absolutePath();
    }
    return answers;
}

Result<Json> manifestToRefresh(const QString& path) {
    PAIRBENCH_TRY(prepareOutputFile(path));
    Result<Json> manifest = QFileInfo::exists(path) ? loadManifest(path) : Json::object();
    const auto isEntry = [&](const QString& id) {
        return entryOf(*manifest, id).states(ComparisonField::Kind);
    };
    if (manifest && !std::ranges::all_of(workloadsOf(*manifest), isEntry))
        return failure(Text::tr("this file is no manifest; choose another name with --output"), path);
    return manifest;
}

Checked<std::pair<QString, std::vector<Text>>>
writeManifest(const ManifestFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Checked<ManifestAnswers> answers = checked(answersOf(flags));
    PAIRBENCH_TRY(answers);
    const Checked<PlanSource> source = checked(loadPlanSource(arguments.plan));
    PAIRBENCH_TRY(source);
    const Checked<Plan> plan = readPlan(*source);
    PAIRBENCH_TRY(plan);
    const QFileInfo file(!flags.output.isEmpty()        ? flags.output
                         : plan->manifestFile.isEmpty() ? plan->folder + "/manifest.json"
                                                        : plan->manifestFile);
    Checked<Json> manifest = checked(manifestToRefresh(file.filePath()));
    PAIRBENCH_TRY(manifest);
    const Work draft = [&](const Job& job) {
        manifest = draftManifest(*source, *manifest, file.absolutePath(), *answers, job);
        return CampaignOutcome();
    };
    driveCampaign(workbench, [&](CampaignSession& session) { session.perform(draft); }, ShowProgress::No);
    PAIRBENCH_TRY(manifest);
    PAIRBENCH_TRY(checked(saveReport(file.filePath(), toJsonDocument(*manifest))));
    std::vector<Text> open =
        whatIsOpen(*manifest, file.absolutePath(), plan->sourceOf(Arm::Candidate) != nullptr);
    if (QFileInfo(plan->manifestFile) != QFileInfo(file.filePath()))
        open.push_back(
            Text::tr("Add to the plan: %1")
                .with(QString("manifest: " + QDir(plan->folder).relativeFilePath(file.absoluteFilePath()))));
    return std::pair(file.filePath(), open);
}

int manifestCommand(const ManifestFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const auto written = writeManifest(flags, arguments, workbench);
    if (!written)
        return refuse(written.error(), arguments.json);
    const auto& [path, open] = *written;
    if (arguments.json) {
        printJson({{"manifest", path},
                   {"open", arrayOf(open, [](const Text& step) { return Json(step.english()); })}});
        return exitCode::passed;
    }
    printParagraph({}, (open.empty() ? Text::tr("Wrote %1, which is complete.")
                                     : Text::tr("Wrote %1. What is left (see “pairbench manifest --help”):"))
                           .with(path)
                           .translated());
    for (const Text& step : open)
        printParagraph("  • ", step.translated());
    return exitCode::passed;
}

} // namespace

void declareManifest(CommandLine& line) {
    const auto flags = std::make_shared<ManifestFlags>();
    line.add("manifest", withFlags(flags, manifestCommand),
             Text::tr("Run a plan once, and write or refresh its manifest"))
        .examples({"pairbench manifest plan.yaml",
                   "pairbench manifest plan.yaml --state cache_state=warm --compiler cc"})
        .value("plan", "PLAN", line.arguments().plan, Text::tr("The plan's file"))
        .value("--output,-o", "FILE", flags->output,
               Text::tr("Default: the plan's manifest, else manifest.json beside it"))
        .repeated("--state", "KEY=TEXT", flags->conditions, Text::tr("A condition of every workload"))
        .value("--compiler", "PROGRAM", flags->compiler,
               Text::tr("What built the arms that are not from git"))
        .repeated("--checkout", "ARM=FOLDER", flags->checkouts, Text::tr("What such an arm was built from"));
}

} // namespace pairbench
