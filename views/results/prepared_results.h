#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// In the order in which rows are listed.
enum class RowKind { Failed, Slower, Undecided, Faster, Same };
constexpr size_t rowKinds = 5;

/// All that a table needs of a summary and that takes long for many rows. It can be made on any thread.
struct PreparedResults {
    struct Row {
        ResultRow row;
        QString label;
        QString name;     // without what all rows share
        QString searched; // the label and the verdict, in folded case
        Verdict verdict = Verdict::Measured;
        RowKind kind = RowKind::Same;
        // Sort keys that are slow to get.
        std::optional<double> referenceValue{};
        std::optional<double> value{};
        int nameRank = 0;
        int notesRank = 0;
        int group = -1;
    };
    /// Rows of one family and one kind, or all that are unchanged.
    struct Group {
        QString name;
        QString change{};
        bool startsOpen = false;
        std::vector<size_t> members{};
    };

    Summary summary; // the rows point into it
    std::vector<Row> rows{};
    std::vector<Group> groups{};
    std::array<int, rowKinds> counts{};
    QString leadingLabel{};
    QString headline{};
    QString overview{};
    IntervalScale scale{}; // which all rows share
};
using SharedResults = std::shared_ptr<const PreparedResults>;

SharedResults prepareResults(const Summary& summary, RowChoice choice);
/// Whether preparing it is quick enough for the window's own thread.
bool isSmall(const Summary& summary);
/// Without those that a suite's workload gives to all its cases; the banner has them.
Findings ownCaveatsOf(const ResultRow& row);
/// The names of a row's reasons and caveats.
QString notesOf(const ResultRow& row);

} // namespace pairbench
