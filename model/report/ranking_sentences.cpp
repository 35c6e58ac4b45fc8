#include "model/report/ranking_sentences.h"

#include "model/core/units.h"
#include "model/report/formats.h"

namespace pairbench {
namespace {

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

// Whether the campaign measures one thing only, which a sentence then need not name.
bool isAlone(const Summary& summary) {
    return summary.workloads.size() == 1 &&
           std::ranges::count_if(summary.workloads.front()->metrics, &MetricResult::isHeadline) == 1;
}

Text leadText(const MetricResult& metric, const Ranking::Lead& lead) {
    const double least = 1 / lead.interval.high;
    // Enough digits to tell the least from no lead. The ends are rounded outwards.
    const int digits = least >= 2 ? 1 : least >= 1.01 ? 2 : 3;
    const double scale = std::pow(10, digits);
    const auto text = [&](double scaled) { return QString::number(scaled / scale, 'f', digits); };
    return (isTimeUnit(metric.unit) || isRateUnit(metric.unit) ? Text::tr("%1× faster than %2 (%3 to %4)")
                                                               : Text::tr("%1× better than %2 (%3 to %4)"))
        .with(text(std::round(scale / lead.costRatio)), lead.over.name(),
              text(std::floor(scale * least + 1e-6)), text(std::ceil(scale / lead.interval.low - 1e-6)));
}

} // namespace

Text rankingSentence(const MetricResult& metric) {
    const Ranking& ranking = *metric.ranking;
    const QStringList contenders = ranking.contenders();
    const QString& winner = ranking.winner().name();
    if (ranking.isSettled && contenders.size() == std::ssize(ranking.places))
        return Text::tr("%1 tie for best: they are within %2 of each other.")
            .with(contenders.join(", "), formatSize(ranking.tieLimit));
    const Text claim =
        Text::join({(ranking.isSettled ? Text::tr("%1 is best") : Text::tr("%1 leads so far")).with(winner),
                    ranking.lead ? leadText(metric, *ranking.lead) : Text()},
                   ": ");
    return contenders.size() == 1
               ? Text::tr("%1.").with(claim)
               : Text::tr("%1; %2 cannot be told from it.").with(claim, contenders.mid(1).join(", "));
}

Text bestSentence(const Summary& summary) {
    const std::vector<ResultRow> rows = rankedRows(summary);
    if (rows.size() < 2)
        return rows.empty() ? Text()
                            : Text::join({isAlone(summary) ? QString() : rows.front().name(),
                                          rankingSentence(*rows.front().metric)},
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
    constexpr size_t mostLines = 12; // the table has the rest
    std::vector<ResultRow> rows = rankedRows(summary);
    std::ranges::stable_partition(rows, [](const ResultRow& row) { return !row.metric->ranking->isSettled; });
    const bool isInHeadline =
        rows.size() == 1 && summary.isFinished() && summary.verdict() > Verdict::Invalid;
    std::vector<Text> lines;
    for (size_t index = 0; !isInHeadline && index < std::min(rows.size(), mostLines); ++index)
        lines.push_back(Text::join({rows[index].name(), rankingSentence(*rows[index].metric)}, ": "));
    if (rows.size() > mostLines)
        lines.push_back(Text::tr("and %1 more").with(rows.size() - mostLines));
    return lines;
}

} // namespace pairbench
