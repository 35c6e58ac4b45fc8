#include "model/core/hashing.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::Not;

const QByteArray threePairs = "rule: median\npairs: 3\n";

class Run : public Sandbox {
protected:
    // `bench ARM PAIR DIR` reports 10 ms for the baseline and $COST for the candidate, after running
    // `before`.
    void writeBench(const QByteArray& before = {}) const {
        writeScript("bench",
                    before +
                        "\n[ $1 = baseline ] && COST=10.000\necho \"{\\\"median_ms\\\": ${COST:-10.000}}\"");
    }
    static QByteArray workload(const QByteArray& id, const QByteArray& keys = {}) {
        return "{id: " + id + ", command: './bench {arm} {pair} {output_dir}', reader: json, " + keys + "},";
    }
    QString order() const {
        QString letters;
        for (const Json& record : journal())
            letters += record["arm"].get<QString>().front();
        return letters;
    }
};

TEST_F(Run, AlternatesPairsAndStoresEverything) {
    writeBench(R"(echo same > "$3/output.bin"; echo noise >&2)");
    writePlan(threePairs,
              workload("slow", "env: {COST: 11}") + workload("fast", "env: {COST: 8}, role: primary"));
    const Finished run = runPlan({"--label", "nightly"});
    EXPECT_EQ(run.code, 1);
    Json summary = run.json();
    EXPECT_EQ(order(), "bccbbcbccbbc");

    Json slow = summary["workloads"]["slow"];
    EXPECT_EQ(slow["reasons"], Json::array({"latency target not met"}));
    EXPECT_EQ(slow["median_ms"], Json({{"baseline", 10.0}, {"candidate", 11.0}}));
    EXPECT_EQ(slow["metrics"][0]["paired_cost_ratios"], Json::array({1.1, 1.1, 1.1}));
    EXPECT_EQ(slow["metrics"].size(), 5);
    EXPECT_EQ(slow["captured_outputs_identical"], true);
    EXPECT_EQ(summary["workloads"]["fast"]["verdict"], "accepted");

    const Json first = journal().front();
    for (const char* key : {"output_directory",
                            "workload",
                            "pair",
                            "arm",
                            "command",
                            "started",
                            "gpu_busy_before",
                            "memory_pressure_before",
                            "campaign",
                            "consumer",
                            "idle_check",
                            "uncontended",
                            "runtime_override",
                            "runtime_sha256",
                            "exit_code",
                            "wall_seconds",
                            "reports",
                            "median_ms",
                            "measurements",
                            "device",
                            "attempt",
                            "warmup",
                            "contention",
                            "ending"})
        EXPECT_TRUE(first.contains(key)) << key;
    EXPECT_EQ(first["binary_sha256"].get<QString>(), sha256OfFile(path("bench")).value());
    EXPECT_EQ(first["outputs"]["output.bin"]["sha256"].get<QString>(), sha256("same\n"));
    EXPECT_EQ(readJsonFile(path(campaign() + "/slow/0-baseline/run.json")).value(), first);
    EXPECT_EQ(read(campaign() + "/slow/1-candidate/stderr.log"), "noise\n");
    EXPECT_EQ(read("store/measurement-runs.jsonl"), read(campaign() + "/runs.jsonl"));
    EXPECT_THAT(read(campaign() + "/metrics.csv"), Says(",cpu,"));

    EXPECT_EQ(read(campaign() + "/summary.json"), run.out);
    for (const QString& reference : {QString("latest"), summary["campaign"].get<QString>(), campaign()})
        EXPECT_EQ(pairbench({"show", reference, "--json"}).out, run.out);
    EXPECT_EQ(pairbench({"export", "latest", "--format", "json", "--output", "out.json"}).code, 0);
    EXPECT_EQ(read("out.json"), run.out);
    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["label"], "nightly");
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("\nRejected: slow "));
}

TEST_F(Run, EachVerdictHasItsExitCode) {
    writeBench();
    for (const auto& [keys, code] :
         std::vector<std::pair<QByteArray, int>>{{"", 0},
                                                 {"role: info", 0},
                                                 {"env: {COST: 12}", 1},
                                                 {"env: {COST: 0}", 4},
                                                 {"metrics: [{case: absent}]", 4}}) {
        writePlan("", workload("w", keys));
        EXPECT_EQ(runPlan().code, code) << keys.toStdString();
    }
    writePlan("", workload("w"));
    EXPECT_EQ(runPlan({"--pairs", "2"}).code, 3);
    for (const QStringList& arguments : {QStringList{"run"},
                                         {"rnu", "plan.yaml"},
                                         {"run", "none.yaml"},
                                         {"run", "plan.yaml", "--pairs", "x"},
                                         {"show", "1"},
                                         {"show", "."}})
        EXPECT_EQ(pairbench(arguments).code, 2) << arguments.join(' ').toStdString();
}

