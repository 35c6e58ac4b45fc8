#include "model/campaign/arm_builds.h"

#include "model/builds/checkout.h"
#include "model/builds/checkout_twins.h"
#include "model/campaign/build_making.h"
#include "model/core/file_lock.h"
#include "model/core/hashing.h"
#include "model/ledger/masking.h"
#include "model/report/finding_wording.h"

#include <QFileInfo>
#include <sys/file.h>

namespace pairbench {

namespace {

constexpr qint64 keptLogBytes = mebibyte;

Checked<Repository> openRepository(const Plan& plan, const Environment& environment) {
    const Result<Repository> repository = Repository::open(plan.build.repository, environment);
    if (!repository)
        return std::unexpected(Problems{{repository.error().message, plan.file, 0, "repository"}});
    return *repository;
}

Checked<Commit> resolveArm(const Repository& repository, const Plan& plan, const Arm& arm) {
    const ArmSource& source = plan.build.arms.at(arm);
    const ArmSource* other = arm == plan.arms.against() && !plan.isSweep() && !plan.sameBuild
                                 ? plan.sourceOf(plan.arms.subject())
                                 : nullptr;
    const Result<Commit> commit = repository.resolve(source.revision, other ? other->revision : "HEAD");
    if (!commit)
        return std::unexpected(Problems{
            {commit.error().message, source.field.startsWith('-') ? QString() : plan.file, 0, source.field}});
    return *commit;
}

// The file itself, or a folder of it below the plan's.
bool isNamedBy(const ArmSource& source, QString path, const QString& planFolder) {
    QString text = source.command.join(' ');
    for (const auto& [name, value] : source.environment)
        text += ' ' + value;
    text.replace(planFolder, realPathOf(planFolder));
    for (; path.count('/') > 1 && !liesInside(realPathOf(planFolder), path);
         path = path.section('/', 0, -2)) {
        if (text.contains(QRegularExpression(QRegularExpression::escape(path) + R"(/?(?![\w./-]))")))
            return true;
    }
    return false;
}

bool awaitsResume(const QString& campaign) {
    return memberOf(readJsonFile(CampaignFolder(campaign).summary()).value_or(Json()), "finished") == false;
}

class ArmBuilder {
public:
    ArmBuilder(const Plan& plan, const Arm& arm, const Secrets& secrets, const Job& job, ArmBuilds& builds)
        : m_plan(plan),
          m_arm(arm),
          m_source(plan.build.arms.at(arm)),
          m_secrets(secrets),
          m_job(job),
          m_cache(job.workbench.buildCache()),
          m_builds(builds),
          m_build(builds.made[arm]),
          m_patch(builds.patches[arm]) {}

    Checked<void> provide(const EarlierBuild* earlier) {
        if (earlier) {
            m_build = earlier->build;
            m_patch = readFile(earlier->patchFile).value_or(QByteArray());
            m_exact = earlier->isExact ? &earlier->build : nullptr;
        }
        const BuildSlot saved = BuildSlot::holding(m_build.folder);
        if (m_exact && QFileInfo::exists(saved.path())) {
            const Checked<bool> taken = checked(take(saved, nullptr));
            PAIRBENCH_TRY(taken);
            if (*taken)
                return {};
        }
        const Checked<Repository> repository = openRepository(m_plan, m_job.workbench.environment);
        PAIRBENCH_TRY(repository);
        if (!earlier)
            PAIRBENCH_TRY(chooseSource(*repository));
        else if (!hasPatch()) // it was stored without its secrets, and the checkout may still have them
            m_patch = editsIn(*repository).value_or(m_patch);
        PAIRBENCH_TRY(checked(obtain(*repository)));
        if (earlier && !hasPatch())
            m_patch = readFile(earlier->patchFile).value_or(QByteArray());
        return m_exact ? Checked<void>() : checkKeptToItsTree(*repository);
    }

private:
    bool hasPatch() const { return m_build.patchSha256.isEmpty() || sha256(m_patch) == m_build.patchSha256; }

    Result<QByteArray> editsIn(const Repository& repository) const {
        return uncommittedEdits(repository, {m_job.workbench.store.root(), m_cache.folder()});
    }

