#include "model/report/result_rows.h"

#include "model/report/formats.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

const QString dash = QStringLiteral("–");

Findings joined(Findings first, const Findings& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace

QString ResultRow::label() const {
    return metric ? rowLabel(*workload, *metric) : workload->id;
}

Verdict ResultRow::verdict() const {
    if (!metric || isPending())
        return workload->verdict;
    return std::min(metric->verdict, metric->isHeadline() ? verdictOf(workload->reasons) : Verdict::Measured);
}

Findings ResultRow::reasons() const {
    return !metric                ? workload->reasons
           : metric->isHeadline() ? joined(workload->reasons, metric->reasons)
                                  : Findings();
}

Findings ResultRow::caveats() const {
    return !metric                ? workload->caveats
           : metric->isHeadline() ? joined(workload->caveats, metric->caveats)
                                  : Findings();
}

std::optional<double> ResultRow::limit() const {
    return metric && metric->gate.decides() ? std::optional(metric->gate.limit) : std::nullopt;
}

QString ResultRow::valueText(Arm arm) const {
    if (!metric || !metric->median[arm])
        return dash;
    const double value = *metric->median[arm];
    return formatValue(value, metric->unit, metric->median[Arm::Baseline].value_or(value));
}

QString ResultRow::ratioText() const {
    return costRatio() ? formatRatio(*costRatio()) : dash;
}

QString ResultRow::changeText() const {
    return costRatio() ? formatChange(*costRatio()) : dash;
}

QString ResultRow::limitText() const {
    return limit() ? formatLimit(*limit()) : dash;
}

Text ResultRow::intervalText() const {
    return interval() ? formatInterval(*interval()) : dash;
}

Text ResultRow::verdictText() const {
    if (isPending() && verdict() == Verdict::Inconclusive)
        return Text::join({QString("…"), Text::tr("pending")}, " ");
    return Text::join({verdictSymbol(verdict()), verdictName(verdict())}, " ");
}

std::vector<ResultRow> resultRows(const Summary& summary, RowChoice choice) {
    std::vector<ResultRow> rows;
    for (const auto& workload : summary.workloads) {
        if (workload->metrics.empty() || !workload->metrics.front().isHeadline())
            rows.push_back({workload.get()});
        for (const MetricResult& metric : workload->metrics) {
            if (metric.isHeadline() || choice == RowChoice::All)
                rows.push_back({workload.get(), &metric});
        }
    }
    return rows;
}

std::vector<std::optional<double>> chartedRatios(const MetricResult& metric) {
    std::vector<std::optional<double>> ratios = metric.pairedRatios;
    const double median = metric.median[Arm::Current].value_or(0);
    for (const std::optional<double>& value : metric.values[Arm::Current])
        ratios.push_back(value && median > 0 ? std::optional(*value / median) : std::nullopt);
    return ratios;
}

Text verdictName(Verdict verdict) {
    const std::array names{Text::tr("rejected"), Text::tr("invalid"), Text::tr("inconclusive"),
                           Text::tr("accepted"), Text::tr("measured")};
    return names.at(static_cast<size_t>(verdict));
}

QString verdictSymbol(Verdict verdict) {
    return QString("✘!?✔•").at(static_cast<int>(verdict));
}

} // namespace pairbench
