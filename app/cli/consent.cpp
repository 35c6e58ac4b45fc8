#include "app/cli/consent.h"

#include "app/cli/console.h"
#include "model/campaign/command_list.h"

#include <QTextStream>

namespace pairbench {

Checked<void> askToRunCommandsOf(const CampaignFolder& folder, const QString& planFolder, bool isGiven) {
    if (!hasForeignCommands(folder))
        return {};
    const Checked<QStringList> commands = listCommands(folder, planFolder);
    PAIRBENCH_TRY(commands);
    printError(foreignCommandsWarning().translated());
    for (const QString& command : *commands)
        printError("  " + printable(command));
    if (isGiven)
        return {};
    printError(Text::tr("Run these commands?").translated() + " [y/N]");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    if (answer == "y" || answer == "yes")
        return {};
    return std::unexpected(
        Problems{{Text::tr("nothing was run; answer y, or pass --yes, if you trust these commands")}});
}

} // namespace pairbench
