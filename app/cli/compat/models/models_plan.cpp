#include "app/cli/compat/models/models_plan.h"

#include "app/cli/compat/script_support.h"
#include "model/core/glob.h"
#include "model/plan/shell_words.h"
#include "model/process/tool.h"

#include <QDir>

namespace pairbench {
namespace {

Json workloadOf(const PlannedTest& planned, const Json& plan) {
    const Backend& backend = planned.backend;
    Json settings = Json::object();
    for (const auto& [glob, values] : plan["x-backends"].items()) {
        if (matchesGlob(QString::fromStdString(glob), backend.name))
            settings.update(values);
    }
    Json workload = plan["workloads"][planned.test.longContext ? 1 : 0];
    workload["id"] = planned.test.workloadId();
    workload["variables"] = {{"model", literal(planned.model.name)},
                             {"model_file", literal(planned.model.path)},
                             {"backend", literal(backend.name)},
                             {"ubatch", settings["ubatch"]}};
    QStringList program = backend.command;
    if (!backend.inToolbox) {
        workload.update({{"wrapper", nullptr}, {"env", settings["env"]}});
    } else if (settings.contains("env")) { // toolbox passes on only a few variables
        for (const auto& [name, value] : stringMapAt(settings, "env"))
            program.prepend(name + '=' + value);
        program.prepend("env");
    }
    Json command = arrayOf(program, literal);
    command.insert(command.end(), workload["command"].begin() + 1, workload["command"].end());
    workload["command"] = command;
    return workload;
}

} // namespace

Result<std::vector<Backend>> parseBackends(const QStringList& definitions) {
    std::vector<Backend> backends;
    for (const QString& definition : definitions) {
        const QString name = definition.section('=', 0, 0).trimmed();
        const QString line = definition.section('=', 1);
        // A program's path may hold spaces, and its user has quoted the whole argument already.
        const Result<QStringList> command =
            QFileInfo(line).isFile() ? QStringList{line} : splitShellWords(line);
        PAIRBENCH_TRY(command);
        if (name.isEmpty() || name.contains('/') || command->isEmpty())
            return failure(
                Text::tr("--backend takes NAME=COMMAND, such as vulkan=build/bin/llama-bench, not “%1”")
                    .with(excerpt(definition)));
        const auto sharesLogs = [&](const Backend& other) {
            return ModelTest{{}, other.name}.logName() == ModelTest{{}, name}.logName();
        };
        if (std::ranges::any_of(backends, sharesLogs))
            return failure(Text::tr("two back ends are called “%1”; rename one").with(name));
        backends.push_back({name, *command});
    }
    return backends;
}

Result<std::vector<Backend>> findToolboxes(const Environment& environment) {
    const Result<QByteArray> listed = askTool({{"toolbox", "list"}, QDir::currentPath(), environment});
    const QStringList words = QString::fromUtf8(listed.value_or(QByteArray())).simplified().split(' ');
    const Json plan = templateDocument("models");
    std::vector<Backend> backends;
    for (const auto& [name, program] : plan["x-toolboxes"].items()) {
        if (words.contains(QString::fromStdString(name)))
            backends.push_back({QString::fromStdString(name), {program.get<QString>()}, true});
    }
    if (backends.empty())
        return failure(Text::join(
            {Text::tr("No toolbox back ends were found; create one, or give --backend NAME=COMMAND"),
             listed ? Text() : listed.error().message},
            ". "));
    return backends;
}

Json modelsPlan(const std::vector<PlannedTest>& tests, int repetitions) {
    Json plan = templateDocument("models");
    const Json workloads = arrayOf(tests, [&](const PlannedTest& test) { return workloadOf(test, plan); });
    plan["workloads"] = workloads;
    plan["variables"] = {{"reps", repetitions}};
    plan["defaults"].erase("matrix");
    return plan;
}

} // namespace pairbench
