#include "model/report/presented_rows.h"

#include "model/core/glob.h"
#include "model/core/natural_order.h"
#include "model/report/command_times.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/ranking_sentences.h"
#include "model/report/results_table.h"
#include "model/report/row_names.h"
#include "model/report/row_order.h"

namespace pairbench {
namespace {

constexpr size_t mostUnfolded = 8;
constexpr size_t leastInFamily = 3;
constexpr int shownDigits = 3;

// Within a verdict, losses come before gains, and each with the largest first.
std::vector<ResultRow> inOrder(std::vector<ResultRow> rows, RowSort sort, const Lineup& arms) {
    if (sort == RowSort::Plan || (sort == RowSort::Worst && (arms.ranks() || arms.isSweep())))
        return sort == RowSort::Plan ? rows : worstFirst(rows);
    using Key = std::tuple<Verdict, int, double, QString>;
    const auto keyOf = [sort](const ResultRow& row) -> Key {
        const double size = std::log(row.costRatio().value_or(1));
        if (sort == RowSort::Worst && row.verdict() < Verdict::Accepted)
            return {row.verdict(), row.costRatio() ? 1 : 0, -size, {}};
        if (sort == RowSort::Worst)
            return {Verdict::Accepted,
                    row.direction() == Change::Slower ? 0
                    : isNews(row)                     ? 1
                                                      : 2,
                    -std::abs(size),
                    {}};
        const double number = sort == RowSort::Change  ? size
                              : sort == RowSort::Pairs ? row.pairs()
                              : sort == RowSort::Value ? sortValueOf(ResultColumn::Value, row).value_or(0)
                                                       : 0;
        return {{}, 0, -number, sort == RowSort::Name ? naturalKey(row.label()) : QString()};
    };
    std::vector<std::pair<Key, size_t>> keys;
    keys.reserve(rows.size());
    for (const ResultRow& row : rows)
        keys.emplace_back(keyOf(row), keys.size());
    std::ranges::sort(keys);
    std::vector<ResultRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& key : keys)
        sorted.push_back(rows[key.second]);
    return sorted;
}

Text changeInRanking(const ResultRow& row) {
    const Text behind = cellOf(ResultColumn::Behind, row).text;
    const Text standing = row.standing().second;
    return row.place()->beatenBy && !behind.isEmpty() ? behind : Text::join({standing, behind}, ", ");
}

Text changeOf(const ResultRow& row) {
    const Findings reasons = row.reasons();
    if (!reasons.empty() && (row.verdict() == Verdict::Invalid || !row.costRatio()) &&
        reasons.front().code != FindingCode::Regression && !row.place())
        return titleOf(reasons.front());
    if (row.place())
        return changeInRanking(row);
    if (row.metric && row.metric->isNew)
        return Text::tr("new");
    for (const Findings& findings : {reasons, row.caveats()}) {
        if (const auto news = std::ranges::find(findings, FindingCode::Regression, &Finding::code);
            news != findings.end())
            return row.wording().words(news->size);
    }
    return !row.costRatio() ? Text()
           : row.interval() ? Text::tr("%1 (%2)").with(row.changeText(), row.boundsText())
                            : row.changeText();
}

PresentedRow presentFamily(const std::vector<ResultRow>& members, const QString& name) {
    PresentedRow folded = presentRow(members.front());
    folded.name = Text::tr("%1 (%2 cases)").with(name, members.size());
    folded.cases = static_cast<int>(members.size());
    folded.values = {};
    if (!folded.costRatio) {
        folded.change =
            members.front().reasons().empty() ? folded.change : titleOf(members.front().reasons().front());
        return folded;
    }
    Interval range{*folded.costRatio, *folded.costRatio};
    for (const ResultRow& member : members) {
        const double ratio = member.costRatio().value_or(range.low);
        range = {std::min(range.low, ratio), std::max(range.high, ratio)};
        if (folded.interval && member.interval())
            folded.interval = {std::min(folded.interval->low, member.interval()->low),
                               std::max(folded.interval->high, member.interval()->high)};
    }
    const ChangeWording wording = members.front().wording();
    folded.change = members.front().direction() == Change::NotShown
                        ? wording.signedRange(folded.interval.value_or(range))
                        : wording.span(range.low, range.high);
    folded.costRatio.reset();
    return folded;
}

std::vector<PresentedRow> withFamiliesFolded(const std::vector<ResultRow>& rows, const RowNames& names) {
    using Kin = std::tuple<QString, Verdict, Change, bool, Better, std::optional<double>>;
    const auto kinOf = [&](const ResultRow& row) {
        return Kin(names.familyOf(row), row.verdict(), row.direction(), row.costRatio().has_value(),
                   row.wording().better, row.limit());
    };
    std::map<Kin, std::vector<ResultRow>> families;
    for (const ResultRow& row : rows)
        families[kinOf(row)].push_back(row);
    // A few failures are worth a line each.
    const bool foldsRejected =
        std::ranges::count(rows, Verdict::Rejected, &ResultRow::verdict) > int{mostUnfolded};
    std::vector<PresentedRow> shown;
    for (const ResultRow& row : rows) {
        const std::vector<ResultRow>& members = families[kinOf(row)];
        if (members.size() < leastInFamily || (row.verdict() == Verdict::Rejected && !foldsRejected))
            shown.emplace_back(presentRow(row)).name = names.of(row);
        else if (members.front().metric == row.metric && members.front().workload == row.workload &&
                 members.front().arm == row.arm)
            shown.push_back(presentFamily(members, names.familyOf(row)));
    }
    return shown;
}

// Too many rankings to show each arm of: a line for each winner.
std::vector<PresentedRow> winnersOf(const std::vector<ResultRow>& rows, const RowNames& names) {
    std::vector<PresentedRow> shown;
    for (const ResultRow& row : rows) {
        if (row.place() && row.arm != row.metric->ranking->winner())
            continue;
        PresentedRow& line = shown.emplace_back(presentRow(row));
        line.name = names.of(row);
        if (row.place() && row.metric->ranking->lead)
            line.change = leadText(*row.metric, row.workload->arms);
    }
    return shown;
}

// Each command gets a line, the reference too.
void addCommandTimes(const Summary& summary, std::vector<ResultRow>& rows, PresentedRows& table,
                     const RowNames& names) {
    const auto first = std::ranges::find_if(rows, [](const ResultRow& row) { return row.contrast; });
    if (first != rows.end() && !summary.arms.ranks())
        rows.insert(rows.begin(), {first->workload, first->metric, summary.arms.against()});
    table.valueTitles = {Text::tr("runs"), Text::tr("median")};
    for (const ResultRow& row : rows) {
        PresentedRow& line = table.rows.emplace_back(presentRow(row));
        line.name = names.of(row);
        if (!row.contrast && !row.place() && row.metric)
            line = {"•", Verdict::Measured, line.name, line.values};
        if (const CommandTimes times = commandTimes(*row.workload, row.arm); !times.seconds.empty()) {
            line.values[0] = times.seconds.size();
            line.detail = times.describe();
        }
    }
}

void setTitles(const Summary& summary, const std::vector<ResultRow>& rows, PresentedRows& table) {
    const Lineup& arms = summary.arms;
    double confidence = 1;
    for (const ResultRow& row : rows)
        confidence = std::min(confidence, row.interval() ? row.contrast->intervalConfidence : 1);
    const auto titleOfArm = [&](const Arm& arm) -> Text {
        if (const QString& title = arms.titleOf(arm); !title.isEmpty() && title.size() <= 12)
            return title;
        return arm.name().size() > 12 ? excerpt(arm.name(), 12) : armName(arm);
    };
    table.valueTitles = {arms.isSweep() || arms.ranks() ? Text() : titleOfArm(arms.against()),
                         arms.isSweep() || arms.isOpenField() ? Text::tr("median")
                                                              : titleOfArm(arms.subject())};
    table.changeTitle = arms.isSweep() ? Text()
                        : arms.ranks() ? Text::tr("against the best")
                        : confidence < 1
                            ? Text::tr("paired change (%1 sure)").with(formatConfidence(confidence))
                            : Text::tr("paired change");
}

bool mediansDisagree(const ResultRow& row) {
    const std::optional<double> before = row.valueOf(row.workload->reference);
    const std::optional<double> after = row.valueOf(row.arm);
    if (!row.costRatio() || !(before > 0) || !(after > 0))
        return false;
    const double paired = std::log(row.wording().valueRatio(*row.costRatio()));
    return std::abs(std::log(*after / *before) - paired) > 0.015 + std::abs(paired) / 10;
}

} // namespace

