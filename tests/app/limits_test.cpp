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
        expectRefusal({"run", "plan.yaml"}, words);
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
