#include "model/readers/tool_reader.h"

#include "model/formats/tool_output.h"
#include "model/readers/printed_step.h"

namespace pairbench {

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
    for (const MetricEntry& entry : workload.metrics) {
        if (entry.isCounter && !text.counters.contains(entry.name))
            text.counters << entry.name;
    }
    const Result<ToolResults> results = readToolOutput(workload.readerName, text);
    PAIRBENCH_TRY(results);
    if (results->cases.empty())
        return failure(describeOmission(results->omissions.front()));
    Reading reading{.measurements = measurementsOf(*results), .omissions = results->omissions};
    if (results->format->withoutSettings)
        reading.format = results->format->name;
    PrintedNumbers printed(input.text);
    for (Measurement& measurement : reading.measurements) {
        // A mean of several is no finer than they are.
        noteStep(measurement, printed.finestStep(measurement.samples.empty() ? *measurement.value
                                                                             : measurement.samples.front()));
        const auto entry = std::ranges::find_if(workload.metrics, [&](const MetricEntry& known) {
            return known.isCounter && known.name == measurement.key.name;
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
