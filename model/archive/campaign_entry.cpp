#include "model/archive/campaign_entry.h"

#include "model/ledger/ledger.h"
#include "model/plan/overrides.h"
#include "model/report/result_rows.h"
#include "model/report/row_order.h"
#include "model/scripts/script_campaign.h"
#include "model/store/annotations.h"
#include "model/store/journal.h"
#include "model/store/origin.h"
#include "model/store/running_campaigns.h"

#include <QFileInfo>

namespace pairbench {
CampaignEntry entryOf(const CampaignFolder& folder, const Checked<Summary>& summary) {
    CampaignEntry entry{folder, QFileInfo(folder.path()).fileName()};
    entry.started = summary ? summary->started : static_cast<double>(entry.id.toLongLong()) / 1e9;
    const Annotations annotations = readAnnotations(folder);
    entry.label = annotations.label.value_or(summary ? summary->label : QString());
    entry.note = annotations.note;
    if (!summary) {
        entry.problem = summary.error().front().describe();
        return entry;
    }
    entry.name = summary->name;
    entry.isImported = isImported(*summary, folder);
    entry.verdict = summary->verdict();
    entry.planFile = summary->plan->file;
    entry.comparesCommands = summary->plan->comparesCommands() && entry.planFile.isEmpty();
    if (const auto build = summary->builds.find(summary->arms.subject()); build != summary->builds.end())
        entry.commit = build->second.commit.label();
    if (const ResultRow row = summary->workloads.empty() ? ResultRow() : leadingRow(*summary);
        row.costRatio() && !summary->arms.ranks())
        entry.change = row.wording().signedChange(*row.costRatio());
    entry.state = summary->isFinished() ? CampaignState::Finished : CampaignState::Interrupted;
    entry.noteIfRunning();
    return entry;
}

void CampaignEntry::noteIfRunning() {
    if (state == CampaignState::Interrupted && isSentAway(folder))
        state = CampaignState::Detached;
    if (state == CampaignState::Finished || !isBeingWritten(folder))
        return;
    state = CampaignState::Running;
    isPaused = pairbench::isPaused(folder);
}

CampaignEntry readEntry(const CampaignFolder& folder) {
    return entryOf(folder, loadSummary(folder));
}

Text CampaignEntry::statusText() const {
    if (state == CampaignState::Finished)
        return Text::join({verdictSymbol(verdict), verdictName(verdict)}, " ");
    return state == CampaignState::Running       ? (isPaused ? Text::tr("paused") : Text::tr("running"))
           : state == CampaignState::Detached    ? Text::tr("left running")
           : state == CampaignState::Interrupted ? Text::tr("interrupted")
                                                 : Text::tr("unreadable");
}

Json toJson(const CampaignEntry& entry) {
    return {{"campaign", entry.id},         {"name", entry.name},
            {"started", entry.started},     {"verdict", nameOf(entry.verdict)},
            {"label", orNull(entry.label)}, {"state", nameOf(entry.state)},
            {"pinned", entry.pinned},       {"imported", entry.isImported},
            {"note", orNull(entry.note)},   {"problem", orNull(entry.problem.english())},
            {"paused", entry.isPaused}};
}

Checked<Ledger> openLedger(const CampaignFolder& folder) {
    return folder.isHeaderless() ? loadScriptCampaign(folder) : Ledger::load(folder);
}

Checked<Summary> loadSummary(const CampaignFolder& folder) {
    Checked<Ledger> ledger = openLedger(folder);
    PAIRBENCH_TRY(ledger);
    return ledger->summary();
}

Checked<Summary> loadWhatIf(const CampaignFolder& folder, const QString& limit) {
    const Checked<double> ratio = readLimitFlag(limit);
    PAIRBENCH_TRY(ratio);
    Checked<Ledger> ledger = openLedger(folder);
    PAIRBENCH_TRY(ledger);
    if (ledger->plan().arms.ranks() || ledger->plan().sameBuild)
        return std::unexpected(
            Problems{{Text::tr("this campaign holds nothing to a limit"), {}, 0, "--limit"}});
    return ledger->whatIf(*ratio);
}

bool isImported(const Summary& summary, const CampaignFolder& folder) {
    return !summary.importedFrom.isEmpty() ||
           !(wasStartedHere(folder) || QFileInfo::exists(folder.remoteLink()) || liesWhereItRan(folder) ||
             summary.journalBytes == 0);
}

} // namespace pairbench
