#include "model/report/sentences.h"

#include "model/core/units.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/ranking_sentences.h"
#include "model/statistics/log_ratios.h"
#include "model/verdict/case_counts.h"
#include "model/verdict/judging_terms.h"

namespace pairbench {
namespace {

// What a sweep's baseline says of a row, without failing it.
std::optional<Finding> baselineNews(const ResultRow& row) {
    for (const Finding& caveat : row.caveats()) {
        if (caveat.code == FindingCode::Regression || caveat.code == FindingCode::PinGone ||
            caveat.code == FindingCode::NoPin)
            return caveat;
    }
    return std::nullopt;
}

double sweepProminence(const ResultRow& row) {
    const Findings reasons = row.reasons();
    return !reasons.empty() ? 100 + reasons.front().size
                            : baselineNews(row).value_or(Finding{.size = -1}).size;
}

// How much a row deserves the headline, among rows of one verdict.
double prominence(const ResultRow& row) {
    if (row.workload->arms.isSweep() && row.valueOf(row.arm))
        return sweepProminence(row);
    if (row.workload->arms.ranks()) // its rows stay in the order of their ranks
        return row.workload->reasons.empty() || row.reasons().empty() ? 0 : 100;
    if (!row.costRatio() || !row.reasons().empty())
        return row.costRatio() && row.limit() ? *row.costRatio() / *row.limit() + 100
               : row.reasons().empty()        ? -1
                                              : 100;
    if (row.metric->noise)
        return row.metric->noise->noise;
    if (row.metric->gate.role == Role::Primary)
        return 50 - std::min(*row.costRatio(), 10.0);
    return row.limit() ? *row.costRatio() / *row.limit()
                       : std::min(std::abs(std::log(*row.costRatio())), 10.0);
}

// The rows of one ranking stay together.
Verdict verdictForOrder(const ResultRow& row) {
    return row.place()                                            ? row.metric->verdict
           : row.hasDroppedOut() && row.workload->reasons.empty() ? Verdict::Measured
                                                                  : row.verdict();
}

Text claimedChange(const ResultRow& row, const Text& range) {
    const MetricResult& metric = *row.metric;
    const double ratio = *row.costRatio();
    const bool isSpeed = isTimeUnit(metric.unit) || isRateUnit(metric.unit);
    const bool worse = row.contrast->change == Change::Slower;
    // "60% faster" is read in two ways; a factor is not.
    if (isSpeed && !worse && ratio < 0.8)
        return Text::tr("%1 is %2 times faster (a change of %3)")
            .with(row.label(), QString::number(1 / ratio, 'f', 2), range);
    const Text sentence = isSpeed
                              ? (worse ? Text::tr("%1 is %2 slower (%3)") : Text::tr("%1 is %2 faster (%3)"))
                              : (worse ? Text::tr("%1 is %2 worse (%3)") : Text::tr("%1 is %2 better (%3)"));
    return sentence.with(row.label(), formatSize(ratio), range);
}

Text findingOf(const Summary& summary, const ResultRow& row) {
    if (const Text best = bestSentence(summary); !best.isEmpty() && summary.verdict() > Verdict::Invalid)
        return best;
    const Findings reasons = row.reasons();
    const auto isAboutLimit = [](const Finding& reason) {
        return reason.code == FindingCode::LimitMissed || reason.code == FindingCode::Undecided;
    };
    // A finding that names its arm may well be about another than the row's.
    if (!reasons.empty() && !isAboutLimit(reasons.front()))
        return Text::tr("%1. %2").with(reasons.front().arm || !reasons.front().subject ? row.name()
                                                                                       : row.label(),
                                       wordingOf(reasons.front()).explanation);
    if (row.metric && row.metric->noise)
        return Text::tr("the same build in both arms. %1: %2")
            .with(row.label(), noiseLines(*row.metric->noise).front());
    if (summary.isSweep())
        return Text::join({Text::tr("%1 gave %2.").with(row.label(), row.valueText(row.arm)),
                           baselineNews(row) ? wordingOf(*baselineNews(row)).explanation : Text()},
                          " ");
    if (!row.limit())
        return Text::tr("%1.").with(changeSentence(row));
    return Text::tr("%1; the limit is %2.").with(changeSentence(row), formatLimit(*row.limit()));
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
    const Text text = Text::tr("geometric mean %1 over %2 of %3 rows")
                          .with(formatChange(mean->costRatio), mean->covers.size(),
                                mean->covers.size() + mean->leftOut.size());
    return mean->leftOut.isEmpty()
               ? text
               : Text::tr("%1 (without %2)").with(text, excerpt(mean->leftOut.join(", "), 120));
}

Text casesText(const Summary& summary) {
    CaseCounts counts = countCases(summary);
    if (counts.all == std::ssize(summary.workloads) || summary.isSweep() || summary.arms.ranks())
        return {};
    counts.byVerdict[Verdict::Measured] -= counts.added;
    std::vector<Text> parts;
    for (const auto& [verdict, count] : counts.byVerdict) {
        const bool isPending = verdict == Verdict::Inconclusive && !summary.isFinished();
        if (count > 0)
            parts.push_back(
                Text::tr("%1 %2").with(count, isPending ? Text::tr("pending") : verdictName(verdict)));
    }
    if (counts.added > 0)
        parts.push_back(Text::tr("%1 %2").with(counts.added, Text::tr("new")));
    return Text::tr("Cases: %1").with(Text::join(parts, ", "));
}

Text lineupText(const Summary& summary) {
    const Lineup& arms = summary.arms;
    if (arms.isSweep() || summary.sameBuild ||
        (arms.all() == pairedArms && arms.against() == Arm::Baseline && !arms.ranks()))
        return {};
    if (!arms.isOpenField())
        return Text::tr("%1 against %2").with(armName(arms.subject()), armName(arms.against()));
    std::set<Arm> failed;
    QStringList references;
    for (const auto& workload : summary.workloads) {
        failed.insert(workload->failedArms.begin(), workload->failedArms.end());
        references << workload->reference.name();
    }
    references.removeDuplicates();
    QStringList names;
    for (const Arm& arm : failed)
        names << arm.name();
    return Text::join({Text::tr("%1 arms, against %2").with(arms.size(), references.join(", ")),
                       names.isEmpty() ? Text() : Text::tr("failed and dropped: %1").with(names.join(", ")),
                       arms.ranks() && summary.isFinished() && summary.verdict() > Verdict::Invalid
                           ? Text::tr("the best is among those named, with %1 confidence")
                                 .with(formatConfidence(1 - campaignRisk))
                           : Text()},
                      " · ");
}

} // namespace

ResultRow leadingRow(const Summary& summary) {
    return std::ranges::min(resultRows(summary), {}, [](const ResultRow& row) {
        return std::pair(verdictForOrder(row), -prominence(row));
    });
}

std::vector<ResultRow> worstFirst(const std::vector<ResultRow>& rows) {
    std::vector<std::tuple<Verdict, double, size_t>> order;
    order.reserve(rows.size());
    for (const ResultRow& row : rows)
        order.emplace_back(verdictForOrder(row),
                           row.metric && !row.metric->isHeadline() ? INFINITY : -prominence(row),
                           order.size());
    std::ranges::sort(order);
    std::vector<ResultRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& place : order)
        sorted.push_back(rows[std::get<2>(place)]);
    return sorted;
}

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
            .with(row.label(), row.changeText(), pairs);
    const Text range = Text::tr("%1, %2").with(row.intervalText(), pairs);
    if (contrast.change != Change::NotShown)
        return claimedChange(row, range);
    if (row.limit() || !contrast.changeInterval)
        return Text::tr("%1 measured %2 (%3)").with(row.label(), row.changeText(), range);
    // Rounded up: the stated size must hold the whole interval.
    const double size = std::max(contrast.changeInterval->high - 1, 1 - contrast.changeInterval->low);
    return Text::tr("%1 shows no difference beyond ±%2 (%3)")
        .with(row.label(), formatSize(1 + std::ceil(size * 1000) / 1000), range);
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
    const Text sentence =
        sentences.at(static_cast<size_t>(summary.verdict())).with(findingOf(summary, leadingRow(summary)));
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

