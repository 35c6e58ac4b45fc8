#pragma once

#include "app/cli/compat/models/model_search.h"
#include "model/core/json.h"
#include "model/process/environment.h"
#include "model/scripts/model_logs.h"

namespace pairbench {

struct Backend {
    QString name;
    QStringList command; // stands for llama-bench
    bool inToolbox = false;
};

/// Those of `definitions`, each NAME=COMMAND.
Result<std::vector<Backend>> parseBackends(const QStringList& definitions);
/// The known toolboxes that this machine has.
Result<std::vector<Backend>> findToolboxes(const Environment& environment);

struct PlannedTest {
    ModelTest test;
    ModelFile model;
    Backend backend;
};

Json modelsPlan(const std::vector<PlannedTest>& tests, int repetitions);

} // namespace pairbench
