#include "model/campaign/extend_campaign.h"

#include "model/campaign/reopen_campaign.h"
#include "model/core/glob.h"
#include "model/core/suggestion.h"
#include "model/evidence/system_state.h"
#include "model/report/finding_wording.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

std::unexpected<Problems> refusal(const Text& message, const char* flag = "") {
    return std::unexpected(Problems{{message, {}, 0, flag}});
}

Checked<void> checkFits(const ExtendRequest& request, const Ledger& ledger) {
    const Plan& plan = ledger.plan();
    if (plan.isSweep())
        return refusal(
            Text::tr("a sweep has no pairs to add to; run it again with more, as with --pairs 10"));
    if (plan.rule != Rule::Confidence)
        return refusal(Text::tr("“rule: %1” is about a fixed number of pairs, so none can be added")
                           .with(nameOf(plan.rule)));
    if (request.pairs && (*request.pairs < 1 || *request.pairs > maxAutoPairs))
        return refusal(Text::tr("expected a whole number from 1 to %1").with(maxAutoPairs), "--pairs");
    if (request.seconds && !(*request.seconds > 0))
        return refusal(Text::tr("expected a number above zero"), "--seconds");
    QStringList ids;
    bool hasCase = request.caseGlob == '*';
    for (size_t index = 0; const Workload& workload : plan.workloads) {
        ids << workload.entryId << workload.id;
        for (const Series& series : ledger.tally(index++).series)
            hasCase = hasCase || matchesGlob(request.caseGlob, series.key.caseName);
    }
    ids.removeDuplicates();
    for (const QString& id : request.only) {
        if (!ids.contains(id))
            return refusal(Text::tr("there is no workload “%1”; %2").with(id, suggestion(id, ids)), "--only");
    }
    if (!hasCase)
        return refusal(Text::tr("no case matches “%1”").with(excerpt(request.caseGlob)), "--case");
    return {};
}

// One that was interrupted goes on within the bounds that it has.
std::vector<Extension> chooseExtensions(const ExtendRequest& request, Ledger& ledger) {
    const Plan& plan = ledger.plan();
    std::vector<Extension> chosen;
    for (size_t index = 0; index < plan.workloads.size(); ++index) {
        const Workload& workload = plan.workloads[index];
        if (!ledger.summary().workloads[index]->stopReason ||
            !(request.only.isEmpty() || request.only.contains(workload.id) ||
              request.only.contains(workload.entryId)))
            continue;
        const Extension extension{ledger.header().id,
                                  workload.id,
                                  request.pairs.value_or(request.seconds ? maxAutoPairs : plan.pairs.most),
                                  request.seconds,
                                  request.caseGlob,
                                  CampaignClock().now()};
        Tally trial = ledger.tally(index);
        enterExtension(plan, workload, trial, extension);
        if (!stopReasonOf({plan, workload, trial}))
            chosen.push_back(extension);
    }
    return chosen;
}

// Pairs from two kinds of machine would be judged as one sample.
Checked<void> checkSameProcessor(const CampaignHeader& header, const Workbench& workbench) {
    const QString then = header.system.processor().name;
    const QString now = SystemRecord(readSystemState(workbench.machine, {})).processor().name;
    if (then.isEmpty() || now.isEmpty() || then.simplified() == now.simplified())
        return {};
    return refusal(
        Text::tr("this campaign was measured on %1, and this machine has %2; use “pairbench rerun”")
            .with(then, now));
}

// A cluster's task reads only its own journal, of which the campaign's is a copy.
Result<void> write(const Extension& extension, OpenCampaign& campaign) {
    if (campaign.ledger.header().options.slurm) {
        Result<Journal> own = Journal::open(campaign.folder.forTask(extension.workload));
        PAIRBENCH_TRY(own);
        PAIRBENCH_TRY(own->append(toJson(extension)));
    }
    return campaign.journal.append(toJson(extension));
}

} // namespace

Json toJson(const ExtendRequest& request) {
    return {{"pairs", orNull(request.pairs)},
            {"seconds", orNull(request.seconds)},
            {"only", toJsonArray(request.only)},
            {"case", request.caseGlob}};
}

ExtendRequest extendRequestFromJson(const Json& json) {
    return {optionalAt<int>(json, "pairs"), optionalAt<double>(json, "seconds"), stringListAt(json, "only"),
            json.at("case").get<QString>()};
}

Checked<OpenCampaign> extendCampaign(const CampaignFolder& folder, const ExtendRequest& request,
                                     const Job& job) {
    std::vector<Extension> extensions;
    Checked<OpenCampaign> campaign = reopenCampaign(folder, job, [&](Ledger& ledger) -> Checked<void> {
        PAIRBENCH_TRY(checkFits(request, ledger));
        extensions = chooseExtensions(request, ledger);
        for (const Extension& extension : extensions)
            PAIRBENCH_TRY(checked(ledger.add(extension)));
        return extensions.empty() ? Checked<void>() : checkSameProcessor(ledger.header(), job.workbench);
    });
    PAIRBENCH_TRY(campaign);
    if (extensions.empty()) {
        emit job.events.notice(
            campaign->ledger.summary().isFinished()
                ? Text::tr("More pairs can decide nothing that was asked for, so none are added.")
                : Text::tr("The campaign was interrupted, so it goes on with the pairs that it is allowed "
                           "already."));
        return campaign;
    }
    if (const std::optional<Finding> cost =
            findRaisedRisk(campaign->plan.pairs.fixed.has_value(), campaign->plan.method))
        emit job.events.notice(wordingOf(*cost).explanation);
    PAIRBENCH_TRY(checked(markExtended(folder)));
    for (const Extension& extension : extensions)
        PAIRBENCH_TRY(checked(write(extension, *campaign)));
    campaign->ledger.setJournalBytes(campaign->journal.bytes());
    return campaign;
}

} // namespace pairbench
