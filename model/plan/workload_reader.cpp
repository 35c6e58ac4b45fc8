#include "model/plan/workload_reader.h"

#include "model/core/glob.h"
#include "model/core/suggestion.h"
#include "model/core/units.h"
#include "model/plan/invocation_reader.h"
#include "model/plan/metric_entries.h"

namespace pairbench {
namespace {

constexpr qint64 maxCommandText = 64'000'000;
constexpr qint64 maxInvocations = 40'000;
constexpr qint64 maxEntriesOfWorkload = 5'000;
constexpr qint64 maxEntriesInAll = 500'000;

/// Refuses products of sizes that are each within their own limit, before they take time or memory.
class PlanSize {
public:
    PlanSize(qint64 arms, int allowance) : m_arms(arms), m_allowance(allowance) {}

    bool admits(const Field& list, const WorkloadFields& fields, qint64 workloads) {
        const qint64 entries = std::ssize(fields["metrics"].items()) + std::ssize(fields["require"].items());
        m_workloads += workloads;
        m_entries += entries * workloads * m_arms;
        if (m_workloads > maxWorkloads)
            list.fail(Text::tr("the plan expands to more than %1 workloads; split it").with(maxWorkloads));
        else if (m_workloads * m_arms > maxInvocations)
            list.fail(Text::tr("workloads times arms are past the limit of %1; split the plan")
                          .with(maxInvocations));
        else if (entries > maxEntriesOfWorkload * m_allowance)
            fields["metrics"].fail(
                Text::tr(
                    "“metrics” and “require” are past the limit of %1 entries; one with * can stand for many")
                    .with(maxEntriesOfWorkload));
        else if (m_entries > maxEntriesInAll * m_allowance)
            list.fail(Text::tr("workloads times arms times entries of “metrics” and “require” are past the "
                               "limit of %1; split the plan")
                          .with(maxEntriesInAll));
        else
            return true;
        return false;
    }

private:
    qint64 m_arms;
    int m_allowance;
    qint64 m_workloads = 0;
    qint64 m_entries = 0;
};

QString readId(const Field& field) {

    QString id = field.requiredText();
    if (!isValidId(id))
        field.fail(Text::tr("an id takes A-Z, a-z, digits, _ and -, and starts with a letter or a digit; "
                            "use “title” for free text"));
    return id;
}

void readOutputs(const Field& field, Workload& workload) {
    if (!field)
        return;
    workload.outputs = field.texts();
    for (QString& pattern : workload.outputs) {
        pattern.remove("{output_dir}/");
        if (pattern.startsWith('/') || pattern.split('/').contains(".."))
            field.fail(Text::tr("name files inside {output_dir}, such as result.bin or *.png"));
    }
    workload.outputsDeclared = !workload.outputs.isEmpty();
}

std::optional<Tolerances> readTolerance(const Field& field) {
    if (!field)
        return std::nullopt;
    if (!field["absolute"] && !field["relative"])
        field.fail(Text::tr("say how far a number may be off, such as {absolute: 1e-6, relative: 1e-4}"));
    field.allowKeys();
    return Tolerances{field["absolute"].number().value_or(0), field["relative"].number().value_or(0),
                      field["format"].choice<OutputFormat>().value_or(OutputFormat::Auto)};
}

void readCounters(const WorkloadFields& fields, Workload& workload) {
    const Field field = fields["counters"];
    const QString prefix = "counter.";
    for (const QString& name : field.texts()) {
        if (!resourceMetrics::counters.contains(prefix + name))
            field.fail(Text::tr("unknown value “%1”; %2")
                           .with(excerpt(name), suggestion(name, QStringList(resourceMetrics::counters)
                                                                     .replaceInStrings(prefix, QString()))));
        else if (!workload.counters.contains(prefix + name))
            workload.counters << prefix + name;
    }
    const bool isKept = fields["service"]["keep"].boolean().value_or(false);
    if (workload.runsUnderValgrind() && (workload.counters.size() > 1 || fields["service"]))
        field.fail(Text::tr(
            "simulated-instructions runs under Valgrind, so it goes with no other counter and no “service”"));
    else if (isKept && !workload.counters.isEmpty())
        field.fail(Text::tr("counters count a server from its start to its end, so it cannot be kept"));
    for (MetricEntry& entry : workload.metrics) {
        const bool isLost =
            workload.runsUnderValgrind()
                ? !workload.counters.contains(entry.name) &&
                      (resourceMetrics::all.contains(entry.name) || isTimed(entry.name, entry.unit))
                : isKept && entry.name == resourceMetrics::serviceStartUp;
        const bool isWanted =
            entry.limitsValue() || (entry.gate.decides() && (entry.statesGate || !entry.definesMetric()));
        if (isLost && isWanted)
            fields["metrics"].fail(
                (workload.runsUnderValgrind()
                     ? Text::tr("“%1” is not measured under Valgrind; gate it in a workload of its own")
                     : Text::tr("“%1” is measured only once when the server is kept, so it cannot be gated"))
                    .with(entry.name));
        else if (resourceMetrics::counters.contains(entry.name) && !workload.counters.contains(entry.name))
            fields["metrics"].fail(
                Text::tr("“%1” needs “counters: [%2]”").with(entry.name, entry.name.mid(prefix.size())));
        entry.optional = entry.optional || isLost;
    }
}

// The part that all cells of a matrix share.
Workload readEntry(const WorkloadFields& fields, const Plan& plan) {
    fields.own.allowKeys();
    Workload workload;
    workload.entryId = readId(fields.own["id"]);
    workload.title = fields.own["title"].text().value_or(QString());
    workload.field = fields.own.path();
    workload.line = fields.own.line();
    // The median rules and manifests are contracts about times.
    workload.countsZero =
        plan.method.countsZero() && plan.rule == Rule::Confidence && plan.manifestFile.isEmpty();
    readMetricEntries(fields, plan.method, workload);
    if (plan.arms.ranks() && std::ranges::any_of(workload.metrics, &MetricEntry::limitsValue))
        fields["metrics"].fail(Text::tr("“goal: best” accepts and rejects nothing; remove “max” and “min”"));
    readCounters(fields, workload);
    workload.stream = fields["stream"].choice<Stream>().value_or(workload.stream);
    readOutputs(fields["outputs"], workload);
    workload.tolerance = readTolerance(fields["tolerance"]);
    workload.consumer = fields["consumer"].text().value_or(QString());
    workload.ignoresExitCode = fields["ignore_exit_code"].boolean().value_or(false);
    workload.warmupRuns = fields["warmup_runs"].integer().value_or(workload.warmupRuns);
    const Field timeout = fields["timeout_seconds"];
    workload.timeoutSeconds =
        timeout.text() == "none" ? longestTimeout : timeout.number().value_or(workload.timeoutSeconds);
    workload.maxLogBytes = fields["max_log_bytes"].integer().value_or(workload.maxLogBytes);
    return workload;
}

} // namespace

std::vector<Workload> readWorkloads(const Field& document, const Plan& plan,
                                    const std::vector<ArmFields>& arms, const CredentialFinder& secrets) {
    const Field list = document["workloads"];
    if (!list.isList() || list.items().empty()) {
        list.fail(Text::tr("a plan needs a list of workloads, such as [{id: first, command: ./bench}]"));
        return {};
    }
    document["defaults"].allowKeys();

    std::vector<Workload> workloads;
    QHash<QString, QString> placeOfId;
    const int allowance = plan.method.sizeAllowance();
    qint64 room = maxCommandText * allowance;
    PlanSize size(std::ssize(arms), allowance);
    MatrixExpander matrices(plan.method.hidesSecretIds() ? &secrets : nullptr, allowance);
    const qint64 defaultsSize = document["defaults"].size() - document["defaults"]["variables"].size();
    VariableLayers variables{readVariables(document["variables"]),
                             readVariables(document["defaults"]["variables"])};
    for (const ArmFields& arm : arms)
        variables.arms[arm.arm] = arm.variables();

    for (const Field& item : list.items()) {
        if (item["enabled"].boolean() == false)
            continue;
        const WorkloadFields fields{item, document["defaults"]};
        const std::vector<MatrixCell> cells =
            matrices.expand(fields["matrix"], fields["exclude"], !item["exclude"].isWritten());
        if (!size.admits(list, fields, std::max<qint64>(std::ssize(cells), 1)))
            return {};
        const Workload entry = readEntry(fields, plan);
        variables.workload = readVariables(item["variables"]);
        room -= costOfWord * defaultsSize; // they are read again for each entry
        for (const MatrixCell& cell : cells) {
            room -= costOfWord * entry.outputs.size();
            Workload& workload = workloads.emplace_back(entry);
            workload.id = entry.entryId + cell.idSuffix;
            workload.matrix = cell.values;
            if (workload.id.size() > maxIdLength)
                item["id"].fail(Text::tr("the id “%1” is longer than %2 characters")
                                    .with(excerpt(workload.id), maxIdLength));
            if (placeOfId.contains(workload.id))
                item["id"].fail(Text::tr("the id “%1” is already taken by %2; change an id or a matrix value")
                                    .with(workload.id, placeOfId[workload.id]));
            placeOfId.insert(workload.id, item.path());
            for (const ArmFields& arm : arms)
                workload.arms[arm.arm] = readInvocation(variables, plan, fields, cell, arm, room);
            const auto isChecked = [&](const Arm& arm) { return !workload.arms[arm].check.empty(); };
            if (room >= 0 && std::ranges::any_of(plan.arms, isChecked) &&
                !std::ranges::all_of(plan.arms, isChecked))
                fields["check"].fail(
                    Text::tr("this is empty under some arms; every arm must be checked, or none"));
            const auto losesOutput = [&](const Arm& arm) {
                return workload.arms[arm].outputUse() != OutputUse::Keep;
            };
            const auto losesStream = [&](const Arm& arm) {
                return workload.stream == Stream::Stderr ? workload.arms[arm].outputUse() == OutputUse::Tail
                                                         : losesOutput(arm);
            };
            if (workload.reader != ReaderKind::Wall && !fields["report"] &&
                std::ranges::any_of(plan.arms, losesStream))
                fields["stdout"].fail(
                    Text::tr("the reader %1 needs this output; keep it, or name a report file")
                        .with(workload.readerName));
            const auto takesLog = [](const QString& pattern) { return matchesGlob(pattern, u"stdout.log"); };
            const auto leavesNoLog = [&](const Arm& arm) {
                return losesOutput(arm) && workload.arms[arm].outputUse() != OutputUse::Tail;
            };
            if (std::ranges::any_of(workload.outputs, takesLog) &&
                std::ranges::any_of(plan.arms, leavesNoLog))
                fields["stdout"].fail(Text::tr("“outputs” compares this output, so it must be kept"));
            const auto usesCases = [&](const Arm& arm) { return workload.arms[arm].usesCases; };
            if (std::ranges::any_of(plan.arms, usesCases) && !workload.caseFilter())
                fields["command"].fail(Text::tr("the reader %1 has no filter to put in place of {cases}")
                                           .with(workload.readerName));
            if (room < 0) {
                list.fail(
                    Text::tr("the commands expand past the limit of %1 characters in all; split the plan")
                        .with(maxCommandText));
                return {};
            }
        }
    }
    if (std::ranges::all_of(list.items(),
                            [](const Field& item) { return item["enabled"].boolean() == false; }))
        list.fail(Text::tr("every workload is switched off; enable one"));
    return workloads;
}

} // namespace pairbench
