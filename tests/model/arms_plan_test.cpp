#include "model/formats/format.h"
#include "model/plan/arm_editing.h"
#include "model/plan/plan_reader.h"
#include "model/plan/secrets.h"
#include "model/process/equal_start.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

PlanSource sourceOf(const QString& keys, const QString& workload = "command: x") {
    return parsePlanText(keys + "\nworkloads: [{id: w, " + workload + "}]", "p.yaml").value();
}

QString faultOf(const PlanSource& source, const RunOptions& options = {}) {
    const Checked<Plan> plan = readPlan(source, options);
    return plan ? QString() : plan.error().front().describe().english();
}

QStringList wordsOf(const Plan& plan, const QString& arm) {
    return fillAll(plan.workloads.front().arms[Arm(arm)].command);
}

TEST(NamedArms, KeepTheirOrderAndFindTheirReference) {
    const auto lineupOf = [](const QString& keys) {
        const Lineup arms = readPlan(sourceOf(keys)).value().arms;
        return arms.names().join(' ') + " / " + arms.against().name();
    };
    EXPECT_EQ(lineupOf("arms: {z: {}, a: {}, x-1: {}}"), "z a x-1 / z");
    EXPECT_EQ(lineupOf("arms: {z: {}, baseline: {}, current: {}}"), "z baseline current / baseline");
    EXPECT_EQ(lineupOf("arms: {candidate: {}, baseline: {}, x-anchor: 1}"), "baseline candidate / baseline");
    EXPECT_EQ(
        lineupOf(
            "against: 1-q8_0\narms: {matrix: {fa: [0, 1], ctk: [f16, q8_0]}, exclude: [{fa: 0, ctk: q8_0}]}"),
        "0-f16 1-f16 1-q8_0 / 1-q8_0");
    EXPECT_EQ(lineupOf("arms: {matrix: {flags: [[], [-fa, 1]]}}"), "none -fa_1 / none");
}

TEST(NamedArms, FaultsNameTheirPlace) {
    for (const auto& [keys, words] : std::vector<std::pair<QString, QString>>{
             {"arms: {a: {}}", "arms: a plan takes 2 to 32 arms"},
             {"arms: {matrix: {a: [1,2,3,4,5,6], b: [1,2,3,4,5,6]}}", "at most 32 arms"},
             {"arms: {a: {}, ../b: {}}", "arms.../b: an arm's name takes"},
             {"arms: {a: {}, b: {}, exclude: {a: 1}}", "no arm may be called “exclude”"},
             {"arms: {matrix: {a: [1.5, 1_5]}}", "two arms would be called “1_5”"},
             {"arms: {matrix: {a: [1, 2, 3]}, exclude: [{a: 4}]}",
              "arms.exclude[0]: this matches no combination"},
             {"arms: {plain: {}, fa: {}}\nagainst: plian", "against: unknown value “plian”"},
             {"goal: best", "goal: this key needs a plan with “arms”"},
             {"goal: best\nrule: median\npairs: 3\narms: {a: {}, b: {}}", "needs “rule: confidence”"},
             {"manifest: m.json\narms: {a: {}, b: {}}", "manifest: a manifest holds"}})
        EXPECT_THAT(faultOf(sourceOf(keys)), Says(words));
    EXPECT_THAT(faultOf(sourceOf("arms: {a: {}, b: {}, c: {}}", "command: {a: x, b: y}")),
                Says("command.c: a command is required"));
    EXPECT_THAT(faultOf(sourceOf("arms: {a: {}, b: {}, c: {}}"), {.revisions = {{Arm::Candidate, "HEAD"}}}),
                Says("--candidate: it is not clear"));
    EXPECT_THAT(faultOf(sourceOf("first_arm: b\narms: {a: {}, b: {}, c: {}}",
                                 "command: x, tolerance: {absolute: 1}")),
                Says("first_arm: a tolerance"));
    EXPECT_THAT(faultOf(sourceOf("arms: {a: {variables: {c: [x]}}, b: {variables: {c: []}}}",
                                 "command: x, check: '{c}'")),
                Says("every arm must be checked"));
}

TEST(NamedArms, TheRevisionFlagsFindTwoArmsUnderAnyName) {
    const Plan plan = readPlan(sourceOf("against: old\narms: {new: {}, old: {}}"),
                               {.revisions = {{Arm::Baseline, "v1"}, {Arm::Candidate, "v2"}}})
                          .value();
    EXPECT_EQ(plan.sourceOf(Arm("old"))->revision, "v1");
    EXPECT_EQ(plan.sourceOf(Arm("new"))->revision, "v2");
}

TEST(NamedArms, ARenameReachesEveryPlaceThatNamesTheArm) {
    PlanSource source =
        sourceOf("first_arm: baseline\narms: {a: {}, baseline: {}}", "command: {a: x, baseline: y}");
    source.document = withArmAdded(withArmRenamed(source.document, "baseline", "old"));
    const Plan plan = readPlan(source).value();
    EXPECT_EQ(plan.arms.names().join(' '), "a old arm3");
    EXPECT_EQ(plan.arms.against().name(), "old");
    EXPECT_EQ(wordsOf(plan, "old").join(' '), "y");
}

