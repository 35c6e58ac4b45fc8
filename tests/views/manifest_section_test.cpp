#include "model/plan/templates.h"
#include "tests/support/evidence.h"
#include "tests/support/window_driver.h"

#include <QPlainTextEdit>
#include <QTextBrowser>

namespace pairbench::test {
namespace {

using ManifestWindow = WindowDriver<Evidence>;

TEST_F(ManifestWindow, FillsAnEntryFromFilesAndQualifiesWithIt) {
    const Json reference = entryFor(writeScript("baseline", "true"), writeScript("candidate", ":"));
    writePlan("pairs: 3\nrule: median\nwait_for_idle: true\nidle_percent: 100\nstranger_percent: 100000",
              "{id: w, command: './{arm}', limit: 1000x}");
    show();
    window->openPath(path("plan.yaml"));
    ASSERT_TRUE(eventually([&] { return !find<QPlainTextEdit>("preview").toPlainText().isEmpty(); }));
    type("all.cache_state", "warm");
    type("workload", "w");
    for (const QString arm : {"baseline", "candidate"}) {
        Json captured = reference[arm.toStdString()];
        captured.merge_patch(
            {{"binary_sha256", "stale"}, {"quality_report", nullptr}, {"quality_report_sha256", nullptr}});
        writeJson("identity.json", captured);
        for (const auto& [source, file] :
             {std::pair<QString, QString>{"Identity", "identity.json"},
              {"Binary", arm},
              {"Report", reference[arm.toStdString()]["quality_report"].get<QString>()}}) {
            pressAndChoose(arm + "From" + source, path(file));
            ASSERT_TRUE(eventually([&] { return find<QLineEdit>("workload").isEnabled(); }));
        }
        EXPECT_EQ(find<QLineEdit>(arm + ".binary_sha256").text(), hashOf(arm));
    }
    for (const char* field : {"model_identity", "input_identity", "cache_state", "allocation_policy",
                              "timed_scope", "hardware_identity"})
        type(field, "stated");
    const auto isComplete = [&] { return find<QLabel>("manifestStatus").text().contains("complete"); };
    ASSERT_TRUE(eventually(isComplete));

    type("candidate.compiler_sha256", "other");
    ASSERT_TRUE(eventually(
        [&] { return find<QLabel>("baseline.compiler_sha256Error").text().contains("may not differ"); }));
    type("candidate.compiler_sha256", "cc");
    ASSERT_TRUE(eventually(isComplete));

    runToEnd();
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["accepted"], true);
    EXPECT_THAT(find<QTextBrowser>("identity").toPlainText(), Says(hashOf("candidate").left(12)));
}

TEST_F(ManifestWindow, SixWorkloadsQualifyWithEightTypedValuesAndNoHash) {
    writeScript("src/baseline", "true");
    writeScript("src/candidate", ":");
    shell("cd src; git init -q; git add .; git -c user.name=T -c user.email=t@example.invalid commit -qm "
          "benchmark");
    writePlan(
        "pairs: 3\nrule: median\nidle_percent: 100\nstranger_percent: 100000",
        "{id: w, command: 'src/{arm} {n}', matrix: {n: [1, 2, 3, 4, 5, 6]}, check: 'true', limit: 1000x}");
    show();
    window->openPath(path("plan.yaml"));
    ASSERT_TRUE(eventually([&] { return !find<QPlainTextEdit>("preview").toPlainText().isEmpty(); }));
    for (const QString field :
         {"model_identity", "input_identity", "cache_state", "allocation_policy", "timed_scope"})
        type("all." + field, "stated");
    type("manifestCompiler", "cc");
    type("baseline.checkout", "src");
    type("candidate.checkout", "src");
    const auto isComplete = [&] { return find<QLabel>("manifestStatus").text().contains("complete"); };
    runToEnd("fillManifest");
    ASSERT_TRUE(eventually(isComplete)) << find<QLabel>("manifestStatus").text().toStdString();
    press("undo");
    ASSERT_TRUE(eventually([&] { return !isComplete(); }));
    press("redo");
    press("save");
    runToEnd();
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["accepted"], true) << labels().toStdString();

    writeScript("src/candidate", ": another build");
    EXPECT_EQ(runPlan().code, 2);
    EXPECT_THAT(pairbench({"manifest", "plan.yaml"}).out, Says("which is complete"));
    EXPECT_EQ(pairbench({"run", "plan.yaml", "--dry-run"}).code, 0);
}

TEST_F(ManifestWindow, TheTerminalSaysWhatIsLeftAndVouchesOnlyForACheckThatPassed) {
    writePlan("", "{id: w, command: 'true'}");
    EXPECT_THAT(pairbench({"manifest", "plan.yaml", "--state", "cache_state=warm"}).out,
                testing::AllOf(Says("State model_identity"), Says("Give the workloads a check"),
                               Says("manifest: manifest.json"), testing::Not(Says("cache_state"))));
    writePlan("", "{id: w, command: 'true', check: 'false'}");
    EXPECT_EQ(pairbench({"manifest", "plan.yaml"}).code, 2);
    EXPECT_FALSE(QFile::exists(path("quality")));
    writePlan("", "{id: w, command: 'false'}");
    EXPECT_THAT(pairbench({"manifest", "plan.yaml"}).err, Says("plan.yaml: w: baseline: "));
    write("other.json", R"({"mine": 1})");
    EXPECT_THAT(pairbench({"manifest", "plan.yaml", "-o", "other.json"}).err, Says("no manifest"));
}

TEST_F(ManifestWindow, EveryTemplateIsAValidPlanUnderNew) {
    show();
    ASSERT_FALSE(templateNames().isEmpty());
    for (const QString& name : templateNames()) {
        press("new");
        press("new" + name);
        EXPECT_EQ(find<QLineEdit>("name").text(), name);
        const Checked<Plan> plan = readPlan(loadTemplate(name, path(), path()));
        EXPECT_TRUE(plan) << plan.error().front().describe().english().toStdString();
    }
}

} // namespace
} // namespace pairbench::test
