#include "model/campaign/preflight.h"

#include "model/campaign/counter_check.h"
#include "model/campaign/run_setup.h"
#include "model/devices/discovery.h"
#include "model/process/program_search.h"
#include "model/store/store.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QMultiHash>
#include <unistd.h>

namespace pairbench {
namespace {

constexpr size_t maxProblems = 30;

using OwnLibraries = QMultiHash<QString, QString>; // name to path

OwnLibraries librariesBuiltIn(const QString& tree) {
    OwnLibraries libraries;
    for (QDirIterator files(tree, {"*.so", "*.so.*"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        libraries.insert(file.fileName(), file.filePath());
    }
    return libraries;
}

// Linux refuses to start such a command.
Text excessOf(const Invocation& invocation) {
    constexpr qsizetype longestArgument = 131'072; // with its NUL
    static const qint64 mostInAll = ::sysconf(_SC_ARG_MAX);
    for (const RunTexts* words : {&invocation.command, &invocation.prepare, &invocation.check,
                                  &invocation.setup, &invocation.teardown, &invocation.service.command}) {
        qint64 all = 0;
        for (const QString& word :
             fillAll(*words) + (words == &invocation.command
                                    ? fillAll(invocation.wrapper) + invocation.environmentWords()
                                    : QStringList())) {
            const qsizetype bytes = word.toUtf8().size() + 1;
            all += bytes + static_cast<qint64>(sizeof(char*));
            if (bytes > longestArgument)
                return Text::tr(
                           "an argument or a variable is past Linux's limit of %1 bytes; pass it in a file")
                    .with(longestArgument);
        }
        if (all > mostInAll)
            return Text::tr(
                       "the arguments are past this machine's limit of %1 bytes in all; pass them in a file")
                .with(mostInAll);
    }
    return {};
}

class ArmCheck {
public:
    ArmCheck(const Plan& plan, const Workload& workload, const Arm& arm, const Environment& environment,
             Problems& problems)
        : m_plan(plan),
          m_workload(workload),
          m_invocation(workload.arms[arm]),
          m_setup(plan, workload, arm, {}, environment),
          m_problems(problems) {}

    // What depends on a run's own folders cannot be looked for yet.
    std::optional<BuildIdentity> run(BuildIdentifier& identifier) {
        if (!m_invocation.workingDirectory.dependsOnRun() && !QFileInfo(m_setup.workingDirectory()).isDir()) {
            if (!m_plan.setup.isEmpty())
                return std::nullopt;
            fail("cwd", Text::tr("the folder “%1” does not exist; create it or correct the path")
                            .with(m_setup.workingDirectory()));
            return std::nullopt;
        }
        const bool wrapped = !m_invocation.wrapper.empty();
        const bool isSetUp =
            !m_invocation.setup.empty() || !m_plan.setup.isEmpty(); // which may make all the rest
        checkProgram("setup", m_plan.setup.isEmpty() ? m_invocation.setup : RunTexts());
        checkOutputFile();
        if (!isSetUp)
            checkWhatRuns();
        if (const auto [name, obstacle] = m_setup.lostVariable(); !name.isEmpty())
            fail(wrapped ? "wrapper" : "command",
                 Text::tr("%1 does not pass on %2, so the arms would run alike; set it behind that program, "
                          "as in “%1 … env %2={value}”, with a variable for each arm")
                     .with(obstacle, name));

        if (m_invocation.identity.empty()
                ? !isKnownNow(m_invocation.buildsCommand())
                : std::ranges::any_of(m_invocation.identity, &RunText::dependsOnRun))
            return std::nullopt;
        const Result<BuildIdentity> identity = m_setup.identity(identifier);
        if (!m_plan.setup.isEmpty()) // it may replace the build
            return std::nullopt;
        if (!identity && !isSetUp)
            fail(identity.error().file == m_invocation.runtimeFolder ? "runtime" : "identity",
                 identity.error().describe());
        return identity ? std::optional(*identity) : std::nullopt;
    }

    void requireOwn(const OwnLibraries& own, const BuildIdentity& identity, BuildIdentifier& identifier) {
        for (const auto& [name, loaded] : identity.libraries.value_or(LoadedLibraries())) {
            const QStringList built = own.values(name);
            const auto isLoaded = [&, hash = loaded.sha256](const QString& path) {
                return identifier.hashOf(path) == hash;
            };
            if (!built.isEmpty() && std::ranges::none_of(built, isLoaded))
                fail("command", Text::tr("it would load %1 in place of its own %2; unset LD_LIBRARY_PATH, or "
                                         "set it to a folder in {build_dir}")
                                    .with(loaded.path, built.front()));
        }
    }

private:
    void checkWhatRuns() {
        const bool wrapped = !m_invocation.wrapper.empty();
        checkProgram(wrapped ? "wrapper" : "command", wrapped ? m_invocation.wrapper : m_invocation.command);
        checkProgram("service", m_invocation.service.wrapper.empty() ? m_invocation.service.command
                                                                     : m_invocation.service.wrapper);
        checkProgram("prepare", m_invocation.prepare);
        checkProgram("check", m_invocation.check);
        checkProgram("teardown", m_invocation.teardown);
        if (const QString input = m_setup.inputFile();
            !input.isEmpty() && !m_invocation.prepares() && !QFileInfo::exists(input))
            fail("stdin", Text::tr("there is no file “%1”").with(input));
    }

    // Each run empties it.
    void checkOutputFile() {
        if (m_invocation.outputUse() || m_invocation.output.dependsOnRun() ||
            m_invocation.workingDirectory.dependsOnRun())
            return;
        const QString output = m_setup.outputFile();
        QStringList needed{m_setup.inputFile(), m_plan.file};
        for (const QString& word : m_setup.commandLine())
            needed << QDir(m_setup.workingDirectory()).absoluteFilePath(word);
        const auto isOutput = [&](const QString& path) { return QFileInfo(path) == QFileInfo(output); };
        if (const Result<void> replaceable = checkReplaceable(output); !replaceable)
            fail("stdout", replaceable.error().message);
        else if (QFileInfo(output).isFile() && std::ranges::any_of(needed, isOutput))
            fail("stdout",
                 Text::tr("each run would empty “%1”, which it needs; choose another name").with(output));
        else if (!m_invocation.prepares() && m_plan.setup.isEmpty() && !QFileInfo(output).dir().exists())
            fail("stdout", Text::tr("the folder “%1” does not exist; create it or correct the path")
                               .with(QFileInfo(output).path()));
    }

    bool isKnownNow(const RunTexts& words) const {
        const QString program = words.front().fill();
        const bool isInRunFolder =
            m_invocation.workingDirectory.dependsOnRun() && program.contains('/') && !program.startsWith('/');
        return !words.front().dependsOnRun() && !(isInRunFolder && !m_invocation.prepare.empty());
    }

    void checkProgram(const char* key, const RunTexts& words) {
        if (words.empty() || !isKnownNow(words))
            return;
        const QStringList filled = m_setup.fill(words);
        if (const Result<LaunchRequest> request = m_setup.request(filled); !request)
            fail(key,
                 filled.front().indexOf('=') > 0 && !filled.front().section('=', 0, 0).contains('/')
                     ? Text::tr("“%1” needs a shell, and none runs; put “env” before it").with(filled.front())
                     : request.error().message);
    }

    void fail(const char* key, const Text& message) {
        // One missing program is one problem, however many workloads use it.
        const auto isSame = [&](const Problem& known) {
            return known.message.english() == message.english();
        };
        if (m_problems.size() < maxProblems && std::ranges::none_of(m_problems, isSame))
            m_problems.push_back({message, m_plan.file, m_workload.line, m_workload.field + '.' + key});
    }

    const Plan& m_plan;
    const Workload& m_workload;
    const Invocation& m_invocation;
    RunSetup m_setup;
    Problems& m_problems;
};

} // namespace

Checked<Preflight> preflight(const Plan& plan, const Workbench& workbench, Site site,
                             const std::stop_token& stop) {
    const DeviceSearch search{plan.device.devices.front() != cpuDeviceId, plan.device.servers};
    Preflight result{site == Site::Here ? discoverDevices(workbench.machine, search, stop) : Discovered(),
                     {},
                     {},
                     BuildIdentifier(stop),
                     !workbench.machine.seesHostProcesses()};
    Problems problems;
    for (const Arm& arm : plan.arms) {
        const ArmSource* source = plan.sourceOf(arm);
        const QString tree = source ? source->folder : QString();
        const OwnLibraries own = tree.isEmpty() ? OwnLibraries() : librariesBuiltIn(tree);
        for (const Workload& workload : plan.workloads) {
            std::optional<BuildIdentity>& identity = result.identities[workload.id][arm];
            if (const Text excess = excessOf(workload.arms[arm]); !excess.isEmpty())
                return std::unexpected(Problems{{excess, plan.file, workload.line, workload.field}});
            if (source && tree.isEmpty())
                continue;
            ArmCheck check(plan, workload, arm, workbench.environment, problems);
            identity = check.run(result.identifier);
            if (identity)
                check.requireOwn(own, *identity, result.identifier);
            if (identity && site == Site::Cluster)
                identity->forgetLibrariesAndPackages();
        }
    }
    if (const Result<DeviceChoice> choice =
            site == Site::Here ? chooseDevices(plan, result.found, workbench.environment) : DeviceChoice())
        result.choice = *choice;
    else
        problems.push_back(choice.error());
    for (const auto& [key, words] : {std::pair{"setup", plan.setup},
                                     {"probe", plan.setup.isEmpty() ? plan.device.probe : QStringList()}}) {
        if (const auto found =
                words.isEmpty() ? QString()
                                : findProgram(words.front(), plan.folder, plan.folder, workbench.environment);
            !found)
            problems.push_back({found.error().message, plan.file, 0, key});
    }
    if (site == Site::Here)
        std::ranges::move(findMissingCounters(plan, workbench.environment), std::back_inserter(problems));
    if (!QFileInfo(workbench.launcher).isExecutable())
        problems.push_back({Text::tr("the launcher is missing; it belongs beside Pairbench's other programs"),
                            workbench.launcher});
    if (!problems.empty())
        return std::unexpected(std::move(problems));
    return result;
}

} // namespace pairbench
