#include "model/report/finding_wording.h"

#include "model/core/stored_wording.h"
#include "model/report/change_wording.h"
#include "model/report/formats.h"
#include "model/statistics/spending.h"

#include <set>

namespace pairbench {
namespace {

Text runName(const Finding& finding) {
    if (finding.count < 0)
        return Text::tr("A %1 warm-up").with(beforeRun(finding.arm));
    return Text::tr("The %1 run of pair %2").with(beforeRun(finding.arm), finding.count + 1);
}

Text runCount(int runs) {
    return runs == 1 ? Text::tr("1 run") : Text::tr("%1 runs").with(runs);
}

Text withDeviation(const Text& sentence, const Finding& finding) {
    return finding.other.isEmpty()
               ? sentence
               : Text::tr("%1 Beyond the tolerance: %2.").with(sentence, reworded(finding.other));
}

// Rounded up, so that the limit which it names would really be passed.
Text whatIsKnown(const Finding& finding) {
    if (finding.bound <= 0)
        return {};
    const double steps = std::abs(finding.bound - 1) < 0.01 ? 1000 : 100;
    return Text::tr("It is within %1, and would pass a limit of %2.")
        .with(ChangeWording{finding.better}.signedChange(std::ceil(finding.bound * 1000) / 1000),
              formatLimit(std::ceil(finding.bound * steps) / steps).remove('+'));
}

Text remedyForUndecided(const Finding& finding) {
    if (finding.total + finding.count > mostLooks)
        return Text::join(
            {whatIsKnown(finding),
             Text::tr("If it stays this near the limit, %1 will not decide it.").with(pairCount(mostLooks)),
             Text::tr("Lower the noise, or move the limit.")},
            " ");
    return Text::join({Text::tr("About %1 more (%2) should decide it.")
                           .with(pairCount(finding.count), formatDuration(finding.seconds)),
                       finding.command.isEmpty()
                           ? Text()
                           : Text::tr("To go on with all that is undecided: %1").with(finding.command)},
                      " ");
}

FindingWording valueWording(const Finding& finding) {
    const QString metric = finding.metric.value_or(MetricKey()).label();
    const double scale = std::max(std::abs(finding.limit), std::abs(finding.size));
    const QString value = formatValue(finding.size, finding.detail, scale);
    const QString limit = formatValue(finding.limit, finding.detail, scale);
    const Text remedy = Text::tr("Improve it, or change the limit if this is agreed.");
    switch (finding.code) {
    case FindingCode::RoseFromZero:
        return {Text::tr("worse than zero"), Text::tr("“%1” went from %2 to %3.").with(metric, limit, value),
                Text::tr("Improve it, or give it “role: info” and a “max” if this is agreed.")};
    case FindingCode::AboveMax:
        return {Text::tr("above its max"),
                Text::tr("“%1” came to %2; its max is %3.").with(metric, value, limit), remedy};
    case FindingCode::BelowMin:
        return {Text::tr("below its min"),
                Text::tr("“%1” came to %2; its min is %3.").with(metric, value, limit), remedy};
    default:
        return {Text::tr("not enough pairs to decide"),
                Text::tr("“%1” came to %2, and the data do not show on which side of %3 it lies.")
                    .with(metric, value, limit),
                remedyForUndecided(finding)};
    }
}

// Whoever compares commands has flags, and no plan.
Text remedyWithoutPlan(const Finding& finding) {
    switch (finding.code) {
    case FindingCode::RunFailed:
        return finding.detail.startsWith("it exited")
                   ? Text::tr("To count a run whatever its exit code, add -i.")
                   : Text();
    case FindingCode::Drift:
    case FindingCode::SlowFirstPair:
        return Text::tr("To warm caches first, add --warmup 3.");
    case FindingCode::OrderEffect:
        return Text::tr("Taking turns cancels it; a --prepare command that clears caches removes it.");
    case FindingCode::PrecisionMissed:
        return Text::tr("Allow more time with --max-seconds.");
    case FindingCode::Outliers:
    case FindingCode::OneArmOutliers:
    case FindingCode::TwoModes:
        return Text::tr("Look for other load on the machine.");
    case FindingCode::DisturbedRuns:
        return Text::tr("Compare again when that has ended.");
    case FindingCode::TooGood:
        return Text::tr("Make sure that both commands do the work.");
    case FindingCode::Undecided:
    case FindingCode::NoClearBest:
        return remedyForUndecided(finding);
    default:
        return {};
    }
}

FindingWording wordingWithPlan(const Finding& finding) {
    const ChangeWording wording{finding.better, false};
    const Text arm = armNoun(finding.arm);
    const QString size = formatSize(finding.size);
    const QString change = wording.signedChange(finding.size);
    const QString limit = wording.signedLimit(finding.limit);
    const QString metric = finding.metric.value_or(MetricKey()).label();
    const Text detail = reworded(finding.detail); // where it is a sentence

    switch (finding.code) {
    case FindingCode::LimitMissed:
        return {Text::tr("latency target not met"),
                Text::tr("It changed by %1; the limit is %2.").with(change, limit),
                Text::tr("Improve it, or change the limit if this is agreed.")};
    case FindingCode::NotConsistent:
        return {Text::tr("improvement not consistent across pairs"),
                Text::tr("Only %1 of %2 pairs were faster; a primary needs two thirds.")
                    .with(finding.count, finding.total),
                Text::tr("Run more pairs on a quiet machine.")};
    case FindingCode::TooFewPairs:
        return {Text::tr("requires at least %1 process pairs").with(finding.total),
                Text::tr("This comparison cannot be judged on %1.").with(pairCount(finding.count)),
                Text::tr("Set pairs to %1 or more.").with(finding.total)};
    case FindingCode::Undecided:
        return {Text::tr("not enough pairs to decide"),
                Text::tr("The data do not show on which side of the limit (%1) the change lies.").with(limit),
                remedyForUndecided(finding)};
    case FindingCode::RoseFromZero:
    case FindingCode::AboveMax:
    case FindingCode::BelowMin:
    case FindingCode::ValueUndecided:
        return valueWording(finding);
    case FindingCode::Skipped:
        return {Text::tr("not run"),
                Text::tr("It was not run, because “%1” had failed.").with(finding.detail),
                Text::tr("Extend the campaign, or remove “stop: first-failure”.")};
    case FindingCode::RiskRaised:
        return {
            Text::tr("extended at added risk"),
            Text::tr(
                "A fixed number of pairs, like method 1, holds no risk back for more. Adding pairs raises "
                "the risk of each wrong verdict from %1% to %2%.")
                .with(qRound(100 * finding.limit), qRound(100 * finding.size)),
            Text::tr("A new campaign with “pairs: auto” can be extended at no such cost.")};
    case FindingCode::Wandering:
        return {
            Text::tr("wandering ratios"),
            Text::tr("The ratio wanders slowly, over %1, so the pairs are not independent and the interval "
                     "may be too narrow.")
                .with(size),
            Text::tr(
                "Look for state that one arm keeps between its runs, such as a cache or a file that grows.")};
    case FindingCode::Unfinished:
        return {Text::tr("not finished"),
                Text::tr("More pairs are due after %1.").with(pairCount(finding.count)),
                Text::tr("If the campaign has stopped, resume it.")};
    case FindingCode::RunFailed:
        return {Text::tr("failed execution"), Text::tr("%1 failed: %2.").with(runName(finding), detail),
                Text::tr("Its logs are in the campaign's folder.")};
    case FindingCode::InvalidTiming:
        return {Text::tr("invalid timing"),
                Text::tr("%1 gave no valid measurement: %2.").with(runName(finding), detail),
                Text::tr("Compare its stdout.log with the workload's reader and metrics.")};
    case FindingCode::CheckFailed:
        return {Text::tr("correctness check failed"),
                Text::tr("%1 failed its check: %2.").with(runName(finding), detail),
                Text::tr("See check.stdout.log and check.stderr.log in the run's folder.")};
    case FindingCode::BaselineCheckFailed:
        return {Text::tr("the baseline failed its check"),
                Text::tr("%1 failed its check: %2.").with(runName(finding), detail),
                Text::tr("That says nothing against the others. Choose a reference that passes, or let the "
                         "check pass over it with {arm}.")};
    case FindingCode::NothingRanked:
        return {Text::tr("nothing to rank"),
                Text::tr("No main metric has a direction and a value above zero in every run of every arm."),
                Text::tr("State “better” for the metric that counts, and make every arm report it.")};
    case FindingCode::NoClearBest:
        return {
            Text::tr("no clear best"),
            Text::tr("The data show neither which of %1 is best, nor that they are within %2 of each other.")
                .with(finding.detail, formatSize(finding.limit)),
            finding.count == 0 ? Text::tr("Print more digits, or do more work in each run.")
                               : remedyForUndecided(finding)};
    case FindingCode::CoarseClock:
        return {
            Text::tr("values too coarse to decide"),
            Text::tr(
                "The last printed digit is worth %1, so the change may lie on either side of the limit (%2).")
                .with(size, limit),
            Text::join({whatIsKnown(finding), Text::tr("Print more digits, or do more work in each run.")},
                       " ")};
    case FindingCode::Regression:
        return {Text::tr("regression"),
                finding.limit > 0
                    ? Text::tr("A regression: it is %1 than in the baseline (%2); the limit is %3.")
                          .with(wording.words(finding.size), finding.detail, limit)
                    : Text::tr("A regression: it is %1 than in the baseline (%2).")
                          .with(wording.words(finding.size), finding.detail),
                Text::tr("Confirm it in pairs, or pin this campaign if this is agreed.")};
    case FindingCode::UnclearRegression:
        return {Text::tr("possible regression"),
                Text::tr("It is %1 than in the baseline (%2), but the runs scatter too much to tell that "
                         "from no change.")
                    .with(wording.words(finding.size), finding.detail),
                Text::tr("Raise pairs, or lower the noise.")};
    case FindingCode::NotComparable:
        return {Text::tr("not comparable with the baseline"),
                Text::tr("“%1” cannot be held against the baseline (%2): %3.")
                    .with(metric, finding.other, detail),
                Text::tr("Restore it, or pin this campaign if the change is meant.")};
    case FindingCode::PinGone:
        return {Text::tr("pinned baseline is gone"),
                Text::tr("The pinned baseline, campaign %1, is gone, so nothing was compared.")
                    .with(finding.detail),
                Text::tr("Pin another campaign, or take the pin away: pairbench pin --remove %1")
                    .with(finding.detail)};
    case FindingCode::NoPin:
        return {
            Text::tr("no baseline"),
            finding.detail.isEmpty()
                ? Text::tr("This plan has no baseline, so its limit was not judged.")
                : Text::tr("This plan has no pin, so nothing was compared; the pin of %1 is that plan's own.")
                      .with(finding.detail),
            Text::tr("Pin one of its campaigns, or name a baseline under compare_with.")};
    case FindingCode::OneCpu:
        return {Text::tr("one CPU"),
                Text::tr("Slurm granted one CPU, which the workload's threads share with Pairbench. That can "
                         "hide a change in how it scales."),
                Text::tr("Ask for as many as it uses with slurm.cpus.")};
    case FindingCode::BuiltElsewhere:
        return {Text::tr("built on another machine"),
                Text::tr("It was built on %1 and ran on %2, so a build that tunes itself to its host took "
                         "other paths than it would there.")
                    .with(finding.detail, finding.other),
                Text::tr("Name the target in the build's command, or submit from a node of that kind.")};
    case FindingCode::TooGood:
        return {
            Text::tr("too good to be true"),
            Text::tr("It is better by a factor of %1, and nothing checks that the work is still done.")
                .with(QString::number(1 / finding.size, 'f', 0)),
            Text::tr("Make sure that it is not skipped or optimised away: add outputs or a check command.")};
    case FindingCode::OutputsDiffer:
        return {
            Text::tr("captured outputs differ"),
            withDeviation(
                finding.arm
                    ? Text::tr("“%1” of the %2 differs from the reference's, or only one of them wrote it.")
                          .with(finding.detail, arm)
                    : Text::tr("“%1” differs between the arms, or only one of them wrote it.")
                          .with(finding.detail),
                finding),
            Text::tr(
                "Fix the arm that is wrong, or allow for the difference with tolerance or a check command.")};
    case FindingCode::OutputsUnstable:
        return {
            Text::tr("captured outputs differ: not deterministic"),
            withDeviation(Text::tr("The %1 is non-deterministic: “%2” differs between its own runs.")
                              .with(finding.arm == Arm::Current ? Text::tr("program") : arm, finding.detail),
                          finding),
            Text::tr("Fix its seed, set a tolerance or a check command, or leave the file out of outputs.")};
    case FindingCode::CaseMissing:
        return {
            Text::tr("case missing from one arm"),
            Text::tr("“%1” is missing from the %2 in %3 of %4 pairs.")
                .with(metric, arm, finding.count, finding.total),
            finding.other.isEmpty()
                ? Text::tr("Make all arms report the same cases.")
                : Text::tr("It reports “%1” instead; if that is the same case, make the arms name it alike.")
                      .with(finding.other)};
    case FindingCode::UnitsDiffer:
        return {Text::tr("units differ"),
                Text::tr("“%1” came in units that cannot be converted: %2.").with(metric, finding.detail),
                Text::tr("Make every run report the same quantity.")};
    case FindingCode::EntryMatchesNothing:
        return {Text::tr("metrics entry matches nothing"),
                Text::tr("The entry “%1” matches nothing that was measured.").with(finding.detail),
                Text::tr("Correct its name or case, or remove it.")};
    case FindingCode::BuildChanged:
        return {Text::tr("build changed during the campaign"),
                Text::tr("The %1's files changed between runs: %2.").with(arm, finding.detail),
                Text::tr("Copy the build to a place where nothing rebuilds it, and run again.")};

    case FindingCode::WrongLibrary:
    case FindingCode::ShadowedLibrary:
        return {finding.code == FindingCode::WrongLibrary ? Text::tr("wrong library loaded")
                                                          : Text::tr("saved library not loaded"),
                Text::tr("The %1 loads %2, not the library that was saved with it, %3.")
                    .with(arm, finding.detail, finding.other),
                Text::tr("Link it with a RUNPATH of $ORIGIN, or set LD_LIBRARY_PATH in the arm's env.")};
    case FindingCode::EvidenceRefused:
        return {finding.other,
                Text::join({Text::tr("The manifest does not hold: %1.").with(finding.other), detail}, " "),
                Text::tr("Run the builds that it describes, or fill it in again on the Manifest page.")};
    case FindingCode::QualityFailed:
        return {Text::tr("missing or failed numerical qualification"),
                !finding.arm
                    ? Text::tr("A quality report does not vouch for its build: %1.").with(detail)
                    : Text::tr("The %1's quality report does not vouch for it: %2.").with(arm, detail),
                Text::tr("Check this binary against the manifest's oracle, and name that report.")};
    case FindingCode::NotExclusive:
        return {Text::tr("exclusive device use not established"),
                Text::tr("A manifest needs every run to start on an idle device and stay undisturbed; for %1 "
                         "that is not shown.")
                    .with(runCount(finding.count)),
                Text::tr("Set wait_for_idle: true and on_disturbed: retry (for “pairbench consumers”, "
                         "--exclusive-device). Where exclusivity is unknown, its caveat says why.")};
    case FindingCode::DeviceBusy:
        return {Text::tr("device did not become idle"),
                Text::tr("%1 was withheld: %2.").with(runName(finding), detail),
                Text::tr("Free the device, or raise idle_timeout_seconds or idle_percent. If its sensor is "
                         "at fault, set attest_idle.")};
    case FindingCode::AlwaysDisturbed:
        return {Text::tr("disturbed"),
                Text::tr("All %1 attempts at one pair were voided; the last time, %2.")
                    .with(finding.count, detail),
                Text::tr("Reserve the device, or raise retries. If that program does the workload's work, "
                         "name it under servers.")};
    case FindingCode::AlwaysThrottled:
        return {Text::tr("throttled"),
                Text::tr("All %1 attempts at one pair were voided; the last time, the device was throttled.")
                    .with(finding.count),
                Text::tr("Improve its cooling, or let it rest with a prepare command such as sleep 30.")};

    case FindingCode::PairsRepeated:
        return {
            Text::tr("pairs repeated"),
            Text::tr("Voided and repeated: %1; the last time, %2.").with(pairCount(finding.count), detail),
            Text::tr("They do not count; reserving the device saves their time.")};
    case FindingCode::DisturbedRuns:
        return {Text::tr("device shared"),
                Text::tr("Other work used the device in %1 that count: %2.")
                    .with(runCount(finding.count), detail),
                Text::tr("End that work, or set on_disturbed: retry.")};
    case FindingCode::ExclusivityUnknown:
        return {Text::tr("exclusivity unknown"),
                Text::tr("In %1, exclusivity unknown: %2.").with(runCount(finding.count), detail),
                Text::tr("Reserve the device; pairbench doctor says what hides its users.")};
    case FindingCode::Background:
        return {
            Text::tr("desktop in use"),
            Text::tr("In %1, the desktop kept a steady load on the GPU: %2.")
                .with(runCount(finding.count), detail),
            Text::tr(
                "It weighs on every arm alike; close those programs for times that hold on an idle GPU.")};
    case FindingCode::IdleAttested:
        return {Text::tr("idleness attested"),
                Text::tr("That the device was idle is attested by the plan, not measured."),
                Text::tr("Remove attest_idle once the sensor works.")};
    case FindingCode::Throttled:
        return {Text::tr("throttled"),
                !finding.detail.isEmpty() ? Text::tr("The device was throttled in %1 that count (%2).")
                                                .with(runCount(finding.count), detail)
                : !finding.arm
                    ? Text::tr("The device was throttled in %1 that count.").with(runCount(finding.count))
                    : Text::tr("The device was throttled only under the %1 (%2), which may be the cause, so "
                               "those runs count.")
                          .with(arm, runCount(finding.count)),
                Text::tr("Compare power and temperature in the telemetry.")};
    case FindingCode::PowerCapped:
        return {Text::tr("power cap in one arm"),
                Text::tr("Only the %1 reached the device's power cap.").with(arm),
                Text::tr("The result may differ under another power limit.")};
    case FindingCode::NoGpuActivity:
        return {
            Text::tr("no GPU activity seen"),
            Text::tr("In %1 of the %2 there was no GPU activity seen.").with(runCount(finding.count), arm),
            Text::tr("Check that the build uses this GPU, or set device: cpu.")};
    case FindingCode::GpuUnobserved:
        return {
            Text::tr("GPU use unobserved"),
            Text::tr("GPU use is unobserved: the runs were too short for the sensor, or it gave no reading."),
            Text::tr("Make each run last a second or more.")};
    case FindingCode::IntervalHoldsLimit:
        return {
            Text::tr("interval contains the limit"),
            Text::tr("The interval contains the limit (%1), so the median may be on the wrong side of it.")
                .with(limit),
            Text::tr("Run more pairs, or use rule: confidence.")};
    case FindingCode::Drift:
        return {Text::tr("drift"),
                Text::tr("The values drifted by %1 from the first pair to the last.").with(change),
                Text::tr("Pairing cancels most drift; add warmup_runs, or check cooling and other load.")};
    case FindingCode::OrderEffect:
        return {
            Text::tr("order effect"),
            Text::tr("There is an order effect: running second changes a value by %1.").with(change),
            Text::tr("Alternating cancels it; a prepare command that pauses or clears caches removes it.")};
    case FindingCode::SlowFirstPair:
        return {Text::tr("slow first pair"),
                Text::tr("The first pair was slow: it was %1 than the others, and still counts.")
                    .with(wording.words(finding.size)),
                Text::tr("If cold starts are not what you measure, add warmup_runs.")};
    case FindingCode::Outliers:
        return {Text::tr("outliers"),
                Text::tr("Outliers: %1, up to %2 than usual.")
                    .with(runCount(finding.count), wording.words(finding.size)),
                Text::tr("The estimate resists them; look for other load on the machine.")};
    case FindingCode::OneArmOutliers:
        return {
            Text::tr("outliers in one arm"),
            Text::tr(
                "Outliers in the %1 only: %2, up to %3 than usual, which the typical change does not show.")
                .with(arm, runCount(finding.count), wording.words(finding.size)),
            Text::tr("Raise min_pairs to see whether that arm causes them.")};
    case FindingCode::TwoModes:
        return {Text::tr("two modes"),
                Text::tr("The %1's runs fall into two modes, %2 apart.").with(arm, size),
                Text::tr("Pin clocks, CPUs and memory placement, and raise min_pairs.")};
    case FindingCode::CoarseValues:
        return {Text::tr("coarse values"),
                Text::tr("The values are coarse: they move in steps of %1.").with(size),
                Text::tr("Print more digits, or do more work in each run.")};
    case FindingCode::ConstantValues:
        return {Text::tr("constant values"),
                Text::tr("The values are constant: each arm gave the same number in every run."),
                Text::tr("That suits a count; for a time, check that it is measured, and printed with enough "
                         "digits.")};
    case FindingCode::SameBuild:
        return {
            Text::tr("same build"),
            finding.subject
                ? Text::tr(
                      "The %1 ran the same build as the reference, with the same arguments and environment.")
                      .with(armNoun(finding.subject))
                : Text::tr("Both arms ran the same build, with the same arguments and environment."),
            Text::tr(
                "If they should differ, check their paths, or name the files that differ under identity.")};
    case FindingCode::PrecisionMissed:
        return {Text::tr("precision not reached"),
                Text::tr("The interval is ±%1, wider than the ±%2 that was asked for.")
                    .with(size, formatSize(finding.limit)),
                Text::tr("Allow more pairs or more time.")};
    case FindingCode::NoOutputs:
        return {Text::tr("outputs not checked"),
                Text::tr("No run wrote a file that matches %1, so outputs were not checked.")
                    .with(finding.detail),
                Text::tr("Have the command write its result into {output_dir}.")};
    case FindingCode::SeveralDevices:
        return {
            Text::tr("several devices"),
            Text::tr("Its pairs ran on different devices (%1), as can happen after a resume.")
                .with(finding.detail),
            Text::tr(
                "Each ratio is of one device, but the absolute values are mixed; run it again for those.")};
    case FindingCode::LaxGate:
        return {Text::tr("gate laxer than the contract"),
                finding.limit > 0
                    ? Text::tr("It has a manifest, but its limit is %1, where the contract allows %2.")
                          .with(limit, formatLimit(finding.size))
                    : Text::tr("It has a manifest, but its timing is not judged."),
                Text::tr("Remove its “role” and “limit”, unless this is agreed.")};
    case FindingCode::CaseFailed:
        return {Text::tr("a case failed"), Text::tr("In a %1 run, %2.").with(beforeRun(finding.arm), detail),
                Text::tr("Fix the case, or give it “role: info” under metrics.")};
    case FindingCode::CasesLeftOut:
        return {Text::tr("cases left out"),
                Text::tr("Rows that gave no value (%1): %2.").with(finding.count, detail),
                Text::tr("Nothing is known about them; the run's log has the details.")};
    case FindingCode::MeasuredAgain:
        return {Text::tr("measured again"),
                Text::tr("Reference ÷ ours drifted by more than %1, so the value is the median of %2 more.")
                    .with(size, runCount(finding.count)),
                finding.count < finding.total ? Text::tr("The other repeats failed; see the uncounted runs.")
                                              : Text::tr("The first run is kept beside them.")};
    case FindingCode::RepeatsFailed:
        return {
            Text::tr("repeats failed"),
            Text::tr("Reference ÷ ours drifted, and all %1 repeats failed (%2), so the value is unconfirmed.")
                .with(finding.total, detail),
            Text::tr("See the uncounted runs, and run it again.")};
    case FindingCode::LogTruncated:
        return {Text::tr("log truncated"),
                Text::tr("The middle of a log was left out in %1.").with(runCount(finding.count)),
                Text::tr("Print less, or raise max_log_bytes.")};
    case FindingCode::ExitIgnored:
        return {Text::tr("exit code ignored"),
                Text::tr("The command failed in %1 that count; the last exit code was %2.")
                    .with(runCount(finding.count), detail),
                Text::tr("Make sure that it does its work, or remove ignore_exit_code.")};
    case FindingCode::OutputsVouchedFor:
        return {Text::tr("outputs not identical"),
                Text::tr("The outputs are not identical; only the quality reports vouch for them."),
                Text::tr("Check that the oracle covers what differs.")};
    case FindingCode::ServersKept:
        return {Text::tr("one server for each arm"),
                Text::tr("Each arm's server was started once, so the result is about those processes: one's "
                         "luck with memory placement would pass for a difference between the builds."),
                Text::tr("To confirm a small change, run again with a fresh server for each run.")};
    case FindingCode::Leftovers:
        return {Text::tr("processes left behind"),
                Text::tr("In %1 the command left processes behind, which were ended. Their CPU time and "
                         "memory count, but the wall time leaves out whatever they had yet to do.")
                    .with(runCount(finding.count)),
                Text::tr("Make the command wait for what it starts.")};
    }
    Q_UNREACHABLE();
}

std::vector<Text> distinctly(const Findings& findings, Text (*wordsOf)(const Finding&)) {
    std::vector<Text> names;
    std::set<std::pair<FindingCode, QString>> seen;
    for (const Finding& finding : findings) {
        if (seen.emplace(finding.code,
                         finding.code == FindingCode::EvidenceRefused ? finding.other : QString())
                .second)
            names.push_back(wordsOf(finding));
    }
    return names;
}

} // namespace

FindingWording wordingOf(const Finding& finding) {
    FindingWording wording = wordingWithPlan(finding);
    if (finding.lacksPlanFile)
        wording.remedy = remedyWithoutPlan(finding);
    return wording;
}

Text titleOf(const Finding& finding) {
    return finding.code == FindingCode::LimitMissed ? Text::tr("past the limit")
           : finding.code == FindingCode::RunFailed ? Text::tr("a run failed")
                                                    : wordingOf(finding).name;
}

std::vector<Text> distinctNames(const Findings& findings) {
    return distinctly(findings, [](const Finding& finding) { return wordingOf(finding).name; });
}

std::vector<Text> distinctTitles(const Findings& findings) {
    return distinctly(findings, titleOf);
}

} // namespace pairbench
