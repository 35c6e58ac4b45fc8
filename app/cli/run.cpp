#include "app/cli/campaign_driver.h"
#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "app/cli/deploy.h"
#include "model/campaign/run_setup.h"
#include "model/history/time_estimate.h"
#include "model/plan/overrides.h"
#include "model/plan/shell_words.h"
#include "model/report/finding_wording.h"

namespace pairbench {
namespace {

int dryRun(const CampaignRequest& request, const Workbench& workbench, bool json) {
    Checked<Readiness> ready = checkWhereItRuns(request, workbench);
    if (!ready && offerDeployment(request.host, ready.error(), workbench))
        ready = checkWhereItRuns(request, workbench);
    if (!ready)
        return refuse(ready.error(), json);
    PlanSource source = request.source;
    const Secrets secrets(source.document, readPlan(source, request.options).value(),
                          workbench.environment.entries());
    source.document = secrets.maskPlan(source.document);
    const Checked<Plan> masked = readPlan(source, request.options);
    if (!masked)
        return refuse(masked.error(), json);
    const Plan& plan = *masked;

    Json document{{"name", plan.name}, {"devices", toJsonArray(ready->devices)}};
    document["warnings"] = arrayOf(ready->warnings, [](const Text& warning) { return warning.english(); });
    for (const Text& warning : ready->warnings)
        printWarning(warning);

    Table table;
    for (const Text& title : {Text::tr("Workload"), Text::tr("Arm"), Text::tr("Command")})
        table.addColumn(title);
    for (const Workload& workload : plan.workloads) {
        for (const Arm& arm : plan.arms) {
            const RunSetup setup(plan, workload, arm, {}, {});
            Json environment = Json::object();
            for (const auto& [name, value] : workload.arms[arm].environment) {
                environment[name.toStdString()] = value ? Json(value->fill()) : Json();
            }
            document["workloads"][workload.id.toStdString()][arm.name().toStdString()] = {
                {"command", toJsonArray(setup.commandLine())},
                {"cwd", setup.workingDirectory()},
                {"env", environment}};
            if (const QStringList server = setup.serverLine(); !server.isEmpty()) {
                document["workloads"][workload.id.toStdString()][arm.name().toStdString()]["service"] =
                    toJsonArray(server);
                table.addRow(
                    {workload.id, armName(arm).translated(), secrets.mask(setup.shellLine(server)) + " &"});
            }
            table.addRow({workload.id, armName(arm).translated(), secrets.mask(setup.shellLine())});
        }
    }
    if (json) {
        printJson(secrets.maskJson(document));
    } else {
        print(Text::tr("The plan is ready to run on %1. Nothing was run.")
                  .with(ready->labels.join(", "))
                  .translated());
        print(estimateTime(plan, workbench.store).translated());
        print();
        table.print();
    }
    return exitCode::passed;
}

} // namespace

int runCommand(const Arguments& arguments, const Workbench& workbench) {
    const Result<PlanSource> source = loadPlanSource(arguments.plan);
    if (!source)
        return refuseWithReports({source.error()}, arguments);
    CampaignRequest request{*source, arguments.run, arguments.label, arguments.host};
    for (const auto& [arm, revision] :
         {std::pair{Arm::Baseline, arguments.baseline}, {Arm::Candidate, arguments.candidate}}) {
        if (!revision.isEmpty())
            request.options.revisions[arm] = revision;
    }
    if (const Checked<void> set = setVariables(arguments.assignments, request.source, request.options); !set)
        return refuseWithReports(set.error(), arguments);
    if (arguments.dryRun)
        return dryRun(request, workbench, arguments.json);
    const auto start = [&](CampaignSession& session) { session.start(request); };
    const CampaignOutcome outcome = driveCampaign(workbench, start, progressFor(arguments));
    return !outcome.summary && offerDeployment(request.host, outcome.problems, workbench)
               ? runAndReport(arguments, workbench, start)
               : reportOutcome(outcome, arguments, workbench);
}

} // namespace pairbench
