#include "views/results/prepared_results.h"

#include "model/core/natural_order.h"
#include "model/report/finding_wording.h"
#include "model/report/presentation.h"
#include "model/report/results_table.h"
#include "model/report/row_names.h"
#include "model/report/row_order.h"
#include "model/report/sentences.h"

#include <numeric>

namespace pairbench {
namespace {

using Row = PreparedResults::Row;

void rank(std::vector<Row>& rows, int Row::* target, const std::function<QString(const Row&)>& textOf) {
    std::vector<std::pair<QString, size_t>> keys;
    keys.reserve(rows.size());
    for (const Row& row : rows)
        keys.emplace_back(naturalKey(textOf(row)), keys.size());
    std::ranges::sort(keys);
    for (int place = 0; const auto& key : keys)
        rows[key.second].*target = place++;
}

RowKind kindOf(const ResultRow& row, Verdict verdict) {
    const Change direction = row.direction();
    return verdict == Verdict::Invalid && !row.isPending()  ? RowKind::Failed
           : direction == Change::Slower                    ? RowKind::Slower
           : verdict == Verdict::Rejected                   ? RowKind::Failed
           : verdict < Verdict::Accepted || row.isPending() ? RowKind::Undecided
           : direction == Change::Faster                    ? RowKind::Faster
                                                            : RowKind::Same;
}

void formGroups(PreparedResults& results, const RowNames& names) {
    constexpr size_t leastInGroup = 3;
    std::map<std::pair<RowKind, QString>, std::vector<size_t>> families;
    for (size_t index = 0; const Row& row : results.rows)
        families[{row.kind, isNews(row.row) ? names.familyOf(row.row) : QString()}].push_back(index++);
    for (auto& [kin, members] : families) {
        const auto& [kind, family] = kin;
        if (members.size() < leastInGroup)
            continue;
        const auto ratioOf = [&](size_t index) { return results.rows[index].row.costRatio().value_or(1); };
        const auto [least, most] = std::ranges::minmax(members | std::views::transform(ratioOf));
        const bool hasChanged = kind == RowKind::Slower || kind == RowKind::Faster;
        const ChangeWording wording = results.rows[members.front()].row.wording();
        for (const size_t index : members)
            results.rows[index].group = static_cast<int>(results.groups.size());
        results.groups.push_back({(family.isEmpty() ? Text::tr("%1 with no change shown").with(members.size())
                                                    : Text::tr("%1 (%2 cases)").with(family, members.size()))
                                      .translated(),
                                  (hasChanged         ? wording.span(least, most)
                                   : family.isEmpty() ? Text()
                                                      : wording.signedRange({least, most}))
                                      .translated(),
                                  kind < RowKind::Faster || members.size() == results.rows.size(), members});
    }
}

QString overviewOf(const Summary& summary) {
    constexpr size_t mostNotes = 2;
    std::vector<Text> lines = contextLines(summary);
    lines.insert(lines.begin(), Text::join({comparedLine(summary), overview(summary)}, " · "));
    std::vector<Note> notes = presentNotes(summary, {});
    std::erase_if(notes, [](const Note& note) { return note.tone != Verdict::Measured; });
    for (const Note& note : notes | std::views::take(mostNotes))
        lines.emplace_back(note.symbol + ' ' + excerpt(note.text.translated(), 130));
    return Text::join(lines, "\n").translated();
}

} // namespace

Findings ownCaveatsOf(const ResultRow& row) {
    Findings caveats = row.caveats();
    if (row.metric && !row.metric->key.caseName.isEmpty())
        std::erase_if(caveats, [](const Finding& caveat) { return !caveat.metric; });
    return caveats;
}

QString notesOf(const ResultRow& row) {
    // Until a workload is done, the verdict column already says so.
    Findings reasons = row.reasons();
    std::erase_if(reasons, [](const Finding& reason) { return reason.code == FindingCode::Unfinished; });
    const Text caveats = Text::join(distinctTitles(ownCaveatsOf(row)), ", ");
    return Text::join({Text::join(distinctTitles(reasons), ", "),
                       caveats.isEmpty() ? caveats : Text::join({QString("⚠"), caveats}, " ")},
                      " · ")
        .translated();
}

bool isSmall(const Summary& summary) {
    size_t metrics = 0;
    for (const auto& workload : summary.workloads)
        metrics += workload->metrics.size() + 1;
    return metrics < 1000;
}

SharedResults prepareResults(const Summary& summary, RowChoice choice) {
    constexpr size_t mostUngrouped = 12;
    const auto prepared = std::make_shared<PreparedResults>(summary);

    if (summary.workloads.empty())
        return prepared;
    const std::vector<ResultRow> rows = resultRows(summary, choice);
    const RowNames names(summary, rows);
    for (const ResultRow& row :
         summary.isFinished() || rows.size() > mostUngrouped ? worstFirst(rows) : rows) {
        const QString label = row.label();
        const QString name = summary.arms.isOpenField() ? row.name() : names.of(row);
        const Verdict verdict = row.verdict();
        prepared->rows.push_back(
            {row, label, name,
             QString(label + '\n' + name + '\n' + row.verdictText().translated()).toCaseFolded(), verdict,
             kindOf(row, verdict), sortValueOf(ResultColumn::Reference, row),
             sortValueOf(ResultColumn::Value, row)});
        ++prepared->counts.at(static_cast<size_t>(prepared->rows.back().kind));
        prepared->scale.include(row.costRatio(), row.interval(), row.limit());
    }
    if (rows.size() > mostUngrouped && !summary.arms.ranks() && !summary.isSweep()) {
        std::ranges::stable_sort(prepared->rows, {}, &Row::kind);
        formGroups(*prepared, names);
    }
    rank(prepared->rows, &Row::nameRank, [](const Row& row) { return row.label; });
    rank(prepared->rows, &Row::notesRank, [](const Row& row) { return notesOf(row.row); });
    prepared->leadingLabel = leadingRow(summary).label();
    prepared->headline = (summary.isFinished() ? verdictSymbol(summary.verdict()) + ' ' : QString()) +
                         headline(summary).translated();
    prepared->overview = overviewOf(summary);
    return prepared;
}

} // namespace pairbench
