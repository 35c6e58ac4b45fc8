#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

enum class RowOrder { Plan, WorstFirst };

/// All that a table needs of a summary and that takes long for many rows. It can be made on any thread.
struct PreparedResults {
    struct Row {
        ResultRow row;
        QString label;
        QString searched; // the label and the verdict, in folded case
        Verdict verdict = Verdict::Measured;
        // Sort keys that are slow to get.
        std::optional<double> referenceValue{};
        std::optional<double> value{};
        int nameRank = 0;
        int notesRank = 0;
    };

    Summary summary; // the rows point into it
    std::vector<Row> rows{};
    QString leadingLabel{};
    QString headline{};
    QString overview{};
    IntervalScale scale{}; // which all rows share
};

using SharedResults = std::shared_ptr<const PreparedResults>;
SharedResults prepareResults(const Summary& summary, RowChoice choice, RowOrder order);

/// Whether preparing it is quick enough for the window's own thread.
bool isSmall(const Summary& summary);

/// The names of a row's reasons and caveats.
QString notesOf(const ResultRow& row);

} // namespace pairbench
