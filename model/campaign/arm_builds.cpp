#include "model/campaign/arm_builds.h"

#include "model/builds/build_cache.h"
#include "model/builds/build_exclusion.h"
#include "model/builds/build_key.h"
#include "model/builds/checkout.h"
#include "model/builds/outside_files.h"
#include "model/campaign/launch_wording.h"
#include "model/campaign/masking.h"
#include "model/core/file_lock.h"
#include "model/core/hashing.h"
#include "model/process/program_search.h"
#include "model/readers/reader.h"
#include "model/report/finding_wording.h"

#include <QCoro/QCoroTask>
#include <QDir>
#include <Qt>

#include <algorithm>

namespace pairbench {

namespace {

constexpr qint64 shownLogBytes = 4000;
constexpr qint64 keptLogBytes = mebibyte;
constexpr double lockPollSeconds = 0.1;
constexpr const char* outsideKey = "files_outside_tree";

QString buildField(Arm arm) {
    return "arms." + nameOf(arm) + ".revision";
}

Checked<Repository> openRepository(const Plan& plan, const Environment& environment) {
    const Result<Repository> repository = Repository::open(plan.build.repository, environment);
    if (!repository)
        return std::unexpected(Problems{{repository.error().message, plan.file, 0, "repository"}});
    return *repository;
}

Checked<Commit> resolveArm(const Repository& repository, const Plan& plan, Arm arm) {
    const ArmSource& source = plan.build.arms.at(arm);
    const auto other = arm == Arm::Baseline ? plan.build.arms.find(Arm::Candidate) : plan.build.arms.end();
    const Result<Commit> commit =
        repository.resolve(source.revision, other == plan.build.arms.end() ? "HEAD" : other->second.revision);
    if (!commit)
        return std::unexpected(Problems{
            {commit.error().message, source.field.startsWith('-') ? QString() : plan.file, 0, source.field}});
    return *commit;
}

class ArmBuilder {
public:
    ArmBuilder(const Plan& plan, Arm arm, const Job& job, ArmBuilds& builds)
        : m_plan(plan),
          m_arm(arm),
          m_source(plan.build.arms.at(arm)),
          m_job(job),
          m_builds(builds),
          m_build(builds.made[arm]),
          m_patch(builds.patches[arm]) {}

    Checked<void> provide(const EarlierBuild* earlier) {
        if (earlier) {
            m_build = earlier->build;
            m_patch = readFile(earlier->patchFile).value_or(QByteArray());
            m_earlier = &earlier->build;
            if (lease(BuildSlot::holding(m_build.folder)))
                return {};
            if (!m_build.patchSha256.isEmpty() && sha256(m_patch) != m_build.patchSha256)
                return checked<void>(
                    failure(Text::tr("the saved build is gone, and this patch no longer gives its source"),
                            earlier->patchFile));
        }
        const Checked<Repository> repository = openRepository(m_plan, m_job.workbench.environment);
        PAIRBENCH_TRY(repository);
        if (!earlier)
            PAIRBENCH_TRY(chooseSource(*repository));
        return checked(obtain(*repository));
    }

private:
    Checked<void> chooseSource(const Repository& repository) {
        const Checked<Commit> commit = resolveArm(repository, m_plan, m_arm);
        PAIRBENCH_TRY(commit);
        if (m_source.revision == workingTreeRevision) {
            const Result<QByteArray> edits =
                uncommittedEdits(repository, {m_job.workbench.store.root(), m_job.workbench.buildFolder});
            if (!edits)
                return std::unexpected(Problems{
                    {Text::tr("the uncommitted edits cannot be read; have git ignore what is in the way (%1)")
                         .with(edits.error().message),
                     m_plan.file, 0, m_source.field}});
            m_patch = *edits;
        }
        m_build = {m_source.revision, *commit, m_patch.isEmpty() ? QString() : sha256(m_patch)};
        return {};
    }

    static bool areUnchanged(const Json& outsideFiles) {
        bool unchanged = outsideFiles.is_object();
        for (const auto& [path, fingerprint] : outsideFiles.items())
            unchanged = unchanged && fingerprintOf(QString::fromStdString(path)) == plainText(fingerprint);
        return unchanged;
    }

    // An earlier build is wanted as it was made then, and any other as it would be made now.
    bool isWanted(const Json& identity) const {
        const Json& outside = memberOf(identity, outsideKey);
        return m_earlier ? isSameValue(outside, memberOf(m_earlier->identity, outsideKey))
                         : areUnchanged(outside);
    }

