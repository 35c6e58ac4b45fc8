#include "model/readers/measurement_check.h"

#include "model/core/numbers.h"
#include "model/core/units.h"

#include <set>

namespace pairbench {
namespace {

bool isMarkedPositive(const Workload& workload, const MetricKey& key, bool main) {
    return std::ranges::any_of(workload.metrics, [&](const MetricEntry& entry) {
        return entry.positive && entry.matches(key, main);
    });
}

bool mustBePositive(const Workload& workload, const MetricKey& key, bool main) {
    return workload.gateOf(key, main).decides() || isMarkedPositive(workload, key, main);
}

bool isUsable(const Measurement& measurement, const Workload& workload) {
    const MetricKey& key = measurement.key;
    if (measurement.value == 0 &&
        workload.allowsZero(key, measurement.main, measurement.unit, measurement.better))
        return !isMarkedPositive(workload, key, measurement.main);
    return measurement.value > 0 || !mustBePositive(workload, key, measurement.main);
}

Result<void> checkLimitsFit(const Measurement& measurement, const MetricEntry& entry, bool scalesUnits) {
    for (const std::optional<Amount>& amount : {entry.max, entry.min}) {
        if (!amount || !entry.matches(measurement.key, measurement.main))
            continue;
        if (amount->unit.isEmpty() && scalesUnits && isTimeUnit(measurement.unit))
            return failure(Text::tr("the unit of %1 changes with its size, so “max” and “min” must state "
                                    "theirs, as in “%2 %3”")
                               .with(measurement.key.label(), numberText(amount->value), measurement.unit));
        if (!amount->unit.isEmpty() && !amount->in(measurement.key, measurement.unit))
            return failure(Text::tr("“max” or “min” is in “%1”, but %2 is not known to be; give its entry "
                                    "that “unit”, or write the limit in the metric's own")
                               .with(amount->unit, measurement.key.label()));
    }
    return {};
}

Text badValue(const Measurement& measurement, const Workload& workload) {
    const QString raw =
        measurement.raw.isEmpty() && measurement.value ? numberText(*measurement.value) : measurement.raw;
    if (workload.reader == ReaderKind::Regex && raw.contains(workload.decimalComma ? '.' : ','))
        return Text::tr("%1 is “%2”, which is ambiguous; make the program print plain numbers (LC_ALL=C), "
                        "or set decimal_separator to match")
            .with(measurement.key.label(), raw);
    if (workload.reader == ReaderKind::Json && raw.startsWith('['))
        return Text::tr("%1 is “%2”, but it must be one number, or a list of numbers with a “statistic” such "
                        "as median or p99")
            .with(measurement.key.label(), raw);
    return Text::tr("%1 is “%2”, but it must be a finite number above zero")
        .with(measurement.key.label(), raw);
}

} // namespace

Result<void> checkMeasurements(const Reading& reading, const Workload& workload) {
    const std::vector<Measurement>& measurements = reading.measurements;
    std::set<MetricKey> seen;
    for (const Measurement& measurement : measurements) {
        if (!seen.insert(measurement.key).second)
            return failure(Text::tr("“%1” appears twice in one run; make the names of the cases unique")
                               .with(measurement.key.label()));
        // A decimal comma is a fault of the whole output, gated or not.
        const bool ambiguous =
            workload.reader == ReaderKind::Regex && !measurement.value && measurement.raw.contains(',');
        if (ambiguous || (!isUsable(measurement, workload) && !reading.setAside.contains(measurement.key)))
            return failure(badValue(measurement, workload));
        for (const MetricEntry& entry : workload.metrics)
            PAIRBENCH_TRY(checkLimitsFit(measurement, entry, reading.scalesUnits));
        if (!measurement.hasDirection && workload.gateOf(measurement.key, measurement.main).decides())
            return failure(askForDirection(measurement.key.name));
    }
    const bool readNothing = !reading.isPartial && std::ranges::none_of(measurements, &Measurement::main);
    for (const MetricEntry& entry : workload.metrics) {
        const auto matches = [&](const Measurement& found) { return entry.matches(found.key, found.main); };
        const bool required =
            !entry.optional && !reading.inapplicable.contains(&entry) &&
            (readNothing || (!reading.isPartial && mustBePositive(workload, entry.definedKey(), true)));
        if (entry.definesMetric() && required && std::ranges::none_of(measurements, matches))
            return failure(Text::tr("%1 is absent: nothing in the output matches %2")
                               .with(entry.definedKey().label(), excerpt(entry.locator, 200)));
    }
    if (readNothing)
        return failure(Text::tr("the output holds none of the workload's metrics"));
    return {};
}

void setBadCasesAside(Reading& reading, const Workload& workload) {
    const auto isBad = [&](const Measurement& measurement) {
        return !measurement.key.caseName.isEmpty() && !measurement.raw.contains(',') &&
               workload.gateOf(measurement.key, measurement.main).decides() &&
               !isUsable(measurement, workload);
    };
    const auto isSound = [&](const Measurement& measurement) {
        return measurement.main && !isBad(measurement);
    };
    if (!reading.isPartial && std::ranges::none_of(reading.measurements, isSound))
        return;
    for (const Measurement& measurement : reading.measurements) {
        if (!isBad(measurement))
            continue;
        reading.omissions.push_back(
            {Omission::Kind::Failed, measurement.key.caseName, badValue(measurement, workload).english()});
        reading.setAside.insert(measurement.key);
    }
}

} // namespace pairbench
