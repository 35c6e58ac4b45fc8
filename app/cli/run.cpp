#include "app/cli/campaign_driver.h"
#include "app/cli/console.h"
#include "model/campaign/run_setup.h"
#include "model/campaign/time_estimate.h"
#include "model/plan/shell_words.h"
#include "model/report/finding_wording.h"

namespace pairbench {
namespace {

int dryRun(const CampaignRequest& request, const Workbench& workbench, bool json) {
    const Checked<CheckedRequest> checked = checkRequest(request, workbench);
    if (!checked)
        return refuse(checked.error(), json);
    const Plan& plan = checked->plan;
    QStringList devices;
    for (const DeviceInfo& device : checked->ready.choice.candidates)
        devices << device.id;

    Json document{{"name", plan.name}, {"devices", toJsonArray(devices)}};
    document["warnings"] =
        arrayOf(checked->ready.warnings, [](const Text& warning) { return warning.english(); });
    for (const Text& warning : checked->ready.warnings)
        printWarning(warning);
    const Secrets secrets(request.source.document, plan, workbench.environment.entries());
    Table table;
    for (const Text& title : {Text::tr("Workload"), Text::tr("Arm"), Text::tr("Command")})
        table.addColumn(title);
    for (const Workload& workload : plan.workloads) {
        for (const Arm arm : plan.arms) {
            const RunSetup setup(plan, workload, arm, {}, {});
            Json environment = Json::object();
            for (const auto& [name, value] : workload.arms[arm].environment) {
                environment[name.toStdString()] = value ? Json(value->fill()) : Json();
            }
            document["workloads"][workload.id.toStdString()][nameOf(arm).toStdString()] = {
                {"command", toJsonArray(setup.commandLine())},
                {"cwd", setup.workingDirectory()},
                {"env", environment}};
            table.addRow({workload.id, armName(arm).translated(), secrets.scrub(setup.shellLine())});
        }
    }
    if (json) {
        printJson(secrets.scrubStrings(document));
    } else {
        print(Text::tr("The plan is ready to run on %1. Nothing was run.")
                  .with(devices.join(", "))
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
        return refuse({source.error()}, arguments.json);
    const CampaignRequest request{*source, arguments.run, arguments.label};
    if (arguments.dryRun)
        return dryRun(request, workbench, arguments.json);
    return reportOutcome(driveCampaign(workbench, [&](CampaignSession& session) { session.start(request); }),
                         arguments.json);
}

} // namespace pairbench
