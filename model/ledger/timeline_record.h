#pragma once

#include "model/ledger/campaign_events.h"

namespace pairbench {

struct PastWait {
    Span span;
    Text what;
};

inline const QString waitsFileName = QStringLiteral("waits.jsonl");

/// It is no evidence, so a failure to write it is passed over.
void recordWait(const CampaignFolder& folder, const PastWait& wait);

/// What was known of one case after some pairs.
struct Look {
    QString workload;
    double time = 0;
    int pairs = 0;
    double costRatio = 1;
    std::optional<Interval> interval{};
    std::optional<double> limit{};
    std::optional<Verdict> verdict{}; // none while it is pending
};

struct CaseOfArm {
    QString workload;
    MetricKey key;
    Arm arm;
};

/// At that case, or else at the workload's worst. None without a ratio.
std::optional<Look> lookAt(const WorkloadResult& workload, double time,
                           const std::optional<CaseOfArm>& chosen = {});
/// From the journal: after each of the first pairs, and then ever more seldom.
std::vector<Look> replayLooks(const CampaignFolder& folder, const std::optional<CaseOfArm>& chosen = {});

/// All that a timeline shows of a stored campaign.
struct TimelineRecord {
    std::vector<RunSpan> runs;
    std::vector<DeviceSample> samples;
    std::vector<PastWait> waits;
    std::vector<Look> looks;
};

TimelineRecord readTimeline(const CampaignFolder& folder);

} // namespace pairbench
