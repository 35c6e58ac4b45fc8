#include "model/plan/invocation_reader.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace pairbench {
namespace {

class InvocationReader {
public:
    InvocationReader(const Plan& plan, const ArmFields& arm, qint64& room)
        : m_plan(plan), m_arm(arm), m_room(room), m_placeholders(plan.folder, arm.arm.name()) {
        if (const ArmSource* source = plan.sourceOf(arm.arm))
            m_placeholders.setBuildFolder(m_tree = source->folder.isEmpty() ? buildDirPlaceholder
                                                                            : source->folder);
    }

    Invocation read(const VariableLayers& variables, const WorkloadFields& workload, const MatrixCell& cell) {
        const Field& arm = m_arm.own;
        const Variables& ofArm = variables.arms[m_arm.arm];
        for (const Variables& layer : {variables.plan, variables.defaults, variables.workload,
                                       variablesOf(workload["matrix"], cell, ofArm), ofArm})
            m_placeholders.define(layer);

        Invocation invocation;
        invocation.runtimeFolder = readRuntime(arm["runtime"]);
        if (workload["service"])
            m_placeholders.offerPort();
        invocation.wrapper = words(arm["wrapper"]);
        std::ranges::copy(words(workload["wrapper"]), std::back_inserter(invocation.wrapper));
        invocation.command = readCommand(workload["command"]);
        invocation.prepare = words(workload["prepare"]);
        invocation.check = words(workload["check"]);
        invocation.workingDirectory = expand(workload["cwd"]);
        invocation.setup = readStageCommand(workload["setup"], invocation);
        invocation.teardown = readStageCommand(workload["teardown"], invocation);
        invocation.input = expand(workload["stdin"]);
        invocation.output = expand(workload["stdout"]);
        invocation.report = expand(workload["report"]);
        if (const Field grid = workload["grid"]) {
            grid.allowKeys();
            invocation.gridRow = expand(grid["row"]);
            invocation.gridColumn = expand(grid["column"], grid["column"].requiredText());
        }
        for (const Field& file : workload["identity"].items())
            addWord(file, file.requiredText(), invocation.identity);
        for (const Field& layer : {workload.defaults, workload.own, arm})
            readEnvironment(layer, invocation);
        if (workload["service"])
            readService(workload["service"], invocation);
        invocation.usesScratchFolder = m_usesScratchFolder;
        invocation.usesBuildFolder = m_usesBuildFolder;
        invocation.usesCases = m_usesCases;
        return invocation;
    }

private:
    Variables variablesOf(const Field& matrix, const MatrixCell& cell, const Variables& ofArm) {
        Variables variables;
        for (const auto& [name, value] : cell.values) {
            checkVariableName(matrix[name]);
            if (ofArm.contains(name))
                matrix[name].fail(Text::tr("an arm has a variable of this name too; rename one of them"));
            variables.insert(name, value);
            m_room -= costOfWord;
        }
        return variables;
    }

    QString readRuntime(const Field& field) {
        const RunText folder = expand(field);
        if (folder.dependsOnRun())
            field.fail(Text::tr("this folder must be the same in every run; remove the run's placeholders"));
        if (folder.isEmpty())
            return {};
        QString absolute = QDir::cleanPath(QDir(m_plan.folder).absoluteFilePath(folder.fill()));
        m_placeholders.setRuntime(absolute);
        return absolute;
    }

    RunTexts readStageCommand(const Field& field, const Invocation& invocation) {
        RunTexts command = words(field);
        if (!command.empty() && (invocation.workingDirectory.dependsOnRun() ||
                                 std::ranges::any_of(command, &RunText::dependsOnRun)))
            field.fail(
                Text::tr("this belongs to no run, so neither it nor “cwd” can use a run's placeholders"));
        return command;
    }

    void readService(const Field& field, Invocation& invocation) {
        field.allowKeys();
        ServerPlan& service = invocation.service;
        service.wrapper = words(m_arm.own["wrapper"]);
        service.command = readCommand(field["command"]);
        service.timeoutSeconds = field["timeout_seconds"].number().value_or(service.timeoutSeconds);
        service.isKept = field["keep"].boolean().value_or(false);
        RunTexts texts = service.command;
        texts.push_back(invocation.workingDirectory);
        for (const std::optional<RunText>& value : std::views::values(invocation.environment))
            texts.push_back(value.value_or(RunText()));
        readReadySign(field["ready"], std::ranges::any_of(texts, &RunText::usesPort), service);
        if (service.isKept && std::ranges::any_of(texts, &RunText::variesWithRun))
            field["keep"].fail(Text::tr("a server that is kept belongs to no run, so its command, “cwd” and "
                                        "“env” can use no run's placeholder but {port}"));
    }

