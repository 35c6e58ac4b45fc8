#pragma once

#include "model/core/problem.h"

#include <QStringList>

#include <map>
#include <optional>

namespace pairbench {

/// What `compare` was given. The flags are those of hyperfine, and problems name them.
struct ComparisonRequest {
    QStringList commands;
    // Each has one entry for all commands, or one for each.
    QStringList names{};
    QStringList setup{};
    QStringList prepare{};
    QStringList cleanup{};
    QStringList lists{}; // a name, then its values with commas between, and so on
    QStringList scan{};  // a name, the first value and the last
    QString scanStep{};
    QString shell{};
    bool hasNoShell = false;
    bool ignoresFailure = false;
    QString input{};
    QString output{};
    QString reader{};
    QStringList counters{};
    QString limit{};
    QString runs{};
    std::optional<int> leastRuns{};
    std::optional<int> mostRuns{};
    std::optional<int> warmupRuns{};
    std::optional<double> maxSeconds{};
};

/// With its parameters filled in.
struct ComparedCommand {
    QString command;
    QString name{}; // empty unless it was given one
    QString setup{};
    QString prepare{};
    QString cleanup{};
    std::map<QString, QString> parameters{};
};

/// Every command for every value of the parameters.
Result<std::vector<ComparedCommand>> expandCommands(const ComparisonRequest& request);

} // namespace pairbench
