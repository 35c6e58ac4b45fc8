#include "model/report/row_order.h"

namespace pairbench {
namespace {

double sweepProminence(const ResultRow& row) {
    const Findings reasons = row.reasons();
    return !reasons.empty() ? 100 + reasons.front().size
                            : baselineNews(row).value_or(Finding{.size = -1}).size;
}

// How much a row deserves the headline, among rows of one verdict.
double prominence(const ResultRow& row) {
    if (row.workload->arms.isSweep() && row.valueOf(row.arm))
        return sweepProminence(row);
    if (row.workload->arms.ranks()) // its rows stay in the order of their ranks
        return row.workload->reasons.empty() || row.reasons().empty() ? 0 : 100;
    if (!row.costRatio() || !row.reasons().empty())
        return row.costRatio() && row.limit() ? *row.costRatio() / *row.limit() + 100
               : row.reasons().empty()        ? -1
                                              : 100;
    if (row.metric->noise)
        return row.metric->noise->noise;
    if (row.metric->gate.role == Role::Primary)
        return 50 - std::min(*row.costRatio(), 10.0);
    return row.limit() ? *row.costRatio() / *row.limit()
                       : std::min(std::abs(std::log(*row.costRatio())), 10.0);
}

// The rows of one ranking stay together.
Verdict verdictForOrder(const ResultRow& row) {
    return row.place()                                            ? row.metric->verdict
           : row.hasDroppedOut() && row.workload->reasons.empty() ? Verdict::Measured
                                                                  : row.verdict();
}

} // namespace

std::optional<Finding> baselineNews(const ResultRow& row) {
    for (const Finding& caveat : row.caveats()) {
        if (caveat.code == FindingCode::Regression || caveat.code == FindingCode::PinGone ||
            caveat.code == FindingCode::NoPin)
            return caveat;
    }
    return std::nullopt;
}

ResultRow leadingRow(const Summary& summary) {
    return std::ranges::min(resultRows(summary), {}, [](const ResultRow& row) {
        return std::pair(verdictForOrder(row), -prominence(row));
    });
}

std::vector<ResultRow> worstFirst(const std::vector<ResultRow>& rows) {
    std::vector<std::tuple<Verdict, double, size_t>> order;
    order.reserve(rows.size());
    for (const ResultRow& row : rows)
        order.emplace_back(verdictForOrder(row),
                           row.metric && !row.metric->isHeadline() ? INFINITY : -prominence(row),
                           order.size());
    std::ranges::sort(order);
    std::vector<ResultRow> sorted;
    sorted.reserve(rows.size());
    for (const auto& place : order)
        sorted.push_back(rows[std::get<2>(place)]);
    return sorted;
}

} // namespace pairbench
