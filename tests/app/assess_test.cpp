#include "model/core/files.h"
#include "tests/support/evidence.h"
#include "tests/support/shared_data.h"

namespace pairbench::test {
namespace {

class Assess : public Evidence {
protected:
    static Json runs(const std::vector<double>& candidateTimes) {
        Json records = Json::array();
        for (size_t pair = 0; pair < candidateTimes.size(); ++pair) {
            for (const bool isCandidate : {false, true})
                records.push_back({{"pair", pair},
                                   {"arm", isCandidate ? "candidate" : "baseline"},
                                   {"exit_code", 0},
                                   {"quality_passed", true},
                                   {"uncontended", true},
                                   {"milliseconds", isCandidate ? candidateTimes[pair] : 100},
                                   {"peak_bytes", 1000}});
        }
        return records;
    }
    Json reasonsFor(const Json& records, const QStringList& flags) const {
        writeJson("runs.json", records);
        const Finished run = pairbench(QStringList{"assess", "runs.json"} + flags);
        const Json answer = run.json();
        EXPECT_EQ(run.code, answer["accepted"] == true ? 0 : 1);
        return answer["reasons"];
    }
    static Json list(const QStringList& texts) { return toJsonArray(texts); }
};

TEST_F(Assess, AppliesEachModesLimit) {
    EXPECT_EQ(reasonsFor(runs({103, 103, 103}), {"--pairs", "3"}), list({}));
    EXPECT_EQ(reasonsFor(runs({104, 104, 104}), {"--pairs", "3"}), list({"latency target not met"}));
    EXPECT_EQ(reasonsFor(runs({104, 104, 104, 104, 104}), {"--pairs", "5", "--runtime"}), list({}));
    EXPECT_EQ(reasonsFor(runs({96, 96, 96}), {"--pairs", "3", "--primary"}),
              list({"latency target not met"}));
    EXPECT_EQ(reasonsFor(runs({90, 90, 90, 101, 101}), {"--pairs", "5", "--primary"}),
              list({"improvement not consistent across pairs"}));
    EXPECT_EQ(reasonsFor(runs({100, 100, 100}), {"--pairs", "3", "--memory"}),
              list({"peak allocation did not decrease"}));
    EXPECT_EQ(reasonsFor(runs({100, 100}), {"--pairs", "2"}), list({"requires at least 3 process pairs"}));
    EXPECT_EQ(reasonsFor(runs({100, 100, 100}), {"--pairs", "3", "--runtime"}),
              list({"requires at least 5 process pairs"}));
}

TEST_F(Assess, ListsEveryFaultOfTheRecordsOnceAndSorted) {
    Json records = runs({100, 100, 100});
    records[0].update(
        {{"exit_code", 1}, {"quality_passed", 1}, {"uncontended", false}, {"milliseconds", true}});
    records[1].erase("peak_bytes");
    records[5] = records[4];
    EXPECT_EQ(reasonsFor(records, {"--pairs", "3", "--memory"}),
              list({"duplicate arm in a pair", "exclusive device use not established", "failed execution",
                    "incomplete or unexpected pairs", "invalid timing",
                    "missing or failed numerical qualification", "missing peak allocation measurement"}));
}

TEST_F(Assess, ReadsPythonsLinesAndNamesABrokenOne) {
    QByteArray lines = "\xef\xbb\xbf";
    for (const Json& record : runs({7, 8, 100}))
        lines += toJsonLine(record).replace("\n", "\r\n");
    write("runs.jsonl", lines.replace(":7.0", ":NaN").replace(":8.0", ":-Infinity"));
    EXPECT_EQ(pairbench({"assess", "runs.jsonl", "--pairs", "3"}).json()["reasons"],
              list({"invalid timing"}));

    write("runs.jsonl", lines + "{\"pair\": \n");
    const Finished broken = pairbench({"assess", "runs.jsonl", "--pairs", "3"});
    EXPECT_EQ(broken.code, 2);
    EXPECT_THAT(broken.err, Says("runs.jsonl:7"));
}

TEST_F(Assess, ChecksIdentityBeforeTimings) {
    const Json good = entryFor(writeScript("a", "true"), writeScript("b", "false"));
    Json records = runs({200, 200, 200});
    for (Json& record : records)
        record["binary_sha256"] = hashOf(record["arm"] == "baseline" ? "a" : "b");
    const auto reasonsAfter = [&](const Json& patch, const QStringList& flags = {}) {
        Json entry = good;
        entry.merge_patch(patch);
        writeJson("entry.json", entry);
        return reasonsFor(records, QStringList{"--manifest", "entry.json"} + flags);
    };
    EXPECT_EQ(reasonsAfter(Json::object()), list({}));
    EXPECT_EQ(reasonsAfter(Json::object(), {"--pairs", "3"}), list({"latency target not met"}));
    for (const auto& [patch, reason] : std::vector<std::pair<const char*, QString>>{
             {R"({"baseline": {"source_revision": ""}})", "incomplete baseline build identity"},
             {R"({"candidate": {"toolchain_identity": null, "rustc_identity": "1.90"}})",
              "incomplete candidate build identity"},
             {R"({"candidate": {"binary_sha256": "x"}})",
              "candidate binary does not match its build identity"},
             {R"({"baseline": {"native_hashes": {"a.so": "x"}}})",
              "baseline native libraries do not match their build identity"},
             {R"({"cache_state": null})", "missing comparison identity: cache_state"},
             {R"({"candidate": {"build_environment": null}})", "missing candidate build environment"},
             {R"({"candidate": {"toolchain_identity": "g++ 13"}})", "comparison changed toolchain_identity"},
             {R"({"baseline": {"rustc_identity": "1"}, "candidate": {"rustc_identity": "2"}})",
              "comparison changed rustc_identity"},
             {R"({"candidate": {"build_environment": {"CC": "x"}}})", "comparison changed build_environment"},
             {R"({"candidate": {"compiler_sha256": "x"}})", "application comparison changed compiler_sha256"},
             {R"({"comparison_kind": "runtime"})",
              "runtime comparison changed the application source_revision"},
             {R"({"comparison_kind": "runtime", "candidate": {"source_revision": "baseline"}})",
              "runtime comparison changed the application source_tree_sha256"},
             {R"({"comparison_kind": "both"})", "comparison_kind must be application or runtime"}})
        EXPECT_EQ(reasonsAfter(Json::parse(patch), {"--pairs", "3"}), list({reason})) << patch;
}

TEST_F(Assess, GivesTheRecordedAnswersOfTheScripts) {
    const QString folder = sharedPath("cases/");
    if (!QFile::exists(folder))
        GTEST_SKIP() << "no recorded cases here";
    int count = 0;
    for (const char* name : {"assess-pairs.jsonl", "validate-identity.jsonl"}) {
        for (const QByteArray& line : readFile(folder + name).value().trimmed().split('\n')) {
            const Json given = Json::parse(line.toStdString());
            ++count;
            if (given.contains("manifest")) {
                writeJson("entry.json", given["manifest"]);
                const Json& error = given["expected_error"];
                EXPECT_EQ(reasonsFor(given["runs"], {"--manifest", "entry.json"}),
                          error.is_null() ? list({}) : Json::array({error}));
                continue;
            }
            QStringList words{"assess", "runs.json", "--pairs", plainText(given["pairs"])};
            for (const char* mode : {"primary", "runtime", "memory"}) {
                if (given[mode] == true)
                    words << QString("--") + mode;
            }
            writeJson("runs.json", given["runs"]);
            const Json answer = pairbench(words).json();
            EXPECT_TRUE(isSameValue(answer, given["expected"])) << answer << '\n' << given["expected"];
        }
    }
    EXPECT_GT(count, 100);
}

} // namespace
} // namespace pairbench::test
