#include "model/plan/plan_reader.h"
#include "tests/support/sandbox.h"

#include <QFile>

namespace pairbench::test {

namespace {

class Limits : public Sandbox {
protected:
    /// Under a cap on CPU time, and on memory unless a sanitizer has reserved terabytes.
    void expectRefusal(const QStringList& arguments, const QString& words, int code = 2) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        wrapper = {"prlimit", "--cpu=200"};
#else
        wrapper = {"prlimit", "--cpu=20", "--as=1500000000"};
#endif
        const Finished run = pairbench(arguments);
        EXPECT_EQ(run.code, code) << run.err.left(500).toStdString();
        EXPECT_THAT(run.err, Says(words));
        EXPECT_LT(run.err.size(), 5000);
    }
    void expectPlanRefusal(const QByteArray& plan, const QString& words) {
        write("plan.yaml", plan);
        expectRefusal({"run", "plan.yaml", "--dry-run"}, words);
    }
};

TEST_F(Limits, OnPlans) {
    expectPlanRefusal("name: " + QByteArray(9 * mebibyte, 'x'), "8 MiB");
    expectRefusal({"run", "/dev/zero"}, "8 MiB");
    expectPlanRefusal("x-deep: " + QByteArray(100'000, '['), "nest");
    expectPlanRefusal("{\"x-deep\": " + QByteArray(100'000, '[') + QByteArray(100'000, ']') + '}', "nest");

    QByteArray aliases = "x-0: &a0 [x, x, x, x, x, x, x, x, x, x]\n";
    for (int level = 1; level < 12; ++level)
        aliases += QString("x-%1: &a%1 [%2x]\n")
                       .arg(level)
                       .arg(QString("*a%1, ").arg(level - 1).repeated(10))
                       .toUtf8();
    expectPlanRefusal(aliases, "500000");
    expectPlanRefusal("x-a: &a " + QByteArray(4 * mebibyte, 'x') + "\nx-b: [" +
                          QByteArray("*a, ").repeated(100'000) + "x]",
                      "limit");

    QByteArray matrix;
    for (char name = 'a'; name <= 'z'; ++name)
        matrix += name + QByteArray(": [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], ");
    expectPlanRefusal("workloads: [{id: w, command: x, matrix: {" + matrix + "}}]", "10000");
    expectPlanRefusal("variables: {v: " + QByteArray(100'000, 'x') + "}\nworkloads: [{id: w, command: [x" +
                          QByteArray(", '{v}'").repeated(50'000) + "]}]",
                      "limit");
    expectPlanRefusal("workloads: [{id: w, command: [x, " + QByteArray(100'000, 'x') + "y" +
                          QByteArray(", '{a}'").repeated(50'000) + "], matrix: {" +
                          matrix.left(4 * matrix.size() / 26) + "}}]",
                      "limit");
}

// Such as "v0: 1, v1: 1", for the pattern "v%1: 1".
QByteArray numbered(const QString& pattern, int count) {
    QStringList items;
    for (int number = 0; number < count; ++number)
        items << pattern.arg(number);
    return items.join(", ").toUtf8();
}

TEST_F(Limits, OnProductsOfSizesThatAreEachAllowed) {
    const auto matrix = [](int axes) {
        return "matrix: {" + numbered("m%1: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]", axes);
    };
    const auto workload = [](const QByteArray& keys) -> QByteArray {
        return "device: cpu\nworkloads: [{id: w, command: 'true', reader: json, " + keys + "}]\n";
    };
    const auto metrics = [](int count) -> QByteArray {
        return "metrics: [" + numbered("{name: t%1_ms}", count) + "], ";
    };
    const QByteArray manyArms = "arms: {" + numbered("a%1: {}", 32) + '}';
    expectPlanRefusal(workload(metrics(50'000)), "5000 entries");
    expectPlanRefusal(workload(metrics(2000) + matrix(4) + '}'), "500000");
    expectPlanRefusal(workload(metrics(200) + matrix(2) + '}') + manyArms, "500000");
    expectPlanRefusal(workload(matrix(4) + '}') + manyArms, "40000");
    expectPlanRefusal(workload(matrix(4) + ", " + numbered("one%1: [1]", 5000) + '}'), "5000000");
    expectPlanRefusal(workload(matrix(4) + "}, exclude: [" + numbered("{m0: %1}", 50'000) + ']'), "5000000");
    expectPlanRefusal(workload(matrix(4) + ", long: [" + QByteArray(mebibyte, 'x') + "]}"), "200 characters");
    expectPlanRefusal(workload(matrix(4) + "}, unset: [" + numbered("V%1", 50'000) + ']'), "64000000");
    expectPlanRefusal(workload(matrix(4) + "}, cwd: '{typo}'") + "variables: {" + numbered("v%1: 1", 50'000) +
                          '}',
                      "{typo}");
}

TEST_F(Limits, OnWorkThatComesToNoText) {
    const QByteArray listed = "workloads: [" + numbered("{id: w%1}", 10'000) + "]\n";
    expectPlanRefusal(listed + "variables: {none: [], many: [" + QByteArray("'{none}', ").repeated(900) +
                          "]}\ndefaults: {command: [x" + QByteArray(", '{many}'").repeated(1000) + "]}",
                      "limit");
    expectPlanRefusal(listed + "defaults: {command: x, outputs: [" + numbered("o%1", 50'000) + "]}", "limit");
    expectPlanRefusal(listed + "defaults: {command: x, matrix: {a: [[" + numbered("%1", 50'000) + "]]}}",
                      "limit");
}

TEST_F(Limits, ThatAreNewerThanAStoredCampaignLetItOpen) {
    write("plan.yaml", "workloads: [{id: w, command: x, reader: json, metrics: [" +
                           numbered("{name: t%1_ms}", 5001) + "]}]");
    const PlanSource source = loadPlanSource(path("plan.yaml")).value();
    EXPECT_FALSE(readPlan(source));
    EXPECT_TRUE(readPlan(source, {.method = {1}}));
}

TEST_F(Limits, OnWhatLinuxCanStart) {
    const QByteArray longest(131'071, 'x');
    const auto plan = [](const QByteArray& keys) -> QByteArray {
        return "device: cpu\nworkloads: [{id: w, " + keys + "}]";
    };
    write("plan.yaml", plan("command: ['true', " + longest + ']'));
    EXPECT_EQ(runPlan().code, 0);
    expectPlanRefusal(plan("command: ['true', x" + longest + ']'), "131072");
    expectPlanRefusal(plan("command: ['true', " + QString(70'000, u'é').toUtf8() + ']'), "131072");
    expectPlanRefusal(plan("command: 'true', env: {A: " + longest + '}'), "131072");
    expectPlanRefusal(plan("command: 'true', check: ['true'" + QByteArray(", " + longest).repeated(60) + ']'),
                      "in all");
}

TEST_F(Limits, OnAReportAreKnownFromItsSize) {
    write(
        "plan.yaml",
        "{device: cpu, workloads: [{id: w, reader: json, report: r.json, command: truncate -s 3G r.json}]}");
    expectRefusal({"run", "plan.yaml"}, "1024 MiB", 4);
}

#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
TEST_F(Limits, OfTheMachinesMemoryEndACampaignWithAWord) {
    write("plan.yaml", "{device: cpu, workloads: [{id: w, reader: json, report: r.json, command: truncate -s "
                       "1000M r.json}]}");
    wrapper = {"prlimit", "--as=1000000000"};
    EXPECT_THAT(runPlan().err, Says("not enough memory"));
}
#endif

TEST_F(Limits, OnTheLengthOfALine) {
    writePlan("pairs: 1", "{id: work, command: 'true'}");
    runPlan();
    QFile::resize(path(campaign() + "/runs.jsonl"), 4096 * mebibyte);
    expectRefusal({"show", "latest"}, "256 MiB");
    expectRefusal({"read", path(campaign() + "/runs.jsonl")}, "128 MiB");
}

TEST_F(Limits, OnBundles) {
    const char* script = "import sys, zipfile\nwith zipfile.ZipFile(sys.argv[1], 'w') as z:\n "
                         "z.writestr('runs.jsonl', 'x'); z.infolist()[0].file_size = 9 << 30";
    ASSERT_EQ(QProcess::execute("python3", {"-c", script, path("huge.zip")}), 0);
    expectRefusal({"verify", "huge.zip"}, "8192 MiB", 4);
}

} // namespace

} // namespace pairbench::test
