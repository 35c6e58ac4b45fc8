#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"
#include "tests/support/sandbox.h"

#include <QStringEncoder>

namespace pairbench::test {
namespace {

class PlanTest : public Sandbox {
protected:
    Checked<Plan> load(const QByteArray& text, const QString& name = "plan.yaml",
                       const RunOptions& options = {}) {
        const Result<PlanSource> source = loadPlanSource(write(name, text));
        return source ? readPlan(*source, options) : std::unexpected(Problems{source.error()});
    }

    QString errorOf(const QByteArray& text, const QString& name = "plan.yaml") {
        const Checked<Plan> plan = load(text, name);
        return plan ? "no error" : plan.error().front().describe().english().remove(path() + '/');
    }

    static QStringList commandOf(const Workload& workload, const Arm& arm = Arm::Current) {
        return fillAll(workload.arms[arm].command);
    }
};

TEST_F(PlanTest, OnlyAnIdAndACommandAreRequired) {
    const Plan plan = load("workloads: [{id: a, command: ./bench --fast}]").value();
    EXPECT_TRUE(plan.isSweep());
    EXPECT_EQ(plan.pairs.fixed, 1);
    EXPECT_EQ(plan.rule, Rule::Confidence);
    EXPECT_EQ(plan.workloads[0].maxLogBytes, 64 * mebibyte);
    EXPECT_EQ(commandOf(plan.workloads[0]), QStringList({"./bench", "--fast"}));
}

TEST_F(PlanTest, TheArmWinsOverTheWorkloadOverTheDefaultsOverThePlan) {
    const Plan plan = load(R"(
variables: {a: plan, b: plan, c: plan, d: "{a}-{arm}"}
arms:
  baseline:
  candidate: {variables: {c: arm}, env: {X: arm}, unset: [Y], wrapper: nice}
defaults: {variables: {b: defaults}, env: {X: defaults, Y: kept}, timeout_seconds: 5, prepare: sync}
workloads:
  - {id: w, command: "run {a} {b} {c} {d}", variables: {c: own}, wrapper: [taskset, 1], prepare: null}
)")
                          .value();
    const Workload& workload = plan.workloads[0];
    EXPECT_EQ(commandOf(workload, Arm::Baseline).join(' '), "run plan defaults own plan-baseline");
    EXPECT_EQ(commandOf(workload, Arm::Candidate).join(' '), "run plan defaults arm plan-candidate");
    const Invocation& candidate = workload.arms[Arm::Candidate];
    EXPECT_EQ(candidate.environment.at("X")->fill(), "arm");
    EXPECT_FALSE(candidate.environment.at("Y"));
    EXPECT_EQ(fillAll(candidate.wrapper).join(' '), "nice taskset 1");
    EXPECT_TRUE(candidate.prepare.empty());
    EXPECT_EQ(workload.timeoutSeconds, 5);
}

TEST_F(PlanTest, MatrixValuesKeepTheirSpellingThroughJsonAndFreezing) {
    const QByteArray json =
        R"({"workloads": [{"id": "g", "matrix": {"n": [1.10, 1e3], "t": ["a b"]}, "command": "x {n} {t}"}]})";
    const QByteArray yaml = "workloads: [{id: g, matrix: {n: [1.10, 1e3], t: [a b]}, command: 'x {n} {t}'}]";
    for (const QString& file : {write("p.json", json), write("p.yaml", yaml)}) {
        PlanSource source = loadPlanSource(file).value();
        source.document = nodeFromJson(toJson(source.document));
        const Plan plan = readPlan(source).value();
        EXPECT_EQ(plan.workloads[0].id, "g-1_10-a_b");
        EXPECT_EQ(plan.workloads[1].id, "g-1e3-a_b");
        EXPECT_EQ(commandOf(plan.workloads[0]), QStringList({"x", "1.10", "a b"}));
    }
}

TEST_F(PlanTest, OnlyIdentifiersInBracesArePlaceholders) {
    const Plan plan =
        load(
            R"(workloads: [{id: w, command: [x, '${HOME}', '{"a": 1}', '{{name}}', '{}', '{output_dir}/{pair}']}])")
            .value();
    EXPECT_EQ(fillAll(plan.workloads[0].arms[Arm::Current].command, {"/a {pair}", "/s", "7"}),
              QStringList({"x", "${HOME}", R"({"a": 1})", "{name}", "{}", "/a {pair}/7"}));
}

TEST_F(PlanTest, ALimitBelongsToItsRole) {
    const Plan plan = load(R"(
defaults: {role: control, limit: 1.1, command: x}
workloads:
  - {id: a, role: primary}
  - {id: b, metrics: [{case: "*pp*", role: primary}, {case: "*", limit: 1.2}, {name: peak_rss_bytes}]}
)")
                          .value();
    EXPECT_EQ(plan.workloads[0].gate.limit, 0.95);
    const Workload& second = plan.workloads[1];
    EXPECT_EQ(second.gateOf({"a/pp[1]", "t"}, true).limit, 0.95);
    EXPECT_EQ(second.gateOf({"tg", "t"}, true).limit, 1.2);
    EXPECT_EQ(second.gateOf({"", "peak_rss_bytes"}, false).limit, 1.1);
    EXPECT_FALSE(second.gateOf({"", "user_ms"}, false).decides());
}

TEST_F(PlanTest, FilesAsPeopleSaveThemReadLikeCleanOnes) {
    const QString yaml = "name: Größe 速度 🚀\nworkloads:\n  - id: w\n    command: >\n      ./é\n      two\n";
    const QString json = R"({"name": "Größe 速度 \ud83d\ude80",)"
                         "\n\t"
                         R"("workloads": [{"id": "w", "command": "./é two"}]})";
    for (const auto& [name, clean] :
         {std::pair{"plän.yaml", yaml}, {"plän.json", json}, {"json.txt", json}}) {
        const QString windows = QString(clean).replace('\n', "\r\n");
        const QByteArray wide =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(windows);
        for (const QByteArray& bytes :
             QByteArrayList{clean.toUtf8(), "\xef\xbb\xbf" + windows.toUtf8(), wide}) {
            const Plan plan = load(bytes, name).value();
            EXPECT_EQ(plan.name, "Größe 速度 🚀");
            EXPECT_EQ(commandOf(plan.workloads[0]), QStringList({"./é", "two"}));
        }
    }
}

TEST_F(PlanTest, AnErrorNamesTheFileTheLineAndTheFix) {
    const QByteArray head = "workloads:\n  - id: w\n    command: x\n    ";
    const std::vector<std::array<QByteArray, 3>> cases{
        {head + "timeout: 3", "plan.yaml:4: workloads[0].timeout", "did you mean “timeout_seconds”"},
        {head + "prepare: '{outptu_dir}'", "plan.yaml:4", "did you mean “output_dir”"},
        {head + "prepare: a | b", "plan.yaml:4", "sh -c 'a | b'"},
        {head + "check: {bin}/x", "plan.yaml:4", "put quotes around"},
        {head + "cwd: {bin}", "plan.yaml:4", "put quotes around a placeholder"},
        {head + "limit: 1,05", "plan.yaml:4", "decimal point"},
        {head + "limit: 3", "plan.yaml:4", "write 3% to allow"},
        {head + "limit: .nan", "plan.yaml:4", "expected a limit"},
        {head + "role: primery", "plan.yaml:4", "did you mean “primary”"},
        {head + "command: y", "plan.yaml:4", "already stands on line 3"},
        {head + "title: \"open\n", "plan.yaml:4", "never closed"},
        {head + "title: caf\xe9", "plan.yaml:4", "UTF-8"},
        {head + "title: \"a\\0b\"", "plan.yaml:4", "NUL"},
        {head + "matrix: {n: [a.b, a_b]}", "plan.yaml:2", "already taken"},
        {head + "matrix: {n: []}", "plan.yaml:4", "at least one value"},
        {head + "reader: regex", "plan.yaml:2", "needs an entry with a pattern"},
        {head + "reader: json\n    metrics: [{name: r, unit: t/s}]", "plan.yaml:5", "better: higher"},
        {head + "variables: {a: '{b}', b: '{a}'}\n    cwd: '{a}'", "plan.yaml:5", "a → b → a"},
        {head + "\n---\nname: second", "plan.yaml:6", "one document"},
        {head + "\npairs: 0", "plan.yaml:5: pairs", "from 1"},
        {head + "\nmax_pairs: 1001", "plan.yaml:5: max_pairs", "to 1000"},
        {head + "\nrule: median\narms: {baseline: {}, candidate: {}}", "pairs", "fixed number"},
        {head + "\narms: {baseline: {}}", "plan.yaml:5: arms", "2 to 32 arms"},
        {head + "\nformat: 2", "plan.yaml:5", "newer Pairbench"},
        {"workloads:\n  - {id: ../up, command: x}", "plan.yaml:2", "use “title”"},
        {"workloads:\n  - id: w", "plan.yaml:2: workloads[0].command", "required"},
        {"", "plan.yaml", "not a plan"},
    };
    for (const auto& [text, place, fix] : cases)
        EXPECT_THAT(errorOf(text), testing::AllOf(Says(place), Says(fix))) << text.toStdString();
    EXPECT_THAT(errorOf("{\n\"pairs\": 1,\n\"nmae\": 2\n}", "plan.json"), Says("plan.json:1: workloads"));
    EXPECT_THAT(
        errorOf("{\"workloads\": [{\"id\": \"w\", \"command\": \"x\"}],\n\n\"nmae\": 2\n}", "plan.json"),
        Says("plan.json:3: nmae"));
    EXPECT_THAT(errorOf("{\n\"pairs\": 1,\n}", "plan.json"), Says("plan.json:3: not valid JSON"));
}

TEST_F(PlanTest, PlansThatWouldExplodeAreRefused) {
    QByteArray aliases = "x-0: &a0 [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]\n";
    for (int level = 1; level < 12; ++level)
        aliases += QString("x-%1: &a%1 [%2]\n")
                       .arg(level)
                       .arg(QString("*a%1,").arg(level - 1).repeated(10))
                       .toUtf8();
    EXPECT_THAT(errorOf(aliases), Says("more than 500000 values"));
    EXPECT_THAT(errorOf(QByteArray(100'000, '['), "plan.json"), Says("32 levels"));
    const QByteArray axis = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, a, b, c, d, e, f, g, h, i, j, k, l]";
    EXPECT_THAT(errorOf("workloads: [{id: w, command: x, matrix: {a: " + axis + ", b: " + axis +
                        ", c: " + axis + "}}]"),
                Says("more than 10000"));
}

TEST_F(PlanTest, SavingKeepsEveryValueAndTheOrderOfKeys) {
    const PlanSource original = loadPlanSource(write("a.yaml", R"(
x-shared: &shared {timeout_seconds: 1.50} # a comment
workloads:
  - {<<: *shared, id: w, command: ["null", "", "a: b", "#x", "{y}", "007", "1", " z", "~", "é\_\t\n"]}
name: "true"
)"))
                                    .value();
    EXPECT_TRUE(original.losesTextOnSave);
    EXPECT_EQ(toJson(original.document)["workloads"][0]["timeout_seconds"], "1.50");
    for (const char* name : {"b.yaml", "b.json"})
        EXPECT_EQ(toJson(savePlanSource({original.document}, path(name)).value().document),
                  toJson(original.document));
}

TEST_F(PlanTest, OnlySelectsByWrittenOrExpandedId) {
    const QByteArray text =
        "defaults: {command: x}\nworkloads: [{id: a, matrix: {n: [1, 2]}}, {id: b, matrix: {n: [1, 2]}}]";
    EXPECT_EQ(load(text, "p.yaml", {.only = {"a", "b-2"}})->workloads.size(), 3);
    EXPECT_THAT(load(text, "p.yaml", {.only = {"b-3"}}).error().front().describe().english(),
                Says("--only: there is no workload"));
}

TEST(ShellWords, JoiningAndSplittingAreInverse) {
    const QStringList words{"plain", "", "two words", "it's", R"(a"b\c)", "$(x)", "a|b", "new\nline", "é"};
    EXPECT_EQ(splitShellWords(joinShellWords(words)).value(), words);
    EXPECT_EQ(splitShellWords(R"(a\ b "c \"d\" \e" 'f'g)").value(),
              QStringList({"a b", R"(c "d" \e)", "fg"}));
    for (const char* needsShell : {"a > b", "a && b", "a; b", "a $(b)", "a\nb", "a 'b"})
        EXPECT_FALSE(splitShellWords(needsShell)) << needsShell;
}

TEST(Text, AnArgumentIsNeverSearchedForPlaceholders) {
    EXPECT_EQ(Text::tr("%1 and %2%").with(QString("%2"), 5).english(), "%2 and 5%");
}

} // namespace
} // namespace pairbench::test
