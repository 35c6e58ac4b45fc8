#include "model/core/files.h"
#include "tests/support/scripted_gpus.h"
#include "tests/support/window_driver.h"
#include "views/results/results_table.h"
#include "views/timeline/timeline.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTextBrowser>
#include <dlfcn.h>
#include <unistd.h>

namespace pairbench::test {
namespace {

using GpuWindow = WindowDriver<ScriptedGpus>;

TEST_F(Window, OpensRunsSortsAndExportsWhatTheTerminalShows) {
    writeScript("bench", R"([ $1 = baseline ] && set -- $1 $2 $2; sleep 0.03; echo "{\"median_ms\": $3}")");
    writePlan("rule: median\npairs: 3\ndefaults: {reader: json}",
              "{id: w10, command: './bench {arm} 1200 1320'}, {id: w9, command: './bench {arm} 900 720'}, "
              "{id: w11, command: './bench {arm} 30 30.6'}");
    show();
    EXPECT_FALSE(isEnabled("export"));
    pressAndChoose("open", path("plan.yaml"));
    EXPECT_EQ(find<QLineEdit>("command").text(), "./bench {arm} 1200 1320");

    runToEnd();
    EXPECT_THAT(labels(), Says("Rejected: w10 "));
    EXPECT_EQ(find<Timeline>("timeline").content().bands.size(), 18);
    const QAbstractItemModelTester tester(find<QTableView>("results").model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(column(ResultColumn::Change), "+10.0%|+2.0%|−20.0%");
    clickHeader(ResultColumn::Change);
    EXPECT_EQ(column(ResultColumn::Ratio), "0.800|1.020|1.100");
    clickHeader(ResultColumn::Change);
    EXPECT_EQ(column(ResultColumn::Verdict), "✘ rejected|✔ accepted|✔ accepted");
    EXPECT_TRUE(column(ResultsModel::notesColumn).startsWith("past the limit"));
    find<QTableView>("results").sortByColumn(ResultsModel::indexOf(ResultColumn::Reference),
                                             Qt::AscendingOrder);
    EXPECT_EQ(column(ResultColumn::Reference), "30.00 ms|900.0 ms|1.200 s");
    clickHeader(ResultColumn::Workload);
    EXPECT_EQ(column(ResultColumn::Workload), "w9|w10|w11");
    type("filter", "rej");
    EXPECT_EQ(column(ResultColumn::Workload), "w10");

    exportAs("json", "exported.json");
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("exported.json")); }));
    EXPECT_EQ(read("exported.json"), pairbench({"show", "latest", "--json"}).out);
}

TEST_F(Window, FillsInLiveStopsAndResumes) {
    writeScript("bench", R"(sleep 0.06; while [ $1 = 2 ] && [ ! -e go ]; do sleep 0.05; done)");
    writePlan("pairs: 4", "{id: w, command: './bench {pair}', role: info}");
    show();
    window->openPath(path("plan.yaml"));
    press("run");
    ASSERT_TRUE(eventually(
        [&] { return column(ResultColumn::Pairs).toInt() > 0 && labels().contains("w, pair 3, baseline"); }));
    EXPECT_EQ(column(ResultColumn::Verdict), "… pending");
    runToEnd("stop");

    EXPECT_EQ(listed("…").at(0)->text(1), "interrupted");
    EXPECT_THAT(labels(), testing::Not(Says("Running")));
    write("go", "");
    runToEnd("resume");
    EXPECT_EQ(column(ResultColumn::Pairs), "4");
    EXPECT_FALSE(isEnabled("resume"));
    EXPECT_GE(find<Timeline>("timeline").content().bands.size(), 9); // with those before the stop
}

