#include "tests/support/evidence.h"

namespace pairbench::test {
namespace {

// The gate is open at any load, so that these do not depend on a quiet machine.
const QByteArray gated =
    "manifest: manifest.json\nwait_for_idle: true\nidle_percent: 100\nstranger_percent: 100000\n";

class Qualify : public Evidence {
protected:
    void SetUp() override {
        writeScript("baseline", R"(echo old > "$1/output.bin"; echo '{"median_ms": 100}')");
        writeScript("candidate", R"(echo new > "$1/output.bin"; echo "{\"median_ms\": ${COST:-90}}")");
        entry = entryFor("baseline", "candidate");
    }
    Finished qualify(const QByteArray& keys = "rule: median\npairs: 3") const {
        writeJson("manifest.json", {{"$format", 1}, {"w", entry}});
        writePlan(gated + keys, "{id: w, command: './{arm} {output_dir}', reader: json}");
        return runPlan();
    }
    Json entry;
};

TEST_F(Qualify, ReportsDecideInsteadOfOutputsUnderEitherRule) {
    for (const char* keys : {"rule: median\npairs: 3", ""}) {
        const Finished run = qualify(keys);
        EXPECT_EQ(run.code, 0) << run.out.toStdString();
        EXPECT_EQ(run.json()["accepted"], true);
        EXPECT_EQ(run.json()["qualification"]["w"]["median_time_ratio"], 0.9);
        EXPECT_EQ(run.json()["workloads"]["w"]["captured_outputs_identical"], false);
    }
    shell("rm -r quality manifest.json");
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["accepted"], true);
}

TEST_F(Qualify, AReportVouchesOnlyForItsOwnBinaryAndOracle) {
    for (const Json& change :
         {Json{{"passed", "true"}}, Json{{"binary_sha256", "other"}}, Json{{"oracle_identity", "other"}}}) {
        rewriteReport(entry, "candidate", change);
        const Finished run = qualify();
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, Says("w.candidate.quality_report: missing or failed numerical qualification"));
    }
    write("quality/candidate.json", "{}");
    const Finished run = qualify();
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, Says("quality report changed after manifest capture"));
}

TEST_F(Qualify, ARuntimeComparisonNeedsFivePairsAndAllowsFivePercent) {
    entry.merge_patch({{"comparison_kind", "runtime"},
                       {"candidate", {{"source_revision", "baseline"}, {"source_tree_sha256", "baseline"}}}});
    environment.insert("COST", "104");
    EXPECT_THAT(qualify().err, Says("requires at least 5 process pairs"));
    EXPECT_EQ(qualify("rule: median\npairs: 5").code, 0);
}

TEST_F(Qualify, AManifestThatCannotPassIsRefusedWithAllThatIsMissing) {
    writeScript("candidate", R"(echo '{"median_ms": 500}')");
    entry.erase("cache_state");
    entry["baseline"].erase("compiler_sha256");
    entry["baseline"].erase("quality_report");
    for (const Finished& run : {qualify(), pairbench({"run", "plan.yaml", "--dry-run"})}) {
        EXPECT_EQ(run.code, 2);
        EXPECT_THAT(run.err, testing::AllOf(Says("candidate binary does not match its build identity"),
                                            Says("w.cache_state"), Says("w.baseline.compiler_sha256"),
                                            Says("w.baseline.quality_report")));
        EXPECT_THAT(run.out, testing::Not(Says("ready to run")));
    }
    EXPECT_FALSE(QFile::exists(path("store/measurements")));
}

