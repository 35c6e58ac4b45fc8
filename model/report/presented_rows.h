#pragma once

#include "model/report/report.h"
#include "model/report/result_rows.h"

namespace pairbench {

enum class RowSort { Worst, Change, Name, Value, Pairs, Plan };
constexpr auto namesOf(RowSort) {
    return std::array{"worst", "change", "name", "value", "pairs", "plan"};
}

/// Any of these lists each row by itself, the unchanged too.
struct RowFilter {
    bool isAll = false;
    QString caseGlob{};
    std::optional<RowSort> sort{};

    bool unfolds() const { return isAll || !caseGlob.isEmpty() || sort; }
    /// By its case, its workload or its whole name.
    bool matches(const ResultRow& row) const;
};

/// One case of one arm, or a family of them.
struct PresentedRow {
    QString symbol;
    Verdict tone = Verdict::Measured;
    Text name;
    std::array<Text, 2> values{};
    Text change{};
    Text detail{}; // for a line below it
    std::optional<double> costRatio{};
    std::optional<Interval> interval{};
    std::optional<double> limit{};
    int cases = 1;
};

struct PresentedRows {
    std::array<Text, 2> valueTitles{};
    Text changeTitle{};
    std::vector<PresentedRow> rows{};
    Text unchanged{};             // stands for those that are not listed
    bool mediansDisagree = false; // with the change in some row

    /// The first rows.
    ReportTable asTable(size_t count) const;
    /// "Not listed: 20 rejected, 17 accepted"
    Text restFrom(size_t index) const;
};

/// The changed and undecided rows, worst first, with families folded. A small campaign shows all.
PresentedRows presentRows(const Summary& summary, const RowFilter& filter);
/// False for a row that passed with no change shown.
bool isNews(const ResultRow& row);
/// One that is not folded, with its whole name.
PresentedRow presentRow(const ResultRow& row);

} // namespace pairbench
