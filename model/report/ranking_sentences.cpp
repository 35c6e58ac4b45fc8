#include "model/report/ranking_sentences.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"

namespace pairbench {
std::vector<ResultRow> rankedRows(const Summary& summary) {
    std::vector<ResultRow> rows;
    for (const auto& workload : summary.workloads) {
        for (const MetricResult& metric : workload->metrics) {
            if (metric.ranking && workload->stopReason)
                rows.push_back({workload.get(), &metric, metric.ranking->winner()});
        }
    }
    return rows;
}

namespace {

// Whether the campaign measures one thing only, which a sentence then need not name.
bool isAlone(const Summary& summary) {
    return summary.workloads.size() == 1 &&
           std::ranges::count_if(summary.workloads.front()->metrics, &MetricResult::isHeadline) == 1;
}

Text listOf(const Lineup& arms, const QStringList& names) {
    constexpr qsizetype mostNamed = 5;
    std::vector<Text> parts;
    for (const QString& name : names.mid(0, mostNamed))
        parts.push_back(armInSentence(arms, Arm(name)));
    return Text::join({Text::join(parts, ", "), names.size() > mostNamed
                                                    ? Text::tr("and %1 more").with(names.size() - mostNamed)
                                                    : Text()},
                      " ");
}

} // namespace

Text leadText(const MetricResult& metric, const Lineup& arms) {
    const std::optional<Ranking::Lead>& lead = metric.ranking->lead;
    const ChangeWording wording = ChangeWording::of(metric);
    return lead ? Text::tr("%1 than %2 (%3)")
                      .with(wording.words(lead->costRatio), armInSentence(arms, lead->over),
                            wording.bounds(lead->costRatio, lead->interval))
                : Text();
}

Text rankingSentence(const MetricResult& metric, const Lineup& arms) {
    const Ranking& ranking = *metric.ranking;
    const QStringList contenders = ranking.contenders();
    if (ranking.isSettled && contenders.size() == std::ssize(ranking.places))
        return Text::tr("%1 tie for best: they are within %2 of each other.")
            .with(listOf(arms, contenders), formatSize(ranking.tieLimit));
    const Text claim = Text::join({(ranking.isSettled ? Text::tr("%1 is best") : Text::tr("%1 leads so far"))
                                       .with(armInSentence(arms, ranking.winner())),
                                   leadText(metric, arms)},
                                  ": ");
    return contenders.size() == 1
               ? Text::tr("%1.").with(claim)
               : Text::tr("%1; %2 cannot be told from it.").with(claim, listOf(arms, contenders.mid(1)));
}

Text bestSentence(const Summary& summary) {
    const std::vector<ResultRow> rows = rankedRows(summary);
    if (rows.size() < 2)
        return rows.empty() ? Text()
                            : Text::join({isAlone(summary) ? QString() : rows.front().name(),
                                          rankingSentence(*rows.front().metric, summary.arms)},
                                         ": ");
    const auto open =
        std::ranges::count_if(rows, [](const ResultRow& row) { return !row.metric->ranking->isSettled; });
    if (open > 0)
        return Text::tr("no arm is shown to be best in %1 of %2 rankings.").with(open, rows.size());
    PerArm<std::pair<size_t, size_t>> counts; // among the best, and alone there
    for (const ResultRow& row : rows) {
        for (const QStringList names = row.metric->ranking->contenders(); const QString& name : names) {
            ++counts[Arm(name)].first;
            counts[Arm(name)].second += names.size() == 1 ? 1 : 0;
        }
    }
    const Arm top = std::ranges::max(summary.arms.all(), {}, [&](const Arm& arm) { return counts[arm]; });
    const auto [among, alone] = counts[top];
    if (among < rows.size())
        return Text::tr("no arm is best everywhere; %1 is best, or tied for it, in %2 of %3 rankings.")
            .with(top.name(), among, rows.size());
    return (alone == among ? Text::tr("%1 is best in each of %2 rankings.")
                           : Text::tr("%1 is best, or tied for it, in each of %2 rankings."))
        .with(top.name(), rows.size());
}

std::vector<Text> rankingLines(const Summary& summary) {
    constexpr size_t mostLines = 3; // the table has the rest
    std::vector<ResultRow> rows = rankedRows(summary);
    std::ranges::stable_partition(rows, [](const ResultRow& row) { return !row.metric->ranking->isSettled; });
    const bool isInHeadline =
        rows.size() == 1 && summary.isFinished() && summary.verdict() > Verdict::Invalid;
    std::vector<Text> lines;
    for (size_t index = 0; !isInHeadline && index < std::min(rows.size(), mostLines); ++index)
        lines.push_back(
            Text::join({rows[index].name(), rankingSentence(*rows[index].metric, summary.arms)}, ": "));
    if (rows.size() > mostLines)
        lines.push_back(Text::tr("and %1 more").with(rows.size() - mostLines));
    return lines;
}

} // namespace pairbench
