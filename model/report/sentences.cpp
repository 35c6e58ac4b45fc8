#include "model/report/sentences.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/ranking_sentences.h"
#include "model/report/row_order.h"
#include "model/statistics/log_ratios.h"
#include "model/verdict/case_counts.h"
#include "model/verdict/judging_terms.h"

namespace pairbench {
namespace {

bool comparesCommands(const ResultRow& row) {
    return row.workload->id == comparisonWorkload && !row.workload->arms.titleOf(row.arm).isEmpty();
}

// Among several metrics of compared commands, a sentence must say which it means.
Text inMetric(const ResultRow& row, const Text& sentence) {
    return !row.metric || std::ranges::count_if(row.workload->metrics, &MetricResult::isHeadline) < 2
               ? sentence
               : Text::join({row.metric->key.label(), sentence}, ": ");
}

// Without a limit the question is which one wins, so that one comes first.
Text claimedChange(const ResultRow& row, const Text& pairs) {
    const Lineup& arms = row.workload->arms;
    if (!comparesCommands(row))
        return Text::tr("%1 is %2 (%3, %4)").with(row.label(), row.changeText(), row.boundsText(), pairs);
    const bool turns = !row.limit() && row.direction() == Change::Slower;
    const double ratio = turns ? 1 / *row.costRatio() : *row.costRatio();
    const Interval costs =
        turns ? Interval{1 / row.interval()->high, 1 / row.interval()->low} : *row.interval();
    return inMetric(row, Text::tr("%1 is %2 than %3 (%4, %5)")
                             .with(armInSentence(arms, turns ? arms.against() : row.arm),
                                   row.wording().words(ratio),
                                   armInSentence(arms, turns ? row.arm : arms.against()),
                                   row.wording().bounds(ratio, costs), pairs));
}

// What a sentence about the row calls it.
Text subjectOf(const ResultRow& row) {
    const Lineup& arms = row.workload->arms;
    if (arms.isSweep() && row.workload->id == comparisonWorkload && !row.workload->title.isEmpty())
        return inMetric(row, Text::tr("“%1”").with(excerpt(row.workload->title)));
    return comparesCommands(row)
               ? inMetric(row, Text::tr("%1 against %2")
                                   .with(armInSentence(arms, row.arm), armInSentence(arms, arms.against())))
               : row.label();
}

Text findingOf(const Summary& summary, const ResultRow& row) {
    if (const Text best = bestSentence(summary); !best.isEmpty() && summary.verdict() > Verdict::Invalid)
        return best;
    const Findings reasons = row.reasons();
    const auto isAboutLimit = [](const Finding& reason) {
        return reason.code == FindingCode::LimitMissed || reason.code == FindingCode::Undecided;
    };
    if (!reasons.empty() && !summary.arms.titleOf(reasons.front().arm).isEmpty() &&
        summary.workloads.size() == 1)
        return Text::tr("%1. %2").with(armInSentence(summary.arms, reasons.front().arm),
                                       wordingOf(reasons.front()).explanation);
    // A finding that names its arm may well be about another than the row's.
    if (!reasons.empty() && !isAboutLimit(reasons.front()))
        return Text::tr("%1. %2").with(summary.isSweep() && summary.plan->timesCommands() ? subjectOf(row)
                                       : reasons.front().arm || !reasons.front().subject  ? Text(row.name())
                                                                                          : Text(row.label()),
                                       wordingOf(reasons.front()).explanation);
    if (row.metric && row.metric->noise)
        return Text::tr("the same build in both arms. %1: %2")
            .with(row.label(), noiseLines(*row.metric->noise).front());
    if (summary.isSweep())
        return Text::join({Text::tr("%1 gave %2.").with(subjectOf(row), row.valueText(row.arm)),
                           baselineNews(row) ? wordingOf(*baselineNews(row)).explanation : Text()},
                          " ");
    if (!row.limit())
        return Text::tr("%1.").with(changeSentence(row));
    return Text::tr("%1; the limit is %2.")
        .with(changeSentence(row), row.wording().signedLimit(*row.limit()));
}

// In a suite, how many cases share the verdict comes first.
Text findingOfSuite(const Summary& summary) {
    constexpr int leastCases = 5;
    const ResultRow row = leadingRow(summary);
    CaseCounts counts = countCases(summary);
    const int sharing = counts.byVerdict[summary.verdict()];
    if (counts.all < leastCases || summary.arms.ranks() || summary.sameBuild || sharing == 0)
        return findingOf(summary, row);
    if (summary.isSweep() && summary.verdict() == Verdict::Measured && !baselineNews(row))
        return Text::tr("%1.").with(Text::tr("%1 cases").with(counts.all));
    const Text share = Text::tr("%1 of %2 cases").with(sharing, counts.all);
    const bool isWorst = summary.verdict() < Verdict::Accepted && sharing > 1;
    return (isWorst ? Text::tr("%1. The worst: %2") : Text::tr("%1. %2"))
        .with(share, findingOf(summary, row));
}

Text outputsText(const Summary& summary) {
    std::map<Correctness, size_t> counts;
    for (const auto& workload : summary.workloads)
        ++counts[workload->correctness];
    for (const Correctness fault : {Correctness::CheckFailed, Correctness::OutputsDiffer}) {
        if (counts.contains(fault))
            return correctnessText(fault);
    }
    if (counts.size() == 1)
        return correctnessText(counts.begin()->first);
    const size_t all = summary.workloads.size();
    return counts.contains(Correctness::NotChecked)
               ? Text::tr("outputs checked in %1 of %2").with(all - counts[Correctness::NotChecked], all)
               : correctnessText(Correctness::CheckPassed);
}

Text geometricMeanText(const Summary& summary) {
    const std::optional<GeometricMean> mean = geometricMeanOf(summary);
    if (!mean || !summary.isFinished() || summary.arms.isOpenField())
        return {};
    std::set<Better> directions;
    for (const ResultRow& row : resultRows(summary)) {
        if (row.costRatio())
            directions.insert(row.metric->better);
    }
    const Text text =
        Text::tr("geometric mean %1")
            .with(directions.size() == 1 ? ChangeWording{*directions.begin()}.signedChange(mean->costRatio)
                                         : ChangeWording{Better::Lower, false}.words(mean->costRatio));
    return mean->leftOut.isEmpty()
               ? text
               : Text::tr("%1 (without %2)").with(text, excerpt(mean->leftOut.join(", "), 40));
}

Text casesText(const Summary& summary) {
    const CaseCounts counts = countCases(summary);
    if (counts.all < 2)
        return {};
    const bool showsChanges = !summary.arms.ranks();
    return Text::join(
        {Text::tr("%1 cases: %2").with(counts.all, tallyText(summary)),
         Text::join({showsChanges && counts.slower > 0 ? Text::tr("%1 slower").with(counts.slower) : Text(),
                     showsChanges && counts.faster > 0 ? Text::tr("%1 faster").with(counts.faster) : Text()},
                    ", ")},
        " · ");
}

Text lineupText(const Summary& summary) {
    const Lineup& arms = summary.arms;
    if (!arms.isOpenField())
        return {};
    std::set<Arm> failed;
    QStringList references;
    for (const auto& workload : summary.workloads) {
        failed.insert(workload->failedArms.begin(), workload->failedArms.end());
        references << workload->reference.name();
    }
    references.removeDuplicates();
    std::vector<Text> names;
    names.reserve(failed.size());
    for (const Arm& arm : failed)
        names.push_back(armInSentence(arms, arm));
    return Text::join(
        {references == QStringList{arms.against().name()}
             ? Text()
             : Text::tr("against %1").with(references.join(", ")),
         names.empty() ? Text() : Text::tr("failed and dropped: %1").with(Text::join(names, ", ")),
         arms.ranks() && summary.isFinished() && summary.verdict() > Verdict::Invalid
             ? Text::tr("the best is among those named, with %1 confidence")
                   .with(formatConfidence(1 - campaignRisk))
             : Text()},
        " · ");
}

} // namespace

Text changeSentence(const ResultRow& row) {
    if (row.metric && row.metric->isNew)
        return Text::tr("%1 is new, at %2").with(row.label(), row.valueText(row.arm));
    if (row.contrast && row.contrast->crossesZero)
        return Text::tr("%1 went from %2 to %3")
            .with(row.label(), row.valueText(row.workload->reference), row.valueText(row.arm));
    if (!row.costRatio())
        return Text::tr("%1 has no ratio").with(row.label());
    const ContrastResult& contrast = *row.contrast;
    const Text pairs = pairCount(contrast.pairs());
    if (!contrast.interval)
        return Text::tr("%1 measured %2 in %3, too few for an interval")
            .with(subjectOf(row), row.wording().signedChange(*row.costRatio()), pairs);
    const Text range = Text::tr("%1, %2").with(row.intervalText(), pairs);
    if (row.direction() != Change::NotShown)
        return claimedChange(row, pairs);
    if (row.limit() || !contrast.changeInterval)
        return Text::tr("%1 measured %2 (%3)").with(subjectOf(row), row.changeText(), range);
    // Rounded up: the stated size must hold the whole interval.
    const auto sizeOf = [&](double cost) { return std::abs(row.wording().valueRatio(cost) - 1); };
    const double size = std::max(sizeOf(contrast.changeInterval->high), sizeOf(contrast.changeInterval->low));
    return Text::tr("%1 shows no difference beyond ±%2 (%3)")
        .with(subjectOf(row), formatSize(1 + std::ceil(size * 1000) / 1000), range);
}

Text headline(const Summary& summary) {
    if (!summary.isFinished()) {
        const auto done = std::ranges::count_if(
            summary.workloads, [](const auto& workload) { return workload->stopReason.has_value(); });
        return Text::tr("Not finished: %1 of %2 workloads are done.").with(done, summary.workloads.size());
    }
    if (summary.lacksOnlyPrimary())
        return Text::tr("Invalid: the plan requires a primary workload, and none was run.");
    const std::array sentences{Text::tr("Rejected: %1"), Text::tr("Invalid: %1"),
                               Text::tr("Inconclusive: %1"), Text::tr("Accepted: %1"),
                               Text::tr("Measured: %1")};
    const Text sentence = sentences.at(static_cast<size_t>(summary.verdict())).with(findingOfSuite(summary));
    return summary.whatIfLimit ? Text::tr("What if the limit were %1, chosen after the data? %2")
                                     .with(formatLimit(*summary.whatIfLimit), sentence)
                               : sentence;
}

Text historySentence(const Summary& summary) {
    constexpr size_t mostNamed = 3;
    std::vector<Text> earlier;
    for (const auto& [campaign, verdict] : summary.judgedBefore) {
        if (earlier.size() == mostNamed) {
            earlier.push_back(Text::tr("and %1 more").with(summary.judgedBefore.size() - mostNamed));
            break;
        }
        earlier.push_back(Text::tr("%1 (%2)").with(campaign, verdictName(verdict)));
    }
    const bool isExtended =
        std::ranges::any_of(summary.workloads, [](const auto& workload) { return workload->extensions > 0; });
    return Text::join(
        {summary.rerunOf.isEmpty() ? Text() : Text::tr("This repeats campaign %1.").with(summary.rerunOf),
         earlier.empty() ? Text()
                         : Text::tr("The same builds were judged before: %1. Each try has its own risk, so "
                                    "do not pick among them.")
                               .with(Text::join(earlier, ", ")),
         isExtended ? Text::tr("It was extended with more pairs.") : Text()},
        " ");
}

Text tallyText(const Summary& summary) {
    CaseCounts counts = countCases(summary);
    counts.byVerdict[Verdict::Measured] -= counts.added;
    std::vector<Text> parts;
    for (const auto& [verdict, count] : counts.byVerdict) {
        const bool isPending = verdict == Verdict::Inconclusive && !summary.isFinished();
        if (count > 0 && counts.all > 1)
            parts.push_back(
                Text::tr("%1 %2").with(count, isPending ? Text::tr("pending") : verdictName(verdict)));
    }
    if (counts.added > 0)
        parts.push_back(Text::tr("%1 %2").with(counts.added, Text::tr("new")));
    return Text::join(parts, ", ");
}

Text overview(const Summary& summary) {
    const bool mayHaveOutputs = !summary.plan->comparesCommands() ||
                                summary.workloads.front()->correctness != Correctness::NotChecked;
    return Text::join({casesText(summary), lineupText(summary),
                       mayHaveOutputs ? outputsText(summary) : Text(), geometricMeanText(summary)},
                      " · ");
}

Text correctnessText(Correctness correctness) {
    const std::array texts{Text::tr("outputs not checked"),
                           Text::tr("outputs identical"),
                           Text::tr("outputs within tolerance"),
                           Text::tr("outputs differ"),
                           Text::tr("outputs checked"),
                           Text::tr("a check failed"),
                           Text::tr("outputs judged by quality reports")};
    return texts.at(static_cast<size_t>(correctness));
}

Text stopReasonText(StopReason reason) {
    const std::array texts{Text::tr("it ran the number of pairs that was set"),
                           Text::tr("more pairs were not needed"),
                           Text::tr("the interval was narrow enough"),
                           Text::tr("it reached max_pairs"),
                           Text::tr("it reached max_seconds"),
                           Text::tr("a run failed"),
                           Text::tr("more pairs cannot make up for the digits that are not printed"),
                           Text::tr("another workload had failed")};
    return texts.at(static_cast<size_t>(reason));
}

std::vector<Text> noiseLines(const NoiseReport& noise) {
    std::vector<Text> lines{Text::tr("noise is %1 a pair, so %2 can resolve a change of about %3.")
                                .with(formatSize(1 + noise.noise), pairCount(noise.mostPairs),
                                      formatSize(1 + noise.smallestResolvable))};
    for (const LimitCost& cost : noise.costs) {
        lines.push_back(
            cost.pairs >= hopelessPairs
                ? Text::tr("A limit of %1 is out of reach.").with(formatLimit(cost.limit))
                : Text::tr("A limit of %1 takes about %2 (%3).")
                      .with(formatLimit(cost.limit), pairCount(cost.pairs), formatDuration(cost.seconds)));
    }
    return lines;
}

} // namespace pairbench