    Checked<void> chooseSource(const Repository& repository) {
        const Checked<Commit> commit = resolveArm(repository, m_plan, m_arm);
        PAIRBENCH_TRY(commit);
        if (m_source.revision == workingTreeRevision) {
            const Result<QByteArray> edits = editsIn(repository);
            if (!edits)
                return std::unexpected(Problems{
                    {Text::tr("the uncommitted edits cannot be read; have git ignore what is in the way (%1)")
                         .with(edits.error().message),
                     m_plan.file, 0, m_source.field}});
            m_patch = *edits;
        }
        const Result<QByteArray> overlay = overlayOn(repository, *commit);
        if (!overlay)
            return std::unexpected(Problems{{overlay.error().message, m_plan.file, 0, "build.overlay"}});
        m_patch += *overlay;
        m_build = {m_source.revision, *commit, m_patch.isEmpty() ? QString() : sha256(m_patch)};
        m_build.hasOverlay = !overlay->isEmpty();
        return {};
    }

    // As a patch, so that the cache, a resume and a bundle know of it without knowing more.
    Result<QByteArray> overlayOn(const Repository& repository, const Commit& own) const {
        const BuildPolicy& policy = m_plan.build;
        if (policy.overlay.isEmpty() || policy.overlayRevision == m_source.revision)
            return QByteArray();
        const Result<Commit> donor = repository.resolve(policy.overlayRevision);
        const Result<QByteArray> edits =
            policy.overlayRevision == workingTreeRevision ? editsIn(repository) : QByteArray();
        PAIRBENCH_TRY(donor);
        PAIRBENCH_TRY(edits);
        return overlayPatch(repository, {own.hash, m_patch}, {donor->hash, *edits}, policy.overlay);
    }

    // Tools look for settings and packages in every folder above a tree.
    Result<QString> folderToBuildIn(const Repository& repository) const {
        for (const QString& folder : {m_cache.folder(), m_cache.annex()}) {
            if (!folder.isEmpty() && !liesInside(realPathOf(folder), realPathOf(repository.root())))
                return folder;
        }
        return failure(
            Text::tr("the store lies inside the checkout, whose settings every arm would get; choose "
                     "another with --store, or set XDG_CACHE_HOME to a folder outside it"),
            m_job.workbench.store.root());
    }

    Result<void> obtain(const Repository& repository) {
        const BuildHost host = describeBuildHost(m_job.workbench.machine);
        const BuildOrder order{m_plan, m_arm, repository, m_build, m_patch, host, m_secrets};
        const BuildRecipe recipe = order.recipeIn(m_plan.folder);
        const Result<QString> tree = repository.ask({"rev-parse", m_build.commit.hash + "^{tree}"});
        const Result<Json> toolchain = toolchainOf(recipe);
        const Result<QString> folder = folderToBuildIn(repository);
        PAIRBENCH_TRY(tree);
        PAIRBENCH_TRY(toolchain);
        PAIRBENCH_TRY(folder);
        PAIRBENCH_TRY(makeFolder(*folder));
        const QString key =
            buildKey(*tree, m_build.patchSha256, recipe, m_source, m_plan.build, *toolchain, host);
        for (int copy = 0; copy < BuildCache::mostCopies; ++copy) {
            const BuildSlot slot(*folder + '/' + BuildCache::slotName(key, copy));
            const Result<bool> taken = m_exact && m_exact->folder != slot.tree() ? false : take(slot, &order);
            PAIRBENCH_TRY(taken);
            if (*taken)
                return {};
        }
        return failure(Text::tr("the saved build of %1 is gone, and cannot be made again: the command, the "
                                "toolchain or something that it reads has changed since")
                           .with(m_build.label()));
    }

    // An earlier build is wanted as it was made then, and any other as it would be made now.
    bool isWanted(const BuildSlot& slot, const BuildOrder* order) const {
        const std::optional<Json> identity = slot.reuse();
        if (!identity || m_exact)
            return identity && isSameValue(memberOf(*identity, outsideFilesKey),
                                           memberOf(m_exact->identity, outsideFilesKey));
        const OutsideInputs inputs = slot.outsideInputs();
        return (inputs.isKnown || inputs.learnt > m_job.began) &&
               inputs.areUnchanged(order->recipeIn(slot.tree()).environment);
    }

    /// False when the slot is another campaign's, or cannot give the build. Without an order it builds
    /// nothing.
    Result<bool> take(const BuildSlot& slot, const BuildOrder* order) {
        const bool isOurs = std::ranges::any_of(m_builds.made, [&](const auto& other) {
            return other.first != m_arm && other.second.folder == slot.tree();
        });
        if (!isOurs) {
            Result<std::optional<FileDescriptor>> lock = tryLock(slot.lock(), LockKind::Exclusive);
            PAIRBENCH_TRY(lock);
            if (!*lock && m_exact)
                return failure(Text::tr("another campaign is using the build of %1; wait for it, or stop it")
                                   .with(m_build.label()));
            const Result<bool> filled = *lock ? fill(slot, order) : false;
            if (filled != true)
                return filled;
            ::flock((*lock)->get(), LOCK_SH); // a cluster's tasks hold it too
            m_builds.leases.push_back(std::move(**lock));
        }
        const std::optional<Json> identity = slot.reuse();
        if (!identity)
            return failure(Text::tr("its tree is gone, or is still being changed"), slot.path());
        m_build.folder = slot.tree();
        m_build.identity = *identity;
        m_build.identity["source_revision"] = m_build.commit.hash; // another commit may have had this tree
        return true;
    }