Text overview(const Summary& summary) {
    std::map<Verdict, int> counts;
    size_t caveats = 0;
    for (const auto& workload : summary.workloads) {
        if (workload->stopReason)
            ++counts[workload->verdict];
        caveats += workload->allCaveats().size();
    }
    std::vector<Text> tallies;
    tallies.reserve(counts.size());
    for (const auto& [verdict, count] : counts)
        tallies.push_back(Text::tr("%1 %2").with(count, verdictName(verdict)));
    const Text workloads = summary.workloads.size() > 1 && !tallies.empty()
                               ? Text::tr("Workloads: %1").with(Text::join(tallies, ", "))
                               : Text();
    const Text caveatCount = caveats == 0   ? Text()
                             : caveats == 1 ? Text::tr("1 caveat")
                                            : Text::tr("%1 caveats").with(caveats);
    return Text::join({lineupText(summary), workloads, casesText(summary), outputsText(summary),
                       geometricMeanText(summary), caveatCount},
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

Text differenceName(const ArmDifference& difference) {
    QStringList values;
    for (const auto& [arm, side] : difference.sides)
        values << (side.value.isEmpty() ? "–" : side.value);
    values.removeDuplicates();
    const std::array<Text, 10> names{
        Text::tr("executable"),
        difference.name,
        Text::tr("arguments"),
        Text::tr("wrapper"),
        Text::tr("working directory"),
        QString('$' + difference.name),
        Text::tr("source tree"),
        difference.name,
        Text::tr("package %1").with(difference.name),
        Text::tr("setting %1 (%2)").with(difference.name, excerpt(values.join(", ")))};
    return names.at(static_cast<size_t>(difference.kind));
}

Text differencesSentence(const Summary& summary) {
    constexpr size_t mostNamed = 8;
    std::map<std::pair<ArmDifference::Kind, QString>, Text> distinct;
    for (const auto& workload : summary.workloads) {
        for (const ArmDifference& difference : workload->differences)
            distinct.try_emplace({difference.kind, difference.name}, differenceName(difference));
    }
    std::vector<Text> names;
    for (const auto& [key, name] : distinct) {
        if (names.size() == mostNamed) {
            names.push_back(Text::tr("and %1 more").with(distinct.size() - mostNamed));
            break;
        }
        names.push_back(name);
    }
    return names.empty() ? Text() : Text::tr("The arms differ in: %1.").with(Text::join(names, ", "));
}

Text stopReasonText(StopReason reason) {
    const std::array texts{Text::tr("it ran the number of pairs that was set"),
                           Text::tr("the verdict was known"),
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
                : Text::tr("A limit of %1 costs about %2 (%3).")
                      .with(formatLimit(cost.limit), pairCount(cost.pairs), formatDuration(cost.seconds)));
    }
    return lines;
}

} // namespace pairbench
