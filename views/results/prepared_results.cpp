#include "views/results/prepared_results.h"

#include "model/core/natural_order.h"
#include "model/report/finding_wording.h"
#include "model/report/presentation.h"
#include "model/report/results_table.h"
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

} // namespace

QString notesOf(const ResultRow& row) {
    // Until a workload is done, the verdict column already says so.
    Findings reasons = row.reasons();
    std::erase_if(reasons, [](const Finding& reason) { return reason.code == FindingCode::Unfinished; });
    const Text caveats = Text::join(distinctTitles(row.caveats()), ", ");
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

SharedResults prepareResults(const Summary& summary, RowChoice choice, RowOrder order) {
    const auto prepared = std::make_shared<PreparedResults>(summary);

    if (summary.workloads.empty())
        return prepared;
    const std::vector<ResultRow> rows = resultRows(summary, choice);
    for (const ResultRow& row : order == RowOrder::Plan ? rows : worstFirst(rows)) {
        const QString label = row.label();
        prepared->rows.push_back(
            {row, label, QString(label + '\n' + row.verdictText().translated()).toCaseFolded(), row.verdict(),
             sortValueOf(ResultColumn::Reference, row), sortValueOf(ResultColumn::Value, row)});
        prepared->scale.include(row.costRatio(), row.interval(), row.limit());
    }
    rank(prepared->rows, &Row::nameRank, [](const Row& row) { return row.label; });
    rank(prepared->rows, &Row::notesRank, [](const Row& row) { return notesOf(row.row); });
    prepared->leadingLabel = leadingRow(summary).label();
    prepared->headline = (summary.isFinished() ? verdictSymbol(summary.verdict()) + ' ' : QString()) +
                         headline(summary).translated();
    std::vector<Text> lines = contextLines(summary);
    lines.insert(lines.begin(), Text::join({comparedLine(summary), overview(summary)}, " · "));
    prepared->overview = Text::join(lines, "\n").translated();
    return prepared;
}

} // namespace pairbench
