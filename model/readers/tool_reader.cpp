#include "model/readers/tool_reader.h"

#include "model/formats/tool_output.h"
#include "model/readers/printed_step.h"

namespace pairbench {

namespace {

bool givesDirection(const MetricEntry& entry) {
    return entry.isCounter || (entry.definesMetric() && entry.isDirected);
}

// Before the samples are thinned, which would lose the tail.
Result<void> applyStatistics(const Workload& workload, ToolResults& results) {
    if (std::ranges::none_of(workload.metrics,
                             [](const MetricEntry& entry) { return entry.statistic.has_value(); }))
        return {};
    for (ToolCase& known : results.cases) {
        for (ToolValue& value : known.values) {
            const MetricKey key{known.name, results.metrics[value.metric].name};
            const auto entry = std::ranges::find_if(workload.metrics, [&](const MetricEntry& one) {
                return one.statistic && one.matches(key, &value == &known.values.front());
            });
            if (entry == workload.metrics.end())
                continue;
            const std::span<const double> samples = value.allSamples();
            if (samples.size() < 2)
                return failure(
                    Text::tr("“statistic” needs the samples of %1, but the output has only one value; "
                             "have the tool print its repetitions")
                        .with(key.label()));
            value.value = entry->statistic->of({samples.begin(), samples.end()});
        }
    }
    return {};
}

} // namespace

std::vector<Measurement> measurementsOf(const ToolResults& results) {
    std::vector<Measurement> measurements;
    for (const ToolCase& known : results.cases) {
        for (const ToolValue& value : known.values) {
            const ToolMetric& metric = results.metrics[value.metric];
            measurements.push_back({{known.name, metric.name},
                                    value.value,
                                    metric.unit,
                                    metric.better,
                                    &value == &known.values.front(),
                                    {},
                                    thinned(value.samples),
                                    metric.hasDirection});
        }
    }
    return measurements;
}

Result<Reading> readToolRun(const ReaderInput& input, const Workload& workload) {
    ToolInput text{{input.text.begin(), input.text.end()}, input.path, workload.unit};
    text.table = workload.table;
    for (const MetricEntry& entry : workload.metrics) {
        text.gatesErrors =
            text.gatesErrors || (entry.name == errorsMetric && (entry.max || entry.gate.decides()));
        if (givesDirection(entry) && !text.counters.contains(entry.name))
            text.counters << entry.name;
    }
    Result<ToolResults> results = readToolOutput(workload.readerName, text);
    PAIRBENCH_TRY(results);
    if (results->cases.empty() && (!input.isPartial || results->omissions.front().caseName.isEmpty()))
        return failure(describeOmission(results->omissions.front()));
    PAIRBENCH_TRY(applyStatistics(workload, *results));
    Reading reading{.measurements = measurementsOf(*results), .omissions = results->omissions};
    reading.scalesUnits = results->format->scalesUnits;
    if (results->format->withoutSettings || results->format->filter || results->format->runsForATime)
        reading.format = results->format->name;
    PrintedNumbers printed(input.text);
    for (Measurement& measurement : reading.measurements) {
        // A mean of several is no finer than they are.
        noteStep(measurement, printed.finestStep(measurement.samples.empty() ? *measurement.value
                                                                             : measurement.samples.front()));
        const auto entry = std::ranges::find_if(workload.metrics, [&](const MetricEntry& known) {
            return givesDirection(known) && known.name == measurement.key.name;
        });
        if (entry == workload.metrics.end())
            continue;
        measurement.better = entry->better;
        measurement.hasDirection = true;
        measurement.unit = measurement.unit.isEmpty() ? entry->unit : measurement.unit;
    }
    return reading;
}

} // namespace pairbench
