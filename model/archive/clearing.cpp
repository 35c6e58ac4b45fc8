#include "model/archive/clearing.h"

#include "model/archive/campaign_entry.h"
#include "model/archive/verification.h"
#include "model/profile/stored_explanations.h"
#include "model/store/checksums.h"
#include "model/store/journal.h"
#include "model/store/store_log.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

#include <filesystem>

namespace pairbench {
namespace {

Result<void> checkStill(const CampaignFolder& folder) {
    return isBeingWritten(folder) ? failure(Text::tr("this campaign is still running"), folder.path())
                                  : Result<void>();
}

Result<void> removeWith(const CampaignFolder& folder, const std::function<Result<void>()>& remove) {
    PAIRBENCH_TRY(checkStill(folder));
    if (QFileInfo::exists(folder.remoteLink()) && !QFileInfo::exists(folder.checksums()))
        return failure(
            Text::tr(
                "it may still be running elsewhere; stop or fetch it first, or remove %1 if it has ended")
                .with(folder.remoteLink()),
            folder.path());
    // One that is only linked here stays where it lies, with its runs.
    const QFileInfo place(folder.path());
    const QString log = place.isSymLink() ? QString() : folder.storeRunLog();
    PAIRBENCH_TRY(remove());
    return removeFromStoreLog(log, place.fileName());
}

// An imported bundle's checksums cover its logs, which `verify` would miss.
QStringList droppableFiles(const CampaignFolder& folder) {
    const Checksums sealed = readChecksums(folder).value_or(Checksums());
    QStringList names = filesIn(folder.path());
    names.removeIf([&](const QString& name) {
        const bool isOfRun =
            !name.startsWith('_') && name.count('/') >= (name.section('/', 1, 1) == "uncounted" ? 3 : 2);
        const bool isLog = name.contains('/') && name.endsWith(".log");
        const bool isRawProfile = name.startsWith("_explain/") && !isExplanationFile(name);
        return sealed.contains(name) || !(isOfRun || isLog || isRawProfile) ||
               (name.endsWith("/run.json") && liesInRunFolder(name));
    });
    return names;
}

} // namespace

Result<void> trashCampaign(const CampaignFolder& folder) {
    return removeWith(folder, [&]() -> Result<void> {
        // Qt makes the trash, but not the folder that holds it.
        QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        if (QFile file(folder.path()); !file.moveToTrash())
            return failure(
                Text::tr("cannot be moved to the trash, so it was kept: %1").with(file.errorString()),
                folder.path());
        return {};
    });
}

Result<void> checkDeletable(const CampaignFolder& folder, const Store& store) {
    const QFileInfo place(folder.path());
    if (realPathOf(place.path()) != realPathOf(store.measurements()) ||
        !store.names().contains(place.fileName()))
        return failure(Text::tr("this is no campaign of the store %1").with(store.root()), folder.path());
    if (store.pins().contains(place.fileName()))
        return failure(Text::tr("it is pinned; first run: pairbench pin --remove %1").with(place.fileName()));

    return checkStill(folder);
}

Result<void> deleteCampaign(const CampaignFolder& folder) {
    return removeWith(folder, [&]() -> Result<void> {
        std::error_code error;
        std::filesystem::remove_all(QFile::encodeName(folder.path()).toStdString(), error);
        return error
                   ? failure(Text::tr("cannot delete it: %1").with(systemError(error.value())), folder.path())
                   : Result<void>();
    });
}

Sweepings dropOldFiles(const Store& store, double before, bool isDryRun) {
    Sweepings swept;
    const QStringList pins = store.pins();
    for (const QString& id : store.names()) {
        const CampaignFolder folder(store.measurements() + '/' + id);
        // A script's logs are its data, and a linked campaign lies among its user's own files.
        const QFileInfo journal(folder.journal());
        if (pins.contains(id) || !journal.exists() || QFileInfo(folder.path()).isSymLink() ||
            isBeingWritten(folder) ||
            static_cast<double>(journal.lastModified().toMSecsSinceEpoch()) / 1000 > before)
            continue;
        const QStringList names = droppableFiles(folder);
        if (names.isEmpty() || readEntry(folder).state != CampaignState::Finished)
            continue;
        ++swept.campaigns;
        for (const QString& name : names) {
            QFile file(folder.path() + '/' + name);
            const qint64 bytes = file.size();
            if (!isDryRun && !file.remove()) {
                swept.problems.push_back(
                    {Text::tr("cannot delete it: %1").with(file.errorString()), file.fileName()});
                break;
            }
            ++swept.files;
            swept.bytes += bytes;
        }
    }
    return swept;
}

} // namespace pairbench