TEST_F(Run, AWorkloadStopsAtItsFirstFailureAndTheOthersGoOn) {
    writeBench(R"sh([ $2 = 1 ] && eval "$FAULT")sh");
    writePlan(threePairs, workload("exits", "env: {FAULT: 'echo out of memory >&2; exit 124'}") +
                              workload("crashes", "env: {FAULT: 'kill -ABRT $$'}") +
                              workload("hangs", "env: {FAULT: sleep 600}, timeout_seconds: 2") +
                              workload("mute", "env: {FAULT: exit 0}") +
                              workload("unprepared", "prepare: 'false'") + workload("fine"));
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    Json endings;
    for (const Json& record : journal())
        endings[record["workload"].get<std::string>()] = {record["ending"], record["exit_code"],
                                                          record["pair"]};
    EXPECT_EQ(
        endings,
        Json::parse(
            R"({"exits": ["exited", 124, 1], "crashes": ["crashed", -6, 1], "hangs": ["timed_out", 124, 1],
        "mute": ["no_measurement", 125, 1], "unprepared": ["prepare_failed", 125, 0], "fine": ["exited", 0, 2]})"));
    EXPECT_EQ(run.json()["workloads"]["fine"]["verdict"], "accepted");
    EXPECT_EQ(run.json()["workloads"]["exits"]["complete"], false);
    EXPECT_THAT(run.out, Says("out of memory"));
}

TEST_F(Run, PreflightRefusesBeforeAnythingRuns) {
    writeBench("touch ran");
    write("plain", "");
    for (const auto& [keys, message] : std::vector<std::pair<QByteArray, QString>>{
             {"command: ./missing", "does not exist"},
             {"command: no-such-program", "not on PATH"},
             {"command: ./plain", "chmod +x"},
             {"command: bench", "write ./bench"},
             {"command: X=1 true", "“env”"},
             {"command: 'true', cwd: nowhere", "nowhere"},
             {"command: 'true', check: ./missing", "workloads[1].check"},
             {"command: 'true', identity: [gone]", "gone"}}) {
        writePlan("", workload("good") + "{id: bad, " + keys + "}");
        const Finished run = runPlan();
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, testing::AllOf(Says("plan.yaml:4"), Says(message)));
        EXPECT_EQ(run.json()["problems"].size(), 1);
    }
    writePlan("", workload("good"));
    for (const char* store : {"plain/store", "/proc/store"})
        EXPECT_THAT(runPlan({"--store", store}).err, Says("the store cannot be written"));
    const Finished dry = runPlan({"--dry-run"});
    EXPECT_EQ(dry.json()["workloads"]["good"]["candidate"]["command"][1], "candidate");
    EXPECT_FALSE(QFile::exists(path("ran")));
    EXPECT_FALSE(QFile::exists(path("store")));
}

TEST_F(Run, EnvironmentWrapperFoldersAndStepsReachTheChild) {
    environment.insert("GONE", "inherited");
    write("sub dir/marker", "");
    writeScript("wrap", "WRAPPED=yes PATH=$PATH:.. exec \"$@\"");
    writeScript("inner", R"(ls marker "$1" > /dev/null && echo "$ARM ${GONE-unset} $WRAPPED $2" >> ../seen)");
    writePlan(
        "pairs: 1\narms: {baseline: {env: {ARM: '{arm}'}}, candidate: {env: {ARM: c}, unset: GONE}}",
        R"({id: w, role: info, cwd: sub dir, wrapper: ./wrap, prepare: 'mkdir {scratch_dir}/fresh', command: [inner, '{scratch_dir}/fresh', '$(x); *']})");
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(read("seen"), "baseline inherited yes $(x); *\nc unset yes $(x); *\n");
    EXPECT_EQ(journal()[0]["binary_sha256"], nullptr);
}

TEST_F(Run, WrongAnswersAreRejectedHoweverFast) {
    writeBench(R"(cd "$3"; eval "$WRITE")");
    const auto resultOf = [&](const QByteArray& writes, const QByteArray& keys = {}) {
        writePlan(threePairs, workload("w", "env: {COST: 5, WRITE: '" + writes + "'}, " + keys));
        const Json result = runPlan().json()["workloads"]["w"];
        return textOf({result["verdict"], result["captured_outputs_identical"], result["reasons"]}).trimmed();
    };
    EXPECT_EQ(resultOf("echo $1 > output.txt"), R"(["rejected",false,["captured outputs differ"]])");
    EXPECT_EQ(resultOf("test $1 = baseline && touch output.txt"),
              R"(["rejected",null,["captured outputs differ"]])");
    EXPECT_THAT(resultOf("echo $2 > output.txt"), Says("not deterministic"));
    EXPECT_EQ(resultOf("echo $1 > output.txt", "check: 'test -s {output_dir}/output.txt'"),
              R"(["accepted",false,[]])");
    EXPECT_EQ(resultOf("true", "check: 'test {arm} = baseline'"),
              R"(["rejected",null,["correctness check failed"]])");
    EXPECT_EQ(resultOf("echo $1 > other.txt"), R"(["accepted",null,[]])");
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("outputs not checked"));
}

