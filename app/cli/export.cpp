#include "model/export/export.h"

#include "app/cli/console.h"
#include "app/cli/stored_campaign.h"
#include "model/core/suggestion.h"
#include "model/report/summary_json.h"

namespace pairbench {

int exportCommand(const Arguments& arguments, const Workbench& workbench) {
    const std::optional<ExportFormat> format =
        arguments.format.isEmpty() ? formatOfFile(arguments.output).value_or(ExportFormat::Json)
                                   : fromName<ExportFormat>(arguments.format);
    if (!format)
        return refuse(
            {{Text::tr("unknown value “%1”; %2")
                  .with(excerpt(arguments.format), suggestion(arguments.format, allNames<ExportFormat>())),
              {},
              0,
              "--format"}},
            arguments.json);
    return withStoredCampaign(
        arguments, workbench, [&](const Summary& summary, const CampaignFolder& folder) {
            QString path = arguments.output == "-" ? QString() : arguments.output;
            if (path.isEmpty() && format == ExportFormat::Bundle)
                path = exportFileName(summary, *format);
            if (const Checked<void> saved =
                    path.isEmpty() ? Checked<void>() : exportToFile(summary, folder, *format, path);
                !saved)
                return refuse(saved.error(), arguments.json);
            if (arguments.json)
                printJson(toJson(summary));
            else if (path.isEmpty())
                printBytes(exportText(summary, folder, *format));
            else if (path != arguments.output)
                print(Text::tr("Wrote %1").with(path).translated());
            return exitCode::passed;
        });
}

} // namespace pairbench
