#include "model/plan/plan_reader.h"

#include "model/core/suggestion.h"
#include "model/plan/build_policy_reader.h"
#include "model/plan/device_policy_reader.h"
#include "model/plan/overrides.h"
#include "model/plan/remote_policy_reader.h"
#include "model/plan/sweep_policy_reader.h"
#include "model/plan/workload_reader.h"

#include <QFileInfo>

namespace pairbench {
namespace {

constexpr int runsForValueLimit = 5; // a time needs an interval, and fewer give only a wide one

bool limitsValues(const Workload& workload) {
    return std::ranges::any_of(workload.metrics, &MetricEntry::limitsValue);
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

    const std::optional<int> least = document["min_pairs"].integer();
    const std::optional<int> most = document["max_pairs"].integer();
    policy.least = least.value_or(std::min(policy.least, most.value_or(policy.most)));
    policy.most = most.value_or(std::max(policy.most, policy.least));
    if (policy.least > policy.most)
        document["min_pairs"].fail(Text::tr("this is more than max_pairs (%1); lower it").with(policy.most));
    policy.mostIsWritten = most.has_value();
    policy.stop = document["stop"].choice<StopPolicy>().value_or(
        plan.method.judgesCasesApart() ? StopPolicy::AllCases : StopPolicy::FirstFailure);
    policy.maxSeconds = document["max_seconds"].number();
    policy.precisionPercent = document["precision_percent"].number();
    policy.enoughSeconds = document["enough_seconds"].number();
    if (policy.enoughSeconds && (!plan.isSweep() || document["ours"]))
        document["enough_seconds"].fail(Text::tr("this key is for a sweep without “ours”; use max_seconds"));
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
    const Arm reference = plan.arms.against();
    const Arm twin = reference == Arm::Baseline ? Arm::Candidate : Arm(reference.name() + "-again");
    plan.sameBuild = true;
    plan.arms = {reference, twin};
    plan.openingArm = plan.openingArm == twin ? twin : reference;
    std::erase_if(plan.build.arms, [&](const auto& source) { return source.first != reference; });
    plan.manifestFile.clear();
    plan.requirePrimary = false;
    for (Workload& workload : plan.workloads)
        workload.arms[twin] = workload.arms[reference];
}

void putQuestion(const Question& question, Plan& plan) {
    plan.rule = Rule::Confidence;
    plan.pairs.least = std::max(plan.pairs.least, question.leastPairs);
    plan.pairs.most = std::max(plan.pairs.most, plan.pairs.least);
    plan.pairs.precisionPercent = question.precisionPercent;
    plan.pairs.stop = StopPolicy::FirstFailure;
    plan.skipsAfterFailure = false;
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
        for (MetricEntry& entry : workload.metrics) {
            guardOnly(entry.gate);
            entry.max = entry.min = std::nullopt;
        }
        workload.focus = question.focus;
        if (question.metric) {
            workload.soleMetric = question.metric;
            workload.gate = {Role::Control, question.limit, true};
        }
    }
}

// Contracts, and the rules that they quote, are about one baseline and one candidate.
void checkFitsArms(const Field& document, const Plan& plan, const RunOptions& options, Problems& problems) {
    const bool isUsualPair =
        plan.arms.all() == pairedArms && plan.arms.against() == Arm::Baseline && !plan.arms.ranks();
    if (!plan.manifestFile.isEmpty() && !isUsualPair)
        document["manifest"].fail(plan.isSweep()
                                      ? Text::tr("a manifest is about two builds, so the plan needs “arms”")
                                      : Text::tr("a manifest holds the arm “candidate” against “baseline”, "
                                                 "so the plan can have no other arm or goal"));
    if (plan.arms.ranks() && plan.rule != Rule::Confidence)
        document["rule"].fail(Text::tr("“goal: best” needs “rule: confidence”; remove this key"));
    if (plan.arms.ranks() && plan.requirePrimary)
        document["require_primary"].fail(
            Text::tr("“goal: best” accepts and rejects nothing; remove this key"));
    const bool hasTolerance = std::ranges::any_of(
        plan.workloads, [](const Workload& workload) { return workload.tolerance.has_value(); });
    if (hasTolerance && plan.arms.isOpenField() && plan.openingArm != plan.arms.against())
        document["first_arm"].fail(Text::tr(
            "a tolerance is measured from the reference, which must therefore go first; remove this key"));
    for (const auto& [flag, revision] : options.revisions) {
        if (!armOfFlag(flag, plan.arms))
            problems.push_back({Text::tr("it is not clear which of the plan's arms this means; set that "
                                         "arm's “revision” instead"),
                                {},
                                0,
                                "--" + flag.name()});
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
    document.allowKeys();

    plan.name = document["name"].text().value_or(QFileInfo(source.file).completeBaseName());
    const CredentialFinder secrets = secretsInNames(source.document);
    const std::vector<ArmFields> arms = readArms(document, options, secrets);
    plan.arms = readLineup(document, arms);
    for (const ArmFields& arm : arms)
        plan.armMatrix[arm.arm] = arm.cell.values;
    plan.rule = document["rule"].choice<Rule>().value_or(plan.rule);
    Node flags = Node::map();
    flags.set("--pairs", Node::scalar(options.pairs));
    plan.pairs = readPairPolicy(
        document, options.pairs.isEmpty() ? document["pairs"] : Field(flags, problems)["--pairs"], plan);
    const PlanValues values(document, source.folder);
    plan.device = readDevicePolicy(document, values);
    plan.inputs = readGeneratedInputs(document["inputs"], values);
    plan.manifestFile = values.path(document["manifest"]);
    plan.setup = values.words(document["setup"]);
    plan.teardown = values.words(document["teardown"]);

    plan.requirePrimary = document["require_primary"].boolean().value_or(false);
    // A sweep's plan may name the first arm for when a command line makes it a pair.
    const QStringList openers =
        plan.isSweep() ? Lineup{Arm::Baseline, Arm::Candidate}.names() : plan.arms.names();
    const Arm opening(document["first_arm"].oneOf(openers).value_or(QString()));
    plan.openingArm = plan.arms.indexOf(opening) < 0 ? plan.arms.against() : opening;

    plan.build = readBuildPolicy(document, values, plan, arms, options);
    plan.remote = readRemotePolicy(document["remote"]);
    plan.slurm = readSlurmPolicy(document["slurm"]);
    plan.hiddenNames = document["secrets"].texts();
    plan.shownNames = document["not_secret"].texts();
    for (const QString& name : plan.shownNames) {
        if (plan.hiddenNames.contains(name))
            document["not_secret"].fail(
                Text::tr("“%1” stands under “secrets” too; remove one of the two").with(name));
    }
    plan.workloads = readWorkloads(document, plan, arms, secrets);
    plan.skipsAfterFailure =
        document["stop"] && plan.pairs.stop == StopPolicy::FirstFailure && !options.slurm;
    if (plan.isSweep() && !document["pairs"] && options.pairs.isEmpty() &&
        std::ranges::any_of(plan.workloads, limitsValues))
        plan.pairs.fixed = runsForValueLimit;
    if (options.question)
        plan.pairs.fixed.reset();
    applyOverrides(options, plan, problems);
    checkFitsArms(document, plan, options, problems);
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
