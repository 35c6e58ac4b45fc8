#pragma once

#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

struct Verification {
    Problems faults;                  // none when it is intact
    std::optional<Summary> summary{}; // as it follows from the runs
    bool isSealed = false;            // false for one that was killed, or that a script wrote
};

/// Holds a campaign's files against their checksums and each other, and its summary against its runs.
Verification verifyCampaign(const CampaignFolder& folder);

/// Unpacks into an empty folder and verifies that. Every file must be among the checksums.
Verification verifyBundle(const QString& path, const QString& emptyFolder);

/// The files in a folder and below it, by their paths from there. Links and hidden files are left out.
QStringList filesIn(const QString& folder);

/// For one of those: whether it lies in the folder of a run, and not in one that the workload made there.
bool liesInRunFolder(const QString& name);

/// What a check can and cannot show.
Text checksumsCaution();

} // namespace pairbench
