#include "model/inquiry/bisect_step.h"

#include "model/campaign/build_making.h"
#include "model/campaign/reopen_campaign.h"
#include "model/report/sentences.h"
#include "model/runner/campaign_runner.h"

#include <algorithm>

namespace pairbench {

namespace {

using Answer = BisectStep::Answer;

// The slowdown that is surest comes first.
std::pair<int, double> suspicionOf(const MetricResult& metric) {
    return {metric.verdict == Verdict::Rejected       ? 2
            : metric.first().change == Change::Slower ? 1
                                                      : 0,
            metric.first().interval ? metric.first().interval->low : 0};
}

bool takeTimings(BisectStep& step, const Summary& summary) {
    const WorkloadResult* leader = nullptr;
    const MetricResult* worst = nullptr;
    for (const auto& workload : summary.workloads) {
        for (const MetricResult& metric : workload->metrics) {
            if (metric.gate.decides() && metric.verdict != Verdict::Invalid && metric.first().costRatio &&
                (!worst || suspicionOf(metric) > suspicionOf(*worst))) {
                leader = workload.get();
                worst = &metric;
            }
        }
    }
    if (!worst)
        return false;
    step.workload = leader->id;
    step.metric = worst->key;
    step.pairs = leader->pairs;
    step.costRatio = worst->first().costRatio;
    step.interval = worst->first().interval;
    step.isShownSlower = suspicionOf(*worst).first > 0;

    const bool needsProof =
        step.purpose == BisectStep::Purpose::Ends || step.purpose == BisectStep::Purpose::Confirm;
    step.leansBad = !needsProof && *worst->first().costRatio > worst->gate.limit;
    const bool isOpen = std::ranges::any_of(
        summary.workloads, [](const auto& workload) { return workload->verdict == Verdict::Inconclusive; });
    step.answer = (needsProof ? step.isShownSlower : worst->verdict == Verdict::Rejected) ? Answer::Bad
                  : isOpen                                                                ? Answer::Undecided
                                                                                          : Answer::Good;
    return true;
}

Result<void> takeAnswer(BisectStep& step, Ledger& ledger) {
    const Summary& summary = ledger.summary();
    const RunRecord* failed = nullptr;
    for (size_t index = 0; index < summary.workloads.size(); ++index) {
        const Tally& tally = ledger.tally(index);
        step.runs += tally.runs;
        if (tally.failure && tally.failure->slot.arm == Arm::Candidate &&
            tally.failure->ending != Ending::DeviceBusy &&
            (!failed || tally.failure->ending == Ending::TimedOut))
            failed = &*tally.failure;
    }
    if (failed && failed->ending == Ending::TimedOut) {
        step.answer = Answer::Bad;
        step.workload = failed->workload;
        step.isShownSlower = true;
        step.note = failed->error;
        return {};
    }
    if (takeTimings(step, summary) && (step.side() == Answer::Bad || summary.verdict() != Verdict::Invalid))
        return {};
    if (!failed || step.purpose == BisectStep::Purpose::Ends)
        return failure(
            summary.verdict() == Verdict::Measured
                ? Text::tr("no metric is gated, so there is nothing to go by; give one the role “control”")
                : headline(summary));
    step.answer = Answer::Skipped;
    step.note = failed->error;
    return {};
}

} // namespace

CampaignOutcome measureStep(BisectStep& step, CampaignRequest request, const Job& job) {
    const CampaignFolder folder(job.workbench.store.measurements() + '/' + step.campaign);
    request.id = step.campaign.toLongLong();
    request.options.revisions = {{Arm::Baseline, step.baseline.hash}, {Arm::Candidate, step.commit.hash}};
    request.label = Text::tr("bisect: %1 against %2")
                        .with(step.commit.hash.left(10), step.baseline.hash.left(10))
                        .english();
    CampaignOutcome outcome = runOnThisMachine(
        folder.isCampaign() ? reopenCampaign(folder, job) : createCampaign(request, job), job);

    // The ends have shown that the plan works, so what preflight finds missing now is missing from this
    // commit.
    const auto isCommitsFault = [&](const Problem& problem) {
        return isBuildFailure(problem, Arm::Candidate) || problem.field.startsWith("workloads[");
    };
    if (!outcome.summary && !outcome.problems.empty() && step.purpose != BisectStep::Purpose::Ends &&
        std::ranges::all_of(outcome.problems, isCommitsFault)) {
        step.answer = Answer::Skipped;
        step.campaign.clear();
        step.note = outcome.problems.front().describe().english();
        return {};
    }
    if (!outcome.summary || !outcome.summary->isFinished() || !outcome.problems.empty())
        return outcome;

    Checked<Ledger> ledger = Ledger::load(folder);
    if (const Checked<void> taken =
            ledger ? checked(takeAnswer(step, *ledger)) : std::unexpected(ledger.error());
        !taken) {
        outcome.problems = taken.error();
        outcome.problems.front().file = folder.path();
        step = {step.purpose, step.baseline, step.commit}; // going on means measuring it anew
    }
    return outcome;
}

} // namespace pairbench
