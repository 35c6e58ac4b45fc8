#include "model/campaign/build_making.h"

#include "model/builds/build_exclusion.h"
#include "model/builds/checkout.h"
#include "model/campaign/launch_wording.h"
#include "model/campaign/waiting.h"
#include "model/ledger/masking.h"
#include "model/process/program_search.h"
#include "model/readers/reader.h"
#include "model/report/finding_wording.h"
#include "model/store/running_campaigns.h"

#include <QCoro/QCoroTask>
#include <QDir>

namespace pairbench {

namespace {

constexpr qint64 shownLogBytes = 4000;
constexpr double lockPollSeconds = 0.1;

QString buildField(const Arm& arm) {
    return "arms." + arm.name() + ".revision";
}

class BuildMaker {
public:
    BuildMaker(const BuildOrder& order, const BuildSlot& slot, const Job& job)
        : m_order(order), m_slot(slot), m_job(job), m_recipe(order.recipeIn(slot.tree())) {}

    Result<void> make(bool traces) {
        PAIRBENCH_TRY(m_slot.clear());
        PAIRBENCH_TRY(makeFolder(m_slot.path()));
        PAIRBENCH_TRY(replaceFile(m_slot.log(), {}));
        emit m_job.events.building(
            Text::tr("Building the %1: %2").with(armNoun(m_order.arm), m_order.source.label()), m_slot.log());
        PAIRBENCH_TRY(checkOut(m_order.repository, m_order.source.commit.hash, m_order.patch, m_slot.tree(),
                               m_order.plan.build.skippedSubmodules));
        Result<BuildInputs> inputs = readBuildInputs(m_recipe);
        PAIRBENCH_TRY(inputs);
        const bool builds = !m_recipe.command.isEmpty();
        inputs->compilerSha256 = builds ? hashOfToolchain(m_recipe) : QString();
        const Result<Json> toolchain =
            toolchainOf(m_recipe); // the tree may choose its own, as a Rust one does
        PAIRBENCH_TRY(toolchain);

        const BuildScene scene{
            m_slot.path(),
            m_order.repository.ask({"rev-parse", "--path-format=absolute", "--git-common-dir"})
                .value_or(QString()),
            m_recipe.environment, CampaignClock().now()};
        const Result<void> ran = builds ? run(traces) : Result<void>();
        trace = builds ? takeFileTrace(traceFile()) : FileTrace{.isWhole = true};
        PAIRBENCH_TRY(maskFile(m_slot.log(), m_order.secrets));
        PAIRBENCH_TRY(ran);
        const OutsideInputs outside = learnOutsideInputs(trace, scene);

        BuildRecipe asWritten = m_recipe;
        asWritten.command = m_order.plan.build.arms.at(m_order.arm).command;
        Json identity = identityOf(asWritten, *inputs, *toolchain, {});
        for (const char* ofWorkload : {"binary_sha256", "native_hashes"})
            identity.erase(ofWorkload);
        identity[outsideFilesKey.toStdString()] = outside.sha256();
        identity["build_processor"] = orNull(builds ? m_order.host.processor : QString());
        return m_slot.finish(m_order.plan.build.keep, m_order.secrets.maskJson(identity), outside);
    }

    FileTrace trace;

private:
    QString traceFile() const { return m_slot.path() + "/trace"; }

    // Through the launcher, so that no compiler is left running when the first pair starts.
    Result<void> run(bool traces) const {
        Environment environment = m_recipe.environment;
        environment.set("PWD", m_recipe.folder);
        const Result<QString> program =
            findProgram(m_recipe.command.front(), m_recipe.folder, m_recipe.folder, environment);
        PAIRBENCH_TRY(program);
        // One log keeps the compiler's messages in order. The words are arguments, which the shell does not
        // read.
        LaunchRequest request{"/bin/sh",
                              QStringList{"sh", "-c", R"(exec "$@" >&2)", "sh", *program} +
                                  m_recipe.command.mid(1),
                              environment.entries(),
                              m_recipe.folder,
                              m_slot.path() + "/stdout.log",
                              m_slot.log(),
                              m_order.plan.build.timeoutSeconds,
                              64 * mebibyte};
        Launcher launcher(m_job.workbench.launcher);
        PAIRBENCH_TRY(launcher.start());
        QObject here;
        const std::stop_callback onStop(m_job.stopToken(), [&] {
            QMetaObject::invokeMethod(&here, [&] { launcher.stopRun(); }, Qt::QueuedConnection);
        });
        const Result<LaunchResult> result = QCoro::waitFor(
            launcher.run(traces ? traced(request, m_job.workbench.launcher, traceFile()) : request));
        PAIRBENCH_TRY(result);
        request.stderrPath = request.stdoutPath; // the log follows whole, so it is not quoted
        return result->succeeded() ? Result<void>() : failure(describeFailure(*result, request));
    }

    const BuildOrder& m_order;
    const BuildSlot& m_slot;
    const Job& m_job;
    const BuildRecipe m_recipe;
};

} // namespace

BuildRecipe BuildOrder::recipeIn(const QString& folder) const {
    const ArmSource& written = plan.build.arms.at(arm);
    BuildRecipe recipe{written.command, folder, repository.environment()};
    keepBuildsApart(recipe.environment);
    recipe.command.replaceInStrings(buildDirPlaceholder, folder);
    recipe.toolchainCommand = plan.build.toolchainCommand;
    for (const auto& [name, value] : written.environment)
        recipe.environment.set(name, QString(value).replace(buildDirPlaceholder, folder));
    return recipe;
}

Result<Json> toolchainOf(const BuildRecipe& recipe) {
    return recipe.command.isEmpty() ? Json::object() : describeToolchain(recipe);
}

Result<void> makeBuild(const BuildOrder& order, const BuildSlot& slot, const Job& job) {
    BuildTurn turn(job.workbench.lockFolder);
    WaitBoard board(job);
    const auto obstacle = [&] {
        return Text::tr("Waiting for %1 to finish its pair or its build.")
            .with(describeHolders(turn.whoIsInTheWay()));
    };
    for (Waiting wait(board, {.maySkip = false}); !turn.tryTake(); job.sleep(lockPollSeconds)) {
        if (!wait.goesOn(obstacle))
            return failure(Text::tr("it was stopped"));
    }
    BuildMaker maker(order, slot, job);
    Result<void> built = maker.make(true);
    if (!built && maker.trace.wasHindered && !job.isStopped())
        built = maker.make(false);
    if (built)
        return {};
    QDir(slot.tree()).removeRecursively();
    const QByteArray log = plainOutput(readFileTail(slot.log(), shownLogBytes));
    return std::unexpected(
        Problem{Text::tr("%1 could not be built: %2").with(order.source.label(), built.error().message),
                slot.log(), 0, buildField(order.arm), QString::fromUtf8(QByteArrayView(log))});
}

bool isBuildFailure(const Problem& problem, const Arm& arm) {
    return problem.field == buildField(arm) && problem.file.endsWith("/build.log");
}

} // namespace pairbench
