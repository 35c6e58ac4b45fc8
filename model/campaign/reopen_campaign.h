#pragma once

#include "model/campaign/open_campaign.h"

namespace pairbench {

/// What a stored campaign was asked to run. Secrets come from the plan's file if it is unchanged, else from
/// `environment`.
Checked<CampaignRequest> requestOf(const CampaignFolder& folder, const Environment& environment,
                                   const QString& planFolder = {});

/// As if the plan lay in that folder, unless that is empty.
PlanSource movedTo(const QString& planFolder, PlanSource source);

/// The same as a new campaign of the very sources that it measured, wherever its branches have moved since.
CampaignRequest withRecordedSources(CampaignRequest request, const CampaignFolder& folder);

/// Refuses when the plan or a build has changed: the verdict would be about two different things.
/// `amend` sees the ledger before it is asked whether anything is left to run.
Checked<OpenCampaign> reopenCampaign(const CampaignFolder& folder, const Job& job,
                                     const std::function<Checked<void>(Ledger&)>& amend = {});

Text describeChangedBuild(const Arm& arm, const QString& workload, const QStringList& files);

/// For runs that do not count, whether or not it is finished. Only its builds must be unchanged.
Checked<OpenCampaign> borrowCampaign(const CampaignFolder& folder, const Job& job);

} // namespace pairbench
