#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/archive/pins.h"

#include <QFileInfo>

namespace pairbench {
namespace {

struct PinFlags {
    bool remove = false;
};

int pinCommand(const PinFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    // The campaign of a pin may be gone.
    const QStringList pins = workbench.store.pins();
    const QString named = arguments.campaign == "pinned" ? pins.value(0) : arguments.campaign;
    const Result<CampaignFolder> folder = flags.remove && pins.contains(named)
                                              ? CampaignFolder(named)
                                              : workbench.store.find(arguments.campaign);
    if (!folder)
        return refuse({folder.error()}, arguments.json);
    const QString id = QFileInfo(folder->path()).fileName();
    Text done = Text::tr("Campaign %1 is no longer pinned.").with(id);
    if (flags.remove) {
        if (const Result<void> removed = unpinCampaign(id, workbench.store); !removed)
            return refuse({removed.error()}, arguments.json);
    } else {
        const Checked<Snapshot> pinned = pinCampaign(*folder, workbench.store);
        if (!pinned)
            return refuse(pinned.error(), arguments.json);
        done = Text::tr("Campaign %1 (%2) is pinned: later sweeps of its plan are compared with it.")
                   .with(id, pinned->title);
    }
    arguments.json ? printJson({{"campaign", id}, {"pinned", !flags.remove}}) : print(done.translated());
    return exitCode::passed;
}

} // namespace

void declarePin(CommandLine& line) {
    const auto flags = std::make_shared<PinFlags>();
    line.add("pin", withFlags(flags, pinCommand), Text::tr("Make a campaign the baseline of later sweeps"))
        .examples({"pairbench pin latest"})
        .value("campaign", "CAMPAIGN", line.arguments().campaign, Text::tr("An id, a folder, or latest"))
        .flag("--remove", flags->remove, Text::tr("Take the pin away"));
}

} // namespace pairbench