    bool lease(const BuildSlot& slot) {
        if (const auto idle = tryLock(slot.lock(), LockKind::Exclusive); idle && *idle)
            slot.tidy();
        Result<std::optional<FileDescriptor>> lock = tryLock(slot.lock(), LockKind::Shared);
        const std::optional<Json> identity = lock && *lock ? slot.reuse() : std::nullopt;
        if (!identity || !isWanted(*identity))
            return false;
        m_builds.leases.push_back(std::move(**lock));
        m_build.folder = slot.tree();
        m_build.identity = *identity;
        m_build.identity["source_revision"] = m_build.commit.hash; // another commit may have had this tree
        return true;
    }

    BuildRecipe recipeIn(const QString& folder, const Environment& environment) const {
        BuildRecipe recipe{m_source.command, folder, environment};
        recipe.command.replaceInStrings(buildDirPlaceholder, folder);
        recipe.toolchainCommand = m_plan.build.toolchainCommand;
        for (const auto& [name, value] : m_source.environment)
            recipe.environment.set(name, QString(value).replace(buildDirPlaceholder, folder));
        return recipe;
    }

    static Result<Json> toolchainOf(const BuildRecipe& recipe) {
        return recipe.command.isEmpty() ? Json::object() : describeToolchain(recipe);
    }

    Result<void> obtain(const Repository& repository) {
        const Result<QString> tree = repository.ask({"rev-parse", m_build.commit.hash + "^{tree}"});
        PAIRBENCH_TRY(tree);
        const BuildRecipe recipe = recipeIn(m_plan.folder, repository.environment());
        const Result<Json> toolchain = toolchainOf(recipe);
        PAIRBENCH_TRY(toolchain);
        PAIRBENCH_TRY(makeFolder(m_job.workbench.buildFolder));
        const BuildSlot slot =
            BuildCache(m_job.workbench.buildFolder)
                .slot(buildKey(*tree, m_build.patchSha256, recipe, m_source, m_plan.build.keep, *toolchain));

        if (m_earlier &&
            (m_earlier->folder != slot.tree() || !areUnchanged(memberOf(m_earlier->identity, outsideKey))))
            return failure(Text::tr("the saved build of %1 is gone, and cannot be made again: the command or "
                                    "the toolchain has changed since")
                               .with(m_build.label()));

        for (bool waited = false, made = false; !m_job.isStopped();) {
            if (lease(slot)) {
                if (!made)
                    emit m_job.events.building(
                        Text::tr("The %1 is built already: %2").with(armName(m_arm), m_build.label()), {});
                return {};
            }
            const Result<std::optional<FileDescriptor>> lock = tryLock(slot.lock(), LockKind::Exclusive);
            PAIRBENCH_TRY(lock);
            if (const std::optional<Json> identity = *lock ? slot.reuse() : std::nullopt;
                identity && isWanted(*identity))
                continue; // another has just made it
            const bool isOursAlready = std::ranges::any_of(m_builds.made, [&](const auto& other) {
                return other.first != m_arm && other.second.folder == slot.tree();
            });
            if ((*lock && made) || isOursAlready)
                return failure(Text::tr("its tree is gone, or is still being changed"), slot.path());
            if (*lock) {
                PAIRBENCH_TRY(make(repository, slot));
                made = true;
                continue;
            }
            if (!std::exchange(waited, true))
                emit m_job.events.building(
                    Text::tr("Waiting for another Pairbench that has this build in hand."), {});
            m_job.sleep(lockPollSeconds);
        }
        return failure(Text::tr("it was stopped"));
    }

    Result<void> make(const Repository& repository, const BuildSlot& slot) {
        BuildTurn turn(m_job.workbench.lockFolder);
        for (int tries = 0; !turn.tryTake() && !m_job.isStopped(); ++tries) {
            if (tries == 10)
                emit m_job.events.building(
                    Text::tr("Waiting for another Pairbench to finish its pair or its build."), {});
            m_job.sleep(lockPollSeconds);
        }
        PAIRBENCH_TRY(slot.clear());
        PAIRBENCH_TRY(makeFolder(slot.path()));
        PAIRBENCH_TRY(replaceFile(slot.log(), {}));
        emit m_job.events.building(Text::tr("Building the %1: %2").with(armName(m_arm), m_build.label()),
                                   slot.log());
        const Result<void> built = build(repository, slot);
        if (built)
            return {};
        QDir(slot.tree()).removeRecursively();
        const Secrets secrets({}, m_plan, m_job.workbench.environment.entries());
        const QByteArray log =
            secrets.mask(plainOutput(readFileTail(slot.log(), keptLogBytes))).right(shownLogBytes);
        return std::unexpected(
            Problem{Text::tr("%1 could not be built: %2").with(m_build.label(), built.error().message),
                    slot.log(), 0, buildField(m_arm), QString::fromUtf8(QByteArrayView(log))});
    }

