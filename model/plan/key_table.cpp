#include "model/core/numbers.h"
#include "model/plan/plan.h"
#include "model/plan/plan_key.h"
#include "model/plan/plan_reader.h"

namespace pairbench {
namespace {

using Kind = KeyType::Kind;
using Part = FormPart;
using Keys = std::vector<PlanKey>;

KeyType number(double least, double most, const QStringList& words = {}) {
    return {Kind::Number, least, most, words};
}
KeyType integer(int least, int most, const QStringList& words = {}) {
    return {Kind::Integer, 1.0 * least, 1.0 * most, words};
}
KeyType seconds(double least = 0.001, const QStringList& words = {}) {
    return number(least, longestTimeout, words);
}
KeyType toggle(bool byDefault) {
    return {.kind = Kind::Switch, .isOn = byDefault};
}
KeyType choice(const QStringList& choices) {
    return {.kind = Kind::Choice, .choices = choices, .isVerbatim = true};
}
KeyType verbatim(Kind kind = Kind::Text) {
    return {.kind = kind, .isVerbatim = true};
}
KeyType mapOf(Scope inner) {
    return {.kind = Kind::Map, .inner = inner};
}
KeyType itemsOf(Scope inner) {
    return {.kind = Kind::Items, .inner = inner};
}
KeyType required(KeyType type) {
    type.isRequired = true;
    return type;
}
FormRow column(const Text& title, int width = 1) {
    return {Part::Column, title, {}, {}, width};
}

// clang-format off

Keys campaignKeys() {
    const PairPolicy pairs;
    const SweepPolicy sweep;
    constexpr Scope top = Scope::Plan;
    return {
        {top, "format", integer(1, planFormat)},
        {top, "name", {}, {Part::Counts, Text::tr("Name"), Text::tr("the file's name")}},
        {top, "variables", {Kind::Variables},
         {Part::Variables, Text::tr("Variables of the whole plan"), Text::tr("value or [list]; commands use it as {name}")}},
        {top, "arms", mapOf(Scope::Arms)},
        {top, "goal", choice(allNames<Goal>()),
         {Part::Goal, Text::tr("Goal"), {}, Text::tr("gate holds every other arm against one; best ranks them all.")}},
        {top, "against", verbatim(), {Part::Goal, Text::tr("Against"), Text::tr("baseline, else the first arm")}},
        {top, "pairs", integer(1, maxFixedPairs, {"auto"}),
         {Part::Counts, Text::tr("Pairs"), Text::tr("auto: until the verdict is known; 1 in a sweep")}},
        {top, "min_pairs", integer(1, maxAutoPairs), {Part::Counts, Text::tr("At least"), pairs.least}},
        {top, "max_pairs", integer(1, maxAutoPairs), {Part::Counts, Text::tr("At most"), pairs.most}},
        {top, "max_seconds", seconds(), {Part::Counts, Text::tr("Seconds a workload"), Text::tr("no limit")}},
        {top, "precision_percent", number(0.001, 100),
         {Part::Counts, Text::tr("Precision (±%)"), Text::tr("only the verdict")}},
        {top, "stop", choice(allNames<StopPolicy>()),
         {Part::Judging, Text::tr("Stop"), {},
          Text::tr("all-cases gives every case its verdict; first-failure ends at the first that fails.")}},
        {top, "rule", choice(allNames<Rule>()),
         {Part::Judging, Text::tr("Rule"), {},
          Text::tr("confidence decides only what the data show; median compares the middle ratio of a fixed "
                   "number of pairs with the limit.")}},
        {top, "first_arm", verbatim(),
         {Part::Judging, Text::tr("First arm"), Text::tr("the one that the others are held against")}},
        {top, "manifest", {Kind::File}, {Part::Judging, Text::tr("Manifest"), Text::tr("none")}},
        {top, "require_primary", toggle(false), {Part::Judging, Text::tr("A campaign without a primary is invalid")}},
        {top, "compare_with", verbatim(Kind::File),
         {Part::Sweep, Text::tr("Compare with"), Text::tr("pinned, none, or a result file")}},
        {top, "threshold_percent", number(0, 1e6),
         {Part::Sweep, Text::tr("Threshold (%)"), numberText(sweep.thresholdPercent)}},
        {top, "enough_seconds", seconds(),
         {Part::Sweep, Text::tr("Enough after (s)"), Text::tr("ends a workload's runs early")}},
        {top, "ours", {Kind::List}, {Part::Sweep, Text::tr("Our implementations"), Text::tr("such as mine, mine_*")}},
        {top, "drift_percent", number(0, 1e6),
         {Part::Sweep, Text::tr("Measure again beyond (%)"), numberText(sweep.driftPercent)}},
        {top, "drift_runs", integer(0, 1000), {Part::Sweep, Text::tr("Repeats"), sweep.driftRuns}},
        {top, "secrets", verbatim(Kind::List),
         {Part::Extras, Text::tr("Further secrets"), Text::tr("variables or flags whose values are never stored")}},
        {top, "not_secret", verbatim(Kind::List),
         {Part::Extras, Text::tr("No secrets"), Text::tr("those that only look like one")}},
        {top, "inputs", itemsOf(Scope::Input), {Part::Extras, Text::tr("Input files to generate")}},
        {top, "defaults", mapOf(Scope::Defaults)},
        {top, "workloads", required(itemsOf(Scope::Workload))},

        {Scope::Input, "file", required({}), column(Text::tr("File"), 3)},
        {Scope::Input, "pattern", required(choice(allNames<InputPattern>())), column(Text::tr("Pattern"))},
        {Scope::Input, "count", required(integer(1, 1 << 28)), column(Text::tr("Count"))},
        {Scope::Input, "step", number(0, 1e6), column(Text::tr("Step"))},
        {Scope::Input, "amplitude", number(0, 1e30), column(Text::tr("Amplitude"))},
    };
}

Keys armKeys() {
    return {
        {Scope::Arms, "*", mapOf(Scope::Arm)},
        {Scope::Arms, "matrix", {Kind::Matrix},
         {Part::ArmMatrix, Text::tr("Matrix"), Text::tr("values with commas between; each combination is an arm")}},
        {Scope::Arms, "exclude", {Kind::Exclusions},
         {Part::ArmMatrix, Text::tr("Leave out"), Text::tr("a combination, such as fa: 0, ctk: q8_0")}},
        {Scope::Arm, "title", {}, {Part::Arm, Text::tr("Title"), Text::tr("stands for its name in results")}},
        {Scope::Arm, "variables", {Kind::Variables},
         {Part::Arm, Text::tr("Variables"), Text::tr("value or [list]; commands use it as {name}")}},
        {Scope::Arm, "env", {Kind::Environment}, {Part::Arm, Text::tr("Environment"), Text::tr("value")}},
        {Scope::Arm, "unset", verbatim(Kind::Words),
         {Part::Arm, Text::tr("Remove from it"), Text::tr("names of environment variables")}},
        {Scope::Arm, "wrapper", {Kind::Command},
         {Part::Arm, Text::tr("Wrapper"), Text::tr("words before the command, such as numactl -N 0")}},
        {Scope::Arm, "runtime", {Kind::Folder},
         {Part::Arm, Text::tr("Runtime folder"), Text::tr("native libraries, hashed as part of the build")}},
        {Scope::Arm, "revision", verbatim()},
    };
}

Keys placeKeys() {
    const DevicePolicy device;
    constexpr Scope top = Scope::Plan;
    return {
        {top, "device", verbatim(Kind::List),
         {Part::Device, Text::tr("Device"), Text::tr("auto, cpu, pool or PCI addresses")}},
        {top, "pin", toggle(device.pin), {Part::Device, Text::tr("Pin each run to its GPU")}},
        {top, "setup", {Kind::Command}, {Part::Extras, Text::tr("Set-up"), Text::tr("an untimed command before all workloads")}},
        {top, "teardown", {Kind::Command}, {Part::Extras, Text::tr("Teardown"), Text::tr("an untimed command after them")}},
        {top, "probe", {Kind::Command},
         {Part::Device, Text::tr("Probe"), Text::tr("a command that tries each GPU first")}},
        {top, "probe_timeout_seconds", seconds(),
         {Part::Device, Text::tr("Probe timeout (s)"), numberText(device.probeTimeoutSeconds)}},
        {top, "on_disturbed", choice({"retry", "record"}),
         {Part::Device, Text::tr("When disturbed"), Text::tr("retry on a GPU, else record"),
          Text::tr("retry repeats the pair; record counts it, with a caveat.")}},
        {top, "retries", integer(0, 1000), {Part::Device, Text::tr("Retries"), device.retries}},
        {top, "stranger_percent", number(1, 100'000),
         {Part::Device, Text::tr("A stranger's load (%)"), numberText(device.strangerPercent)}},
        {top, "servers", verbatim(Kind::List),
         {Part::Device, Text::tr("Servers"), Text::tr("names or pids"),
          Text::tr("Programs that Pairbench did not start, and that do the workload's work.")}},
        {top, "wait_for_idle", {Kind::Switch},
         {Part::Idle, Text::tr("Wait until idle"), Text::tr("only on a GPU"),
          Text::tr("Before each run, wait for three idle samples in a row.")}},
        {top, "idle_percent", number(0, 100),
         {Part::Idle, Text::tr("Idle up to (%)"), Text::tr("10; 30 on a GPU that draws the screen")}},
        {top, "idle_timeout_seconds", seconds(0),
         {Part::Idle, Text::tr("Wait at most (s)"), numberText(device.idleTimeoutSeconds)}},
        {top, "on_busy", choice({"retry", "fail"}),
         {Part::Idle, Text::tr("When it stays busy"), QString("retry"),
          Text::tr("retry waits again, and in the end stops so that resume can go on; fail makes the workload invalid.")}},
        {top, "attest_idle", toggle(device.attestIdle), {Part::Idle, Text::tr("Take my word that the device is idle")}},

        {top, "repository", {Kind::Folder},
         {Part::Source, Text::tr("Repository"), Text::tr("the one that holds the plan")}},
        {top, "skip_submodules", {Kind::Words},
         {Part::Source, Text::tr("Submodules to skip"), Text::tr("paths that the build does not need")}},
        {top, "build", mapOf(Scope::Build)},
        {Scope::Build, "command", required({Kind::Command}),
         {Part::Build, Text::tr("Build command"), Text::tr("runs in a tree of its own; workloads find it as {build_dir}")}},
        {Scope::Build, "keep", {Kind::Words}, {Part::Build, Text::tr("Files to keep"), Text::tr("the whole tree")}},
        {Scope::Build, "overlay", {Kind::Words},
         {Part::Build, Text::tr("Take from the candidate"), Text::tr("paths that every arm gets, such as bench/")}},
        {Scope::Build, "env", {Kind::Environment}, {Part::Build, Text::tr("Environment"), Text::tr("value")}},
        {Scope::Build, "toolchain", {Kind::Command},
         {Part::Build, Text::tr("Toolchain's version"), Text::tr("a command that prints it, such as nvcc --version")}},
        {Scope::Build, "timeout_seconds", seconds(),
         {Part::Build, Text::tr("Timeout (s)"), numberText(BuildPolicy().timeoutSeconds)}},

        {top, "remote", mapOf(Scope::Remote)},
        {Scope::Remote, "folder", {}, {Part::Host, Text::tr("The plan's folder there"), Text::tr("the same path as here")}},
        {Scope::Remote, "program", {}, {Part::Host, Text::tr("Pairbench there"), Text::tr("found in PATH")}},
        {Scope::Remote, "store", {}, {Part::Host, Text::tr("The store there"), Text::tr("that host's default")}},
        {Scope::Remote, "reconnect_seconds", seconds(0),
         {Part::Host, Text::tr("Reconnect for (s)"), numberText(RemotePolicy().reconnectSeconds)}},

        {top, "slurm", mapOf(Scope::Slurm)},
        {Scope::Slurm, "partition", {}, {Part::Cluster, Text::tr("Partition"), Text::tr("the cluster's default")}},
        {Scope::Slurm, "gres", {}, {Part::Cluster, Text::tr("GRES"), Text::tr("such as gpu:1; without it, no GPU")}},
        {Scope::Slurm, "cpus", integer(1, 100'000), {Part::Cluster, Text::tr("CPUs for a task"), Text::tr("the cluster's default, often 1")}},
        {Scope::Slurm, "time_limit", {}, {Part::Cluster, Text::tr("Time limit"), Text::tr("of one task, such as 2:00:00")}},
        {Scope::Slurm, "account", {}, {Part::Cluster, Text::tr("Account")}},
        {Scope::Slurm, "concurrency", integer(1, 100'000), {Part::Cluster, Text::tr("Tasks at once"), Text::tr("no limit")}},
        {Scope::Slurm, "options", {Kind::Words}, {Part::Cluster, Text::tr("More options"), Text::tr("such as --mem=64G")}},
    };
}

Keys workloadKeys() {
    const Workload usual;
    constexpr Scope any = Scope::Defaults;
    return {
        {Scope::Workload, "id", required(verbatim()), {Part::Name, Text::tr("Id")}},
        {Scope::Workload, "title", {}, {Part::Name, Text::tr("Title")}},
        {Scope::Workload, "enabled", toggle(true)},
        {any, "command", {Kind::ArmCommand}},
        {any, "cwd", {Kind::Folder}, {Part::Command, Text::tr("Working folder"), Text::tr("the plan's folder")}},
        {any, "wrapper", {Kind::Command},
         {Part::Command, Text::tr("Wrapper"), Text::tr("words before the command, such as numactl -N 0")}},
        {any, "prepare", {Kind::Command},
         {Part::Command, Text::tr("Prepare"), Text::tr("an untimed command before each run")}},

        {any, "setup", {Kind::Command},
         {Part::Running, Text::tr("Set-up"), Text::tr("an untimed command before the first run")}},
        {any, "teardown", {Kind::Command},
         {Part::Running, Text::tr("Teardown"), Text::tr("an untimed command after the last run")}},
        {any, "counters", verbatim(Kind::List),
         {Part::Measurement, Text::tr("Counters"), Text::tr("such as instructions, page-faults or simulated-instructions")}},
        {any, "service", mapOf(Scope::Service)},
        {Scope::Service, "command", required({Kind::ArmCommand}),
         {Part::Service, Text::tr("Server"), Text::tr("such as {bin}/server --port {port}; the command above is its client")}},
        {Scope::Service, "ready", mapOf(Scope::Ready)},
        {Scope::Ready, "port", {}, {Part::Service, Text::tr("Ready when this port opens"), QString("{port}")}},
        {Scope::Ready, "http", {}, {Part::Service, Text::tr("Or when this address answers"), Text::tr("such as http://127.0.0.1:{port}/health")}},
        {Scope::Ready, "log", {}, {Part::Service, Text::tr("Or when its log matches"), Text::tr("a regular expression")}},
        {Scope::Service, "timeout_seconds", seconds(), {Part::Service, Text::tr("Longest start (s)"), numberText(ServerPlan().timeoutSeconds)}},
        {Scope::Service, "keep", toggle(false), {Part::Service, Text::tr("Start each arm's server only once")}},
        {any, "stdin", {Kind::File}, {Part::Running, Text::tr("Standard input"), Text::tr("none")}},
        {any, "stdout", {Kind::File},
         {Part::Running, Text::tr("Standard output"), Text::tr("keep, tail, discard, inherit or a file")}},
        {any, "ignore_exit_code", toggle(false), {Part::Running, Text::tr("Count a run whatever its exit code")}},
        {any, "matrix", {Kind::Matrix},
         {Part::Values, Text::tr("Matrix"), Text::tr("values with commas between; each combination is a workload")}},
        {any, "exclude", {Kind::Exclusions},
         {Part::Values, Text::tr("Leave out"), Text::tr("a combination, such as fa: 0, ctk: q8_0")}},
        {any, "variables", {Kind::Variables},
         {Part::Values, Text::tr("Variables"), Text::tr("value or [list]; commands use it as {name}")}},
        {any, "env", {Kind::Environment}, {Part::Values, Text::tr("Environment"), Text::tr("value")}},
        {any, "unset", verbatim(Kind::Words),
         {Part::Values, Text::tr("Remove from it"), Text::tr("names of environment variables")}},

        {any, "reader", choice(readerNames()),
         {Part::Measurement, Text::tr("Reader"), {},
          Text::tr("wall times the whole command; json and regex read the metrics below; auto and the others "
                   "read a benchmark tool's output.")}},
        {any, "report", {Kind::File}, {Part::Measurement, Text::tr("Report file"), Text::tr("standard output")}},
        {any, "role", choice(allNames<Role>()),
         {Part::Measurement, Text::tr("Role"), {},
          Text::tr("A control must not get worse, a primary must improve, and info gates nothing.")}},
        {any, "limit", {Kind::Limit}, {Part::Measurement, Text::tr("Limit"), Text::tr("3% or 1.5x; for a primary, -5%")}},
        {any, "metrics", itemsOf(Scope::Metric), {Part::Measurement, Text::tr("Metrics")}},

        {any, "outputs", {Kind::Words},
         {Part::Checks, Text::tr("Outputs"), Text::tr("output.*: files in {output_dir} that must be identical")}},
        {any, "tolerance", mapOf(Scope::Tolerance)},
        {Scope::Tolerance, "absolute", number(0, 1e300), {Part::Checks, Text::tr("Absolute tolerance"), 0}},
        {Scope::Tolerance, "relative", number(0, 1), {Part::Checks, Text::tr("Relative tolerance"), 0}},
        {Scope::Tolerance, "format", choice(allNames<OutputFormat>()),
         {Part::Checks, Text::tr("Format of the numbers"), Text::tr("by the file's name"),
          Text::tr("How outputs are read under a tolerance.")}},
        {any, "check", {Kind::Command},
         {Part::Checks, Text::tr("Check"), Text::tr("a correctness command after each run")}},
        {any, "identity", {Kind::Files},
         {Part::Checks, Text::tr("Files of the build"), Text::tr("the executable; name a script or a wrapped program here")}},
        {any, "require", itemsOf(Scope::Requirement), {Part::Checks, Text::tr("Requirements")}},

        {any, "warmup_runs", integer(0, 10'000), {Part::Running, Text::tr("Warm-up runs"), usual.warmupRuns}},
        {any, "timeout_seconds", seconds(0.001, {"none"}),
         {Part::Running, Text::tr("Timeout (s)"), Text::tr("%1, or none").with(numberText(usual.timeoutSeconds))}},
        {any, "max_log_bytes", integer(1024, 1024 * mebibyte),
         {Part::Running, Text::tr("Longest log (bytes)"), usual.maxLogBytes}},
        {any, "consumer", {}, {Part::Running, Text::tr("Consumer"), Text::tr("a name for the records")}},
        {any, "grid", mapOf(Scope::Grid)},
        {Scope::Grid, "row", {}, {Part::Running, Text::tr("Grid row"), Text::tr("in a sweep, such as {model}")}},
        {Scope::Grid, "column", {}, {Part::Running, Text::tr("Grid column"), Text::tr("in a sweep, such as {backend}")}},
        {any, "unit", verbatim(),
         {Part::Reading, Text::tr("Unit of the report"), Text::tr("where the file states none; ms for tir-bench")}},
        {any, "better", choice(allNames<Better>()),
         {Part::Reading, Text::tr("Better in the report"), Text::tr("by the unit"), Text::tr("For a table that does not say.")}},
        {any, "key_columns", verbatim(Kind::Words),
         {Part::Reading, Text::tr("Key columns"), Text::tr("those of a CSV or JSON table that name a case")}},
        {any, "value_columns", verbatim(Kind::Words),
         {Part::Reading, Text::tr("Value columns"), Text::tr("those to measure, the main one first")}},
        {any, "stream", choice(allNames<Stream>()), {Part::Reading, Text::tr("Stream to read")}},
        {any, "decimal_separator", choice({".", ","}),
         {Part::Reading, Text::tr("Decimal separator"), {}, Text::tr("As the program prints it, for the regex reader.")}},
        {any, "json_lines", toggle(false), {Part::Reading, Text::tr("Read only lines that are JSON alone")}},
    };
}

Keys entryKeys() {
    return {
        {Scope::Metric, "name", {}, column(Text::tr("Name"), 2)},
        {Scope::Metric, "case", {}, column(Text::tr("Case"), 2)},
        {Scope::Metric, "role", choice(allNames<Role>()), column(Text::tr("Role"), 0)},
        {Scope::Metric, "limit", {Kind::Limit}, column(Text::tr("Limit"))},
        {Scope::Metric, "max", verbatim(), column(Text::tr("At most"))},
        {Scope::Metric, "min", verbatim(), column(Text::tr("At least"))},
        {Scope::Metric, "statistic", verbatim(), column(Text::tr("Statistic"))},
        {Scope::Metric, "path", {}, column(Text::tr("JSON path"), 2)},
        {Scope::Metric, "pattern", {}, column(Text::tr("Pattern"), 3)},
        {Scope::Metric, "unit", verbatim(), column(Text::tr("Unit"))},
        {Scope::Metric, "better", choice(allNames<Better>()), column(Text::tr("Better"), 0)},
        {Scope::Metric, "optional", toggle(false)},
        {Scope::Metric, "positive", toggle(false)},
        {Scope::Metric, "when", mapOf(Scope::Condition)},
        {Scope::Metric, "unless", mapOf(Scope::Condition)},

        {Scope::Condition, "path", {}, column(Text::tr("JSON path"), 2)},
        {Scope::Condition, "file", {}, column(Text::tr("File"), 2)},
        {Scope::Condition, "min", number(-1e300, 1e300), column(Text::tr("At least"))},
        {Scope::Condition, "max", number(-1e300, 1e300), column(Text::tr("At most"))},
        {Scope::Condition, "integer", toggle(false)},
        {Scope::Condition, "min_items", integer(0, INT_MAX)},
        {Scope::Condition, "max_items", integer(0, INT_MAX)},
        {Scope::Requirement, "message", {}, column(Text::tr("Message"), 3)},
        {Scope::Requirement, "identical", {}},
        {Scope::Requirement, "when", mapOf(Scope::Condition)},
        {Scope::Requirement, "unless", mapOf(Scope::Condition)},
    };
}

// clang-format on

} // namespace

const std::vector<PlanKey>& planKeys() {
    static const Keys table = [] {
        Keys all;
        for (const Keys& keys : {campaignKeys(), armKeys(), placeKeys(), workloadKeys(), entryKeys()})
            all.insert(all.end(), keys.begin(), keys.end());
        return all;
    }();
    return table;
}

} // namespace pairbench
