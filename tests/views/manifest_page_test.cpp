#include "model/plan/templates.h"
#include "tests/support/evidence.h"
#include "tests/support/window_driver.h"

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
    goTo("Manifest");
    ASSERT_TRUE(eventually([&] { return find<QAbstractButton>("addPlanEntries").isEnabled(); }));
    press("addPlanEntries");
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

    pressAndChoose("useManifest", path("manifest.json"));
    runToEnd();
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["accepted"], true);
    EXPECT_THAT(find<QTextBrowser>("identity").toPlainText(), Says(hashOf("candidate").left(12)));
}

TEST_F(ManifestWindow, EveryTemplateIsAValidPlanUnderNew) {
    show();
    ASSERT_FALSE(templateNames().isEmpty());
    for (const QString& name : templateNames()) {
        press("new" + name);
        EXPECT_EQ(find<QLineEdit>("name").text(), name);
        const Checked<Plan> plan = readPlan(loadTemplate(name, path(), path()));
        EXPECT_TRUE(plan) << plan.error().front().describe().english().toStdString();
    }
}

} // namespace
} // namespace pairbench::test