TEST_F(Qualify, ASecretInTheManifestOrAReportChangesNoVerdict) {
    environment.insert("DB_PASSWORD", "stated");
    EXPECT_EQ(qualify().json()["accepted"], true);
    EXPECT_THAT(read(campaign() + "/campaign.json"), testing::Not(Says("stated")));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

class Builds : public Evidence {
protected:
    // Two saved builds, each a program beside its own libwork.so.
    void saveBuilds(const QString& runPath) const {
        write("main.c", "int cost(void); int printf(const char*, ...);\n"
                        "int main(void) { printf(\"{\\\"median_ms\\\": %d}\", cost()); }");
        shell("for arm in baseline candidate; do mkdir $arm; echo \"int cost(void) { return ${#arm}; }\" |"
              " cc -shared -fPIC -x c - -o $arm/libwork.so; done;"
              "cc main.c -Lbaseline -lwork -Wl,-rpath," +
              runPath + " -o baseline/bench; cp baseline/bench candidate");
        writePlan("rule: median\npairs: 3", "{id: w, command: './{arm}/bench', reader: json}");
    }
};

TEST_F(Builds, ResultsShowWhichLibraryDiffers) {
    saveBuilds("'$ORIGIN'");
    const Json result = runPlan().json()["workloads"]["w"];
    EXPECT_EQ(result["reasons"], Json::array({"latency target not met"}));
    ASSERT_EQ(result["differences"].size(), 1);
    EXPECT_EQ(result["differences"][0]["name"], "libwork.so");
    EXPECT_EQ(result["differences"][0]["candidate"]["value"].get<QString>(), hashOf("candidate/libwork.so"));
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("The arms differ in: libwork.so."));
}

TEST_F(Builds, ACopyThatLoadsTheOtherArmsLibraryIsInvalid) {
    saveBuilds("\"$PWD/baseline\"");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(textOf(run.json()["workloads"]["w"]["reason_details"]), Says("candidate/libwork.so"));
}

TEST_F(Builds, ALibraryThatChangesInMidCampaignIsInvalid) {
    saveBuilds("'$ORIGIN'");
    writeScript("rebuild", "[ $1 != 1 ] || echo >> candidate/libwork.so");
    writePlan("rule: median\npairs: 3",
              "{id: w, command: './{arm}/bench', reader: json, check: './rebuild {pair}'}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_EQ(run.json()["workloads"]["w"]["reason_details"][0]["code"], "build_changed");
}

class OutputTolerance : public Sandbox {
protected:
    Json compare(const QString& suffix, const QByteArray& baseline, const QByteArray& candidate) const {
        write("baseline", baseline);
        write("candidate", candidate);
        writePlan("pairs: 2",
                  "{id: w, role: info, tolerance: {absolute: 0.01}, command: 'cp {arm} {output_dir}/output." +
                      suffix.toUtf8() + "'}");
        return runPlan().json()["workloads"]["w"];
    }
    static QByteArray floats(const std::vector<float>& values) {
        return {reinterpret_cast<const char*>(values.data()),
                static_cast<qsizetype>(values.size() * sizeof(float))};
    }
};

TEST_F(OutputTolerance, AllowsSmallErrorsInFloatsJsonAndText) {
    const Json raw = compare("f32", floats({1, 2}), floats({1, 2.0078125F}));
    EXPECT_EQ(raw["correctness"], "within_tolerance");
    EXPECT_EQ(raw["largest_output_error"], 0.0078125);
    EXPECT_EQ(compare("json", R"({"a": [1, "x"], "b": 2})", R"({"b": 2.001, "a": [1, "x"]})")["verdict"],
              "measured");
    EXPECT_EQ(compare("txt", "loss 1.000\n", "loss 1.004\n")["verdict"], "measured");
}

TEST_F(OutputTolerance, RejectsAWrongAnswerAndSaysWhere) {
    const Json raw = compare("f32", floats({1, 2}), floats({1, 2.5}));
    EXPECT_EQ(raw["verdict"], "rejected");
    EXPECT_THAT(textOf(raw["reason_details"]), Says("2.5"));
    EXPECT_EQ(compare("f32", floats({1, 2}), floats({1, NAN}))["verdict"], "rejected");
    EXPECT_EQ(compare("f32", floats({1, 2}), floats({1}))["verdict"], "rejected");
    EXPECT_EQ(compare("json", R"({"a": "cat"})", R"({"a": "dog"})")["verdict"], "rejected");
    EXPECT_EQ(compare("txt", "loss 1.0\n", "gain 1.0\n")["verdict"], "rejected");
}

} // namespace
} // namespace pairbench::test
