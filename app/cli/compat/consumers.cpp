#include "app/cli/command_line.h"
#include "app/cli/compat/consumers_plan.h"
#include "app/cli/compat/script_support.h"
#include "app/cli/console.h"
#include "model/campaign/device_choice.h"
#include "model/devices/device_monitor.h"
#include "model/devices/discovery.h"
#include "model/devices/tolerance.h"
#include "model/report/finding_wording.h"
#include "model/report/summary_json.h"

#include <QDir>

namespace pairbench {
namespace {

constexpr qint64 shownLogBytes = 1500;

// Falling back to the CPU, as a plan would, is not what a GPU campaign's operator wants.
Result<void> checkGpu(const Plan& plan, const Workbench& workbench) {
    if (plan.device.devices.front() == cpuDeviceId)
        return {};
    const Discovered found = discoverDevices(workbench.machine, {.mayWake = true});
    const Result<DeviceChoice> choice = chooseDevices(plan, found, workbench.environment);
    Devices devices = found.devices;
    Text cause =
        choice ? Text::tr("no GPU was found; to run without one, add --device cpu") : choice.error().message;
    std::erase_if(devices, [&](const auto& device) {
        return !choice || !device->info().isGpu() ||
               std::ranges::count(choice->candidates, device->info().id, &DeviceInfo::id) == 0;
    });
    for (const DeviceSample& sample : devices.empty() ? std::vector<DeviceSample>() : snapshotOf(devices)) {
        const SensorReading& busy = sample[Sensor::Busy];
        if (busy || busy.error() == Gap::Asleep)
            return {};
        cause = Text::tr("the load of %1 cannot be read (%2)").with(sample.device, gapText(busy.error()));
    }
    return failure(Text::tr("GPU unavailable; restore device health before benchmarking: %1").with(cause));
}

Json pick(const Json& object, std::initializer_list<const char*> keys) {
    Json picked = Json::object();
    for (const char* key : keys) {
        if (object.contains(key))
            picked[key] = object[key];
    }
    return picked;
}

Json scriptSummary(const Json& full) {
    Json summary = pick(full, {"campaign", "requested_pairs", "workloads", "qualification", "accepted"});
    for (Json& entry : summary["workloads"])
        entry = entry["complete"] == false
                    ? pick(entry, {"complete"})
                    : pick(entry, {"complete", "median_ms", "median_change_percent", "paired_change_percent",
                                   "captured_outputs_identical"});
    return summary;
}

bool passes(const Json& summary) {
    return summary.value("accepted", true) &&
           std::ranges::all_of(summary["workloads"], [&](const Json& entry) {
               return entry["complete"] == true &&
                      (summary.contains("accepted") || entry["captured_outputs_identical"] != false);
           });
}

/// The lines of progress; with --json they go to standard error.
class RunLines {
public:
    explicit RunLines(bool json) : m_json(json) {}

    void start(const QString& workload, const RunSlot& slot) {
        if (!std::exchange(m_announced[workload], true))
            say(workload + ' ' + QString::number(slot.pair) + ' ' + slot.arm.name());
    }

    void finish(const RunRecord& record) {
        start(record.workload, record.slot); // a run that was withheld has never started
        m_announced.remove(record.workload);
        const Json time = memberOf(toJson(record), "median_ms");
        say("result " + QString::number(record.exitCode) + ' ' +
            (time.is_null() ? "None" : pythonJson(time)));
        if (record.isValid())
            return;
        for (const QString& line :
             QString::fromUtf8(readFileTail(record.outputDirectory + "/stderr.log", shownLogBytes))
                 .split('\n'))
            say(line);
        printProblems({{record.error}});
    }

private:
    void say(const QString& line) const { m_json ? printError(printable(line)) : print(line); }

    bool m_json;
    QHash<QString, bool> m_announced;
};

int report(const CampaignOutcome& outcome, bool json) {
    const Json summary = scriptSummary(toJson(*outcome.summary));
    printJson(summary);
    if (!json)
        print("Summary: " + outcome.folder.summary());
    // The old shape has no room for these, and some of them do not change its exit status.
    for (const auto& workload : outcome.summary->workloads) {
        for (const Finding& reason : workload->allReasons())
            printWarning(Text::join({workload->id, wordingOf(reason).full()}, ": "));
    }
    if (passes(summary))
        return exitCode::passed;
    printError("Campaign incomplete or captured outputs differ; inspect the saved runs.");
    return 1;
}

int consumers(const ConsumersFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Result<Json> document = consumersPlan(flags);
    if (!document)
        return refuse({document.error()}, arguments.json);
    const Checked<Plan> plan = readPlan({nodeFromJson(*document), QDir::currentPath()});
    if (!plan)
        return refuse(plan.error(), arguments.json);
    if (const Result<void> healthy = checkGpu(*plan, workbench); !healthy)
        return refuse({healthy.error()}, arguments.json, 1);
    if (!flags.primary.isEmpty() && std::ranges::count(plan->workloads, flags.primary, &Workload::id) == 0)
        printWarning(Text::tr("the primary “%1” is not among the workloads, so nothing can be accepted")
                         .with(flags.primary));

    Workbench inArtifacts = workbench;
    inArtifacts.store = Store(resolvedPath(flags.artifacts));
    RunLines lines(arguments.json);
    const CampaignOutcome outcome = runScriptPlan(
        *document, {}, inArtifacts, [&](const RunSpan& run) { lines.start(run.workload, run.slot); },
        [&](const RunRecord& record) { lines.finish(record); });
    if (const Result<void> linked = outcome.summary ? workbench.store.link(outcome.folder) : Result<void>();
        !linked)
        printWarning(linked.error().describe());
    const std::optional<int> failed = reportUnfinished(outcome, arguments.json);
    return failed ? *failed : report(outcome, arguments.json);
}

} // namespace

void declareConsumers(CommandLine& line) {
    const auto flags = std::make_shared<ConsumersFlags>();
    line.add("consumers", withFlags(flags, consumers),
             Text::tr("Alternate the saved binaries of hrx-rs consumers"))
        .value(
            "--artifacts", "DIR", flags->artifacts,
            Text::tr("Holds the saved binaries and gets the results (default: artifacts/consumer-migration)"))
        .value("--workspace", "DIR", flags->workspace,
               Text::tr("Holds the consumers' checkouts (default: the parent folder)"))
        .integer("--pairs", flags->pairs, Text::tr("Pairs for each workload (default: 3)"))
        .values("--only", "ID", flags->only, Text::tr("Run only these workloads"))
        .mayBeEmpty()
        .value("--workloads", "FILE", flags->workloads,
               Text::tr("A JSON object of ID to {consumer, arguments}"))
        .value("--baseline-runtime", "DIR", flags->runtime[Arm::Baseline],
               Text::tr("The baseline's native libraries"))
        .value("--candidate-runtime", "DIR", flags->runtime[Arm::Candidate],
               Text::tr("The candidate's native libraries"))
        .value("--qualification-manifest", "FILE", flags->manifest,
               Text::tr("Qualify the campaign against this manifest"))
        .value("--primary", "ID", flags->primary, Text::tr("The workload that must improve by 5%"))
        .flag("--exclusive-device", flags->exclusiveDevice, Text::tr("Wait for an idle GPU before each run"))
        .value("--device", "DEVICE", flags->device,
               Text::tr("A PCI address or UUID, or cpu (default: the first free GPU)"));
}

} // namespace pairbench
