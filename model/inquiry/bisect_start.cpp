#include "model/inquiry/bisect_start.h"

#include "model/archive/campaign_entry.h"
#include "model/campaign/reopen_campaign.h"
#include "model/core/glob.h"
#include "model/report/finding_wording.h"
#include "model/report/result_rows.h"

namespace pairbench {
namespace {

bool isAskedAbout(const ResultRow& row, const BisectRequest& wish) {
    return row.contrast && wish.metric.value_or(row.metric->key) == row.metric->key &&
           (wish.only.isEmpty() || wish.only.contains(row.workload->id)) &&
           matchesGlob(wish.focus.caseName, row.metric->key.caseName) &&
           (wish.focus.name.isEmpty() ? row.metric->isHeadline()
                                      : matchesGlob(wish.focus.name, row.metric->key.name));
}

// Whether it is shown, and then its size.
std::pair<int, double> weightOf(const ResultRow& row, bool seeksGain) {
    const ContrastResult& contrast = *row.contrast;
    const double size =
        contrast.crossesZero ? INFINITY : std::log(contrast.costRatio.value_or(1)) * (seeksGain ? -1 : 1);
    if (!seeksGain && contrast.verdict == Verdict::Rejected && size > 0)
        return {2, size};
    return {contrast.change == (seeksGain ? Change::Faster : Change::Slower) ? 1 : 0, size};
}

Result<QString> commitOf(const Summary& summary, const Arm& arm) {
    const auto build = summary.builds.find(arm);
    if (build == summary.builds.end())
        return failure(
            Text::tr("the %1 was not built from git; give a plan with --good and --bad").with(armNoun(arm)));
    if (!build->second.patchSha256.isEmpty() && !build->second.hasOverlay)
        return failure(
            Text::tr("the %1 had uncommitted edits, which no commit can explain; commit them, and run again")
                .with(armNoun(arm)));
    return build->second.commit.hash;
}

} // namespace

Checked<BisectRequest> bisectRequestFrom(const CampaignFolder& folder, BisectRequest wish,
                                         const Environment& environment) {
    const Checked<Summary> summary = loadSummary(folder);
    PAIRBENCH_TRY(summary);
    const Checked<CampaignRequest> stored = requestOf(folder, environment);
    PAIRBENCH_TRY(stored);
    std::vector<ResultRow> rows = resultRows(*summary, RowChoice::All);
    std::erase_if(rows, [&](const ResultRow& row) { return !isAskedAbout(row, wish); });
    const auto weight = [&](const ResultRow& row) { return weightOf(row, wish.seeksGain); };
    const auto row = std::ranges::max_element(rows, {}, weight);
    if (row == rows.end())
        return std::unexpected(
            Problems{{Text::tr("this campaign has compared no such case or metric"), folder.path()}});
    // What the user has named is measured again at the ends, whatever the campaign saw.
    if (weight(*row).first == 0 && wish.focus == BisectRequest().focus)
        return std::unexpected(Problems{
            {wish.seeksGain
                 ? Text::tr("this campaign shows nothing to be faster")
                 : Text::tr("this campaign shows nothing to be slower; for a gain, add --find faster"),
             folder.path()}});
    const Checked<QString> good =
        wish.good.isEmpty() ? checked(commitOf(*summary, row->contrast->arms.reference)) : wish.good;
    const Checked<QString> bad = wish.bad.isEmpty() ? checked(commitOf(*summary, row->arm)) : wish.bad;
    PAIRBENCH_TRY(good);
    PAIRBENCH_TRY(bad);
    wish.source = stored->source;
    wish.good = wish.good.isEmpty() ? "merge-base:" + *good : *good;
    wish.bad = *bad;
    wish.only = QStringList{row->workload->id};
    wish.metric = row->metric->key;
    wish.options.limit = stored->options.limit;
    wish.subject = row->arm;
    return wish;
}

} // namespace pairbench