bool isNews(const ResultRow& row) {
    // Among thousands of cases a claim takes more than this, but a reader wants to see it.
    const bool seemsChanged = row.interval() && row.costRatio() && row.limit() &&
                              !row.interval()->contains(1) &&
                              std::abs(std::log(*row.costRatio())) > std::abs(std::log(*row.limit()));
    return !row.contrast || row.verdict() < Verdict::Accepted || row.direction() != Change::NotShown ||
           row.contrast->crossesZero || seemsChanged;
}

bool RowFilter::matches(const ResultRow& row) const {
    return caseGlob.isEmpty() || matchesGlob(caseGlob, row.workload->id) ||
           matchesGlob(caseGlob, row.name()) ||
           (row.metric && (matchesGlob(caseGlob, row.metric->key.caseName) ||
                           matchesGlob(caseGlob, row.metric->key.label())));
}

ReportTable PresentedRows::asTable(size_t count) const {
    ReportTable table{{}, {{}, {}, {valueTitles[0], true}, {valueTitles[1], true}, {changeTitle}, {}}};
    for (const PresentedRow& row : rows | std::views::take(count)) {
        const std::optional<Verdict> tone =
            row.tone == Verdict::Measured ? std::nullopt : std::optional(row.tone);
        table.rows.push_back({{row.symbol, {}, tone},
                              {row.name},
                              {row.values[0]},
                              {row.values[1]},
                              {row.change, {}, tone},
                              {row.detail}});
    }
    table.dropEmptyColumns();
    return table;
}

