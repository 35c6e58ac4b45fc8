#include "model/profile/explanation_report.h"

#include "model/core/stored_wording.h"
#include "model/profile/profiler.h"
#include "model/report/arm_wording.h"
#include "model/report/formats.h"
#include "model/sweep/snapshot.h"

#include <ranges>

namespace pairbench {
namespace {

QString amountOf(double value, const Explanation& explanation, double scale) {
    if (explanation.unit == "%")
        return QString::number(value, 'f', 1) + '%';
    if (explanation.unit != "instructions")
        return formatValue(value, explanation.unit, scale, 3);
    const int power = std::clamp(static_cast<int>(std::log10(std::max(value, 1.0)) / 3), 0, 4);
    return QString::number(value / std::pow(1000, power), 'f', power == 0 ? 0 : 2) +
           QStringList{"", " k", " M", " G", " T"}.at(power);
}

QString signedAmountOf(double value, const Explanation& explanation, double scale) {
    return (value < 0 ? "−" : "+") + amountOf(std::abs(value), explanation, scale);
}

Text boundsOf(const CostChange& change, const Explanation& explanation, double scale) {
    return Text::tr("%1 to %2")
        .with(signedAmountOf(change.interval.low, explanation, scale),
              signedAmountOf(change.interval.high, explanation, scale));
}

Text sizeInSentence(double difference, const Explanation& explanation) {
    const QString amount = amountOf(std::abs(difference), explanation, std::abs(difference));
    return explanation.unit == "instructions" ? Text::tr("%1 instructions").with(amount) : amount;
}

Text openingSentence(const Explanation& explanation) {
    using enum Explanation::Answer;
    const CostChange& whole = explanation.whole;
    const Text size = sizeInSentence(whole.difference(), explanation);
    const CostChange* culprit = explanation.culprit();
    if (explanation.answer == Gpu)
        return Text::tr("The difference is spent on the GPU or in waiting for it, which %1 cannot see; nsys "
                        "and rocprofv3 can.")
            .with(explanation.tool);
    if (explanation.answer == Waiting)
        return Text::tr("The difference is spent in waiting, as for a disk, a lock or the network, and not "
                        "in any function's own work.");
    if (explanation.answer == Stalls)
        return Text::tr("The instructions account for little of the difference. It may lie in cache misses, "
                        "which %1 cannot see; perf can.")
            .with(explanation.tool);
    if (!culprit || explanation.answer != Function)
        return whole.standsOut
                   ? Text::tr(
                         "Nothing stands out: the difference of %1 is not shown to lie in any one place.")
                         .with(size)
                   : Text::tr("Nothing stands out: the profiles differ by no more than their noise.");
    const QString name = shortFunctionName(culprit->name);
    const double share = std::min(explanation.shareOf(*culprit).value_or(0),
                                  culprit->interval.contains(whole.difference()) ? 1.0 : INFINITY);
    if (!whole.standsOut || share > 1.005) // others make up for a part, or the whole is too noisy to divide
        return (culprit->difference() > 0 ? Text::tr("%1 more is spent in “%2”.")
                                          : Text::tr("%1 less is spent in “%2”."))
            .with(sizeInSentence(culprit->difference(), explanation), name);
    return (whole.difference() > 0 ? Text::tr("%1% of the extra %2 is in “%3”.")
                                   : Text::tr("%1% of the %2 saved is in “%3”."))
        .with(qRound(share * 100), explanation.unit == "%" ? Text::tr("cost") : size, name);
}

ReportTable rowsTable(const Explanation& explanation, size_t mostRows) {
    const Profiler* profiler = profilerNamed(explanation.tool);
    const bool areKernels = profiler && profiler->sees == Profiler::Sees::Kernels;
    ReportTable table{areKernels ? Text::tr("Kernels, by their difference")
                                 : Text::tr("Functions, by their difference"),
                      {{areKernels ? Text::tr("Kernel") : Text::tr("Function")},
                       {armTitle(explanation.arms.reference), true},
                       {armTitle(explanation.arms.subject), true},
                       {Text::tr("Difference"), true},
                       {Text::tr("Interval"), true},
                       {Text::tr("Share"), true},
                       {Text::tr("Note")}}};
    const double scale = explanation.rows.empty()
                             ? 1
                             : std::max(explanation.rows.front().before, explanation.rows.front().after);
    for (const CostChange& row :
         explanation.rows | std::views::take(std::min(mostRows, explanation.rows.size()))) {
        const std::optional<double> share =
            explanation.whole.standsOut && row.standsOut ? explanation.shareOf(row) : std::nullopt;
        const std::optional<Verdict> tone = row.standsOut ? std::optional(toneOf(row)) : std::nullopt;
        const Text presence = row.before == 0  ? Text::tr("new")
                              : row.after == 0 ? Text::tr("vanished")
                                               : Text();
        table.rows.push_back(
            {{.text = shortFunctionName(row.name), .isCode = true},
             {amountOf(row.before, explanation, scale), row.before},
             {amountOf(row.after, explanation, scale), row.after},
             {signedAmountOf(row.difference(), explanation, scale), row.difference(), tone},
             {boundsOf(row, explanation, scale), row.interval.low},
             share ? ReportCell{QString::number(qRound(*share * 100)).replace('-', u'−') + '%', share}
                   : ReportCell(),
             {Text::join({presence, row.standsOut              ? Text()
                                    : row.interval.contains(0) ? Text::tr("noise")
                                                               : Text::tr("too small")},
                         ", ")}});
    }
    table.dropEmptyColumns();
    return table;
}

} // namespace

Verdict toneOf(const CostChange& change) {
    return !change.standsOut         ? Verdict::Measured
           : change.difference() > 0 ? Verdict::Rejected
                                     : Verdict::Accepted;
}

Text describeChange(const CostChange& change, const Explanation& explanation) {
    const double scale = std::max(change.before, change.after);
    return Text::tr("%1: %2 → %3, %4 (%5)")
        .with(change.name, amountOf(change.before, explanation, scale),
              amountOf(change.after, explanation, scale),
              signedAmountOf(change.difference(), explanation, scale), boundsOf(change, explanation, scale));
}

Report reportOf(const Explanation& explanation, size_t mostRows) {
    CostChange whole = explanation.whole;
    whole.name = caseLabel(explanation.workload, explanation.metric.caseName);
    const Text measure = explanation.unit == "%"              ? Text::tr("shares of the reference's cost")
                         : explanation.unit == "instructions" ? Text::tr("instructions")
                                                              : Text::tr("time");
    Report report{openingSentence(explanation),
                  {describeChange(whole, explanation),
                   Text::tr("%1 measured %2 in %3, which do not count towards the verdict.")
                       .with(explanation.tool, measure, pairCount(explanation.pairs))},
                  {},
                  {rowsTable(explanation, mostRows)}};
    for (const QString& note : explanation.notes)
        report.warnings.push_back(reworded(note));
    return report;
}

} // namespace pairbench
