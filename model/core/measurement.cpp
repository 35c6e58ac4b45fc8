#include "model/core/measurement.h"

namespace pairbench {

Json toJson(const Measurement& measurement) {
    Json json{{"case", measurement.key.caseName},     {"metric", measurement.key.name},
              {"value", orNull(measurement.value)},   {"unit", measurement.unit},
              {"better", nameOf(measurement.better)}, {"main", measurement.main}};
    if (resourceMetrics::sampled.contains(measurement.key.name))
        json["sampled"] = true;
    if (!measurement.value)
        json["raw"] = measurement.raw;
    if (!measurement.samples.empty())
        json["samples"] = measurement.samples;
    if (!measurement.hasDirection)
        json["has_direction"] = false;
    if (measurement.step > 0)
        json["step"] = measurement.step;
    return json;
}

Measurement measurementFromJson(const Json& json) {
    return {{json.at("case").get<QString>(), json.at("metric").get<QString>()},
            optionalAt<double>(json, "value"),
            json.at("unit").get<QString>(),
            enumAt<Better>(json, "better"),
            json.at("main").get<bool>(),
            json.value("raw", QString()),
            json.value("samples", std::vector<double>()),
            json.value("has_direction", true),
            json.value("step", 0.0)};
}

std::vector<double> thinned(const std::vector<double>& samples) {
    constexpr size_t mostKept = 1000;
    std::vector<double> kept(std::min(samples.size(), mostKept));
    for (size_t index = 0; index < kept.size(); ++index)
        kept[index] = samples[index * samples.size() / kept.size()];
    return kept;
}

} // namespace pairbench
