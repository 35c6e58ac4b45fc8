#include "model/report/command_times.h"

#include "model/report/formats.h"
#include "model/statistics/descriptive.h"

#include <cmath>

namespace pairbench {

double CommandTimes::mean() const {
    return pairbench::mean(seconds);
}

double CommandTimes::median() const {
    return pairbench::median(seconds);
}

std::optional<double> CommandTimes::spread() const {
    return seconds.size() < 2
               ? std::nullopt
               : std::optional(std::sqrt(sumOfSquares(seconds) / static_cast<double>(seconds.size() - 1)));
}

Text CommandTimes::describe() const {
    const double scale = mean() < 1 ? 1000 : 1;
    const double size = mean() * scale;
    const auto number = [&](double value) {
        return QString::number(value * scale, 'f', size < 10 ? 3 : size < 100 ? 2 : 1);
    };
    const double peak = peakBytes.empty() ? 0 : std::ranges::max(peakBytes);
    return Text::tr("mean %1 %2 (%3 to %4) · user %5, system %6 · %7")
        .with(number(mean()) + (spread() ? " ± " + number(*spread()) : QString()),
              QString(scale > 1 ? "ms" : "s"), number(std::ranges::min(seconds)),
              number(std::ranges::max(seconds)), number(userSeconds), number(systemSeconds),
              formatValue(peak, "bytes", peak, 3));
}

CommandTimes commandTimes(const WorkloadResult& workload, const Arm& arm) {
    const auto valuesOf = [&](const QString& name, double divisor) {
        std::vector<double> values;
        const auto metric = std::ranges::find(workload.metrics, MetricKey{{}, name}, &MetricResult::key);
        for (size_t round = 0; metric != workload.metrics.end() && round < metric->values[arm].size();
             ++round) {
            if (const std::optional<double>& value = metric->values[arm][round])
                values.push_back(*value / divisor);
        }
        return values;
    };
    const auto meanOf = [&](const QString& name) {
        const std::vector<double> values = valuesOf(name, 1000);
        return values.empty() ? 0 : mean(values);
    };
    return {valuesOf(resourceMetrics::wall, 1000), valuesOf(resourceMetrics::peakMemory, 1),
            meanOf(resourceMetrics::user), meanOf(resourceMetrics::system)};
}

} // namespace pairbench
