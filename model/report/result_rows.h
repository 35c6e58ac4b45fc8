#pragma once

#include "model/core/text.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// A line of the results table, in the window and in the terminal. It points into a Summary.
struct ResultRow {
    const WorkloadResult* workload = nullptr;
    const MetricResult* metric = nullptr; // null while the workload has no counted pair

    QString label() const;
    /// The metric's verdict, unless something about the whole workload overrules it.
    Verdict verdict() const;
    bool isPending() const { return !workload->stopReason; }
    Findings reasons() const;
    Findings caveats() const;

    std::optional<double> costRatio() const { return metric ? metric->costRatio : std::nullopt; }
    std::optional<Interval> interval() const { return metric ? metric->interval : std::nullopt; }
    std::optional<double> limit() const;

    // Cells; a dash where there is no number.
    QString valueText(Arm arm) const;
    QString ratioText() const;
    QString changeText() const;
    QString limitText() const;
    Text intervalText() const;
    /// A symbol and a word, so that colour is never the only sign.
    Text verdictText() const;
};

enum class RowChoice { Headline, All };

std::vector<ResultRow> resultRows(const Summary& summary, RowChoice choice = RowChoice::Headline);

/// Each pair's ratio; in a sweep, each run's value over the median.
std::vector<std::optional<double>> chartedRatios(const MetricResult& metric);

Text verdictName(Verdict verdict);
QString verdictSymbol(Verdict verdict);

} // namespace pairbench
