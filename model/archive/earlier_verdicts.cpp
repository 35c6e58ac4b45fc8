#include "model/archive/earlier_verdicts.h"

#include <algorithm>

namespace pairbench {
namespace {

constexpr qsizetype mostSearched = 200;
constexpr size_t mostKept = 20;

bool asksForVerdict(const RunOptions& options) {
    return !options.sameBuild && !options.question;
}

bool haveSameBuilds(const CampaignHeader& one, const CampaignHeader& other, const QString& workload,
                    const Lineup& arms) {
    const auto sourceOf = [](const CampaignHeader& header, const Arm& arm) {
        const auto build = header.options.builds.find(arm);
        return build == header.options.builds.end() ? QString()
                                                    : build->second.commit.hash + build->second.patchSha256;
    };
    return one.identities.contains(workload) && other.identities.contains(workload) &&
           std::ranges::all_of(arms, [&](const Arm& arm) {
               const auto& ours = one.identities.at(workload)[arm];
               const auto& theirs = other.identities.at(workload)[arm];
               return ours && theirs && ours->sameContentAs(*theirs) &&
                      sourceOf(one, arm) == sourceOf(other, arm);
           });
}

bool sharesWorkload(const CampaignHeader& header, const Plan& plan, const CampaignHeader& earlier) {
    std::optional<Plan> before; // read only for those whose builds match
    for (const Workload& workload : plan.workloads) {
        if (!haveSameBuilds(header, earlier, workload.id, plan.arms))
            continue;
        if (earlier.id == header.options.rerunOf)
            return true;
        if (!before)
            before = readPlan(earlier.source, earlier.options).value_or(Plan());
        const auto same = std::ranges::find(before->workloads, workload.id, &Workload::id);
        if (same != before->workloads.end() && std::ranges::all_of(plan.arms, [&](const Arm& arm) {
                return same->arms[arm] == workload.arms[arm];
            }))
            return true;
    }
    return false;
}

} // namespace

std::vector<EarlierVerdict> findEarlierVerdicts(const CampaignHeader& header, const Plan& plan,
                                                const Store& store) {
    std::vector<EarlierVerdict> found;
    if (plan.isSweep() || !asksForVerdict(header.options))
        return found;
    for (const QString& id : store.names().mid(0, mostSearched)) {
        const CampaignFolder folder(store.measurements() + '/' + id);
        const Result<CampaignHeader> earlier = readHeader(folder);
        if (!earlier || !asksForVerdict(earlier->options) || !sharesWorkload(header, plan, *earlier))
            continue;
        const Json summary = readJsonFile(folder.summary()).value_or(Json());
        const std::optional<Verdict> verdict = fromName<Verdict>(plainText(memberOf(summary, "verdict")));
        if (verdict && verdict != Verdict::Invalid && memberOf(summary, "finished") == true &&
            (verdict != Verdict::Measured || plan.arms.ranks()))
            found.push_back({id, *verdict});
        if (found.size() == mostKept)
            break;
    }
    return found;
}

} // namespace pairbench
