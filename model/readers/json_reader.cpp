#include "model/readers/json_reader.h"

#include "model/core/units.h"
#include "model/formats/json_scan.h"
#include "model/readers/conditions.h"
#include "model/readers/printed_step.h"

#include <ranges>

namespace pairbench {
namespace {

constexpr qsizetype maxKeptReportBytes = 65536;

bool mentionsMetric(QByteArrayView object, const Workload& workload) {
    return std::ranges::any_of(workload.metrics, [&](const MetricEntry& entry) {
        const QString key = entry.locator.section('/', 1, 1).replace("~1", "/").replace("~0", "~");
        return entry.definesMetric() && (entry.hasNamePattern() || object.contains('"' + key.toUtf8() + '"'));
    });
}

std::vector<QByteArrayView> objectsIn(const QByteArray& text, const Workload& workload) {
    std::vector<QByteArrayView> objects = findJsonObjects(text);
    const auto sharesItsLine = [&](QByteArrayView object) {
        const qsizetype start = object.data() - text.data();
        qsizetype before = start;
        while (before > 0 && (text[before - 1] == ' ' || text[before - 1] == '\t'))
            --before;
        qsizetype after = start + object.size();
        while (after < text.size() && (text[after] == ' ' || text[after] == '\t'))
            ++after;
        const auto isBreak = [&](qsizetype at) {
            return at < 0 || at >= text.size() || text[at] == '\n' || text[at] == '\r';
        };
        return !isBreak(before - 1) || (object.endsWith('}') && !isBreak(after));
    };
    if (workload.jsonLines)
        std::erase_if(objects, sharesItsLine);
    return objects;
}

Measurement measure(const MetricEntry& entry, MetricKey key, const Json& value,
                    const PrintedNumbers& printed) {
    Measurement measurement{
        std::move(key), value.is_number() ? std::optional(value.get<double>()) : std::nullopt,
        entry.unit,     entry.better,
        true,           excerpt(rawToken(value))};
    const QString& name = measurement.key.name;
    measurement.hasDirection = entry.isDirected || isCost(name, entry.unit);
    if (entry.statistic && value.is_array() && !value.empty() &&
        std::ranges::all_of(value, &Json::is_number)) {
        const auto samples = value.get<std::vector<double>>();
        measurement.value = entry.statistic->of(samples);
        measurement.raw.clear();
        PrintedNumbers numbers = printed;
        double step = INFINITY;
        for (const double sample : thinned(samples))
            step = std::min(step, numbers.finestStep(sample));
        noteStep(measurement, step);
        return measurement;
    }
    const QString label = '"' + (entry.hasNamePattern() ? name : entry.locator.section('/', -1)) + '"';
    if (measurement.value)
        noteStep(measurement, printed.stepAfter(label.toUtf8(), *measurement.value));
    return measurement;
}

Reading readReport(Json report, const PrintedNumbers& printed, const ReaderInput& input,
                   const Workload& workload) {
    Reading reading;
    const ConditionCheck conditions(report, input.folder);
    std::set<MetricKey> taken;
    for (const MetricEntry& entry : workload.metrics) {
        if (!conditions.allows(entry.guard)) {
            reading.inapplicable.insert(&entry);
        } else if (entry.definesMetric() && entry.hasNamePattern()) {
            for (const auto& [name, value] : report.items()) {
                const MetricKey key{entry.definedKey().caseName, QString::fromStdString(name)};
                if (entry.matches(key, true) && taken.insert(key).second)
                    reading.measurements.push_back(measure(entry, key, value, printed));
            }
        } else if (const Json* value = entry.definesMetric() ? valueAt(report, entry.locator) : nullptr;
                   value && taken.insert(entry.definedKey()).second) {
            reading.measurements.push_back(measure(entry, entry.definedKey(), *value, printed));
        }
    }
    reading.report = std::move(report);
    return reading;
}

// Under whatever key. Text with digits is more likely a time of day or a counter.
bool isLabelledOtherwise(QByteArrayView object, const Json& report) {
    const Json earlier = parseLenientJson(object).value_or(Json::object());
    return std::ranges::any_of(earlier.items(), [&](const auto& item) {
        const Json& value = item.value();
        return value.is_string() && report.contains(item.key()) && report[item.key()] != value &&
               value.template get<std::string>().find_first_of("0123456789") == std::string::npos;
    });
}

} // namespace

Result<Reading> readJsonOutput(const ReaderInput& input, const Workload& workload) {
    const std::vector<QByteArrayView> objects = objectsIn(input.text, workload);
    for (const QByteArrayView object : objects | std::views::reverse) {
        if (Result<Json> report = parseLenientJson(object)) {
            std::vector<Omission> unread;
            for (const QByteArrayView earlier : objects) {
                if (earlier.data() >= object.data() || !mentionsMetric(earlier, workload))
                    continue;
                if (areSeparateResults(earlier, object))
                    return failure(describeUnreadResult(earlier));
                if (unread.empty() && isLabelledOtherwise(earlier, *report))
                    unread.push_back({Omission::Kind::Doubtful, {}, describeUnreadResult(earlier).english()});
            }
            Reading reading = readReport(std::move(*report), PrintedNumbers(object), input, workload);
            reading.omissions = unread;
            return reading;
        }
        // Passing over a broken result would read an earlier, stale one.
        if (mentionsMetric(object, workload))
            return failure(
                Text::tr("the last JSON object is cut off or not valid (a decimal comma, perhaps): %1")
                    .with(startOf(object)));
    }
    return failure(Text::tr("no JSON object was found in the output"));
}

Json reportsIn(const QByteArray& text, const Workload& workload) {
    const std::vector<QByteArrayView> objects = objectsIn(text, workload);
    std::vector<Json> kept;
    qsizetype room = maxKeptReportBytes;
    for (const QByteArrayView object : objects | std::views::reverse) {
        room -= object.size();
        if (room < 0)
            break;
        if (Result<Json> report = parseLenientJson(object))
            kept.push_back(withPlainTokens(std::move(*report)));
    }
    std::ranges::reverse(kept);
    return kept;
}

} // namespace pairbench
