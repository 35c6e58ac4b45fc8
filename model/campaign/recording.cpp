#include "model/campaign/recording.h"

#include "model/report/summary_json.h"
#include "model/store/checksums.h"

#include <QFile>

namespace pairbench {

namespace {

Result<void> saveSummary(const CampaignFolder& folder, const Summary& summary) {
    return replaceFile(folder.summary(), toJsonDocument(toJson(summary)));
}

} // namespace

Result<QByteArray> storeRecord(Journal& journal, const RunRecord& record) {
    const Json json = toJson(record);
    const QString path = record.outputDirectory + "/run.json";
    if (const QByteArray document = toJsonDocument(json); !createFile(path, document)) {
        PAIRBENCH_TRY(makeFolder(record.outputDirectory)); // the workload may have removed it
        PAIRBENCH_TRY(replaceFile(path, document));
    }
    QByteArray line = toJsonLine(json);
    PAIRBENCH_TRY(journal.appendRun(line));
    return line;
}

bool keepsItsSeal(OpenCampaign& campaign) {
    return campaign.ledger.summary().isFinished() && QFile::exists(campaign.folder.checksums());
}

Result<void> unseal(const CampaignFolder& folder, const Summary& summary) {
    PAIRBENCH_TRY(joinStoreLog(folder));
    QFile::remove(folder.checksums());
    return saveSummary(folder, summary);
}

Result<void> seal(const CampaignFolder& folder, const Summary& summary, bool wentWell) {
    if (wentWell)
        leaveStoreLog(folder);
    PAIRBENCH_TRY(saveSummary(folder, summary));
    return sealCampaign(folder);
}

} // namespace pairbench