TEST_F(Window, ReopensATerminalCampaignAndKeepsUsersTextLiteral) {
    writePlan("pairs: 1\nname: <b>bold</b> %1",
              "{id: w, title: '<i>x</i> & 速度', command: 'true', role: info}");
    runPlan();
    show();
    click(listed("<b>bold</b> %1").at(0)->child(1));
    ASSERT_TRUE(eventually([&] { return page() == "Campaign"; }));
    EXPECT_THAT(find<QTextBrowser>("details").toPlainText(), Says("<i>x</i> & 速度"));
    EXPECT_THAT(find<QTableView>("results").model()->index(0, 0).data(Qt::ToolTipRole).toString(),
                Says("&lt;i&gt;"));
    for (const QLabel* label : window->findChildren<QLabel*>())
        EXPECT_TRUE(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
}

TEST_F(Window, ErrorsAppearBesideTheirField) {
    writePlan("", "{id: w, command: 'true'}");
    show();
    window->openPath(path("plan.yaml"));
    type("limit", "1,05");
    ASSERT_TRUE(eventually([&] { return find<QLabel>("limitError").text().contains("“1,05”"); }));
    type("limit", "1.05");
    ASSERT_TRUE(eventually([&] { return find<QLabel>("limitError").isHidden(); }));

    type("command", "./missing");
    runToEnd();
    EXPECT_TRUE(find<QLabel>("commandError").isVisible());
    EXPECT_THAT(find<QLabel>("commandError").text(), Says("does not exist"));
    EXPECT_FALSE(QFile::exists(path("store")));
}

TEST_F(Window, SavesAGermanCommaAsAPointAndKeepsComments) {
    const QLocale previous;
    QLocale::setDefault(QLocale("de_DE"));
    writePlan("# why\nx-mine: kept", "{id: w, command: 'true', matrix: {n: [1.10]}}");
    show();
    window->openPath(path("plan.yaml"));
    type("limit", "1,05");
    QLocale::setDefault(previous);
    press("save");
    EXPECT_THAT(read("plan.yaml"), Says("# why\nx-mine"));
    EXPECT_THAT(read("plan.yaml"), testing::AllOf(Says("limit: 1.05"), Says("x-mine: kept"), Says("[1.10]")));
    EXPECT_FALSE(window->isWindowModified());
}

TEST_F(Window, RunsWhatAnotherEditorSavedMeanwhile) {
    writePlan("pairs: 1", "{id: old, command: 'true', role: info}");
    show();
    window->openPath(path("plan.yaml"));
    writePlan("pairs: 1", "{id: new, command: 'true', role: info}");
    runToEnd();
    EXPECT_EQ(column(ResultColumn::Workload), "new");
}

TEST_F(GpuWindow, ChartsEachGpuWithGapsAndShowsTheDoctorsFindings) {
    // Loaded ahead by its path, the fake is what this process's dlopen finds by name.
    qputenv("FAKE_NVML", path("gpus").toUtf8());
    ASSERT_TRUE(::dlopen(qPrintable(builtProgram("nvml/libnvidia-ml.so.1", true)), RTLD_NOW));
    addGpus(2);
    setLoad(1, stranger.pid(), 60);
    writeBench(R"(sleep 0.4; echo 37100 > "$gpu/busy"; sleep 0.4; rm "$gpu/busy")", "0.4");
    writeGpuPlan("pairs: 1");
    show();
    window->openPath(path("plan.yaml"));
    runToEnd();
    const TimelineData& shown = find<Timeline>("timeline").content();
    ASSERT_EQ(shown.devices.size(), 3);
    EXPECT_EQ(shown.bands.size(), 2);
    const std::vector<Trace::Bar> bars = shown.devices[0].sensors.at(Sensor::Busy).bars();
    EXPECT_EQ(std::ranges::count_if(std::views::iota(size_t{1}, bars.size()),
                                    [&](size_t at) { return bars[at].from > bars[at - 1].to; }),
              2);

    press("showDevices");
    EXPECT_TRUE(eventually([&] {
        return find<QTextBrowser>("devices").toPlainText().contains("(0000:11:00.0) is in use by sleep");
    }));
    qunsetenv("FAKE_NVML");
}

TEST_F(GpuWindow, AWaitIsShownHoldsTheEstimateAndCanBeProlongedOrSkipped) {
    qputenv("FAKE_NVML", path("gpus").toUtf8());
    ASSERT_TRUE(::dlopen(qPrintable(builtProgram("nvml/libnvidia-ml.so.1", true)), RTLD_NOW));
    addGpus(1);
    writeBench({}, "0.8");
    const int outsider = ::getppid(); // a child of the test would be a child of the window
    writeGpuPlan(
        "pairs: 4\nretries: 0",
        QString(
            R"(prepare: [sh, -c, '[ {pair} = 0 ] || { echo 85 > "$FAKE_NVML/0/clients/%1"; sleep 0.4; }'])")
            .arg(outsider)
            .toUtf8());
    show();
    window->openPath(path("plan.yaml"));
    press("run");
    ASSERT_TRUE(comesToSay(QString("(pid %1) at 85%. It gives up in").arg(outsider)));
    const auto estimate = [&] {
        QTest::qWait(1200);
        return window->currentDocument().findChild<QProgressBar*>()->text();
    };
    EXPECT_THAT(estimate(), testing::AllOf(Says("left"), testing::Eq(estimate())));
    press("prolongWait");
    ASSERT_TRUE(comesToSay("It gives up in 10 min"));
    press("skipWait");
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_EQ(find<Timeline>("timeline").content().devices.at(0).others.highest(), 85);
    for (const std::vector<PastWait>& waits :
         {find<Timeline>("timeline").content().waits, readTimeline(CampaignFolder(path(campaign()))).waits}) {
        ASSERT_FALSE(waits.empty());
        EXPECT_THAT(waits.front().what.english(), Says("at 85%"));
        EXPECT_GT(waits.front().span.seconds(), 2);
    }
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    EXPECT_THAT(labels(), testing::Not(Says("gives up")));
    EXPECT_EQ(journal().size(), 8);
    qunsetenv("FAKE_NVML");
}

TEST_F(GpuWindow, OffersTheExampleAndTheSelftest) {
    show();
    press("example");
    ASSERT_TRUE(eventually([&] { return page() == "Plan"; }));
    press("help");
    EXPECT_THAT(find<QTextBrowser>("manual").toPlainText(), Says("pairbench-gui"));
    press("showDevices");

    ASSERT_TRUE(eventually([&] { return find<QAbstractButton>("selftest").isVisible(); }));
    press("selftest");
    ASSERT_TRUE(comesToSay("Not tried: 6"));
    EXPECT_THAT(column(2, "selftestChecks"), Says("there is no GPU"));
}

TEST(Trace, ALongCampaignStaysSmallAndKeepsItsSpike) {
    Trace trace;
    for (int sample = 0; sample < 432'000; ++sample)
        trace.add(sample / 10.0, sample == 200'001 ? 99 : 5);
    EXPECT_LT(trace.bars(20'000, 20'010).size(), 10);
    EXPECT_LE(trace.bars().size(), 600);
    EXPECT_EQ(std::ranges::max(trace.bars(), {}, &Trace::Bar::high).high, 99);
}

TEST_F(Window, NeverWritesOutAnchorsUnaskedAndSavesAPlanWhoseFileIsGone) {
    writePlan("x-shared: &shared 1", "{id: w, command: 'true'}");
    show();
    window->openPath(path("plan.yaml"));
    const QString original = read("plan.yaml");
    QFile::remove(path("plan.yaml"));
    press("save");
    EXPECT_EQ(read("plan.yaml"), original);

    type("limit", "5%");
    find<QPlainTextEdit>("planText").setPlainText("{workloads: [{id: edited, command: 'true'}]}");
    pressAndAnswer<QMessageBox>("save", [](QMessageBox& box) {
        EXPECT_THAT(box.text(), Says("anchors"));
        box.button(QMessageBox::Cancel)->click();
    });
    EXPECT_EQ(read("plan.yaml"), original);

    bool asked = false;
    QTimer answer;
    QObject::connect(&answer, &QTimer::timeout, [&] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
            asked = true;
            box->button(QMessageBox::Cancel)->click();
        }
    });
    answer.start(10);
    pressAndChoose("saveAs", path("copy.yaml"));
    EXPECT_TRUE(asked);
    EXPECT_FALSE(QFile::exists(path("copy.yaml")));
}

TEST_F(Window, AJsonPlanIsAPlanWhateverItsWorkloadsAreCalled) {
    write("plan.json", R"({"workloads": [{"id": "results", "command": "true"}]})");
    show();
    window->openPath(path("plan.json"));
    EXPECT_EQ(page(), "Plan");
}

TEST_F(Window, AsksForTheDirectionOfAGatedMetric) {
    writePlan("", "{id: w, command: 'true', reader: json, metrics: [{name: tflops}]}");
    show();
    window->openPath(path("plan.yaml"));
    EXPECT_TRUE(eventually([&] { return labels().contains("which way is better"); }));
}

} // namespace
} // namespace pairbench::test
