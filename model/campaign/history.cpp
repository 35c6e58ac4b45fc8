#include "model/campaign/history.h"

#include "model/campaign/ledger.h"
#include "model/report/result_rows.h"
#include "model/store/journal.h"

#include "model/store/annotations.h"
#include <QFileInfo>

namespace pairbench {
namespace {

// summary.json serves as a cache for as long as it covers the whole journal.
bool readCachedEntry(CampaignEntry& entry) {
    const Result<Json> json = readJsonFile(entry.folder.summary());
    try {
        if (!json || !json->value("finished", false) ||
            json->value("journal_bytes", qint64{-1}) != QFileInfo(entry.folder.journal()).size() ||
            !readHeader(entry.folder))
            return false;
        entry.name = textAt(*json, "name");
        entry.label = textAt(*json, "label");
        entry.started = json->at("started").get<double>();
        entry.verdict = enumAt<Verdict>(*json, "verdict");
        entry.state = CampaignState::Finished;
        return true;
    } catch (const std::exception&) {
        return false;
    }
}

CampaignEntry readStoredEntry(const CampaignFolder& folder) {
    CampaignEntry entry{folder, QFileInfo(folder.path()).fileName()};
    entry.started = static_cast<double>(entry.id.toLongLong()) / 1e9;
    if (readCachedEntry(entry))
        return entry;
    const Checked<Summary> summary = loadSummary(folder);
    if (!summary) {
        entry.problem = summary.error().front().describe();
        return entry;
    }
    entry.name = summary->name;
    entry.label = summary->label;
    entry.started = summary->started;
    entry.verdict = summary->verdict();
    entry.state = summary->isFinished()    ? CampaignState::Finished
                  : isBeingWritten(folder) ? CampaignState::Running
                                           : CampaignState::Interrupted;
    return entry;
}

} // namespace

CampaignEntry readEntry(const CampaignFolder& folder) {
    CampaignEntry entry = readStoredEntry(folder);
    const Annotations annotations = readAnnotations(folder);
    entry.label = annotations.label.value_or(entry.label);
    entry.note = annotations.note;
    return entry;
}

Text CampaignEntry::statusText() const {
    if (state == CampaignState::Finished)
        return Text::join({verdictSymbol(verdict), verdictName(verdict)}, " ");
    return state == CampaignState::Running       ? Text::tr("running")
           : state == CampaignState::Interrupted ? Text::tr("interrupted")
                                                 : Text::tr("unreadable");
}

std::vector<CampaignEntry> listCampaigns(const Store& store) {
    std::vector<CampaignEntry> entries;
    const QStringList pins = store.pins();
    for (const CampaignFolder& folder : store.campaigns()) {
        CampaignEntry& entry = entries.emplace_back(readEntry(folder));
        entry.pinned = pins.contains(entry.id);
    }
    return entries;
}

Json toJson(const CampaignEntry& entry) {
    return {{"campaign", entry.id},
            {"name", entry.name},
            {"started", entry.started},
            {"verdict", nameOf(entry.verdict)},
            {"label", orNull(entry.label)},
            {"state", nameOf(entry.state)},
            {"pinned", entry.pinned},
            {"note", orNull(entry.note)},
            {"problem", orNull(entry.problem.english())}};
}

Checked<Summary> loadSummary(const CampaignFolder& folder) {
    Checked<Ledger> ledger = Ledger::load(folder);
    PAIRBENCH_TRY(ledger);
    return ledger->summary();
}

} // namespace pairbench
