#include "model/campaign/run_setup.h"

#include "model/evidence/named_files.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"

#include <QDir>
#include <QRegularExpression>

#include <ranges>

namespace pairbench {

RunSetup::RunSetup(const Plan& plan, const Workload& workload, const Arm& arm, RunValues values,
                   Environment inherited, const GpuPin* pin)
    : m_plan(plan),
      m_workload(workload),
      m_invocation(workload.arms[arm]),
      m_isFromGit(plan.sourceOf(arm) != nullptr),
      m_values(std::move(values)),
      m_environment(std::move(inherited)),
      m_workingDirectory(QDir(plan.folder).absoluteFilePath(m_invocation.workingDirectory.fill(m_values))) {
    if (m_isFromGit)
        keepBuildsApart(m_environment);
    m_environment.set("PWD", m_workingDirectory);
    if (!m_values.casesVariable.isEmpty()) {
        m_environment.set(m_values.casesVariable, m_values.cases.join(' '));
        m_carried << m_values.casesVariable;
    }
    if (pin) {
        QStringList ownVariables; // of any arm, so that all get the same pin
        for (const Arm& any : plan.arms)
            std::ranges::copy(std::views::keys(workload.arms[any].environment),
                              std::back_inserter(ownVariables));
        m_carried << pin->applyTo(m_environment, boundary().isContainer(), ownVariables);
    }
    for (const auto& [name, value] : m_invocation.environment) {
        // An image has its own PATH and HOME; a plan sets those to find the container's client.
        if (value && ((name != "PATH" && name != "HOME") || differsAmongArms(name)))
            m_carried << name;
        if (value)
            m_environment.set(name, value->fill(m_values));
        else
            m_environment.unset(name);
    }
}

QStringList RunSetup::commandLine() const {
    return fill(m_invocation.wrapper) + fill(m_invocation.command);
}

bool RunSetup::differsAmongArms(const QString& variable) const {
    const auto valueIn = [&](const Invocation& invocation) {
        const auto found = invocation.environment.find(variable);
        return found == invocation.environment.end() ? std::nullopt : found->second;
    };
    return std::ranges::any_of(
        m_plan.arms, [&](const Arm& arm) { return valueIn(m_workload.arms[arm]) != valueIn(m_invocation); });
}

std::pair<QString, QString> RunSetup::lostVariable() const {
    const QString obstacle = boundary().obstacle();
    for (const QString& name : obstacle.isEmpty() ? QStringList() : m_carried) {
        if (differsAmongArms(name) && !commandLine().join(' ').contains(name))
            return {name, obstacle};
    }
    return {};
}

QString RunSetup::inputFile() const {
    const QString file = m_invocation.input.fill(m_values);
    return file.isEmpty() ? file : QDir(m_workingDirectory).absoluteFilePath(file);
}

QString RunSetup::outputFile() const {
    const std::optional<OutputUse> use = m_invocation.outputUse();
    return !use ? QDir(m_workingDirectory).absoluteFilePath(m_invocation.output.fill(m_values))
           : use == OutputUse::Discard ? "/dev/null"
                                       : QString();
}

QString RunSetup::shellLine() const {
    const auto redirection = [](const char* sign, const QString& file) {
        return file.isEmpty() ? file : sign + joinShellWords({file});
    };
    return shellLine(boundary().carrying(m_carried, m_environment)) + redirection(" <", inputFile()) +
           redirection(" >", outputFile());
}

QString RunSetup::shellLine(const QStringList& words) const {
    return joinShellWords(m_invocation.environmentWords(m_values) + words);
}

Result<QString> RunSetup::find(const QString& program) const {
    if (m_found.contains(program))
        return m_found[program];
    Result<QString> path = findProgram(program, m_plan.folder, m_workingDirectory, m_environment);
    if (path && program == m_invocation.buildsCommand().front().fill(m_values) && !m_invocation.prepares())
        m_found[program] = *path;
    return path;
}

Result<LaunchRequest> RunSetup::request(const QStringList& words) const {
    const Result<QString> program = find(words.front());
    PAIRBENCH_TRY(program);
    return requestFor(
        *program, (words == commandLine() ? boundary() : Boundary(words)).carrying(m_carried, m_environment));
}

LaunchRequest RunSetup::requestFor(const QString& program, const QStringList& words) const {
    return {program, words, m_environment.entries(),   m_workingDirectory,
            {},      {},    m_workload.timeoutSeconds, m_workload.maxLogBytes};
}

Result<LaunchRequest> RunSetup::timedRequest() const {
    Result<LaunchRequest> timed = request(commandLine());
    PAIRBENCH_TRY(timed);
    // A short peak is worth the cost of frequent looks only to a plan that gates it.
    timed->memoryPeriodSeconds =
        m_workload.gateOf({{}, resourceMetrics::peakMemory}, false).decides() ? 0.004 : 0.05;
    timed->counters = m_invocation.service ? 0 : perfCounters();
    timed->input = inputFile();
    timed->output =
        m_invocation.outputUse() == OutputUse::Inherit ? launchProtocol::inheritedOutput : outputFile();
    return timed;
}

Result<LaunchRequest> RunSetup::serverRequest() const {
    const Result<QString> program = find(serverLine().front());
    PAIRBENCH_TRY(program);
    LaunchRequest server = requestFor(
        *program,
        Boundary(serverLine(), std::ssize(m_invocation.service.wrapper)).carrying(m_carried, m_environment));
    server.timeoutSeconds = longestTimeout;
    server.memoryPeriodSeconds = m_invocation.service.isKept ? 0 : 0.05;
    server.counters = perfCounters();
    return server;
}

int RunSetup::perfCounters() const {
    int bits = 0;
    for (int counter = 0; counter < PerfCounterCount; ++counter)
        bits |= m_workload.counters.contains(resourceMetrics::counters[counter]) ? 1 << counter : 0;
    return bits;
}

Result<BuildIdentity> RunSetup::identity(BuildIdentifier& identifier) const {
    QStringList files;
    for (const QString& file : fill(m_invocation.identity))
        files << QDir(m_plan.folder).absoluteFilePath(file);
    // Behind a wrapper the program may exist only in a container; its identity then stays unknown.
    if (const Result<QString> program = find(m_invocation.buildsCommand().front().fill(m_values));
        program && files.isEmpty())
        files << *program;
    QStringList chosen;
    for (const char* name : {"LD_LIBRARY_PATH", "LD_PRELOAD"})
        chosen << (m_invocation.environment.contains(name) ? m_environment.value(name) : QString());
    // What a run makes for itself is no part of the build.
    const RunTexts& wrapper = m_invocation.buildsWrapper();
    const QStringList words = fillAll(wrapper) + fillAll(m_invocation.buildsCommand());
    return identifier.identify({files,
                                m_invocation.runtimeFolder,
                                m_workingDirectory,
                                m_environment,
                                chosen.join(':'),
                                !wrapper.empty(),
                                {words, std::ssize(wrapper), m_plan.folder,
                                 m_invocation.workingDirectory.dependsOnRun() ? "/" : m_workingDirectory}});
}

QStringList RunSetup::sharedOnPurpose() const {
    QStringList paths;
    for (const QString& named : fill(m_invocation.identity)) {
        for (const QString& path : expandGlob(QDir(m_plan.folder).absoluteFilePath(named)))
            paths << realPathOf(path);
    }
    static const QRegularExpression border(R"([\s=;&|<>'"])");
    for (const QString& word : m_invocation.usesBuildFolder ? commandLine() + serverLine() : QStringList()) {
        for (const QString& part :
             QStringList{word, word.section('=', 1)} + word.split(border, Qt::SkipEmptyParts)) {
            if (const QString path = QDir(m_workingDirectory).absoluteFilePath(part); stampOf(path))
                paths << realPathOf(path);
        }
    }
    if (const Result<QString> program = find(commandLine().front()); program && m_invocation.usesBuildFolder)
        paths << realPathOf(*program);
    // A shared driver has helpers beside it, and Node looks above it to learn what kind of module it is.
    static const QRegularExpression harness(R"(/(?:bench\w*|perf|tests?|scripts|tools)\z)");
    for (const QString& path : QStringList(paths)) {
        const QString beside = path.section('/', 0, -2);
        QString folder = beside;
        for (; !folder.isEmpty() && !QFileInfo::exists(folder + "/.git"); folder = folder.section('/', 0, -2))
            paths << folder + "/package.json";
        paths << folder + "/package.json";
        if (!folder.isEmpty() && folder != beside && beside.contains(harness))
            paths << beside;
    }
    return paths;
}

QStringList RunSetup::reportPaths() const {
    if (m_invocation.report.isEmpty())
        return {};
    static const QRegularExpression slashes("//+");
    const QString report = m_invocation.report.fill(m_values).replace(slashes, "/");
    QStringList paths{QDir(m_plan.folder).absoluteFilePath(report),
                      QDir(m_workingDirectory).absoluteFilePath(report)};
    paths.removeDuplicates();
    return paths;
}

} // namespace pairbench