TEST_F(Run, AColdStartIsWarmedAwayOrFlaggedButNeverTrimmed) {
    writeScript(
        "bench",
        R"(mkdir "warm-$1$ROUND" 2>/dev/null && echo '{"median_ms": 50}' || echo '{"median_ms": 10}')");
    writePlan("rule: median\npairs: 4",
              workload("warmed", "warmup_runs: 1, env: {ROUND: a}") + workload("cold"));
    Json workloads = runPlan().json()["workloads"];
    EXPECT_EQ(workloads["warmed"]["uncounted_runs"], 2);
    EXPECT_THAT(textOf(workloads["warmed"]["caveats"]), Not(Says("first pair")));
    EXPECT_EQ(journal()[0]["warmup"], true);
    EXPECT_THAT(read(campaign() + "/warmed/uncounted/warmup-0-baseline-attempt0/stdout.log"), Says("50"));
    EXPECT_EQ(workloads["cold"]["pairs"], 4);
    EXPECT_THAT(textOf(workloads["cold"]["caveats"]), Says("The first pair was slow"));
}

TEST_F(Run, ABadValueIsShownAndTheExportStaysStrictJson) {
    writeBench(R"(printf '\377\376\000\033[2J%%1' | tee /dev/stderr)");
    writePlan("", workload("nan", "env: {COST: -nan}") + workload("huge", "env: {COST: 1e999}") +
                      workload("zero", "env: {COST: 0}, role: info"));
    EXPECT_EQ(runPlan().code, 4);
    Json workloads = pairbench({"export", "latest", "--format", "json"}).json()["workloads"];
    EXPECT_THAT(textOf(workloads["nan"]["reason_details"]), Says("“-nan”"));
    EXPECT_THAT(textOf(workloads["huge"]["reason_details"]), Says("“1e999”"));
    EXPECT_EQ(workloads["zero"]["metrics"][0]["median"]["candidate"], 0);
    EXPECT_EQ(workloads["zero"]["metrics"][0]["cost_ratio"], nullptr);
}

TEST_F(Run, AFloodIsCappedAndItsLastLineIsStillRead) {
    writeBench("head -c 209715200 /dev/zero | tr '\\0' x | tee /dev/stderr");
    writePlan("pairs: 1", workload("w", "max_log_bytes: 1048576, role: info"));
    const Finished run = runPlan();
    EXPECT_EQ(run.json()["workloads"]["w"]["median_ms"]["candidate"], 10);
    EXPECT_THAT(run.out, Says("log_truncated"));
    for (const char* log : {"/w/0-baseline/stdout.log", "/w/0-candidate/stderr.log"})
        EXPECT_LE(QFileInfo(path(campaign() + log)).size(), mebibyte);
}

TEST_F(Run, AGermanLocaleChangesNoStoredNumber) {
    writeBench();
    write(
        "plan.json",
        R"({"device": "cpu", "arms": {"baseline": {}, "candidate": {}}, "workloads": [{"id": "w", "limit": 1.05,
        "matrix": {"cost": [10.25]}, "env": {"COST": "{cost}"}, "reader": "json", "command": "./bench {arm}"}]})");
    const auto metric = [&] {
        return pairbench({"run", "plan.json", "--json"}).json()["workloads"]["w-10_25"]["metrics"][0];
    };
    const Json plain = metric();
    environment.insert("LOCPATH", builtProgram("locales", true));
    environment.insert("LC_ALL", "de_DE.UTF-8");
    EXPECT_EQ(metric(), plain);
    EXPECT_EQ(plain["cost_ratio"], 1.025);
    EXPECT_THAT(read(campaign() + "/metrics.csv").section('\n', 1, 1).toStdString(),
                testing::ContainsRegex("^[0-9]+\\.[0-9]+,"));
    writePlan(
        "pairs: 1",
        R"({id: w, command: [env, printf, '%.1f ms', '12,5'], reader: regex, metrics: [{pattern: '([\d.]+) ms'}]})");
    EXPECT_THAT(runPlan().out, Says("“12,5”, which is ambiguous"));
}

