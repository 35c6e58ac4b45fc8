#include "model/history/trend_point.h"

#include "model/core/hashing.h"
#include "model/plan/arms_reader.h"
#include "model/verdict/run_findings.h"

namespace pairbench {

namespace {

// What the arms set is what is being compared, and where a plan lies does not matter.
Checked<Plan> planWithoutArms(const CampaignHeader& header) {
    PlanSource source{header.source.document, "/"};
    if (source.document.find("arms")) {
        for (Node& arm : source.document.entry("arms").children) {
            if (arm.key == "matrix" || arm.key == "exclude")
                continue;
            for (const char* key : {"env", "unset", "wrapper"})
                arm.remove(key);
            if (arm.find("runtime"))
                arm.set("runtime", Node::scalar("runtime"));
            for (Node& variable : arm.entry("variables").children)
                variable = {
                    .kind = Node::Kind::Scalar, .text = '<' + variable.key + '>', .key = variable.key};
        }
    }
    RunOptions options = header.options;
    options.builds.clear();
    return readPlan(source, options);
}

QString definitionOf(const Workload& workload, const Arm& arm) {
    const Invocation& invocation = workload.arms[arm];
    QStringList command = fillAll(invocation.command);
    if (!command.isEmpty())
        command.front() = command.front().section('/', -1); // each build may lie in a folder of its own
    Json parts = Json::array({toJsonArray(command), toJsonArray(fillAll(invocation.wrapper)),
                              toJsonArray(fillAll(invocation.prepare)), invocation.workingDirectory.fill(),
                              workload.readerName});
    for (const auto& [name, value] : invocation.environment)
        parts.push_back(Json::array({name, value ? Json(value->fill()) : Json()}));
    if (!invocation.setup.empty() || !invocation.input.isEmpty() || !invocation.output.isEmpty())
        parts.push_back(
            toJsonArray(fillAll(invocation.setup) << invocation.input.fill() << invocation.output.fill()));
    for (const MetricEntry& entry : workload.metrics) {
        if (entry.definesMetric())
            parts.push_back(entry.locator);
    }
    return sha256(toJsonLine(parts)).left(16);
}

// Host names are left out, because a container gets a new one every time.
QString deviceName(const DeviceInfo& device, const QString& id) {
    const QString place = device.uuid.isEmpty() ? id : id + ", " + device.uuid.left(12);
    return device.name.isEmpty() ? place : device.name + " (" + place + ')';
}

Facts factsOf(const CampaignHeader& header, const WorkloadResult& workload, const Arm& arm,
              const SystemState& system, const DeviceInfo& device) {
    const BuildIdentity identity = workload.identity[arm].value_or(BuildIdentity());
    const SourceBuild build =
        header.options.builds.contains(arm) ? header.options.builds.at(arm) : SourceBuild();
    const ManifestEntry claimed = header.manifest
                                      ? entryOf(header.manifest->document, workload.id)
                                      : ManifestEntry(Json{{arm.name().toStdString(), build.identity}});
    const BuildField toolchain =
        claimed.states({arm, BuildField::Toolchain}) ? BuildField::Toolchain : BuildField::Rustc;
    Facts facts{{"driver", QString(device.driver + ' ' + device.driverVersion).trimmed()},
                {"kernel", system.kernel},
                {"compiler", claimed.text({arm, toolchain}).section('\n', 0, 0)},
                {"power_limit", plainText(orNull(device.powerLimitWatts))},
                {"firmware", device.firmware},
                {"os", system.operatingSystem},
                {"governor", system.governor},
                {"boost", plainText(orNull(system.boost))},
                {"on_battery", system.logicalCpus > 0 ? plainText(system.onBattery) : QString()},
                {"host", workload.nodes.isEmpty() ? system.hostname : workload.nodes.last()},
                {"commit", build.label().english()},
                {"build_command", plainText(memberOf(build.identity, "build_command"))},
                {"build_environment", plainText(memberOf(build.identity, "build_environment"))},
                {"binary", identity.binarySha256.left(12)}};
    for (const auto& [name, library] : identity.libraries.value_or(LoadedLibraries()))
        facts[name] = library.sha256.left(12);
    for (const auto& [name, hash] : identity.runtimeSha256)
        facts[name] = hash.left(12);
    for (const Node entry = entryOfArm(header.source.document, arm); const Node& setting : entry.children)
        facts["arm " + setting.key] = plainText(toJson(setting));
    std::erase_if(facts, [](const auto& entry) { return entry.second.isEmpty(); });
    return facts;
}

} // namespace

std::map<QString, std::vector<TrendPoint>> trendPointsOf(Ledger& ledger) {
    const CampaignHeader& header = ledger.header();
    if (header.options.sameBuild || header.options.question)
        return {};
    const Summary& summary = ledger.summary();
    const Checked<Plan> neutral = planWithoutArms(header);
    const Plan& plan =
        neutral && neutral->workloads.size() == summary.workloads.size() ? *neutral : ledger.plan();
    // Of two arms, the one that is judged has the history, whatever it is called.
    const bool isOpen = summary.arms.isOpenField();
    const std::vector<Arm> arms = isOpen ? summary.arms.all() : std::vector{summary.arms.subject()};

    std::map<QString, std::vector<TrendPoint>> points;
    for (size_t index = 0; index < summary.workloads.size(); ++index) {
        const WorkloadResult& workload = *summary.workloads[index];
        if (!workload.isComplete() || workload.devices.size() > 1)
            continue;
        const SystemRecord& system = workload.system.isEmpty() ? summary.system : workload.system;
        const DeviceInfo& device = system.device(workload.devices.value(0));
        for (const Arm& arm : arms) {
            const Verdict verdict = isOpen ? verdictOf(workload.reasons, arm) : workload.verdict;
            if (verdict == Verdict::Invalid || workload.failedArms.contains(arm))
                continue;
            const Facts facts = factsOf(header, workload, arm, system.state(), device);
            const QString definition = definitionOf(plan.workloads[index], arm);
            for (const MetricResult& metric : workload.metrics) {
                const ContrastResult* contrast = metric.contrastOf(arm);
                if (metric.isHeadline() && metric.median[arm] > 0.0)
                    points[workload.id].push_back(
                        {summary.campaign, summary.started, deviceName(device, workload.devices.value(0)),
                         metric.key, metric.unit, metric.better, definition, *metric.median[arm],
                         contrast ? metric.median[contrast->arms.reference] : std::nullopt,
                         contrast ? contrast->costRatio : std::nullopt, facts, isOpen ? arm : Arm(),
                         workload.reference});
            }
        }
    }
    return points;
}

Json toJson(const TrendPoint& point) {
    return {{"campaign", point.campaign},
            {"started", point.started},
            {"device", point.device},
            {"arm", orNull(point.arm.name())},
            {"against", point.baseline ? Json(point.against.name()) : Json()},
            {"case", point.key.caseName},
            {"metric", point.key.name},
            {"unit", point.unit},
            {"better", nameOf(point.better)},
            {"definition", point.definition},
            {"value", point.value},
            {"baseline", orNull(point.baseline)},
            {"cost_ratio", orNull(point.costRatio)},
            {"facts", toJsonObject(point.facts)}};
}

TrendPoint trendPointFromJson(const Json& json) {
    return {textAt(json, "campaign"),
            json.at("started").get<double>(),
            textAt(json, "device"),
            {textAt(json, "case"), textAt(json, "metric")},
            textAt(json, "unit"),
            enumAt<Better>(json, "better"),
            textAt(json, "definition"),
            json.at("value").get<double>(),
            optionalAt<double>(json, "baseline"),
            optionalAt<double>(json, "cost_ratio"),
            stringMapAt(json, "facts"),
            Arm(textAt(json, "arm")),
            Arm(optionalAt<QString>(json, "against").value_or(Arm::Baseline.name()))};
}

} // namespace pairbench