TEST(ListVariables, StandingAloneTheyGiveSeveralArgumentsOrNone) {
    const QString keys = "variables: {all: '{flags}', n: 1}\narms: {a: {variables: {flags: []}}, b: "
                         "{variables: {flags: [-fa, '{n}', 'x y']}}}";
    const Plan plan = readPlan(sourceOf(keys, "command: 'run {all} end'")).value();
    EXPECT_EQ(wordsOf(plan, "a"), QStringList({"run", "end"}));
    EXPECT_EQ(wordsOf(plan, "b"), QStringList({"run", "-fa", "1", "x y", "end"}));
    EXPECT_THAT(faultOf(sourceOf(keys, "command: 'run --flags={flags}'")), Says("must stand alone"));
    EXPECT_THAT(faultOf(sourceOf("variables: {a: ['{a}']}", "command: 'run {a}'")), Says("without end"));
}

TEST(Matrices, LeaveOutWhatExcludeMatches) {
    QStringList ids;
    for (const Plan plan =
             readPlan(sourceOf("", "command: x, matrix: {a: [1, 2], b: [x, y]}, exclude: [{a: 1, b: y}]"))
                 .value();
         const Workload& workload : plan.workloads)
        ids << workload.id;
    EXPECT_EQ(ids.join(' '), "w-1-x w-2-x w-2-y");
    EXPECT_THAT(faultOf(sourceOf("", "command: x, matrix: {a: [1]}, exclude: {a: 1}")),
                Says("leaves out every combination"));
}

TEST(NamedArms, SecretsAreHiddenUnderAnyNameAndInLists) {
    PlanSource source = sourceOf("arms:\n  device: {env: {API_TOKEN: hunter2-one}}\n  unit: {variables: "
                                 "{flags: [--password, hunter2-two], api_key: [hunter2-3]}}\n"
                                 "  matrix: {password: [hunter2-four, hunter2-five], more: [[--token, "
                                 "hunter2-six]]}\n  exclude: [{password: hunter2-five}]");
    const Plan plan = readPlan(source).value();
    source.document = Secrets(source.document, plan, {}).maskPlan(source.document);
    EXPECT_THAT(textOf(toJson(source.document)) + plan.arms.names().join(' '), testing::Not(Says("hunter2")));
    EXPECT_EQ(readPlan(source).value().arms.names(), plan.arms.names());
}

TEST(NamedArms, AMatrixHidesWhatIsUsedAsASecret) {
    for (const char* matrix : {"{p: [hunter2A, hunter2B]}", "{p: [[hunter2A], [hunter2B]]}",
                               "{p: [1], f: [[--api-key, hunter2A], [-a]], n: [1, 2]}, exclude: [{f: "
                               "[--api-key, hunter2A], n: 2}]"}) {
        PlanSource source =
            sourceOf(QString("arms: {matrix: %1}").arg(matrix), "command: 'x --password {p}'");
        const Plan plan = readPlan(source).value();
        source.document = Secrets(source.document, plan, {}).maskPlan(source.document);
        EXPECT_THAT(textOf(toJson(source.document)) + plan.arms.names().join(' '),
                    testing::Not(Says("hunter2")));
        EXPECT_EQ(readPlan(source).value().arms.names(), plan.arms.names());
    }
}

TEST(NamedArms, AllStartWithAsMuchOnTheirStacks) {
    const std::vector<LaunchRequest> requests{{"/bin/a", {"a"}, {"X=1"}},
                                              {"/bin/long", {"long", "-fa", "1"}, {}},
                                              {"/bin/b", {"b"}, {"X=1", "YY=22222222222"}}};
    std::set<std::array<qsizetype, 3>> sizes;
    for (LaunchRequest request : requests) {
        padToMatch(request, requests);
        sizes.insert({request.program.size(), request.arguments.size() + request.environment.size(),
                      request.arguments.join(' ').size() + request.environment.join(' ').size()});
    }
    EXPECT_EQ(sizes.size(), 1);
}

TEST(Formats, KnowTheSettingsInTheirCasesNames) {
    for (const auto& [format, name, setting, rest] : std::vector<std::array<QString, 4>>{
             {"llama-bench", "llama 7B Q4_0 tg32 @ d512 [type_k=q8_0 fa=1]", "type_k",
              "llama 7B Q4_0 tg32 @ d512 [fa=1]"},
             {"nvbench", "copy Device=0 Block=2^8", "Block", "copy Device=0"},
             {"google-benchmark", "BM_Sum/64/real_time/threads:8", "threads", "BM_Sum/64/real_time"},
             {"go", "pkg.BenchmarkSum/n=4-8", "cpu", "pkg.BenchmarkSum/n=4"},
             {"hyperfine", "zstd -3 [level=3]", "command", "[level=3]"}})
        EXPECT_EQ(formatNamed(format)->withoutSettings(
                      name, [&](const QString& any, const QString&) { return any == setting; }),
                  rest);
}

} // namespace
} // namespace pairbench::test
