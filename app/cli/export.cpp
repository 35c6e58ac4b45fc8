#include "app/cli/console.h"
#include "app/cli/stored_campaign.h"
#include "model/report/summary_json.h"

namespace pairbench {

int exportCommand(const Arguments& arguments, const Workbench& workbench) {
    if (arguments.format != "json")
        return refuse({{Text::tr("this version exports only json, not “%1”").with(arguments.format),
                        {},
                        0,
                        "--format"}},
                      arguments.json);
    return withStoredCampaign(arguments, workbench, [&](const Summary& summary, const CampaignFolder&) {
        const bool toFile = !arguments.output.isEmpty() && arguments.output != "-";
        if (const Result<void> saved =
                toFile ? saveReport(arguments.output, toJsonDocument(toJson(summary))) : Result<void>();
            !saved)
            return refuse({saved.error()}, arguments.json);
        if (!toFile || arguments.json)
            printJson(toJson(summary));
        return exitCode::passed;
    });
}

} // namespace pairbench
