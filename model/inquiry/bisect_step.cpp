#include "model/inquiry/bisect_step.h"

#include "model/campaign/build_making.h"
#include "model/campaign/reopen_campaign.h"
#include "model/report/sentences.h"
#include "model/runner/campaign_runner.h"

#include <algorithm>

namespace pairbench {

namespace {

using Answer = BisectStep::Answer;

// A gain is sought as the slowdown of the earlier commit against the later.
Arm armOfCommit(const BisectStep& step) {
    return step.seeksGain ? Arm::Baseline : Arm::Candidate;
}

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
            if (metric.gate.decides() && metric.verdict != Verdict::Invalid &&
                (metric.first().costRatio || metric.first().crossesZero) &&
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
    step.better = worst->better;
    step.pairs = leader->pairs;
    step.costRatio = worst->first().costRatio;
    step.interval = worst->first().interval;
    if (step.seeksGain && step.costRatio)
        step.costRatio = 1 / *step.costRatio;
    if (step.seeksGain && step.interval)
        step.interval = step.interval->low > 0
                            ? std::optional(Interval{1 / step.interval->high, 1 / step.interval->low})
                            : std::nullopt;
    if (worst->first().crossesZero)
        step.note = changeSentence({leader, worst, Arm::Candidate, &worst->first()}).english();
    step.isShownSlower = suspicionOf(*worst).first > 0;

    const bool needsProof =
        step.purpose == BisectStep::Purpose::Ends || step.purpose == BisectStep::Purpose::Confirm;
    step.leansBad = !needsProof && worst->first().costRatio > worst->gate.limit;
    const bool isOpen = std::ranges::any_of(
        summary.workloads, [](const auto& workload) { return workload->verdict == Verdict::Inconclusive; });
    step.answer = (needsProof ? step.isShownSlower : worst->verdict == Verdict::Rejected) ? Answer::Bad
                  : isOpen                                                                ? Answer::Undecided
                                                                                          : Answer::Good;
    return true;
}

const MetricResult* findLostCase(const Summary& summary) {
    const WorkloadResult& workload = *summary.workloads.front();
    const auto lost = std::ranges::find_if(workload.metrics, [](const MetricResult& metric) {
        return metric.isHeadline() && (metric.isNew || metric.verdict == Verdict::Invalid);
    });
    return workload.reasons.empty() && lost != workload.metrics.end() ? &*lost : nullptr;
}

Result<void> takeAnswer(BisectStep& step, Ledger& ledger) {
    const Summary& summary = ledger.summary();
    const RunRecord* failed = nullptr;
    for (size_t index = 0; index < summary.workloads.size(); ++index) {
        const Tally& tally = ledger.tally(index);
        step.runs += tally.runs;
        if (tally.failure &&
            (tally.failure->slot.arm == armOfCommit(step) ||
             (step.seeksGain && tally.failure->ending == Ending::TimedOut)) &&
            tally.failure->ending != Ending::DeviceBusy &&
            (!failed || tally.failure->ending == Ending::TimedOut))
            failed = &*tally.failure;
    }
    if (failed && failed->ending == Ending::TimedOut) {
        step.isShownSlower = failed->slot.arm == Arm::Candidate;
        step.answer = step.isShownSlower ? Answer::Bad : Answer::Good;
        step.workload = failed->workload;
        step.note = failed->error;
        return {};
    }
    if (takeTimings(step, summary) && (step.side() == Answer::Bad || summary.verdict() != Verdict::Invalid))
        return {};
    if (const MetricResult* lost = findLostCase(summary); lost && step.purpose != BisectStep::Purpose::Ends) {
        step.answer = Answer::Skipped;
        step.note = Text::tr("“%1” is missing or has failed").with(lost->key.label()).english();
        return {};
    }
    if (!failed && summary.verdict() == Verdict::Measured &&
        ledger.header().options.question->focus != Question().focus)
        return failure(Text::tr("nothing that both ends report, and that is gated or named, matches --case "
                                "and --metric; for a new benchmark, use build.overlay"));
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
    request.isBisectStep = true;
    for (const Arm& arm : pairedArms)
        request.options.revisions[arm] = (arm == armOfCommit(step) ? step.commit : step.baseline).hash;
    request.label = Text::tr("bisect: %1 against %2")
                        .with(request.options.revisions[Arm::Candidate].left(10),
                              request.options.revisions[Arm::Baseline].left(10))
                        .english();
    CampaignOutcome outcome = runOnThisMachine(
        folder.isCampaign() ? reopenCampaign(folder, job) : createCampaign(request, job), job);

    // The ends have shown that the plan works, so what preflight finds missing now is missing from this
    // commit.
    const auto isCommitsFault = [&](const Problem& problem) {
        return isBuildFailure(problem, armOfCommit(step)) || problem.field.startsWith("workloads[");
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
        step = {.purpose = step.purpose,
                .baseline = step.baseline,
                .commit = step.commit,
                .seeksGain = step.seeksGain}; // going on means measuring it anew
    }
    return outcome;
}

} // namespace pairbench
