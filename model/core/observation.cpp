#include "model/core/observation.h"

namespace pairbench {
namespace {

Json idleCheckJson(const IdleCheck& check) {
    return {{"idle", check.attested ? Json() : Json(check.idle)},
            {"last_busy", orNull(check.lastBusy)},
            {"wait_seconds", check.waitSeconds},
            {"idle_samples", check.idleSamples},
            {"threshold_percent", check.thresholdPercent},
            {"attested", check.attested}};
}

IdleCheck idleCheckFromJson(const Json& json) {
    return {optionalAt<bool>(json, "idle").value_or(false),
            optionalAt<double>(json, "last_busy"),
            json.value("wait_seconds", 0.0),
            json.value("idle_samples", 0),
            json.value("threshold_percent", 0.0),
            json.value("attested", false)};
}

} // namespace

Json toJson(const Observation& observation) {
    Json json{{"device", observation.device},
              {"idle_check", observation.idleCheck ? idleCheckJson(*observation.idleCheck) : Json()},
              {"uncontended", observation.uncontended},
              {"gpu_busy_before", orNull(observation.gpuBusyBefore)},
              {"contention", nameOf(observation.contention)},
              {"contention_detail", orNull(observation.contentionDetail)},
              {"intruder_pids", observation.intruderPids},
              {"bystanders", toJsonArray(observation.bystanders)},
              {"display_busy_percent", orNull(observation.displayBusyPercent)},
              {"gpu_activity", observation.gpuActivity ? Json(nameOf(*observation.gpuActivity)) : Json()},
              {"throttled", observation.throttled},
              {"power_capped", observation.powerCapped}};
    if (observation.slowed)
        json["slowed"] = true;
    for (const auto& [key, text] : {std::pair{"background", observation.background},
                                    {"energy_covers", observation.energyScope},
                                    {"unused_gpu", observation.unusedGpu}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    return json;
}

Observation observationFromJson(const Json& json) {
    Observation observation;
    observation.device = json.at("device").get<QString>();
    if (const std::optional<Json> check = optionalAt<Json>(json, "idle_check"))
        observation.idleCheck = idleCheckFromJson(*check);
    observation.gpuBusyBefore = optionalAt<double>(json, "gpu_busy_before");
    observation.contention = enumAt<Contention>(json, "contention");
    observation.contentionDetail = textAt(json, "contention_detail");
    observation.intruderPids = json.value("intruder_pids", std::vector<int>());
    observation.bystanders = stringListAt(json, "bystanders");
    observation.displayBusyPercent = optionalAt<double>(json, "display_busy_percent");
    observation.gpuActivity = fromName<GpuActivity>(textAt(json, "gpu_activity"));
    observation.throttled = json.value("throttled", false);
    observation.powerCapped = json.value("power_capped", false);
    observation.slowed = json.value("slowed", false);
    observation.uncontended = json.value("uncontended", false);
    observation.background = textAt(json, "background");
    observation.energyScope = textAt(json, "energy_covers");
    observation.unusedGpu = textAt(json, "unused_gpu");
    return observation;
}

} // namespace pairbench
