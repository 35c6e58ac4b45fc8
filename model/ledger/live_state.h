#pragma once

#include "model/ledger/campaign_events.h"

namespace pairbench {

/// What goes on in a campaign at this moment, for those who watch it from elsewhere. It is no evidence.
struct LiveState {
    std::optional<RunSpan> run{};
    std::vector<TaskState> tasks{};
    Waits waits{};
};

inline const QString liveStateName = QStringLiteral(".live.json");

/// Empty when there is none.
LiveState readLiveState(const CampaignFolder& folder);
void writeLiveState(const CampaignFolder& folder, const LiveState& state);

Text phaseName(TaskState::Phase phase);
/// "Tasks: 2 queued, 4 running"
Text describeTasks(const std::vector<TaskState>& tasks);

} // namespace pairbench
