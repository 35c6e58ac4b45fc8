#include "model/history/trend_point.h"

#include "model/core/hashing.h"

namespace pairbench {

namespace {

// What the arms set is what is being compared, and where a plan lies does not matter.
Checked<Plan> planWithoutArms(const CampaignHeader& header) {
    PlanSource source{header.source.document, "/"};
    if (source.document.find("arms")) {
        for (Node& arm : source.document.entry("arms").children) {
            for (const char* key : {"env", "unset", "wrapper"})
                arm.remove(key);
            if (arm.find("runtime"))
                arm.set("runtime", Node::scalar("runtime"));
            for (Node& variable : arm.entry("variables").children)
                variable.text = '<' + variable.key + '>';
        }
    }
    RunOptions options = header.options;
    options.builds.clear();
    return readPlan(source, options);
}

QString definitionOf(const Workload& workload, Arm arm) {
    const Invocation& invocation = workload.arms[arm];
    QStringList command = fillAll(invocation.command);
    if (!command.isEmpty())
        command.front() = command.front().section('/', -1); // each build may lie in a folder of its own
    Json parts = Json::array({toJsonArray(command), toJsonArray(fillAll(invocation.wrapper)),
                              toJsonArray(fillAll(invocation.prepare)), invocation.workingDirectory.fill(),
                              nameOf(workload.reader)});
    for (const auto& [name, value] : invocation.environment)
        parts.push_back(Json::array({name, value ? Json(value->fill()) : Json()}));
    for (const MetricEntry& entry : workload.metrics) {
        if (entry.definesMetric())
            parts.push_back(entry.locator);
    }
    return sha256(toJsonLine(parts)).left(16);
}

const Json& deviceIn(const Json& system, const QString& id) {
    for (const Json& gpu : memberOf(system, "gpus")) {
        if (memberOf(gpu, "id") == Json(id))
            return gpu;
    }
    return memberOf(system, "cpu");
}

QString fact(const Json& object, const char* key) {
    return plainText(memberOf(object, key));
}

// Host names are left out, because a container gets a new one every time.
QString deviceName(const Json& device, const QString& id) {
    const QString place = fact(device, "uuid").isEmpty() ? id : id + ", " + fact(device, "uuid").left(12);
    return fact(device, "name").isEmpty() ? place : fact(device, "name") + " (" + place + ')';
}

Facts factsOf(const CampaignHeader& header, const WorkloadResult& workload, Arm arm, const Json& system,
              const Json& device) {
    const BuildIdentity identity = workload.identity[arm].value_or(BuildIdentity());
    const SourceBuild build =
        header.options.builds.contains(arm) ? header.options.builds.at(arm) : SourceBuild();
    const Json& claimed = header.manifest
                              ? memberOf(memberOf(header.manifest->document, workload.id), nameOf(arm))
                              : build.identity;
    Facts facts{{"driver", (fact(device, "driver") + ' ' + fact(device, "driver_version")).trimmed()},
                {"kernel", fact(system, "kernel")},
                {"compiler", fact(claimed, claimed.contains("toolchain_identity") ? "toolchain_identity"
                                                                                  : "rustc_identity")
                                 .section('\n', 0, 0)},
                {"power_limit", fact(device, "power_limit_watts")},
                {"firmware", fact(device, "firmware")},
                {"os", fact(system, "os")},
                {"governor", fact(system, "governor")},
                {"boost", fact(system, "boost")},
                {"on_battery", fact(system, "on_battery")},
                {"host", workload.nodes.isEmpty() ? fact(system, "hostname") : workload.nodes.last()},
                {"commit", build.label().english()},
                {"build_command", plainText(memberOf(build.identity, "build_command"))},
                {"build_environment", plainText(memberOf(build.identity, "build_environment"))},
                {"binary", identity.binarySha256.left(12)}};
    for (const auto& [name, library] : identity.libraries.value_or(LoadedLibraries()))
        facts[name] = library.sha256.left(12);
    for (const auto& [name, hash] : identity.runtimeSha256)
        facts[name] = hash.left(12);
    if (const Node* arms = header.source.document.find("arms"); arms && arms->find(nameOf(arm))) {
        for (const Node& setting : arms->find(nameOf(arm))->children)
            facts["arm " + setting.key] = plainText(toJson(setting));
    }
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
    const Arm arm = summary.arms.back();

    std::map<QString, std::vector<TrendPoint>> points;
    for (size_t index = 0; index < summary.workloads.size(); ++index) {
        const WorkloadResult& workload = *summary.workloads[index];
        if (!workload.isComplete() || workload.verdict == Verdict::Invalid || workload.devices.size() > 1)
            continue;
        const Json& system = workload.system.is_null() ? summary.system : workload.system;
        const Json& device = deviceIn(system, workload.devices.value(0));
        const Facts facts = factsOf(header, workload, arm, system, device);
        const QString definition = definitionOf(plan.workloads[index], arm);
        for (const MetricResult& metric : workload.metrics) {
            if (metric.isHeadline() && metric.median[arm] > 0.0)
                points[workload.id].push_back({summary.campaign, summary.started,
                                               deviceName(device, workload.devices.value(0)), metric.key,
                                               metric.unit, metric.better, definition, *metric.median[arm],
                                               metric.median[Arm::Baseline], metric.costRatio, facts});
        }
    }
    return points;
}

Json toJson(const TrendPoint& point) {
    return {{"campaign", point.campaign},
            {"started", point.started},
            {"device", point.device},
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
            stringMapAt(json, "facts")};
}

} // namespace pairbench
