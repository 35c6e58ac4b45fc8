#include "model/plan/build_policy_reader.h"

#include <QDir>

namespace pairbench {

namespace {

ArmSource readRevision(const Field& document, Arm arm, const PlanValues& values, const RunOptions& options) {
    const Arm flagged = arm == Arm::Current ? Arm::Candidate : arm;
    if (options.revisions.contains(flagged))
        return {options.revisions.at(flagged), "--" + nameOf(flagged)};
    const Field written = document["arms"][nameOf(arm)]["revision"];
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
                            const RunOptions& options) {
    const Field build = document["build"];
    build.allowKeys({"command", "keep", "env", "toolchain", "timeout_seconds"});
    if (build && !build["command"])
        build["command"].fail(Text::tr("a command is required, such as make -j8"));

    BuildPolicy policy{document["repository"] ? QDir::cleanPath(values.path(document["repository"]))
                                              : plan.folder,
                       {},
                       readKeep(build["keep"]),
                       values.words(build["toolchain"])};
    policy.timeoutSeconds = build["timeout_seconds"].number(0.001, 1e9).value_or(policy.timeoutSeconds);
    for (const Arm arm : plan.arms) {
        const PlanValues own = PlanValues(document, plan.folder, arm).forBuild();
        ArmSource source = readRevision(document, arm, own, options);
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
