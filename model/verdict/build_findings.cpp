#include "model/verdict/build_findings.h"

#include "model/core/hashing.h"
#include "model/plan/shell_words.h"

#include <set>

namespace pairbench {
namespace {

using Kind = ArmDifference::Kind;
using Sides = std::map<std::pair<Kind, QString>, ArmDifference::Side>;

bool loadsSame(const std::optional<BuildIdentity>& identity, const QString& name,
               const LoadedLibrary& library) {
    if (!identity || !identity->libraries || !identity->libraries->contains(name))
        return false;
    const LoadedLibrary& other = identity->libraries->at(name);
    // Two arms that pass over the same saved file are still alike in it.
    return other.sha256 == library.sha256 && other.shadowedSha256 != library.shadowedSha256;
}

Sides sidesOf(const Invocation& invocation, const std::optional<BuildIdentity>& identity,
              bool withLibraries) {
    Sides sides;
    sides[{Kind::Arguments, {}}] = {joinShellWords(fillAll(invocation.command).mid(1))};
    sides[{Kind::Arguments, "setup"}] = {joinShellWords(fillAll(invocation.setup))};
    sides[{Kind::Arguments, "service"}] = {joinShellWords(fillAll(invocation.service.command).mid(1))};
    sides[{Kind::Arguments, "stdin"}] = {invocation.input.fill()};
    sides[{Kind::Wrapper, {}}] = {joinShellWords(fillAll(invocation.wrapper))};
    sides[{Kind::Folder, {}}] = {invocation.workingDirectory.fill()};
    for (const auto& [name, value] : invocation.environment)
        sides[{Kind::Variable, name}] = {value ? name + '=' + value->fill() : "unset " + name};
    if (!identity)
        return sides;
    QStringList files;
    for (const auto& [path, hash] : identity->files)
        files << path;
    sides[{Kind::Executable, {}}] = {identity->binarySha256, files.join(", ")};
    for (const auto& [path, hash] : identity->scripts) {
        ArmDifference::Side& side = sides[{Kind::Script, path.section('/', -1)}];
        side = {side.value.isEmpty() ? hash : sha256(QString(side.value + hash).toLatin1()),
                side.path.isEmpty() ? path : side.path + ", " + path};
    }
    for (const auto& [name, version] : identity->packages.value_or(std::map<QString, QString>()))
        sides[{Kind::Package, name}] = {version};
    for (const auto& [name, hash] : identity->runtimeSha256)
        sides[{Kind::Library, name}] = {hash, identity->runtimeFolder + '/' + name};
    for (const auto& [name, library] : withLibraries ? *identity->libraries : LoadedLibraries())
        sides[{Kind::Library, name}] = {library.sha256, library.path};
    return sides;
}

} // namespace

Findings findLibraryFindings(const Plan& plan, const Tally& tally) {
    Findings findings;
    for (const Arm& arm : plan.arms) {
        if (!tally.identity[arm] || !tally.identity[arm]->libraries)
            continue;
        for (const auto& [name, library] : *tally.identity[arm]->libraries) {
            if (library.shadows.isEmpty())
                continue;
            const bool isWrong =
                library.shadowsRuntime || std::ranges::any_of(plan.arms, [&](const Arm& other) {
                    return loadsSame(tally.identity[other], name, library);
                });
            findings.push_back({.code = isWrong ? FindingCode::WrongLibrary : FindingCode::ShadowedLibrary,
                                .arm = arm,
                                .detail = library.path + " (" + library.sha256 + ')',
                                .other = library.shadows + " (" + library.shadowedSha256 + ')'});
        }
    }
    return findings;
}

std::vector<ArmDifference> findDifferences(const Plan& plan, const Workload& workload, const Tally& tally) {
    // Nothing is known of the build of an arm that dropped out before it ran.
    std::vector<Arm> arms = plan.arms.all();
    std::erase_if(
        arms, [&](const Arm& arm) { return !tally.identity[arm] && tally.standing.failed.contains(arm); });
    const bool withLibraries = std::ranges::all_of(
        arms, [&](const Arm& arm) { return tally.identity[arm] && tally.identity[arm]->libraries; });
    // A build that is unknown does not differ for that.
    const bool withBuilds =
        std::ranges::all_of(arms, [&](const Arm& arm) { return tally.identity[arm].has_value(); });
    PerArm<Sides> sides;
    std::set<Sides::key_type> keys;
    for (const Arm& arm : arms) {
        sides[arm] =
            sidesOf(workload.arms[arm], withBuilds ? tally.identity[arm] : std::nullopt, withLibraries);
        if (const ArmSource* source = plan.sourceOf(arm); source && !source->folder.isEmpty()) {
            for (auto& [key, side] : sides[arm])
                side.value.replace(source->folder, buildDirPlaceholder);
            sides[arm][{Kind::Source, {}}] = {source->folder.section('/', -2, -2), source->folder};
        }
        for (const auto& [name, values] : tally.settings.values())
            sides[arm][{Kind::Setting, name}] = {values[arm]};
        for (const auto& [key, side] : sides[arm])
            keys.insert(key);
    }
    std::vector<ArmDifference> differences;
    for (const auto& key : keys) {
        ArmDifference difference{key.first, key.second};
        for (const Arm& arm : arms)
            difference.sides[arm] = sides[arm][key];
        const QString& usual = difference.sides[arms.front()].value;
        if (std::ranges::any_of(difference.sides,
                                [&](const auto& side) { return side.second.value != usual; }))
            differences.push_back(std::move(difference));
    }
    return differences;
}

} // namespace pairbench
