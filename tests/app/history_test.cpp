#include "model/history/trend_report.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace pairbench::test {

namespace {

class History : public Sandbox {
protected:
    /// A sweep of a build that is saved in its own folder, and whose time is its own times the machine's.
    void measure(int buildMs, const QByteArray& machine = "1", const QByteArray& argument = "a",
                 int times = 3) const {
        const QByteArray folder = "build" + QByteArray::number(buildMs);
        if (!QFile::exists(path(folder)))
            writeScript(folder + "/bench", R"(echo "{\"median_ms\": $(($(cat machine) * )" +
                                               QByteArray::number(buildMs) + R"sh()).0$2}")sh");
        write("machine", machine);
        write("plan.yaml", planKeys + "device: cpu\nvariables: {bin: " + folder +
                               "}\nworkloads: [{id: work, reader: json, command: '{bin}/bench " + argument +
                               " {pair}'}]");
        for (int time = 0; time < times; ++time)
            ASSERT_EQ(runPlan().code, 0);
    }
    Json series() const { return pairbench({"history", "work", "--json"}).json()["series"].at(0); }
    Finished attributed() const { return pairbench({"history", "work", "--build-or-machine", "--json"}); }

    QByteArray planKeys;
};

TEST_F(History, FindsAStepAndBlamesTheBuild) {
    measure(10);
    measure(12);
    const Json steps = series()["steps"];
    ASSERT_EQ(steps.size(), 1);
    EXPECT_EQ(steps[0]["index"], 3);
    EXPECT_NEAR(steps[0]["change_percent"], 20, 0.01);
    EXPECT_EQ(steps[0]["differences"][0]["name"], "binary");
    EXPECT_THAT(pairbench({"history", "work"}).out, Says("▁▁▁███"));

    EXPECT_EQ(attributed().json()["cause"], "build");
    EXPECT_EQ(series()["points"].size(), 6);
    writeScript("build10/bench", "echo replaced");
    EXPECT_THAT(attributed().err, Says("is gone"));
}

TEST_F(History, UnderASetupStepTheRunsShowWhetherTheBuildsWereKept) {
    planKeys = "setup: 'true'\n";
    measure(10);
    measure(12);
    EXPECT_EQ(attributed().json()["cause"], "build");
    writeScript("build10/bench", read("build12/bench").toUtf8());
    EXPECT_THAT(attributed().err, Says("is gone"));
}

TEST_F(History, BlamesTheMachineAndNoticesWhenThatHasPassed) {
    measure(10);
    measure(10, "2");
    EXPECT_EQ(attributed().json()["cause"], "machine");
    write("machine", "1");
    EXPECT_EQ(attributed().json()["cause"], "passing");
}

TEST_F(History, BlamesBoth) {
    measure(10);
    measure(20, "2");
    EXPECT_EQ(attributed().json()["cause"], "both");
}

TEST_F(History, ARedefinedWorkloadBreaksTheLineAndMakesNoStep) {
    measure(10);
    measure(20, "1", "b");
    EXPECT_EQ(series()["steps"], Json::array());
    EXPECT_EQ(series()["points"][3]["redefined"], true);
    EXPECT_THAT(pairbench({"history", "wrok"}).err, Says("work"));
}

TEST_F(History, TheIndexIsOnlyACache) {
    measure(10);
    const Json whole = series();
    const QByteArray index = readFile(path("store/index.sqlite")).value();
    for (const QByteArray& damaged : {QByteArray("no database"), index.left(index.size() / 2),
                                      index.left(4096) + QByteArray(index.size() - 4096, 'x'),
                                      QByteArray(index).replace("\"value\"", "\"vague\"")}) {
        write("store/index.sqlite", damaged);
        EXPECT_EQ(series(), whole);
        EXPECT_EQ(QFileInfo(path("store/index.sqlite")).size(), index.size());
    }
    QFile::remove(path("store/index.sqlite"));
    makeFolder(path("store/index.sqlite")).value();
    EXPECT_EQ(series(), whole);
    QDir().rmdir(path("store/index.sqlite"));
    EXPECT_EQ(series(), whole);

    QDir(path(campaign())).removeRecursively();
    EXPECT_EQ(series()["points"].size(), 2);
}

TEST(Trends, AreKeptApartByDeviceAndMarkChangesOfTheMachine) {
    std::vector<TrendPoint> points;
    for (int day = 0; day < 12; ++day) {
        points.push_back({QString::number(day),
                          day * 86400.0,
                          "A",
                          {},
                          "t/s",
                          Better::Higher,
                          "same",
                          day < 6 ? 100.0 : 80.0,
                          {},
                          1,
                          {{"driver", day < 6 ? "1" : "2"}}});
        points.push_back({QString::number(day),
                          day * 86400.0,
                          "B",
                          {},
                          day % 2 ? "ms" : "us",
                          Better::Lower,
                          "same",
                          day % 2 ? 5.0 : 5000.0});
    }
    const std::vector<Trend> trends = trendsOf("work", points);
    ASSERT_EQ(trends.size(), 2);
    ASSERT_EQ(trends[0].steps.size(), 1);
    EXPECT_NEAR(trends[0].steps[0].costRatio, 1.25, 1e-9);
    EXPECT_EQ(describeChanges(trends[0].marksAt(6)).english(), "driver: 1 → 2");
    EXPECT_TRUE(trends[1].steps.empty());
}

} // namespace

} // namespace pairbench::test
