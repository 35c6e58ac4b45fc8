#pragma once

#include "model/profile/explanation.h"
#include "model/store/store.h"

namespace pairbench {

/// For `--json`, and with its flame graph for the store.
Json toJson(const Explanation& explanation);

/// Where it lies with its raw profiles. A later one of the same case, arm and tool takes its place.
QString folderOf(const Explanation& explanation, const CampaignFolder& campaign);
Result<void> saveExplanation(const Explanation& explanation, const QString& folder);
/// The latest first.
std::vector<Explanation> loadExplanations(const CampaignFolder& campaign);

/// By its name within a campaign's folder.
bool isExplanationFile(const QString& name);

} // namespace pairbench