Text PresentedRows::restFrom(size_t index) const {
    std::map<Verdict, int> counts;
    for (; index < rows.size(); ++index)
        counts[rows[index].tone] += rows[index].cases;
    std::vector<Text> parts;
    parts.reserve(counts.size());
    for (const auto& [verdict, count] : counts)
        parts.push_back(Text::tr("%1 %2").with(count, verdictName(verdict)));
    return parts.empty() ? Text() : Text::tr("Not listed: %1").with(Text::join(parts, ", "));
}

PresentedRow presentRow(const ResultRow& row) {
    const bool isPaired = !row.workload->arms.isSweep() && !row.workload->arms.ranks();
    const auto valueOf = [&](const Arm& arm) {
        return row.valueOf(arm) ? row.valueText(arm, shownDigits) : QString();
    };
    PresentedRow shown{row.standing().first,
                       row.verdict(),
                       row.label(),
                       {isPaired ? valueOf(row.workload->reference) : QString(), valueOf(row.arm)},
                       changeOf(row)};
    if (isPaired && row.verdict() != Verdict::Invalid && row.costRatio()) {
        shown.costRatio = row.costRatio();
        shown.interval = row.interval();
        shown.limit = row.limit();
    }
    return shown;
}

PresentedRows presentRows(const Summary& summary, const RowFilter& filter) {
    std::vector<ResultRow> rows = resultRows(summary);
    const RowNames names(summary, rows);
    std::erase_if(rows, [&](const ResultRow& row) { return !filter.matches(row); });
    const bool timesCommands = summary.plan->timesCommands();
    rows = inOrder(std::move(rows), filter.sort.value_or(timesCommands ? RowSort::Plan : RowSort::Worst),
                   summary.arms);
    PresentedRows table;
    setTitles(summary, rows, table);
    const size_t all = rows.size();
    const bool isSmall =
        all <= mostUnfolded ||
        (summary.arms.ranks() && (std::ssize(rows) <= summary.arms.size() || all <= 2 * mostUnfolded));
    if (timesCommands) {
        addCommandTimes(summary, rows, table, names);
    } else if (filter.unfolds() || isSmall || summary.isSweep()) {
        for (const ResultRow& row : rows)
            table.rows.emplace_back(presentRow(row)).name = names.of(row);
    } else if (summary.arms.ranks()) {
        table.rows = winnersOf(rows, names);
        table.changeTitle = Text::tr("lead");
    } else {
        const size_t unchanged = std::erase_if(rows, std::not_fn(isNews));
        table.rows = withFamiliesFolded(rows, names);
        if (unchanged > 0)
            table.unchanged = Text::tr("No change shown, and no failure: %1 of %2").with(unchanged, all);
    }
    table.mediansDisagree = !summary.arms.ranks() &&
                            std::ranges::any_of(rows | std::views::take(2 * mostUnfolded), mediansDisagree);
    return table;
}

} // namespace pairbench
