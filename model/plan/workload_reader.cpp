#include "model/plan/workload_reader.h"

#include "model/core/glob.h"
#include "model/plan/invocation_reader.h"
#include "model/plan/metric_entries.h"

namespace pairbench {
namespace {

constexpr qint64 maxCommandText = 64'000'000;
constexpr int maxIdLength = 200; // an id names a folder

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
    qint64 room = maxCommandText;

    for (const Field& item : list.items()) {
        if (item["enabled"].boolean() == false)
            continue;
        const WorkloadFields fields{item, document["defaults"]};
        const Workload entry = readEntry(fields, plan);
        std::vector<MatrixCell> cells =
            expandMatrix(fields["matrix"], plan.method.hidesSecretIds() ? &secrets : nullptr);
        leaveOut(fields["exclude"], cells, !item["exclude"].isWritten());
        for (const MatrixCell& cell : cells) {
            if (std::ssize(workloads) == maxWorkloads) {
                list.fail(
                    Text::tr("the plan expands to more than %1 workloads; split it").with(maxWorkloads));
                return {};
            }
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
                workload.arms[arm.arm] = readInvocation(document, plan, fields, cell, arm, room);
            const auto isChecked = [&](const Arm& arm) { return !workload.arms[arm].check.empty(); };
            if (room >= 0 && std::ranges::any_of(plan.arms, isChecked) &&
                !std::ranges::all_of(plan.arms, isChecked))
                fields["check"].fail(
                    Text::tr("this is empty under some arms; every arm must be checked, or none"));
            const auto losesOutput = [&](const Arm& arm) {
                return workload.arms[arm].outputUse() != OutputUse::Keep;
            };
            if (workload.reader != ReaderKind::Wall && !fields["report"] &&
                std::ranges::any_of(plan.arms, losesOutput))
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
