#pragma once

#include "model/ledger/ledger.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

enum class CampaignState { Finished, Running, Interrupted, Unreadable, Detached };

constexpr auto namesOf(CampaignState) {
    return std::array{"finished", "running", "interrupted", "unreadable", "detached"};
}

struct CampaignEntry {
    CampaignFolder folder;
    QString id;
    QString name{};
    QString label{};
    double started = 0;
    Verdict verdict = Verdict::Invalid;
    CampaignState state = CampaignState::Unreadable;
    Text problem{}; // why it is unreadable
    bool pinned = false;
    QString note{};
    bool isImported = false;
    QString planFile{};
    QString commit{}; // that was judged, with its subject
    QString change{}; // of the row that its verdict speaks of, with a sign
    bool comparesCommands = false;
    bool isPaused = false;

    /// Asks the locks whether a campaign that has not finished is running, here or with nobody to follow it.
    void noteIfRunning();

    /// The verdict of a finished campaign, else its state.
    Text statusText() const;
};

CampaignEntry entryOf(const CampaignFolder& folder, const Checked<Summary>& summary);

CampaignEntry readEntry(const CampaignFolder& folder);
Json toJson(const CampaignEntry& entry);

/// Of any campaign in a store, whoever wrote it.
Checked<Ledger> openLedger(const CampaignFolder& folder);

/// Computed from the journal, never taken from summary.json.
Checked<Summary> loadSummary(const CampaignFolder& folder);
/// The same under another limit, as a user writes it.
Checked<Summary> loadWhatIf(const CampaignFolder& folder, const QString& limit);

/// Whether another tool measured it, or it was copied here.
bool isImported(const Summary& summary, const CampaignFolder& folder);

} // namespace pairbench