    void readReadySign(const Field& ready, bool usesPort, ServerPlan& service) {
        QStringList signs = allNames<ReadySign>();
        ready.allowKeys();
        signs.removeIf([&](const QString& sign) { return !ready[sign]; });
        if (signs.isEmpty() && !usesPort)
            return ready.fail(Text::tr("give the server {port} to listen on, or say when it is ready"));
        if (signs.size() > 1)
            return ready.fail(Text::tr(
                "say in one way when the server is ready: {port: N}, {http: URL} or {log: PATTERN}"));
        const Field sign = ready[signs.value(0, "port")];
        service.sign = fromName<ReadySign>(signs.value(0)).value_or(ReadySign::Port);
        service.ready = signs.isEmpty() ? take(ready, m_placeholders.expand("{port}"))
                                        : expand(sign, sign.requiredText());
        const QString filled = service.ready.fill({.port = "1"});
        const QRegularExpression pattern(service.sign == ReadySign::Log ? filled : QString());
        if (service.sign == ReadySign::Port && (filled.toInt() < 1 || filled.toInt() > 65535))
            sign.fail(Text::tr("expected a port from 1 to 65535, or \"{port}\" in quotes"));
        else if (service.sign == ReadySign::Http && !filled.startsWith("http://") &&
                 !filled.startsWith("https://"))
            sign.fail(Text::tr("expected an address such as http://127.0.0.1:{port}/health"));
        else if (!pattern.isValid())
            sign.fail(Text::tr("not a valid regular expression: %1, at character %2")
                          .with(pattern.errorString(), pattern.patternErrorOffset()));
    }

    RunTexts readCommand(const Field& field) {
        // A map with one bare key is a placeholder that lacks its quotes.
        const bool perArm = field.isMap() && (field.entries().size() != 1 || field.entries().front());
        if (perArm && m_plan.isSweep())
            field.fail(Text::tr("a command for each arm needs the plan's key “arms”"));
        else if (perArm)
            field.allowKeys(m_plan.arms.names());
        const Field own = perArm ? field[m_arm.arm.name()] : field;
        RunTexts command = words(own);
        if (command.empty() || command.front().isEmpty())
            own.fail(Text::tr("a command is required, such as ./bench --size 1024"));
        return command;
    }

    void readEnvironment(const Field& layer, Invocation& invocation) {
        for (const QString& name : layer["unset"].texts()) {
            invocation.environment[name] = std::nullopt;
            m_room -= costOfWord + name.size();
        }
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
            addWord(field, word, expanded);
        if (!expanded.empty() && expanded.front().usesCases()) // it may come to no word at all
            field.fail(Text::tr("a command is required, such as ./bench --size 1024"));
        return expanded;
    }

    void addWord(const Field& field, const QString& word, RunTexts& words) {
        const Result<RunTexts> parts = m_room < 0 ? RunTexts() : m_placeholders.expandWord(word);
        m_room -= costOfWord * m_placeholders.takeReplacementCount();
        if (!parts)
            words.push_back(take(field, std::unexpected(parts.error())));
        for (const RunText& part : parts.value_or(RunTexts()))
            words.push_back(take(field, part));
    }

    RunText expand(const Field& field) { return expand(field, field.text().value_or(QString())); }

    RunText expand(const Field& field, const QString& text) {
        return m_room < 0 ? RunText() : take(field, m_placeholders.expand(text));
    }

    RunText take(const Field& field, const Result<RunText>& expanded) {
        // Its message looks for a similar name among all the variables.
        const qint64 costOfFault = 500 + costOfWord * m_placeholders.variableCount();

        if (!expanded)
            field.fail(expanded.error().message);
        m_room -= expanded ? costOfWord + expanded->fill().size() : costOfFault;
        m_room -= costOfWord * m_placeholders.takeReplacementCount();
        m_usesCases = m_usesCases || (expanded && expanded->usesCases());
        m_usesScratchFolder = m_usesScratchFolder || (expanded && expanded->usesScratchFolder());
        m_usesBuildFolder =
            m_usesBuildFolder || (expanded && !m_tree.isEmpty() && expanded->fill().contains(m_tree));
        return expanded.value_or(RunText());
    }

    const Plan& m_plan;
    const ArmFields& m_arm;
    qint64& m_room;
    Placeholders m_placeholders;
    QString m_tree;
    bool m_usesScratchFolder = false;
    bool m_usesBuildFolder = false;
    bool m_usesCases = false;
};

} // namespace

Invocation readInvocation(const VariableLayers& variables, const Plan& plan, const WorkloadFields& workload,
                          const MatrixCell& cell, const ArmFields& arm, qint64& room) {
    return InvocationReader(plan, arm, room).read(variables, workload, cell);
}

} // namespace pairbench
