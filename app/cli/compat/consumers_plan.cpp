#include "app/cli/compat/consumers_plan.h"

#include "app/cli/compat/script_support.h"
#include "model/core/suggestion.h"
#include "model/evidence/manifest.h"
#include "model/formats/json_file.h"

#include <QDir>
#include <QRegularExpression>

namespace pairbench {
namespace {

QStringList idsOf(const Json& workloads) {
    QStringList ids;
    for (const Json& workload : workloads)
        ids << textAt(workload, "id");
    return ids;
}

Result<Json> describedWorkload(const QString& id, const Json& description, const Json& consumers) {
    static const QRegularExpression validId(R"(\A[A-Za-z0-9][A-Za-z0-9_-]*\z)");
    if (!id.contains(validId))
        return failure(
            Text::tr("invalid workload ID “%1”: it takes A-Z, a-z, digits, _ and -").with(excerpt(id)));
    if (!description.is_object() ||
        description.size() != description.count("consumer") + description.count("arguments"))
        return failure(
            Text::tr("invalid workload description: %1; it takes the keys consumer and arguments").with(id));
    const QString consumer = plainText(memberOf(description, "consumer"));
    const QStringList known = idsOf(consumers);
    if (!known.contains(consumer))
        return failure(Text::tr("unknown consumer in workload %1; %2").with(id, suggestion(consumer, known)));

    Json workload = consumers[known.indexOf(consumer)];
    workload["id"] = id;
    workload["consumer"] = consumer;
    if (!description.contains("arguments"))
        return workload;
    const Json& arguments = description["arguments"];
    const auto isWord = [](const Json& word) {
        return word.is_string() && !word.get<QString>().contains(QChar::Null);
    };
    if (!arguments.is_array() || !std::ranges::all_of(arguments, isWord))
        return failure(Text::tr("arguments must be a string array: %1").with(id));
    workload["command"] = Json::array({workload["command"][0]});
    for (const Json& word : arguments)
        workload["command"].push_back(Placeholders::escape(word.get<QString>(), {"output_dir"}));
    return workload;
}

Result<Json> describedWorkloads(const QString& file, const Json& consumers) {
    const Result<Json> descriptions = loadUserJson(file);
    PAIRBENCH_TRY(descriptions);
    if (!descriptions->is_object() || descriptions->empty())
        return failure(Text::tr("workloads must be a nonempty object of ID to {consumer, arguments}"), file);
    Json workloads = Json::array();
    for (const auto& [id, description] : descriptions->items()) {
        Result<Json> workload = describedWorkload(QString::fromStdString(id), description, consumers);
        if (!workload)
            return failure(workload.error().message, file);
        workloads.push_back(std::move(*workload));
    }
    return workloads;
}

Result<Json> selectedWorkloads(const ConsumersFlags& flags, const Json& consumers) {
    const Result<Json> all =
        flags.workloads.isEmpty() ? consumers : describedWorkloads(flags.workloads, consumers);
    PAIRBENCH_TRY(all);
    QStringList wanted = flags.only;
    wanted.removeAll(QString());
    QStringList unknown = wanted;
    Json selected = Json::array();
    for (const Json& workload : *all) {
        if (unknown.removeAll(textAt(workload, "id")) > 0 || wanted.isEmpty())
            selected.push_back(workload);
    }
    unknown.sort();
    unknown.removeDuplicates();
    if (!unknown.isEmpty())
        return failure(Text::tr("unknown workloads: ['%1']; %2")
                           .with(unknown.join("', '"), suggestion(unknown.front(), idsOf(*all))));
    return selected;
}

Result<void> addRuntimes(const ConsumersFlags& flags, Json& plan) {
    const QString library = textAt(plan, "x-runtime-library");
    for (const Arm& arm : pairedArms) {
        if (flags.runtime[arm].isEmpty())
            continue;
        if (!QFileInfo(flags.runtime[arm] + '/' + library).isFile())
            return failure(Text::tr("%1 runtime does not contain %2: %3")
                               .with(arm.name(), library, resolvedPath(flags.runtime[arm])));
        setRuntime(plan, arm, flags.runtime[arm]);
    }
    return {};
}

Result<void> addQualification(const ConsumersFlags& flags, const Json& manifest, Json& plan) {
    PAIRBENCH_TRY(checkManifestCovers(manifest, idsOf(plan["workloads"])));
    if (flags.runtime[Arm::Baseline].isEmpty() || flags.runtime[Arm::Candidate].isEmpty())
        return failure(Text::tr("qualification requires explicit saved native bundles for both arms"));
    plan["manifest"] = literal(QDir::current().absoluteFilePath(flags.manifest));
    plan["require_primary"] = true;
    for (Json& workload : plan["workloads"])
        workload["role"] = nameOf(textAt(workload, "id") == flags.primary ? Role::Primary : Role::Control);
    return {};
}

} // namespace

Result<Json> consumersPlan(const ConsumersFlags& flags) {
    const bool qualifies = !flags.manifest.isEmpty();
    const Result<Json> manifest = qualifies ? loadManifest(flags.manifest) : Json();
    PAIRBENCH_TRY(manifest);
    if (qualifies && flags.primary.isEmpty())
        return failure(Text::tr("--qualification-manifest requires --primary"));
    if (!qualifies && !flags.primary.isEmpty())
        return failure(Text::tr("--primary requires --qualification-manifest"));
    if (*flags.pairs < 1 || *flags.pairs > maxFixedPairs)
        return failure(Text::tr("--pairs must be positive, and at most %1").with(maxFixedPairs));

    Json plan = templateDocument("consumers");
    PAIRBENCH_TRY(addRuntimes(flags, plan));
    const Result<Json> workloads = selectedWorkloads(flags, plan["workloads"]);
    PAIRBENCH_TRY(workloads);
    plan["workloads"] = *workloads;
    if (qualifies)
        PAIRBENCH_TRY(addQualification(flags, *manifest, plan));

    plan["pairs"] = *flags.pairs;
    plan["variables"]["artifacts"] = literal(resolvedPath(flags.artifacts));
    plan["variables"]["workspace"] =
        literal(flags.workspace.isEmpty() ? resolvedPath("..") : QDir::cleanPath(flags.workspace));
    if (!flags.device.isEmpty())
        plan["device"] = flags.device;
    // A CPU never reads 0, since Pairbench itself runs on it; there the usual threshold holds.
    if (flags.exclusiveDevice)
        plan.update(flags.device == cpuDeviceId ? Json{{"wait_for_idle", true}}
                                                : Json(plan.at("x-exclusive-device")));
    return plan;
}

} // namespace pairbench
