#include "model/plan/build_policy_reader.h"

#include <QDir>

namespace pairbench {

namespace {

ArmSource readRevision(const Field& document, const ArmFields& arm, const Lineup& arms,
                       const PlanValues& values, const RunOptions& options) {
    for (const auto& [flag, revision] : options.revisions) {
        if (flag == arm.arm || (armOfFlag(flag, arms) == arm.arm && !options.revisions.contains(arm.arm)))
            return {revision, "--" + flag.name()};
    }
    const Field written = arm.own["revision"];
    if (written)
        return {values.text(written), written.path()};
    const bool isImplied =
        !document["arms"] && (document["build"] || options.revisions.contains(Arm::Baseline));
    return {isImplied ? workingTreeRevision : QString(), "build"};
}

QStringList readTreePaths(const Field& field) {
    QStringList globs;
    for (const QString& written : field.texts()) {
        globs << QDir::cleanPath(QString(written).remove(buildDirPlaceholder + '/'));
        if (globs.last().startsWith('/') || globs.last().split('/').contains(".."))
            field.fail(Text::tr("name files inside the tree, such as build/bench or build/*.so"));
    }
    return globs;
}

void readOverlay(const Field& field, const Plan& plan, const RunOptions& options, BuildPolicy& policy) {
    policy.overlay = readTreePaths(field);
    const Arm& donor = plan.arms.indexOf(Arm::Candidate) < 0 ? plan.arms.subject() : Arm::Candidate;
    if (policy.overlay.contains("."))
        field.fail(Text::tr("the whole tree would make all arms the same; name the benchmarks' own files"));
    else if (options.question && !options.question->overlayRevision.isEmpty())
        policy.overlayRevision = options.question->overlayRevision;
    else if (policy.arms.contains(donor))
        policy.overlayRevision = policy.arms.at(donor).revision;
    else if (!policy.overlay.isEmpty() && !policy.arms.empty())
        field.fail(
            Text::tr("these files come from the arm “%1”, which needs a “revision”").with(donor.name()));
}

} // namespace

BuildPolicy readBuildPolicy(const Field& document, const PlanValues& values, const Plan& plan,
                            const std::vector<ArmFields>& arms, const RunOptions& options) {
    const Field build = document["build"];
    build.allowKeys();
    if (build && !build["command"])
        build["command"].fail(Text::tr("a command is required, such as make -j8"));

    BuildPolicy policy{document["repository"] ? QDir::cleanPath(values.path(document["repository"]))
                                              : plan.folder,
                       {},
                       readTreePaths(build["keep"]),
                       values.words(build["toolchain"])};
    policy.skippedSubmodules = readTreePaths(document["skip_submodules"]);
    if (policy.keep.contains("."))
        policy.keep.clear();
    policy.timeoutSeconds = build["timeout_seconds"].number().value_or(policy.timeoutSeconds);
    for (const ArmFields& fields : arms) {
        const Arm& arm = fields.arm;
        const PlanValues own = PlanValues(document, plan.folder, fields).forBuild();
        ArmSource source = readRevision(document, fields, plan.arms, own, options);
        if (source.revision.isEmpty())
            continue;
        source.command = own.words(build["command"]);
        for (const Field& variable : build["env"].entries())
            source.environment[variable.key()] = own.text(variable);
        if (options.builds.contains(arm)) {
            source.folder = options.builds.at(arm).folder;
            source.builtOn = plainText(memberOf(options.builds.at(arm).identity, "build_processor"));
        }
        policy.arms[arm] = std::move(source);
    }
    readOverlay(build["overlay"], plan, options, policy);
    return policy;
}

} // namespace pairbench
