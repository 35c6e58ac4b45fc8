#include "app/cli/consent.h"

#include "app/cli/console.h"
#include "model/campaign/command_list.h"

#include <QTextStream>

namespace pairbench {

bool isAnsweredYes(const Text& question) {
    printError(printable(question.translated()) + " [y/N]");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

Checked<void> askToRunCommandsOf(const CampaignFolder& folder, const QString& planFolder, bool isGiven) {
    if (!hasForeignCommands(folder))
        return {};
    const Checked<QStringList> commands = listCommands(folder, planFolder);
    PAIRBENCH_TRY(commands);
    printError(foreignCommandsWarning().translated());
    for (const QString& command : *commands)
        printError("  " + printable(command));
    if (isGiven || isAnsweredYes(Text::tr("Run these commands?")))
        return {};
    return std::unexpected(
        Problems{{Text::tr("nothing was run; answer y, or pass --yes, if you trust these commands")}});
}

} // namespace pairbench
