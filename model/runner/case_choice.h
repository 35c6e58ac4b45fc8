#pragma once

#include "model/verdict/judging_terms.h"

namespace pairbench {

/// The cases that one round asks every arm for.
struct CaseChoice {
    QStringList names{};           // empty for all
    PerArm<QStringList> filters{}; // what {cases} stands for
    QString variable{};            // of the environment: it gets the filter where the plan has no {cases}
};

/// Only the undecided ones, where the workload can be told so. When they are too many for one command, rounds
/// take turns with parts of them.
CaseChoice chooseCases(const Evidence& evidence);

/// That one alone, where the workload can be told so; else all.
CaseChoice chooseCase(const Evidence& evidence, const MetricKey& key);

} // namespace pairbench
