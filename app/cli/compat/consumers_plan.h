#pragma once

#include "model/core/arm.h"
#include "model/core/json.h"

namespace pairbench {

struct ConsumersFlags {
    QString artifacts = "artifacts/consumer-migration";
    QString workspace;
    std::optional<int> pairs = 3;
    QStringList only;
    QString workloads;
    PerArm<QString> runtime;
    QString manifest;
    QString primary;
    bool exclusiveDevice = false;
    QString device;
};

/// The template with the flags applied. A problem is a mistake in the arguments.
Result<Json> consumersPlan(const ConsumersFlags& flags);

} // namespace pairbench