TEST_F(Run, AReportMustComeFromThisRun) {
    writeScript("bench", R"([ $2 = 0 ] && echo '{"median_ms": 7}' > report.json; exit 0)");
    writePlan(threePairs, workload("w", "report: report.json"));
    const Finished run = runPlan();
    EXPECT_EQ(run.json()["workloads"]["w"]["pairs"], 1);
    EXPECT_THAT(run.out, Says("left from before"));
}

TEST_F(Run, ABuildThatChangesMidwayIsInvalid) {
    writeBench(R"([ $2 = 1 ] && { cp bench next; echo >> next; mv next bench; })");
    writePlan(threePairs, workload("w"));
    EXPECT_EQ(runPlan().json()["workloads"]["w"]["reasons"][0], "build changed during the campaign");
}

TEST_F(Run, ASweepMeasuresOnce) {
    write("plan.yaml", "device: cpu\nworkloads: [{id: w, command: 'true'}]");
    Json summary = runPlan().json();
    EXPECT_EQ(summary["verdict"], "measured");
    EXPECT_EQ(order(), "c");
    EXPECT_GT(summary["workloads"]["w"]["median_ms"]["current"], 0);
}

TEST_F(Run, SameBuildReportsNoiseAndWhatLimitsCost) {
    writeScript(
        "bench",
        R"(echo $1 >> arms; echo "{\"median_ms\": $((1000 + $(wc -l < arms) * $(wc -l < arms) * 37 % 101)).5}")");
    writePlan("", workload("w", "limit: 1.04"));
    const Finished run = runPlan({"--same-build"});
    EXPECT_EQ(run.json()["verdict"], "measured");
    EXPECT_THAT(read("arms"), Not(Says("candidate")));
    const Json noise = run.json()["workloads"]["w"]["metrics"][0]["same_build"];
    EXPECT_THAT(noise["noise_percent"].get<double>(), testing::DoubleNear(4, 1.5));
    EXPECT_THAT(noise["smallest_resolvable_percent"].get<double>(), testing::DoubleNear(1.6, 0.8));
    EXPECT_EQ(noise["limits"][3]["limit"], 1.04);
    EXPECT_GT(noise["limits"][0]["pairs"], noise["limits"][3]["pairs"]);
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("A limit of +4% takes about"));
}

TEST_F(Run, CompareMeasuresUnlessALimitGatesIt) {
    const Finished measured =
        pairbench({"compare", "awk 'BEGIN {print}'", "awk 'BEGIN {print}'", "--pairs", "4", "--json"});
    EXPECT_EQ(measured.json()["verdict"], "measured");
    EXPECT_THAT(measured.out, Says("Both arms ran the same build"));
    EXPECT_EQ(pairbench({"compare", "true", "sleep 0.3", "--limit", "1.5", "--pairs", "8"}).code, 1);
    EXPECT_THAT(pairbench({"compare", "true", "true | cat"}).err, Says("“true | cat” needs a shell"));
    EXPECT_THAT(pairbench({"compare", "true", "true", "--limit", "1,05"}).err, Says("--limit: “1,05”"));
    EXPECT_THAT(
        pairbench({"compare", "true", "true", "--json"}).json()["workloads"]["compare"]["stop_reason"],
        testing::AnyOf("precision", "max_seconds", "max_pairs"));
}

TEST_F(Run, ProgressIsABarOnATerminalAndLinesElsewhere) {
    writePlan("pairs: 3", "{id: w, command: sleep 0.2, role: info}");
    EXPECT_THAT(runPlan().err, testing::AllOf(Says("w, pair 1, baseline\n"), Not(Says("\r"))));
    environment.insert("TERM", "xterm");
    wrapper = {"sh", "-c", R"(PROGRAM=$0 exec script -qec '"$PROGRAM" run plan.yaml' /dev/null)"};
    EXPECT_THAT(pairbench({}).out, testing::AllOf(Says("█░"), Says(" s left"), Says("Measured: w ")));
}

TEST_F(Run, TheExampleFindsItsGainAndItsRegression) {
    // Fixed pairs and the median rule, so that a busy machine changes nothing.
    write("plan.yaml", readFile(SOURCE_FOLDER "/resources/examples/example.yaml").value() + "rule: median\n");
    Json workloads = runPlan({"--pairs", "5"}).json()["workloads"];
    EXPECT_EQ(workloads["checksum"]["verdict"], "accepted");
    EXPECT_EQ(workloads["sort"]["captured_outputs_identical"], true);
    EXPECT_EQ(workloads["compress"]["verdict"], "rejected");
}

} // namespace
} // namespace pairbench::test
