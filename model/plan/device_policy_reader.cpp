#include "model/plan/device_policy_reader.h"

namespace pairbench {
namespace {

QStringList readDevices(const Field& field) {
    if (!field)
        return {"auto"};
    QStringList devices = field.texts();
    const bool hasKeyword = devices.contains("auto") || devices.contains("cpu") || devices.contains("pool");
    if (devices.isEmpty() || (devices.size() > 1 && hasKeyword))
        field.fail(Text::tr("expected auto, cpu, pool, or GPUs by PCI address or UUID"));
    return devices;
}

} // namespace

DevicePolicy readDevicePolicy(const Field& document, const PlanValues& values) {
    DevicePolicy policy;
    policy.devices = readDevices(document["device"]);
    policy.line = document["device"].line();
    policy.pin = document["pin"].boolean().value_or(policy.pin);
    policy.waitForIdle = document["wait_for_idle"].boolean();
    policy.attestIdle = document["attest_idle"].boolean().value_or(policy.attestIdle);
    policy.idlePercent = document["idle_percent"].number();
    policy.idleTimeoutSeconds = document["idle_timeout_seconds"].number().value_or(policy.idleTimeoutSeconds);
    policy.strangerPercent = document["stranger_percent"].number().value_or(policy.strangerPercent);
    if (const std::optional<QString> action = document["on_disturbed"].oneOf())
        policy.retryDisturbed = *action == "retry";
    policy.retryWithheld = document["on_busy"].oneOf() != "fail";
    policy.servers = document["servers"].texts();
    policy.retries = document["retries"].integer().value_or(policy.retries);
    policy.probe = values.words(document["probe"]);
    policy.probeTimeoutSeconds =
        document["probe_timeout_seconds"].number().value_or(policy.probeTimeoutSeconds);
    return policy;
}

} // namespace pairbench
