#include "model/inquiry/bisect_report.h"

#include "model/core/stored_wording.h"
#include "model/report/change_wording.h"
#include "model/report/formats.h"

namespace pairbench {

namespace {

using Answer = BisectStep::Answer;

Text purposeName(BisectStep::Purpose purpose) {
    return std::array{Text::tr("the ends"), Text::tr("search"), Text::tr("second look"),
                      Text::tr("confirmation")}
        .at(static_cast<size_t>(purpose));
}

Text answerName(const BisectStep& step) {
    return std::array{Text::tr("… measuring"),
                      step.seeksGain ? Text::tr("• not fast") : Text::tr("✔ not slow"),
                      step.seeksGain ? Text::tr("★ fast") : Text::tr("✘ slow"), Text::tr("– skipped"),
                      Text::tr("? undecided")}
        .at(static_cast<size_t>(step.answer));
}

Text sizeOf(const BisectStep& step) {
    if (!step.costRatio)
        return reworded(step.note);
    const ChangeWording wording{step.better};
    const QString change = wording.signedChange(*step.costRatio);
    return step.interval ? Text::tr("%1 (%2)").with(change, wording.signedRange(*step.interval)) : change;
}

Text headlineOf(const Bisection& bisection) {
    using enum Bisection::Result;
    const std::vector<Commit>& range = bisection.range;
    const bool isGain = bisection.seeksGain;
    const Text first = isGain ? Text::tr("The first fast commit") : Text::tr("The first slow commit");
    if (bisection.result == Found)
        return Text::tr("%1 is %2").with(first, range.front().label());
    if (bisection.result == Range)
        return Text::tr("%1 is one of the %2 commits from %3 to %4; all but the last could not be measured.")
            .with(first, range.size(), range.front().hash.left(10), range.back().hash.left(10));
    if (bisection.result == Unconfirmed)
        return Text::tr(
                   "No single commit could be confirmed. The change lies in the %1 commits from %2 to %3.")
            .with(range.size(), range.front().hash.left(10), range.back().hash.left(10));
    if (bisection.result == Declined)
        return (isGain ? Text::tr("Nothing to bisect: %1 is not shown to be faster than %2.")
                       : Text::tr("Nothing to bisect: %1 is not shown to be slower than %2."))
            .with(bisection.bad.hash.left(10), bisection.good.hash.left(10));
    return Text::tr("Bisecting from %1 to %2")
        .with(bisection.good.hash.left(10), bisection.bad.hash.left(10));
}

ReportTable stepsOf(const Bisection& bisection) {
    ReportTable table{Text::tr("Steps"),
                      {{Text::tr("Step"), true},
                       {Text::tr("Purpose")},
                       {Text::tr("Commit")},
                       {Text::tr("Against")},
                       {Text::tr("Answer")},
                       {Text::tr("Pairs"), true},
                       {Text::tr("Change")}}};
    for (const BisectStep& step : bisection.steps) {
        const size_t number = table.rows.size() + 1;
        const std::optional<Verdict> tone =
            step.answer == Answer::Bad ? (step.seeksGain ? Verdict::Accepted : Verdict::Rejected)
            : step.answer == Answer::Good && !step.seeksGain ? std::optional(Verdict::Accepted)
                                                             : std::nullopt;
        table.rows.push_back({{number, static_cast<double>(number)},
                              {purposeName(step.purpose)},
                              {step.commit.label()},
                              {step.baseline.hash.left(10)},
                              {answerName(step), {}, tone},
                              step.pairs > 0 ? ReportCell{step.pairs, step.pairs} : ReportCell(),
                              {sizeOf(step), step.costRatio}});
    }
    return table;
}

} // namespace

Text describeStep(const BisectStep& step) {
    return Text::join({purposeName(step.purpose), step.commit.label(), answerName(step), sizeOf(step)},
                      " · ");
}

Report reportOf(const Bisection& bisection) {
    Report report{headlineOf(bisection), {}, {}, {stepsOf(bisection)}};
    if (bisection.steps.empty() || bisection.steps.front().answer == Answer::Pending)
        return report;
    const BisectStep& ends = bisection.steps.front();
    report.lines.push_back(
        Text::tr("Between the ends, %1: %2.")
            .with(Text::join({ends.workload, ends.metric ? ends.metric->label() : QString()}, " "),
                  sizeOf(ends)));
    if (bisection.result == Bisection::Result::Declined && ends.costRatio)
        report.lines.push_back(
            ends.size() < 0.97
                ? Text::tr("It changed the other way. To follow that, use --find %1.")
                      .with(QString(bisection.seeksGain ? "slower" : "faster"))
                : Text::tr("To look for a smaller change, lower the plan's limit or raise max_pairs."));
    if (bisection.confirmation)
        report.lines.push_back(
            Text::tr("Against its parent: %1.").with(sizeOf(bisection.steps[*bisection.confirmation])));
    if (bisection.confirmation && !ends.costRatio && bisection.steps[*bisection.confirmation].costRatio)
        report.warnings.push_back(Text::tr(
            "This commit does not time out, so it does not explain the bad end. Bisect again from here."));
    if (const std::optional<Bisection::Share> share = bisection.explains()) {
        report.lines.push_back(
            Text::tr("That is %1% of the change between the ends (%2% to %3%).")
                .with(qRound(share->estimate * 100), static_cast<int>(share->interval.low * 100),
                      static_cast<int>(std::min(std::ceil(share->interval.high * 100), 1e6))));
        if (share->estimate < 0.6 || share->interval.high < 0.9)
            report.warnings.push_back(
                Text::tr("Other commits may add to it. Bisect the parts before and after this one."));
    }
    if (bisection.confirmation && bisection.result == Bisection::Result::Found)
        report.lines.push_back(
            Text::tr("To find the function: %1")
                .with(QString("pairbench explain " + bisection.steps[*bisection.confirmation].campaign)));
    report.lines.push_back(Text::tr("Runs used: %1.").with(bisection.runs()));
    return report;
}

} // namespace pairbench
