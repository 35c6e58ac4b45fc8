#include "model/store/annotations.h"

#include "model/core/json.h"
#include "model/plan/secrets.h"
#include "model/store/journal.h"
#include "model/store/store_log.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace pairbench {

Annotations readAnnotations(const CampaignFolder& folder) {
    const Json json = readJsonFile(folder.annotations()).value_or(Json());
    const Json& label = memberOf(json, "label");
    return {label.is_null() ? std::nullopt : std::optional(plainText(label)),
            plainText(memberOf(json, "note"))};
}

Result<void> writeAnnotations(const CampaignFolder& folder, const Annotations& annotations) {
    return replaceFile(folder.annotations(),
                       toJsonDocument(Secrets().maskJson(
                           {{"label", orNull(annotations.label)}, {"note", annotations.note}})),
                       Durability::Synced);
}

Result<void> trashCampaign(const CampaignFolder& folder) {
    if (isBeingWritten(folder))
        return failure(Text::tr("this campaign is still running"), folder.path());
    // One that is only linked here stays where it lies, with its runs.
    const QFileInfo place(folder.path());
    const QString log = place.isSymLink() ? QString() : folder.storeRunLog();
    // Qt makes the trash, but not the folder that holds it.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    if (QFile file(folder.path()); !file.moveToTrash())
        return failure(Text::tr("cannot be moved to the trash, so it was kept: %1").with(file.errorString()),
                       folder.path());
    return removeFromStoreLog(log, place.fileName());
}

} // namespace pairbench
