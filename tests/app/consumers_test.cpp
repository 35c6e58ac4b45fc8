#include "tests/support/evidence.h"
#include "tests/support/scripted_gpus.h"

#include <QDir>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Consumers : public Evidence {
protected:
    void SetUp() override {
        install("arcface-hrx/arcface-hrx",
                R"(for out; do :; done; echo "${OUTPUT:-same}" > "$out"; env > "${out%/*}/env"
            echo 'noise {"median_ms": 1}'; echo "{\"median_ms\": $cost}"; [ $arm = baseline ] || exit ${CODE:-0})");
        write("runtime/libamdf.so", "library");
    }
    static QString saved(const QString& arm, const QString& program = "arcface-hrx/arcface-hrx") {
        return "art/" + arm + "-bin/" + program;
    }
    void install(const QString& program, const QByteArray& body) const {
        writeScript(saved("baseline", program), "arm=baseline cost=100 OUTPUT=\n" + body);
        writeScript(saved("candidate", program), "arm=candidate cost=${COST:-90}\n" + body);
    }
    Finished consumers(const QStringList& flags) const {
        return pairbench(QStringList{"consumers", "--artifacts", "art", "--device", "cpu"} + flags);
    }
    Json lastRecord() const {
        return Json::parse(read("art/measurement-runs.jsonl").trimmed().section('\n', -1).toStdString());
    }
};

TEST_F(Consumers, PrintsAndStoresWhatTheScriptDid) {
    environment.insert("HRX_GPU_LIBRARY", "stale");
    const Finished run = consumers({"--only", "arcface", "--pairs", "2", "--candidate-runtime", "runtime"});
    ASSERT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_TRUE(run.out.startsWith(
        "arcface 0 baseline\nresult 0 100.0\narcface 0 candidate\nresult 0 90.0\narcface 1 candidate\n"));
    const Json summary =
        Json::parse(run.out.mid(run.out.indexOf('{')).section("Summary: ", 0, 0).toStdString());
    EXPECT_EQ(summary["workloads"]["arcface"]["median_ms"], Json({{"baseline", 100.0}, {"candidate", 90.0}}));
    EXPECT_EQ(summary["workloads"]["arcface"].size(), 5);

    const QString folder = "art/measurements/" + summary["campaign"].get<QString>();
    EXPECT_TRUE(run.out.endsWith("Summary: " + path(folder) + "/summary.json\n"));
    EXPECT_THAT(read(folder + "/arcface/0-candidate/env"),
                AllOf(Says("HRX_RUNTIME_DIR=" + path("runtime")), Says("HF_HUB_OFFLINE=1"),
                      Not(Says("HRX_GPU_LIBRARY"))));
    EXPECT_THAT(read(folder + "/arcface/0-baseline/env"), Not(Says("HRX_RUNTIME_DIR")));
    // As Python's bytes() and struct.pack() write them.
    EXPECT_EQ(hashOf("art/inputs/arcface.rgb"),
              "ec9774e557d000c62b38a49ca4f222a0b4801e6cd385c52e1a43c9c7b0c234be");
    EXPECT_EQ(hashOf("art/inputs/dino.f32"),
              "bfbd6055934e9fd338ac60a975091ad99d8dcb97e8d1ad34cbaaeaeb151c2fbd");
    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["campaign"], summary["campaign"]);
}

TEST_F(Consumers, FailsOnAFailedRunABadTimingOrAnotherOutput) {
    for (const auto& [variable, value, line] :
         {std::tuple{"CODE", "7", "result 7 None"},
          {"COST", "true", "result 125 None"},
          {"COST", "NaN", "result 125 None"},
          {"COST", "0", "result 125 None"},
          {"OUTPUT", "other", R"("captured_outputs_identical": false)"}}) {
        environment.insert(variable, value);
        const Finished run = consumers({"--only", "arcface"});
        EXPECT_EQ(run.code, 1);
        EXPECT_THAT(run.out, Says(line));
        EXPECT_THAT(run.err, Says("Campaign incomplete or captured outputs differ"));
        environment.remove(variable);
    }
}

TEST_F(Consumers, ReadsHrxdbsReportByItsBatchSize) {
    install("hrxdb/hrxdb-bench", R"(for out; do :; done; cp report "$out")");
    for (const auto& [report, expected] : std::vector<std::pair<QByteArray, QString>>{
             {R"({"trials": [{"search_median_ms": 4}]})", "result 0 4.0"},
             {R"({"batch": 64, "batch_median_ms": 5, "trials": []})", "result 0 5.0"},
             {R"({"batch": 65, "batch_median_ms": 5})", "result 125"},
             {R"({"batch": true, "trials": [{"search_median_ms": 4}]})", "result 125"},
             {R"({"trials": [{"search_median_ms": 4}, {"search_median_ms": 4}]})", "result 125"}}) {
        write("report", report);
        EXPECT_THAT(consumers({"--only", "hrxdb", "--pairs", "1"}).out, Says(expected))
            << report.toStdString();
    }
}

TEST_F(Consumers, HoldsQwenToOneImageAndTwoRequests) {
    install("qwen-image-hrx/qwen-image",
            R"(for out; do :; done; echo a > "$out"; echo $SECOND > "${out%.png}-2.png"
        echo "$REQUESTS" > "${out%.png}.benchmark.json"; echo '{"median_ms": 3}')");
    for (const auto& [second, requests, error] :
         {std::tuple{"a", "[{}, {}]", ""},
          {"a", "[{}]", "Qwen warm timing requires at least two requests"},
          {"b", "[{}, {}]", "Qwen repeated requests changed the generated image"}}) {
        environment.insert("SECOND", second);
        environment.insert("REQUESTS", requests);
        consumers({"--only", "qwen_generation", "--pairs", "1"});
        EXPECT_EQ(lastRecord().value("measurement_error", ""), error);
    }
}

TEST_F(Consumers, TakesWorkloadsFromAFileAndKeepsTheirArgumentsLiteral) {
    write("w.json",
          R"({"mine": {"consumer": "arcface", "arguments": ["{arm} $x", "{output_dir}/output.bin"]}})");
    ASSERT_EQ(consumers({"--workloads", "w.json", "--pairs", "1"}).code, 0);
    EXPECT_EQ(lastRecord()["command"][1], "{arm} $x");
    EXPECT_EQ(lastRecord()["consumer"], "arcface");
    EXPECT_TRUE(lastRecord()["outputs"].contains("output.bin"));
}

TEST_F(Consumers, RefusesBadArgumentsWithCodeTwo) {
    write("list.json", "[]");
    write("one.json", R"({"arcface": {}})");
    write("extra.json", R"({"w": {"consumer": "arcface", "env": {}}})");
    write("unknown.json", R"({"w": {"consumer": "arcfase"}})");
    for (const auto& [flags, words] : std::vector<std::pair<QString, QString>>{
             {"--pairs 0", "--pairs must be positive"},
             {"--primary a", "--primary requires --qualification-manifest"},
             {"--qualification-manifest one.json", "--qualification-manifest requires --primary"},
             {"--qualification-manifest list.json --primary a", "must be an object keyed by workload"},
             {"--qualification-manifest one.json --primary a", "must exactly match the selected campaign"},
             {"--qualification-manifest one.json --primary a --only arcface",
              "requires explicit saved native bundles"},
             {"--baseline-runtime art", "baseline runtime does not contain libamdf.so"},
             {"--only b a", "unknown workloads: ['a', 'b']"},
             {"--workloads list.json", "nonempty object"},
             {"--workloads extra.json", "invalid workload description"},
             {"--workloads unknown.json", "unknown consumer"}}) {
        const Finished run = consumers(flags.split(' '));
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, Says(words));
    }
    EXPECT_FALSE(QFile::exists(path("art/measurements")));
}

TEST_F(Consumers, OpensTheScriptsOwnFolderWithoutChangingIt) {
    for (int pair = 0; pair < 3; ++pair) {
        for (const QString arm : {"baseline", "candidate"})
            writeJson(QString("old/measurements/17/w/%1-%2/run.json").arg(pair).arg(arm),
                      {{"campaign", "17"},
                       {"workload", "w"},
                       {"pair", pair},
                       {"arm", arm},
                       {"command", {"/bin/{x}"}},
                       {"binary_sha256", arm},
                       {"gpu_busy_before", "0"},
                       {"exit_code", 0},
                       {"median_ms", arm == "baseline" ? 10 : 11}});
    }
    write("old/measurements/17/summary.json", R"({"requested_pairs": 3, "qualification":
        {"w": {"accepted": false, "time_ratio_limit": 1.03, "reasons": ["latency target not met"]}}})");
    const QString listing = "find old -printf '%p %s %T@\\n'";
    const QString before = shell(listing);
    EXPECT_EQ(pairbench({"list", "--store", "old", "--json"}).json()[0]["verdict"], "rejected");
    EXPECT_EQ(pairbench({"show", "17", "--store", "old", "--json"})
                  .json()["workloads"]["w"]["metrics"][0]["cost_ratio"],
              1.1);
    EXPECT_EQ(pairbench({"resume", "17", "--store", "old"}).code, 2);
    EXPECT_EQ(shell(listing), before);
}

// On a scripted GPU, whose load is known.
class QualifiedConsumers : public Consumers {
protected:
    void SetUp() override {
        Consumers::SetUp();
        useScriptedGpus(environment, path("gpus"));
        write("gpus/GPU-0/index", "0");
        write("gpus/GPU-0/bus", "16");
        QDir().mkpath(path("gpus/GPU-0/clients"));
        entry = entryFor(saved("baseline"), saved("candidate"));
        for (const char* arm : {"baseline", "candidate"})
            entry[arm]["native_hashes"] = {{"libamdf.so", hashOf("runtime/libamdf.so")}};
    }
    Json reasons(const QStringList& flags = {"--exclusive-device"}) const {
        writeJson("manifest.json", {{"arcface", entry}});
        const Finished run = pairbench(
            QString("consumers --json --artifacts art --only arcface --primary arcface --baseline-runtime "
                    "runtime --candidate-runtime runtime --qualification-manifest manifest.json")
                .split(' ') +
            flags);
        const Json summary = run.json();
        EXPECT_EQ(run.code, summary["accepted"] == true ? 0 : 1);
        return summary["qualification"]["arcface"]["reasons"];
    }
    Json entry;
};

TEST_F(QualifiedConsumers, AcceptsAGainOnAnIdleGpuAndNothingLess) {
    EXPECT_EQ(reasons(), Json::array());
    EXPECT_EQ(lastRecord()["idle_check"]["idle_samples"], 3);
    EXPECT_EQ(reasons({}), Json::array({"exclusive device use not established"}));
    EXPECT_EQ(reasons({"--exclusive-device", "--pairs", "1"}),
              Json::array({"requires at least 3 process pairs"}));
    environment.insert("COST", "101");
    EXPECT_EQ(reasons(), Json::array({"latency target not met", "improvement not consistent across pairs"}));
    environment.insert("CODE", "1");
    EXPECT_EQ(reasons(),
              Json::array({"failed execution", "incomplete or unexpected pairs", "invalid timing"}));
}

TEST_F(QualifiedConsumers, RefusesEvidenceAboutOtherBuilds) {
    rewriteReport(entry, "baseline", {{"passed", false}});
    EXPECT_EQ(reasons(), Json::array({"missing or failed numerical qualification"}));
    write("other/libamdf.so", "newer");
    EXPECT_EQ(reasons({"--candidate-runtime", "other"}),
              Json::array({"candidate native libraries do not match their build identity"}));
    entry["candidate"]["native_hashes"]["libamdf.so"] = hashOf("other/libamdf.so");
    EXPECT_EQ(reasons({"--candidate-runtime", "other"}),
              Json::array({"application comparison changed native_hashes"}));
}

TEST_F(QualifiedConsumers, DoesNotFallBackToTheCpu) {
    environment.insert("CUDA_VISIBLE_DEVICES", "");
    const Finished run = pairbench({"consumers", "--artifacts", "art", "--only", "arcface"});
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, Says("GPU unavailable"));
}

} // namespace
} // namespace pairbench::test
