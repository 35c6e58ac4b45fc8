#pragma once

#include "model/formats/tool_output.h"
#include "model/plan/secrets.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

struct ImportOutcome {
    struct Entry {
        CampaignFolder folder;
        bool isNew = true; // false when the store had these results already
    };
    std::vector<Entry> campaigns;
    Problems problems; // what could not be imported
    Problems warnings; // rows without a value, and files in a folder that are no results
};

/// Turns result files, and folders of them, into campaigns. The sources are only read.
ImportOutcome importResults(const QStringList& paths, const Store& store, const Secrets& secrets,
                            const FileReading& how = {});

/// What importing one file or folder would give, without storing it.
Checked<Summary> summaryOfResults(const QString& path, const FileReading& how);

} // namespace pairbench
