#include "model/evidence/hardware_claim.h"
#include "model/plan/templates.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Housekeeping : public Sandbox {
protected:
    QString runOnce() const {
        writeScript("bench", R"(echo printed; echo result >"$1/output.txt")");
        write("plan.yaml", "device: cpu\nworkloads: [{id: w, command: './bench {output_dir}'}]");
        return textAt(runPlan().json(), "campaign");
    }
    QString idOf(const QString& reference) const {
        return textAt(pairbench({"show", reference, "--json"}).json(), "campaign");
    }
    bool hasLog(const QString& id) const {
        return QFile::exists(path("store/measurements/" + id + "/w/0-current/stdout.log"));
    }
};

TEST_F(Housekeeping, ACampaignGoesByTheStartOfItsIdOrByItsAge) {
    const QString older = runOnce();
    const QString newer = runOnce();
    EXPECT_EQ(idOf("latest~1"), older);
    const QString listed = pairbench({"list"}).out.section('\n', 1).section(' ', 0, 0);
    EXPECT_LT(listed.size(), newer.size());
    EXPECT_EQ(idOf(listed), newer);
    EXPECT_THAT(pairbench({"show", "1"}).err, Says("2 campaigns start with “1”"));
    EXPECT_THAT(pairbench({"show", "latest~2"}).err, Says("the oldest campaign is latest~1"));
}

TEST_F(Housekeeping, DeleteTakesOnlyWhatIsNamedAndNothingPinnedOrForeign) {
    const QString kept = runOnce();
    const QString gone = runOnce();
    runOnce();
    pairbench({"pin", kept});
    for (const QString& other :
         {kept, path(), path("store/measurements"), QString("store/measurements/.."), QString("9")})
        EXPECT_EQ(pairbench({"delete", "latest", other}).code, 2) << other.toStdString();
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 3U);
    EXPECT_EQ(pairbench({"delete", "latest", "latest~1"}).code, 0);
    EXPECT_EQ(idOf("latest"), kept);
    EXPECT_EQ(shell("grep -rl " + gone + " store || true"), "");
}

TEST_F(Housekeeping, GcDropsOldLogsAndKeepsVerdictsAndPins) {
    const QString pinned = runOnce();
    const QString old = runOnce();
    shell("touch -d '40 days ago' store/measurements/*/runs.jsonl");
    const QString recent = runOnce();
    pairbench({"pin", pinned});
    const Json before = pairbench({"show", old, "--json"}).json();
    EXPECT_EQ(pairbench({"gc", "--dry-run", "--json"}).json()["bytes"], 15);
    EXPECT_TRUE(hasLog(old));
    EXPECT_EQ(pairbench({"gc", "--json"}).json()["files"], 3);
    EXPECT_TRUE(!hasLog(old) && hasLog(pinned) && hasLog(recent));
    EXPECT_EQ(pairbench({"show", old, "--json"}).json(), before);
    EXPECT_EQ(pairbench({"verify", old}).code, 0);
    EXPECT_EQ(pairbench({"gc", "--older-than", "30"}).code, 2);
}

TEST_F(Housekeeping, InitWritesAPlanThatRunsAndReplacesNothing) {
    EXPECT_EQ(pairbench({"init", "echo \"it's {x}: #1\" >>log"}).code, 0);
    EXPECT_EQ(runPlan({"--pairs", "1", "--fail-on", "invalid"}).code, 0);
    EXPECT_TRUE(read("log").startsWith("it's {x}: #1\n"));
    EXPECT_THAT(pairbench({"init"}).err, Says("this file exists"));
    EXPECT_THAT(read("plan.yaml"), AllOf(Says("log"), Says("# ")));
    for (const QString& name : templateNames()) {
        EXPECT_EQ(pairbench({"init", "--template", name, "-o", name + ".yaml"}).code, 0);
        EXPECT_THAT(read(name + ".yaml"), AllOf(Says("# "), Not(Says(": ~/"))));
    }
}

TEST_F(Housekeeping, HelpLeadsWithExamplesAndFitsTheScreen) {
    for (const QStringList& command : {QStringList(), {"run"}, {"compare"}, {"show"}}) {
        const QStringList lines = pairbench(command + QStringList{"--help"}).out.split('\n');
        EXPECT_EQ(lines.at(2), "Examples:");
        for (const QString& line : lines)
            EXPECT_LE(line.size(), 80) << line.toStdString();
    }
    EXPECT_THAT(pairbench({"remote-agnt"}).err, AllOf(Says("is not a command"), Not(Says("remote-agent"))));
}

TEST(HardwareClaims, OnlyAnotherMakersGpuContradictsOne) {
    const auto contradicts = [](const char* stated, Vendor vendor) {
        return namesOtherHardware(ManifestEntry(Json{{"hardware_identity", stated}}), {.vendor = vendor});
    };
    EXPECT_TRUE(contradicts("MI300X", Vendor::Nvidia));
    EXPECT_TRUE(contradicts("AMD EPYC with an RTX 4090", Vendor::Amd));
    EXPECT_FALSE(contradicts("AMD EPYC 9654", Vendor::Nvidia));
    EXPECT_FALSE(contradicts("H100, Radeon for the screen", Vendor::Nvidia));
    EXPECT_FALSE(contradicts("MI300X", Vendor::Host));
}

} // namespace
} // namespace pairbench::test
