#include "tests/fuzz/parsers.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QFileInfo>
#include <QFileInfoList>

namespace pairbench::test {

namespace {

// Never write these files again: they stand for what users have stored.
const QString format1 = SOURCE_FOLDER "/tests/fixtures/format-1/";

class Format1 : public Sandbox {
protected:
    void SetUp() override {
        ASSERT_EQ(QProcess::execute("tar", {"-xzf", format1 + "campaign.tar.gz", "-C", path()}), 0);
    }
};

TEST_F(Format1, ACampaignAndItsBundleOpenWhole) {
    const Json stored = readJsonFile(path("campaign/summary.json")).value();
    ASSERT_EQ(pairbench({"import", format1 + "bundle.zip"}).code, 0);
    for (const QString& reference : {path("campaign"), QString("latest")}) {
        const Json shown = pairbench({"show", reference, "--json"}).json();
        EXPECT_EQ(shown["verdict"], "rejected");
        EXPECT_EQ(shown["workloads"].size(), 3);
        EXPECT_EQ(shown["workloads"]["slower"]["metrics"][0]["paired_cost_ratios"],
                  stored["workloads"]["slower"]["metrics"][0]["paired_cost_ratios"]);
        EXPECT_THAT(pairbench({"export", reference, "--format", "html"}).out, Says("faster-2"));
    }
    // This holds every stored value of the summary against today's reading of the runs.
    for (const QString& name : {path("campaign"), QString(format1 + "bundle.zip")}) {
        const Finished verified = pairbench({"verify", name});
        EXPECT_EQ(verified.code, 0) << verified.err.toStdString();
    }
}

// Several of these would now be refused, or judged otherwise.
TEST_F(Format1, EveryKindOfCampaignKeepsItsVerdictAndVerifies) {
    ASSERT_EQ(QProcess::execute("tar", {"-xzf", format1 + "store.tar.gz", "-C", path()}), 0);
    environment.insert("PAIRBENCH_STORE", path("store"));
    std::map<std::string, std::string> verdicts;
    for (const Json& entry : pairbench({"list", "--json"}).json()) {
        const QString id = entry["campaign"].get<QString>();
        SCOPED_TRACE(entry["label"]);
        verdicts[entry["label"]] = entry["verdict"];
        const Json shown = pairbench({"show", id, "--json"}).json();
        EXPECT_EQ(shown["method"], 1);
        EXPECT_EQ(shown["verdict"],
                  readJsonFile(path("store/measurements/" + id + "/summary.json")).value()["verdict"]);
        EXPECT_EQ(pairbench({"export", id, "--output", "again.zip"}).code, 0);
        for (const QString& name : {id, QString("again.zip")})
            EXPECT_EQ(pairbench({"verify", name, "--json"}).json()["problems"], Json::array());
    }
    const std::map<std::string, std::string> released{
        {"pinned-sweep", "measured"}, {"slower-sweep", "measured"},
        {"median", "accepted"},       {"ratio-of-medians", "rejected"},
        {"close-call", "accepted"},   {"coarse-clock", "accepted"},
        {"now-refused", "accepted"},  {"baseline-check", "rejected"},
        {"masked", "accepted"},       {"own-run-json", "measured"},
        {"manifest", "accepted"},     {"partial-manifest", "invalid"},
        {"git", "rejected"},          {"voided", "accepted"},
        {"stopped", "inconclusive"},  {"imported", "measured"}};
    EXPECT_EQ(verdicts, released);
    EXPECT_EQ(pairbench({"diff", "pinned", "1798584354961999602", "--strict"}).code, 1);
}

TEST_F(Format1, ABundleOfArmsFromGitKeepsItsPatch) {
    EXPECT_EQ(pairbench({"verify", format1 + "git-bundle.zip"}).code, 0);
    ASSERT_EQ(pairbench({"import", format1 + "git-bundle.zip"}).code, 0);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["verdict"], "rejected");
    EXPECT_THAT(read(campaign() + "/_builds/candidate.patch"), Says("+150"));
}

TEST_F(Format1, APlanRunsAsItDid) {
    const Json stored = readJsonFile(path("campaign/summary.json")).value();
    const Json now = pairbench({"run", format1 + "plan.yaml", "--json"}).json();
    for (const auto& [id, workload] : stored["workloads"].items()) {
        EXPECT_EQ(now["workloads"][id]["verdict"], workload["verdict"]);
        EXPECT_EQ(now["workloads"][id]["metrics"][0]["median"], workload["metrics"][0]["median"]);
    }
}

TEST(FuzzInputs, NoLongerBreakAParser) {
    const QFileInfoList inputs = QDir(SOURCE_FOLDER "/tests/fuzz/inputs").entryInfoList(QDir::Files);
    ASSERT_FALSE(inputs.isEmpty());
    for (const QFileInfo& input : inputs)
        parseEveryWay(readFile(input.filePath()).value());
}

} // namespace

} // namespace pairbench::test