    Result<void> build(const Repository& repository, const BuildSlot& slot) {
        PAIRBENCH_TRY(checkOut(repository, m_build.commit.hash, m_patch, slot.tree()));
        BuildRecipe recipe = recipeIn(slot.tree(), repository.environment());
        Result<BuildInputs> inputs = readBuildInputs(recipe);
        PAIRBENCH_TRY(inputs);
        inputs->compilerSha256 = recipe.command.isEmpty() ? QString() : hashOfToolchain(recipe);
        const Result<Json> toolchain = toolchainOf(recipe); // the tree may choose its own, as a Rust one does
        PAIRBENCH_TRY(toolchain);
        std::map<QString, QString> outside = outsideFilesOf(m_source);
        if (!recipe.command.isEmpty())
            PAIRBENCH_TRY(run(recipe, slot));
        std::erase_if(outside, [](const auto& file) {
            return fingerprintOf(file.first) != file.second;
        }); // it writes these
        recipe.command = m_source.command;
        Json identity = identityOf(recipe, *inputs, *toolchain, {});
        for (const char* ofWorkload : {"binary_sha256", "native_hashes"})
            identity.erase(ofWorkload);
        identity[outsideKey] = toJsonObject(outside);
        return slot.finish(m_plan.build.keep, identity);
    }

    // Through the launcher, so that no compiler is left running when the first pair starts.
    Result<void> run(const BuildRecipe& recipe, const BuildSlot& slot) const {
        Environment environment = recipe.environment;
        environment.set("PWD", recipe.folder);
        const Result<QString> program =
            findProgram(recipe.command.front(), recipe.folder, recipe.folder, environment);
        PAIRBENCH_TRY(program);
        // One log keeps the compiler's messages in order. The words are arguments, which the shell does not
        // read.
        const LaunchRequest request{"/bin/sh",
                                    QStringList{"sh", "-c", R"(exec "$@" >&2)", "sh", *program} +
                                        recipe.command.mid(1),
                                    environment.entries(),
                                    recipe.folder,
                                    slot.path() + "/stdout.log",
                                    slot.log(),
                                    m_plan.build.timeoutSeconds,
                                    64 * mebibyte};
        Launcher launcher(m_job.workbench.launcher);
        PAIRBENCH_TRY(launcher.start());
        QObject here;
        const std::stop_callback onStop(m_job.stopToken(), [&] {
            QMetaObject::invokeMethod(&here, [&] { launcher.stopRun(); }, Qt::QueuedConnection);
        });
        const Result<LaunchResult> result = QCoro::waitFor(launcher.run(request));
        PAIRBENCH_TRY(result);
        LaunchRequest unquoted = request; // the log follows whole, without its secrets
        unquoted.stderrPath = request.stdoutPath;
        return result->succeeded() ? Result<void>() : failure(describeFailure(*result, unquoted));
    }

    const Plan& m_plan;
    Arm m_arm;
    const ArmSource& m_source;
    const Job& m_job;
    ArmBuilds& m_builds;
    SourceBuild& m_build;
    QByteArray& m_patch;
    const SourceBuild* m_earlier = nullptr;
};

} // namespace

Checked<std::map<Arm, Commit>> resolveRevisions(const Plan& plan, const Environment& environment) {
    const Checked<Repository> repository = openRepository(plan, environment);
    PAIRBENCH_TRY(repository);
    std::map<Arm, Commit> commits;
    for (const auto& [arm, source] : plan.build.arms) {
        const Checked<Commit> commit = resolveArm(*repository, plan, arm);
        PAIRBENCH_TRY(commit);
        commits[arm] = *commit;
    }
    return commits;
}

Checked<ArmBuilds> buildArms(const Plan& plan, const EarlierBuilds& earlier, const Secrets&, const Job& job) {
    ArmBuilds builds;
    for (const auto& [arm, source] : plan.build.arms)
        PAIRBENCH_TRY(
            ArmBuilder(plan, arm, job, builds).provide(earlier.contains(arm) ? &earlier.at(arm) : nullptr));
    if (const BuildCache cache(job.workbench.buildFolder); !builds.made.empty())
        cache.shrinkTo(cache.limitGib());
    return builds;
}

bool isBuildFailure(const Problem& problem, Arm arm) {
    return problem.field == buildField(arm) && problem.file.endsWith("/build.log");
}

Result<void> saveBuildRecords(const ArmBuilds& builds, const CampaignFolder& folder, Secrets& secrets) {
    for (const auto& [arm, build] : builds.made) {
        PAIRBENCH_TRY(makeFolder(folder.builds()));
        PAIRBENCH_TRY(
            replaceFile(folder.builds() + '/' + nameOf(arm) + ".log",
                        secrets.mask(readFileTail(BuildSlot::holding(build.folder).log(), keptLogBytes))));
        if (!build.patchSha256.isEmpty())
            PAIRBENCH_TRY(replaceFile(folder.patch(arm), maskPatch(builds.patches.at(arm), secrets)));
    }
    return {};
}

} // namespace pairbench
