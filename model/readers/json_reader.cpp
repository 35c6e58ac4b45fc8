#include "model/readers/json_reader.h"

#include "model/readers/json_scan.h"

#include <ranges>

namespace pairbench {
namespace {

constexpr qsizetype maxKeptReportBytes = 16384;

bool mentionsMetric(QByteArrayView object, const Workload& workload) {
    return std::ranges::any_of(workload.metrics, [&](const MetricEntry& entry) {
        const QString key = entry.locator.section('/', 1, 1).replace("~1", "/").replace("~0", "~");
        return entry.definesMetric() && object.contains('"' + key.toUtf8() + '"');
    });
}

const Json* valueAt(const Json& report, const QString& pointer) {
    try {
        return &report.at(Json::json_pointer(pointer.toStdString()));
    } catch (const Json::exception&) {
        return nullptr;
    }
}

Reading readReport(const Json& report, const Workload& workload, bool keep) {
    Reading reading;
    for (const MetricEntry& entry : workload.metrics) {
        const Json* value = entry.definesMetric() ? valueAt(report, entry.locator) : nullptr;
        if (!value)
            continue;
        Measurement measurement{entry.definedKey(), std::nullopt, entry.unit, entry.better};
        if (value->is_number())
            measurement.value = value->get<double>();
        measurement.raw = excerpt(rawToken(*value));
        reading.measurements.push_back(std::move(measurement));
    }
    if (keep)
        reading.reports.push_back(withPlainTokens(report));
    return reading;
}

} // namespace

Result<Reading> readJsonOutput(const QByteArray& text, const Workload& workload) {
    const std::vector<QByteArrayView> objects = findJsonObjects(text);
    for (const QByteArrayView object : objects | std::views::reverse) {
        if (const Result<Json> report = parseLenientJson(object))
            return readReport(*report, workload, object.size() <= maxKeptReportBytes);
        // Passing over a broken result would read an earlier, stale one.
        if (mentionsMetric(object, workload))
            return failure(
                Text::tr("the last JSON object is cut off or not valid (a decimal comma, perhaps): %1")
                    .with(excerpt(
                        QString::fromUtf8(object.first(std::min<qsizetype>(object.size(), 800))).simplified(),
                        200)));
    }
    return failure(Text::tr("no JSON object was found in the output"));
}

} // namespace pairbench
