#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

class Fairness : public Sandbox {
protected:
    Json metric(const Finished& run, const char* name) const {
        for (const Json summary = run.json(); const Json& found : summary["workloads"]["w"]["metrics"]) {
            if (found["name"] == name)
                return found;
        }
        return {};
    }
    void writeTolerantPlan(const QByteArray& output) const {
        writeScript("bench", "echo " + output + R"( >"$3/output.txt"
[ $2 != 2 ] || [ -e go ] || { : >waiting; sleep 600; })");
        writePlan(
            "pairs: 4",
            "{id: w, role: info, command: './bench {arm} {pair} {output_dir}', tolerance: {absolute: 0.01}}");
        const auto process = start({"run", "plan.yaml"});
        ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
        process->terminate();
        finish(*process);
        write("go", "");
    }
};

TEST_F(Fairness, BothArmsStartWithArgumentsAndEnvironmentsOfOneSize) {
    const QByteArray report =
        R"sh(echo "{\"all_bytes\": $(cat /proc/$$/cmdline /proc/$$/environ | wc -c), \"path_bytes\": ${#1},
\"strings\": $(cat /proc/$$/cmdline /proc/$$/environ | tr -cd '\0' | wc -c)}")sh";
    writeScript("a/bench", report);
    writeScript("much-longer/bench", report);
    writePlan("pairs: 2\narms: {baseline: {variables: {bin: a}, env: {ONLY_HERE: something}}, candidate: "
              "{variables: {bin: much-longer}}}",
              "{id: w, role: info, reader: json, metrics: [{name: '*'}], command: '{bin}/bench {output_dir} "
              "{arm}'}");
    const Finished run = runPlan();
    for (const char* name : {"all_bytes", "path_bytes", "strings"})
        EXPECT_EQ(metric(run, name)["paired_cost_ratios"], Json::array({1.0, 1.0})) << name;
}

TEST_F(Fairness, CpuTimeCoversProcessesThatNobodyWaitsFor) {
    write("burn.py",
          "import time\nwhile time.process_time() < 0.3: pass\nopen('done', 'w')\ntime.sleep(600)\n");
    write("plan.yaml", "{device: cpu, workloads: [{id: w, command: [sh, -c, '(/usr/bin/python3 burn.py &); "
                       "until [ -e done ]; do sleep 0.1; done']}]}");
    const Finished run = runPlan();
    EXPECT_GT(metric(run, "user_ms")["median"]["current"].get<double>() +
                  metric(run, "system_ms")["median"]["current"].get<double>(),
              290);
}

TEST_F(Fairness, MemoryAddsUpWorkersAndCountsSharedPagesOnce) {
    write("pool.py", R"(import multiprocessing, time
shared = b"s" * (40 << 20)
def hold():
    own = b"o" * (40 << 20)
    barrier.wait()
    time.sleep(1)
barrier = multiprocessing.get_context("fork").Barrier(3)
workers = [multiprocessing.get_context("fork").Process(target=hold) for _ in range(3)]
for step in (multiprocessing.Process.start, multiprocessing.Process.join):
    for worker in workers:
        step(worker)
)");
    write("plan.yaml", "{device: cpu, workloads: [{id: w, command: /usr/bin/python3 pool.py}]}");
    EXPECT_NEAR(metric(runPlan(), "peak_rss_bytes")["median"]["current"].get<double>() / mebibyte, 180, 22);
}

TEST_F(Fairness, ACheckThatFailsOnTheBaselineDoesNotRejectTheCandidate) {
    writePlan("", "{id: w, command: 'true', check: [test, '{arm}', =, candidate]}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_EQ(run.json()["workloads"]["w"]["reasons"], Json::array({"the baseline failed its check"}));
    writePlan("", "{id: w, command: 'true', check: [test, '{arm}', =, baseline]}");
    EXPECT_EQ(runPlan().code, 1);
}

TEST_F(Fairness, AToleranceGoesOnFromAnyCopyOfTheFirstOutput) {
    writeTolerantPlan("1.000${#1}");
    QFile::remove(path(campaign() + "/w/0-baseline/output.txt"));
    EXPECT_EQ(pairbench({"resume", "latest", "--json"}).json()["workloads"]["w"]["correctness"],
              "within_tolerance");
}

TEST_F(Fairness, WithoutTheFirstOutputResumeRefusesAndBlamesNobody) {
    writeTolerantPlan("1.000$2${#1}");
    const QString first = campaign() + "/w/0-baseline/output.txt";
    write(first, "7\n");
    const Finished refused = pairbench({"resume", "latest"});
    EXPECT_EQ(refused.code, 2);
    EXPECT_THAT(refused.err, Says("0-baseline/output.txt: the first run's output"));
    write(first, "1.00008\n");
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 0);
}

TEST_F(Fairness, TwoCampaignsTakeTurnsAtOneReportFile) {
    for (const QByteArray cost : {"1000", "2000"})
        write(cost + ".yaml", "{device: cpu, pairs: 8, workloads: [{id: w, reader: json, report: "
                              "result.json, command: [sh, -c, "
                              "'echo {\\\"median_ms\\\": " +
                                  cost + "} >result.json; sleep 0.05']}]}");
    const auto other = start({"run", "2000.yaml", "--store", "other"});
    EXPECT_EQ(pairbench({"run", "1000.yaml"}).code, 0);
    EXPECT_EQ(finish(*other).code, 0);
    for (const Json& record : journal())
        EXPECT_EQ(record["median_ms"], 1000);
}

TEST_F(Fairness, AReportIsFreshOnAFileSystemThatKeepsWholeSeconds) {
    environment.insert("LD_PRELOAD", builtProgram("libwhole-seconds.so", true));
    write(
        "plan.yaml",
        R"({device: cpu, pairs: 3, workloads: [{id: w, reader: json, report: result.json, command: [sh, -c, 'echo {\"median_ms\": 1} >result.json']}]})");
    EXPECT_EQ(runPlan().code, 0);
}

} // namespace

} // namespace pairbench::test
