#pragma once

#include "model/archive/campaign_entry.h"

namespace pairbench {

/// A plan with its campaigns, or campaigns that have no plan's file.
struct Shelf {
    QString key;
    QString title;
    QString planFile{};
    std::vector<size_t> campaigns{}; // among the entries, newest first
};

struct Shelves {
    std::vector<CampaignEntry> entries;
    QStringList searched{}; // for each entry, in folded case
    std::vector<Shelf> shelves{};
};

/// The one that ran last comes first. `plans` get a shelf even without a campaign.
Shelves shelvesOf(std::vector<CampaignEntry> entries, const QStringList& plans);

} // namespace pairbench
