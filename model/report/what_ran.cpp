#include "model/report/what_ran.h"

#include "model/plan/shell_words.h"
#include "model/report/difference_wording.h"
#include "model/report/finding_wording.h"

namespace pairbench {
namespace {

ReportCell codeCell(const QString& text) {
    return {.text = text, .isCode = true};
}

// By the plan's keys.
std::vector<std::pair<QString, QString>> stepsOf(const Plan& plan, const Workload& workload, const Arm& arm) {
    const Invocation& its = workload.arms[arm];
    std::vector<std::pair<QString, QString>> steps{
        {"cwd", its.workingDirectory.fill()},
        {"setup", joinShellWords(fillAll(its.setup))},
        {"prepare", joinShellWords(fillAll(its.prepare))},
        {"service", joinShellWords(fillAll(its.service.wrapper) + fillAll(its.service.command))},
        {"command", joinShellWords(its.environmentWords() + fillAll(its.wrapper) + fillAll(its.command))},
        {"stdin", its.input.fill()},
        {"check", joinShellWords(fillAll(its.check))},
        {"teardown", joinShellWords(fillAll(its.teardown))}};
    if (const ArmSource* source = plan.sourceOf(arm); source && !source->folder.isEmpty()) {
        for (auto& [key, line] : steps)
            line.replace(source->folder, buildDirPlaceholder);
    }
    return steps;
}

} // namespace

ReportTable commandsTable(const Summary& summary) {
    const Plan& plan = *summary.plan;
    ReportTable table{Text::tr("What ran"),
                      {{Text::tr("Workload")}, {Text::tr("Step")}, {Text::tr("Arm")}, {Text::tr("Command")}}};
    if (!summary.importedFrom.isEmpty())
        return table;
    for (const auto& [key, words] : {std::pair{"setup", plan.setup}, {"teardown", plan.teardown}}) {
        if (!words.isEmpty())
            table.rows.push_back({{Text::tr("all")}, {QString(key)}, {}, codeCell(joinShellWords(words))});
    }
    for (const Workload& workload : plan.workloads) {
        PerArm<std::vector<std::pair<QString, QString>>> steps;
        for (const Arm& arm : plan.arms)
            steps[arm] = stepsOf(plan, workload, arm);
        const Arm& first = plan.arms.all().front();
        for (size_t step = 0; step < steps[first].size(); ++step) {
            const bool isShared = std::ranges::all_of(
                plan.arms, [&](const Arm& arm) { return steps[arm][step] == steps[first][step]; });
            for (const Arm& arm : isShared ? std::vector{first} : plan.arms.all()) {
                if (const auto& [key, line] = steps[arm][step]; !line.isEmpty())
                    table.rows.push_back({{workload.id},
                                          {key},
                                          {plan.isSweep() ? Text()
                                           : isShared     ? Text::tr("all")
                                                          : armName(arm)},
                                          codeCell(line)});
            }
        }
    }
    table.dropEmptyColumns();
    return table;
}

ReportTable sourcesTable(const Summary& summary) {
    ReportTable table{
        Text::tr("Builds from git"),
        {{Text::tr("Arm")}, {Text::tr("Commit")}, {Text::tr("Command")}, {Text::tr("Toolchain")}}};
    for (const auto& [arm, build] : summary.builds) {
        QStringList words;
        if (const ArmSource* source = summary.plan->sourceOf(arm)) {
            for (const auto& [name, value] : source->environment)
                words << name + '=' + value;
            words << source->command;
        }
        table.rows.push_back(
            {{armName(arm)},
             {build.label()},
             codeCell(joinShellWords(words)),
             {excerpt(plainText(memberOf(build.identity, "toolchain_identity")).section('\n', 0, 0), 100)}});
    }
    table.dropEmptyColumns();
    return table;
}

ReportTable differencesTable(const Summary& summary) {
    ReportTable table{Text::tr("What sets the arms apart"),
                      {{Text::tr("What")}, {Text::tr("Arm")}, {Text::tr("Value")}}};
    std::set<QStringList> seen;
    for (const auto& workload : summary.workloads) {
        for (const ArmDifference& difference : workload->differences) {
            // The commands and the builds have tables of their own.
            using enum ArmDifference::Kind;
            if (std::ranges::count(std::array{Executable, Arguments, Source, Script}, difference.kind) > 0)
                continue;
            for (const auto& [arm, side] : difference.sides) {
                if (seen.insert({difference.name, nameOf(difference.kind), arm.name(), side.value}).second)
                    table.rows.push_back(
                        {{differenceName(difference)}, {armName(arm)}, codeCell(side.value)});
            }
        }
    }
    return table;
}

} // namespace pairbench
