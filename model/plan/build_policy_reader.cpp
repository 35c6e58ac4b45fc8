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

QStringList readKeep(const Field& field) {
    QStringList globs;
    for (const QString& written : field.texts()) {
        globs << QDir::cleanPath(QString(written).remove(buildDirPlaceholder + '/'));
        if (globs.last().startsWith('/') || globs.last().split('/').contains(".."))
            field.fail(Text::tr("name files inside the tree, such as build/bench or build/*.so"));
    }
    return globs.contains(".") ? QStringList() : globs;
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
                       readKeep(build["keep"]),
                       values.words(build["toolchain"])};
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
    return policy;
}

} // namespace pairbench
