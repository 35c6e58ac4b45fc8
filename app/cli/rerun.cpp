#include "app/cli/campaign_driver.h"
#include "app/cli/command_line.h"
#include "app/cli/consent.h"
#include "app/cli/delivery.h"
#include "model/archive/verification.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace pairbench {
namespace {

struct RerunFlags {
    QString planFolder;
    bool yes = false;
};

Checked<CampaignFolder> findOrUnpack(const QString& reference, const Store& store,
                                     const QTemporaryDir& unpacked) {
    if (!QFileInfo(reference).isFile())
        return checked(store.find(reference));
    if (!unpacked.isValid())
        return std::unexpected(
            Problems{{Text::tr("cannot create the folder: %1").with(unpacked.errorString())}});
    if (const Problems faults = verifyBundle(reference, unpacked.path()).faults; !faults.empty())
        return std::unexpected(faults);
    return CampaignFolder(unpacked.path());
}

int rerunCommand(const RerunFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const QTemporaryDir unpacked;
    const Checked<CampaignFolder> folder = findOrUnpack(arguments.campaign, workbench.store, unpacked);
    if (!folder)
        return refuseWithReports(folder.error(), arguments);
    const bool canRun = flags.planFolder.isEmpty()
                            ? !lacksPlanFolder(*folder)
                            : QFileInfo(flags.planFolder).isDir(); // else the session says why not
    if (const Checked<void> agreed =
            canRun ? askToRunCommandsOf(*folder, flags.planFolder, flags.yes) : Checked<void>();
        !agreed)
        return refuseWithReports(agreed.error(), arguments);
    return runAndReport(arguments, workbench,
                        [&](CampaignSession& session) { session.runAgain(*folder, flags.planFolder); });
}

} // namespace

void declareRerun(CommandLine& line) {
    const auto flags = std::make_shared<RerunFlags>();
    CommandSyntax syntax = line.add("rerun", withFlags(flags, rerunCommand),
                                    Text::tr("Run a campaign's frozen plan and commits as a new one"));
    syntax.examples({"pairbench rerun latest", "pairbench rerun review.zip --in ."})
        .value("campaign", "BUNDLE|CAMPAIGN", line.arguments().campaign,
               Text::tr("A bundle, an id, a folder, or latest"))
        .value("--in", "FOLDER", flags->planFolder,
               Text::tr("What stands for the plan's folder on this machine"))
        .flag("--yes", flags->yes, Text::tr("Run commands that came from elsewhere without asking"));
    declareDelivery(syntax, line.arguments());
}

} // namespace pairbench
