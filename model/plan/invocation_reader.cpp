#include "model/plan/invocation_reader.h"

#include <QDir>

namespace pairbench {
namespace {

void checkVariableName(const Field& entry) {
    if (Placeholders::isBuiltIn(entry.key()))
        entry.fail(Text::tr("{%1} is a built-in placeholder; choose another name").with(entry.key()));
    else if (!Placeholders::isIdentifier(entry.key()))
        entry.fail(Text::tr("a variable's name takes letters, digits and _, and starts with no digit"));
}

class InvocationReader {
public:
    InvocationReader(const Plan& plan, Arm arm, qint64& room)
        : m_planFolder(plan.folder), m_arm(arm), m_room(room), m_placeholders(plan.folder, nameOf(arm)) {
        if (const auto source = plan.build.arms.find(arm); source != plan.build.arms.end())
            m_placeholders.setBuildFolder(m_tree = source->second.folder.isEmpty() ? buildDirPlaceholder
                                                                                   : source->second.folder);
    }

    Invocation read(const Field& plan, const WorkloadFields& workload, const MatrixCell& cell) {
        const Field arm = plan["arms"][nameOf(m_arm)];
        for (const Field& layer : {plan, workload.defaults, workload.own})
            defineVariables(layer);
        defineMatrix(workload["matrix"], cell, arm);
        defineVariables(arm);

        Invocation invocation;
        invocation.runtimeFolder = readRuntime(arm["runtime"]);
        invocation.wrapper = words(arm["wrapper"]);
        std::ranges::copy(words(workload["wrapper"]), std::back_inserter(invocation.wrapper));
        invocation.command = readCommand(workload["command"]);
        invocation.prepare = words(workload["prepare"]);
        invocation.check = words(workload["check"]);
        invocation.workingDirectory = expand(workload["cwd"]);
        invocation.report = expand(workload["report"]);
        if (const Field grid = workload["grid"]) {
            grid.allowKeys({"row", "column"});
            invocation.gridRow = expand(grid["row"]);
            invocation.gridColumn = expand(grid["column"], grid["column"].requiredText());
        }
        for (const Field& file : workload["identity"].items())
            invocation.identity.push_back(expand(file, file.requiredText()));
        for (const Field& layer : {workload.defaults, workload.own, arm})
            readEnvironment(layer, invocation);
        invocation.usesScratchFolder = m_usesScratchFolder;
        invocation.usesBuildFolder = m_usesBuildFolder;
        return invocation;
    }

private:
    void defineVariables(const Field& layer) {
        for (const Field& entry : layer["variables"].entries()) {
            checkVariableName(entry);
            m_placeholders.define(entry.key(), entry.requiredText());
        }
    }

    void defineMatrix(const Field& matrix, const MatrixCell& cell, const Field& arm) {
        for (const auto& [name, value] : cell.values) {
            checkVariableName(matrix[name]);
            if (arm["variables"][name])
                matrix[name].fail(Text::tr("an arm has a variable of this name too; rename one of them"));
            m_placeholders.define(name, value);
        }
    }

    QString readRuntime(const Field& field) {
        const RunText folder = expand(field);
        if (folder.dependsOnRun())
            field.fail(Text::tr("this folder must be the same in every run; remove the run's placeholders"));
        if (folder.isEmpty())
            return {};
        QString absolute = QDir::cleanPath(QDir(m_planFolder).absoluteFilePath(folder.fill()));
        m_placeholders.setRuntime(absolute);
        return absolute;
    }

    RunTexts readCommand(const Field& field) {
        const bool perArm = field["baseline"].isWritten() || field["candidate"].isWritten();
        if (perArm)
            field.allowKeys({"baseline", "candidate"});
        if (perArm && m_arm == Arm::Current)
            field.fail(Text::tr("a command for each arm needs the plan's key “arms”"));
        const Field own = perArm ? field[nameOf(m_arm)] : field;
        RunTexts command = words(own);
        if (command.empty() || command.front().isEmpty())
            own.fail(Text::tr("a command is required, such as ./bench --size 1024"));
        return command;
    }

    void readEnvironment(const Field& layer, Invocation& invocation) {
        for (const QString& name : layer["unset"].texts())
            invocation.environment[name] = std::nullopt;
        for (const Field& entry : layer["env"].entries()) {
            if (entry.key().isEmpty() || entry.key().contains('='))
                entry.fail(Text::tr("write an environment variable as NAME: value"));
            invocation.environment[entry.key()] = expand(entry, entry.requiredText());
        }
    }

    // Split before expanding, so that a value with spaces or quotes stays one argument.
    RunTexts words(const Field& field) {
        RunTexts expanded;
        for (const QString& word : field.words())
            expanded.push_back(expand(field, word));
        return expanded;
    }

    RunText expand(const Field& field) { return expand(field, field.text().value_or(QString())); }

    RunText expand(const Field& field, const QString& text) {
        constexpr qint64 costOfWord = 20;
        constexpr qint64 costOfFault = 500;
        if (m_room < 0)
            return {};
        const Result<RunText> expanded = m_placeholders.expand(text);
        if (!expanded)
            field.fail(expanded.error().message);
        m_room -= expanded ? costOfWord + expanded->fill().size() : costOfFault;
        m_usesScratchFolder = m_usesScratchFolder || (expanded && expanded->usesScratchFolder());
        m_usesBuildFolder =
            m_usesBuildFolder || (expanded && !m_tree.isEmpty() && expanded->fill().contains(m_tree));
        return expanded.value_or(RunText());
    }

    QString m_planFolder;
    Arm m_arm;
    qint64& m_room;
    Placeholders m_placeholders;
    QString m_tree;
    bool m_usesScratchFolder = false;
    bool m_usesBuildFolder = false;
};

} // namespace

Invocation readInvocation(const Field& document, const Plan& plan, const WorkloadFields& workload,
                          const MatrixCell& cell, Arm arm, qint64& room) {
    return InvocationReader(plan, arm, room).read(document, workload, cell);
}

} // namespace pairbench
