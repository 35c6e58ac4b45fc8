#include "model/export/export.h"

#include "app/cli/console.h"
#include "app/cli/stored_campaign.h"
#include "model/core/suggestion.h"
#include "model/report/summary_json.h"

namespace pairbench {

int exportCommand(const Arguments& arguments, const Workbench& workbench) {
    const ExportFormat* ofFile = exportFormatOfFile(arguments.output);
    const ExportFormat* format =
        arguments.format.isEmpty() && ofFile
            ? ofFile
            : exportFormatNamed(arguments.format.isEmpty() ? "json" : arguments.format);
    if (!format)
        return refuse(
            {{Text::tr("unknown value “%1”; %2")
                  .with(excerpt(arguments.format), suggestion(arguments.format, exportFormatNames())),
              {},
              0,
              "--format"}},
            arguments.json);
    return withStoredCampaign(
        arguments, workbench, [&](const Summary& summary, const CampaignFolder& folder) {
            QString path = arguments.output == "-" ? QString() : arguments.output;
            if (path.isEmpty() && !format->text)
                path = exportFileName(summary, *format);
            if (const Checked<void> saved =
                    path.isEmpty() ? Checked<void>() : exportToFile(summary, folder, *format, path);
                !saved)
                return refuse(saved.error(), arguments.json);
            if (arguments.json)
                printJson(toJson(summary));
            else if (path.isEmpty())
                printBytes(format->text(summary, folder));
            else if (path != arguments.output)
                print(Text::tr("Wrote %1").with(path).translated());
            return exitCode::passed;
        });
}

} // namespace pairbench