    Result<bool> fill(const BuildSlot& slot, const BuildOrder* order) {
        const BuildSlot kept(m_cache.folder() + '/' + QFileInfo(slot.path()).fileName());
        const bool isInAnnex = liesInside(slot.path(), m_cache.annex());
        if (isInAnnex && !QFileInfo::exists(slot.path()) && kept.reuse())
            PAIRBENCH_TRY(kept.copyTo(slot, m_job.workbench.environment));
        slot.tidy();
        if (isWanted(slot, order)) {
            if (order)
                emit m_job.events.building(
                    Text::tr("The %1 is built already: %2").with(armNoun(m_arm), m_build.label()), {});
            return true;
        }
        if (!order || (!m_exact && slot.reuse() && std::ranges::any_of(slot.users(), awaitsResume)))
            return false;
        if (!hasPatch())
            return failure(Text::tr("the build of %1 is gone, and its patch, which is stored without "
                                    "secrets, no longer gives its source")
                               .with(m_build.label()));
        PAIRBENCH_TRY(makeBuild(*order, slot, m_job));
        if (isInAnnex)
            PAIRBENCH_TRY(slot.copyTo(kept, m_job.workbench.environment));
        return !m_exact || isWanted(slot, order);
    }

    Checked<void> checkKeptToItsTree(const Repository& repository) const {
        const CheckoutTwins twins(repository, m_build);
        const QString root = realPathOf(repository.root());
        for (const auto& [path, file] : BuildSlot::holding(m_build.folder).outsideInputs().files) {
            const QString real = file.stamp.isEmpty() ? QString() : realPathOf(path);
            if (liesInside(real, root) && twins.differs(real) && !isNamedBy(m_source, real, m_plan.folder))
                return std::unexpected(
                    Problems{{Text::tr("the build of the %1 read %2 from your checkout, not its own version "
                                       "of that file; have "
                                       "it keep to {build_dir}, or name the file in the build's command or "
                                       "env if all arms are to share it")
                                  .with(armNoun(m_arm), real),
                              m_plan.file, 0, "build"}});
        }
        return {};
    }

    const Plan& m_plan;
    Arm m_arm;
    const ArmSource& m_source;
    const Secrets& m_secrets;
    const Job& m_job;
    const BuildCache m_cache;
    ArmBuilds& m_builds;
    SourceBuild& m_build;
    QByteArray& m_patch;
    const SourceBuild* m_exact = nullptr;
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

Checked<ArmBuilds> buildArms(const Plan& plan, const EarlierBuilds& earlier, const Secrets& secrets,
                             const Job& job) {
    ArmBuilds builds;
    for (const auto& [arm, source] : plan.build.arms)
        PAIRBENCH_TRY(ArmBuilder(plan, arm, secrets, job, builds)
                          .provide(earlier.contains(arm) ? &earlier.at(arm) : nullptr));
    if (const BuildCache cache = job.workbench.buildCache(); !builds.made.empty())
        cache.shrinkTo(cache.limitGib());
    return builds;
}

ArmBuilds holdBuilds(const SourceBuilds& builds) {
    ArmBuilds held;
    for (const auto& [arm, build] : builds) {
        if (auto lease = tryLock(BuildSlot::holding(build.folder).lock(), LockKind::Shared); lease && *lease)
            held.leases.push_back(std::move(**lease));
    }
    return held;
}

Result<void> saveBuildRecords(const ArmBuilds& builds, const CampaignFolder& folder, Secrets& secrets) {
    for (const auto& [arm, build] : builds.made) {
        PAIRBENCH_TRY(makeFolder(folder.builds()));
        PAIRBENCH_TRY(BuildSlot::holding(build.folder).noteUser(folder.path()));
        if (!build.patchSha256.isEmpty())
            PAIRBENCH_TRY(replaceFile(folder.patch(arm), maskPatch(builds.patches.at(arm), secrets)));
        PAIRBENCH_TRY(
            replaceFile(folder.builds() + '/' + arm.name() + ".log",
                        secrets.mask(readFileTail(BuildSlot::holding(build.folder).log(), keptLogBytes))));
    }
    return {};
}

} // namespace pairbench
