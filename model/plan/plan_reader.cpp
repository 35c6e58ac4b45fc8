#include "model/plan/plan_reader.h"

#include "model/core/suggestion.h"
#include "model/plan/build_policy_reader.h"
#include "model/plan/device_policy_reader.h"
#include "model/plan/remote_policy_reader.h"
#include "model/plan/sweep_policy_reader.h"
#include "model/plan/workload_reader.h"

#include <QFileInfo>

namespace pairbench {
namespace {

std::vector<Arm> readArms(const Field& arms, const RunOptions& options) {
    if (!arms && options.revisions.contains(Arm::Baseline))
        return {Arm::Baseline, Arm::Candidate};
    if (!arms)
        return {Arm::Current};
    arms.allowKeys({"baseline", "candidate"});
    for (const char* name : {"baseline", "candidate"}) {
        if (!arms[name].isWritten())
            arms.fail(Text::tr("the arm “%1” is missing; write “%1: {}” if it needs no settings")
                          .with(QString(name)));
        arms[name].allowKeys({"variables", "env", "unset", "wrapper", "runtime", "revision"});
    }
    return {Arm::Baseline, Arm::Candidate};
}

std::optional<int> readFixedPairs(const Field& pairs) {
    const QString written = pairs.text().value_or("auto");
    if (written == "auto")
        return std::nullopt;
    if (written.isEmpty() || !written[0].isDigit())
        pairs.fail(Text::tr("expected “auto” or a whole number from 1 to %1, not “%2”")
                       .with(maxFixedPairs, excerpt(written)));
    return pairs.integer(1, maxFixedPairs);
}

PairPolicy readPairPolicy(const Field& document, const Field& pairs, const Plan& plan) {
    PairPolicy policy;
    policy.fixed = readFixedPairs(pairs);
    if (plan.isSweep())
        policy.fixed = policy.fixed.value_or(1);
    if (plan.rule != Rule::Confidence && !policy.fixed)
        pairs.fail(Text::tr("“rule: %1” needs a fixed number of pairs, such as 5").with(nameOf(plan.rule)));

    const std::optional<int> least = document["min_pairs"].integer(1, maxAutoPairs);
    const std::optional<int> most = document["max_pairs"].integer(1, maxAutoPairs);
    policy.least = least.value_or(std::min(policy.least, most.value_or(policy.most)));
    policy.most = most.value_or(std::max(policy.most, policy.least));
    if (policy.least > policy.most)
        document["min_pairs"].fail(Text::tr("this is more than max_pairs (%1); lower it").with(policy.most));
    policy.maxSeconds = document["max_seconds"].number(0.001, 1e9);
    policy.precisionPercent = document["precision_percent"].number(0.001, 100);
    return policy;
}

void keepOnly(const QStringList& ids, Plan& plan, Problems& problems) {
    QStringList known;
    for (const Workload& workload : plan.workloads)
        known << workload.entryId << workload.id;
    known.removeDuplicates();
    for (const QString& id : ids) {
        if (!known.contains(id))
            problems.push_back(
                {Text::tr("there is no workload “%1”; %2").with(id, suggestion(id, known)), {}, 0, "--only"});
    }
    std::erase_if(plan.workloads, [&](const Workload& workload) {
        return !ids.contains(workload.id) && !ids.contains(workload.entryId);
    });
}

void runBaselineTwice(Plan& plan, Problems& problems) {
    if (plan.isSweep())
        problems.push_back(
            {Text::tr("this needs a plan with arms; add “arms: {baseline: {}, candidate: {}}”"),
             {},
             0,
             "--same-build"});
    plan.sameBuild = true;
    plan.build.arms.erase(Arm::Candidate);
    plan.manifestFile.clear();
    plan.requirePrimary = false;
    for (Workload& workload : plan.workloads)
        workload.arms[Arm::Candidate] = workload.arms[Arm::Baseline];
}

void putQuestion(const Question& question, Plan& plan) {
    plan.rule = Rule::Confidence;
    plan.pairs.fixed.reset();
    plan.pairs.least = std::max(plan.pairs.least, question.leastPairs);
    plan.pairs.most = std::max(plan.pairs.most, plan.pairs.least);
    plan.pairs.precisionPercent = question.precisionPercent;
    plan.manifestFile.clear();
    plan.requirePrimary = false;
    const auto guardOnly = [](Gate& gate) { gate = gate.role == Role::Primary ? Gate() : gate; };
    for (Workload& workload : plan.workloads) {
        // Results may well change along a history.
        workload.outputs.clear();
        workload.outputsDeclared = false;
        workload.tolerance.reset();
        std::erase_if(workload.requirements,
                      [](const Requirement& required) { return !required.identical.isEmpty(); });
        guardOnly(workload.gate);
        for (MetricEntry& entry : workload.metrics)
            guardOnly(entry.gate);
        if (question.metric) {
            workload.soleMetric = question.metric;
            workload.gate = {Role::Control, question.limit, true};
        }
    }
}

Plan readDocument(const PlanSource& source, const RunOptions& options, Problems& problems) {
    const Field document(source.document, problems);
    Plan plan{.file = source.file, .folder = source.folder, .method = options.method};
    if (!document.isMap()) {
        document.fail(Text::tr("this is not a plan; a plan starts with a key such as “workloads:”"));
        return plan;
    }
    if (const int format = document["format"].integer(1, INT_MAX).value_or(planFormat); format > planFormat) {
        document["format"].fail(
            Text::tr("format %1 needs a newer Pairbench; this one reads format %2").with(format, planFormat));
        return plan;
    }
    document.allowKeys(devicePolicyKeys() + sweepPolicyKeys() +
                       QStringList{"format",
                                   "name",
                                   "variables",
                                   "arms",
                                   "pairs",
                                   "min_pairs",
                                   "max_pairs",
                                   "max_seconds",
                                   "precision_percent",
                                   "rule",
                                   "defaults",
                                   "workloads",
                                   "manifest",
                                   "require_primary",
                                   "first_arm",
                                   "inputs",
                                   "repository",
                                   "build",
                                   "remote",
                                   "slurm",
                                   "secrets",
                                   "not_secret"});

    plan.name = document["name"].text().value_or(QFileInfo(source.file).completeBaseName());
    plan.arms = readArms(document["arms"], options);
    plan.rule = document["rule"].choice<Rule>().value_or(plan.rule);
    Node flags = Node::map();
    flags.set("--pairs", Node::scalar(options.pairs));
    plan.pairs = readPairPolicy(
        document, options.pairs.isEmpty() ? document["pairs"] : Field(flags, problems)["--pairs"], plan);
    const PlanValues values(document, source.folder);
    plan.device = readDevicePolicy(document, values);
    plan.inputs = readGeneratedInputs(document["inputs"], values);
    plan.manifestFile = values.path(document["manifest"]);
    if (!plan.manifestFile.isEmpty() && plan.isSweep())
        document["manifest"].fail(Text::tr("a manifest is about two builds, so the plan needs “arms”"));
    plan.requirePrimary = document["require_primary"].boolean().value_or(false);
    if (document["first_arm"].oneOf({"baseline", "candidate"}) == "candidate")
        plan.openingArm = Arm::Candidate;
    plan.build = readBuildPolicy(document, values, plan, options);
    plan.remote = readRemotePolicy(document["remote"]);
    plan.slurm = readSlurmPolicy(document["slurm"]);
    plan.hiddenNames = document["secrets"].texts();
    plan.shownNames = document["not_secret"].texts();
    for (const QString& name : plan.shownNames) {
        if (plan.hiddenNames.contains(name))
            document["not_secret"].fail(
                Text::tr("“%1” stands under “secrets” too; remove one of the two").with(name));
    }
    plan.workloads = readWorkloads(document, plan);
    plan.sweep = readSweepPolicy(document, values, plan);
    return plan;
}

} // namespace

Checked<Plan> readPlan(const PlanSource& source, const RunOptions& options) {
    Problems problems;
    Plan plan = readDocument(source, options, problems);
    if (problems.empty() && !options.only.isEmpty())
        keepOnly(options.only, plan, problems);
    if (problems.empty() && options.sameBuild)
        runBaselineTwice(plan, problems);
    if (problems.empty() && options.question)
        putQuestion(*options.question, plan);
    if (problems.empty())
        return plan;

    std::ranges::stable_sort(problems, {}, &Problem::line);
    for (Problem& problem : problems)
        problem.file = problem.field.startsWith("--") ? QString() : source.file;
    return std::unexpected(std::move(problems));
}

} // namespace pairbench
