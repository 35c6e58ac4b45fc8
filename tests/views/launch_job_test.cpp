#include "tests/support/window_driver.h"
#include "views/documents/plan/workloads_editor.h"

#include <QComboBox>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTabWidget>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Launching : public Window {
protected:
    void openPlan(const QByteArray& keys, const QByteArray& workloads) {
        writePlan(keys, workloads);
        show();
        window->openPath(path("plan.yaml"));
    }
    void choose(const QString& box, const QString& text) const {
        find<QComboBox>(box).setCurrentText(text);
        emit find<QComboBox>(box).textActivated(text);
    }
    QString planText() const {
        press("showText");
        const QString text = find<QPlainTextEdit>("planText").toPlainText();
        press("showText");
        return text.simplified();
    }
    QString workloads() const {
        QStringList ids;
        for (const QListWidgetItem* item : find<QListWidget>("workloads").findItems("", Qt::MatchContains))
            ids << item->text();
        return ids.first(ids.size() - 1).join(' ');
    }
};

TEST_F(Launching, AFirstComparisonTakesTwoCommandsAndAClick) {
    show();
    const QSignalSpy ended(&window->desk(), &Desk::answered);
    type("baselineCommand", "sleep 0.01");
    type("candidateCommand", "no-such-program");
    runToEnd("compare");
    EXPECT_THAT(labels(), Says("“no-such-program” is not on PATH"));
    type("candidateCommand", "sleep 0.02");
    runToEnd("run");
    ASSERT_EQ(ended.size(), 1);
    EXPECT_THAT(ended[0][1].toString(), Says("Measured: “sleep 0.01”"));
    EXPECT_THAT(listed("• ").at(0)->text(0), Says("sleep 0.01 → sleep 0.02"));
}

TEST_F(Launching, APlanIsWrittenTriedAndRunInTheFormsAlone) {
    writeScript("old/bench", R"(echo "BenchmarkA 1 100 ns/op"; echo "BenchmarkB 1 $1 ns/op")");
    writeScript("new/bench", R"(echo "BenchmarkA 1 50 ns/op"; echo "BenchmarkB 1 $1 ns/op")");
    show();
    press("newBuilds");
    pressAndChoose("saveAs", path("made.yaml"));
    type("command", "{bin}/bench {size}");
    ASSERT_TRUE(eventually(
        [&] { return find<QLabel>("commandError").text().contains("unknown placeholder {size}"); }));
    press("placeholderInMatrix");
    for (const auto& [field, text] : {std::pair{"baseline.variable.bin", "old"},
                                      {"candidate.variable.bin", "new"},
                                      {"matrix.0.1", "10, 20"},
                                      {"env.0.0", "A"},
                                      {"env.0.1", "b c"},
                                      {"device", "cpu"},
                                      {"pairs", "3"}})
        type(field, text);

    choose("rule", "median");
    ASSERT_TRUE(eventually([&] {
        return find<QPlainTextEdit>("preview").toPlainText().contains(
            "benchmark-20, candidate:  env 'A=b c' new/bench 20");
    }));
    press("preflight");
    ASSERT_TRUE(comesToSay("time is unknown"));

    press("tryOnce");
    ASSERT_TRUE(comesToSay("It works"));
    runToEnd("useReader");
    EXPECT_THAT(find<QPlainTextEdit>("trialLog").toPlainText(), Says("BenchmarkA 1 50 ns/op"));
    EXPECT_EQ(column(4, "trialCases"), "50.00 ns|10.00 ns");
    auto& cases = find<QTableView>("trialCases");
    for (const int row : {1, 0})
        QTest::mouseClick(cases.viewport(), Qt::LeftButton, {},
                          cases.visualRect(cases.model()->index(row, 0)).center());

    EXPECT_FALSE(QFile::exists(path("store/measurements")));
    EXPECT_THAT(planText(),
                AllOf(Says("metrics: - case: BenchmarkA role: primary"), Not(Says("BenchmarkB"))));
    press("preflight");
    ASSERT_TRUE(comesToSay("It will take about"));

    press("save");
    runToEnd();
    EXPECT_THAT(labels(), Says("Accepted: benchmark-10 BenchmarkA"));
    EXPECT_EQ(pairbench({"run", "made.yaml"}).code, 0);
    click(listed("Plan").at(0));
    EXPECT_EQ(window->currentDocument().title(), "made.yaml");
}

TEST_F(Launching, TwoBuildsReachAVerdictOnAJsonMetricFromOnePage) {
    writeScript("old/bench", R"(echo '{"kernel_ms": 0.412, "tflops": 5.21'$1', "score": 3}')");
    writeScript("new/bench", R"(echo '{"kernel_ms": 0.348, "tflops": 6.16'$(($1 * 7))', "score": 3}')");
    show();
    press("newBuilds");
    find<QLineEdit>("baseline.variable.bin").insert(path("old"));
    find<QLineEdit>("candidate.variable.bin").insert(path("new"));
    type("command", "{bin}/bench {pair}");
    type("device", "cpu");
    runToEnd("tryOnce");
    EXPECT_EQ(find<QComboBox>("better.kernel_ms").currentText(), "lower is better");
    EXPECT_EQ(find<QComboBox>("better.score").currentIndex(), -1);
    press("metric.tflops");
    runToEnd();
    EXPECT_THAT(labels(), AllOf(Says("Accepted"), Says("18% faster")));
}

TEST_F(Launching, ASecondCampaignQueuesAndCanBeCancelled) {
    writeScript("bench", "while [ ! -e go ]; do sleep 0.02; done");
    openPlan("pairs: 1", "{id: w, command: ./bench, role: info}");
    press("run");
    ASSERT_TRUE(comesToSay("Running: plan"));
    window->openPath(path("plan.yaml"));
    press("run");
    press("run");
    EXPECT_EQ(find<QAbstractButton>("queue").text(), "2 queued");
    find<QAbstractButton>("queue").findChild<QMenu*>()->actions().last()->trigger();
    write("go", "");
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 2);
    EXPECT_EQ(page(), "Plan");
}

TEST_F(Launching, ADraftOutlivesAWindowThatEndsWithoutAsking) {
    openPlan("# why", "{id: w, command: 'true'}");
    type("command", "echo unsaved");
    window.reset();
    show();
    press("recoverDraft");
    EXPECT_EQ(find<QLineEdit>("command").text(), "echo unsaved");
    press("save");
    EXPECT_THAT(read("plan.yaml"), AllOf(Says("# why"), Says("echo unsaved")));
    window.reset();
    show();
    EXPECT_FALSE(lookFor<QAbstractButton>("recoverDraft"));
}

TEST_F(Launching, WorkloadsAreRearrangedAndEveryStepCanBeUndone) {
    openPlan("pairs: 1", "{id: a, x-mine: 1, command: 'true', role: info, metrics: [{optional: true, name: "
                         "n}]}, {id: b, command: 'false'}");
    const QString original = planText();
    press("duplicateWorkload");
    press("moveDown");
    EXPECT_EQ(workloads(), "a b a-2");
    window->currentDocument().findChild<WorkloadsEditor*>()->findChild<QLineEdit*>("title")->insert("typed");
    type("metrics.0.3", "1.5");
    EXPECT_THAT(planText(), Says("id: a-2 x-mine: 1 command: \"true\" role: info metrics: - optional: true "
                                 "name: n limit: 1.5 title: typed"));
    find<QListWidget>("workloads").item(1)->setCheckState(Qt::Unchecked);
    find<QListWidget>("workloads").setCurrentRow(0);
    press("removeWorkload");
    runToEnd();
    EXPECT_EQ(column(0), "a-2");

    window->openPath(path("plan.yaml"));
    int steps = 0;
    for (; isEnabled("undo"); ++steps)
        press("undo");
    EXPECT_EQ(steps, 6);
    EXPECT_EQ(planText(), original);
    EXPECT_FALSE(window->isWindowModified());
    press("redo");
    EXPECT_EQ(workloads(), "a a-2 b");
}

TEST_F(Launching, TheTextViewKeepsCommentsAndBlocksWhatItCannotRead) {
    openPlan("# why", "{id: w, command: 'true'}");
    press("showText");
    auto& text = find<QPlainTextEdit>("planText");
    text.moveCursor(QTextCursor::End);
    QTest::keyClicks(&text, "name: [mine");
    ASSERT_TRUE(comesToSay("not valid YAML"));
    runToEnd();
    EXPECT_FALSE(QFile::exists(path("store")));
    text.setPlainText(text.toPlainText().remove("[mine") + "mine");
    EXPECT_EQ(find<QLineEdit>("name").text(), "mine");
    press("save");
    EXPECT_THAT(read("plan.yaml"), AllOf(Says("# why"), Says("name: mine")));
}

TEST_F(Launching, AChangeOnDiskIsLoadedUnlessThatWouldLoseAnEdit) {
    openPlan("", "{id: one, command: 'true'}");
    writePlan("", "{id: two, command: 'true'}");
    ASSERT_TRUE(eventually([&] { return workloads() == "two"; }));
    type("id", "mine");
    writePlan("", "{id: three, command: 'true'}");
    ASSERT_TRUE(comesToSay("Loading it drops your changes"));
    EXPECT_EQ(workloads(), "mine");
    press("reloadPlan");
    EXPECT_EQ(workloads(), "three");
}

TEST_F(Launching, PausesBetweenPairsAndShowsTheLiveLog) {
    writeScript("bench", R"(echo "at $1 $2"; while [ ! -e go ]; do sleep 0.02; done)");
    openPlan("pairs: 3", "{id: w, command: './bench {pair} {arm}', role: info}");
    press("run");
    ASSERT_TRUE(comesToSay("Running: plan"));
    find<QTabWidget>("resultTabs").setCurrentWidget(&find<QPlainTextEdit>("liveLog"));
    ASSERT_TRUE(
        eventually([&] { return find<QPlainTextEdit>("liveLog").toPlainText().contains("at 0 baseline"); }));
    EXPECT_THAT(pairbench({"list"}).out, Says("running"));
    pressAndAnswer<QMessageBox>("quit", [](QMessageBox& box) { box.button(QMessageBox::Cancel)->click(); });
    press("pause");
    write("go", "");
    ASSERT_TRUE(comesToSay("Paused: plan"));
    EXPECT_EQ(journal().size(), 2);
    EXPECT_THAT(pairbench({"list"}).out, Says("paused"));
    runToEnd("pause");
    EXPECT_EQ(journal().size(), 6);
}

TEST_F(Launching, QuietModeDrawsNothingWhileItRuns) {
    struct PaintCounter : QObject {
        int paints = 0;
        bool eventFilter(QObject*, QEvent* event) override {
            paints += event->type() == QEvent::Paint ? 1 : 0;
            return false;
        }
    };
    writeScript("bench", R"(sleep 0.2; while [ ! -e go-$1 ]; do sleep 0.02; done)");
    openPlan("pairs: 3", "{id: w, command: './bench {pair}', role: info}");
    press("quiet");
    press("run");
    ASSERT_TRUE(comesToSay("Running quietly"));
    write("go-0", "");
    ASSERT_TRUE(eventually([&] { return read(campaign() + "/runs.jsonl").count('\n') == 2; }));
    QTest::qWait(300);
    PaintCounter counter;
    qApp->installEventFilter(&counter);
    write("go-1", "");
    ASSERT_TRUE(eventually([&] { return read(campaign() + "/runs.jsonl").count('\n') == 4; }));
    EXPECT_EQ(counter.paints, 0);
    write("go-2", "");
    ASSERT_TRUE(comesToSay("Measured: w"));
    EXPECT_EQ(column(ResultColumn::Pairs), "3");
}

TEST_F(Launching, FollowsACampaignThatTheTerminalRuns) {
    writeScript("bench", R"(while [ $1 = 1 ] && [ ! -e go ]; do sleep 0.02; done)");
    writePlan("pairs: 3", "{id: w, command: './bench {pair}', role: info}");
    const auto terminal = start({"run", "plan.yaml"});
    show();
    ASSERT_TRUE(eventually([&] { return find<QAbstractButton>("showRunning").isVisible(); }));
    QTest::qWait(300); // until it knows the folder
    press("showRunning");
    ASSERT_TRUE(comesToSay("Running in another process: plan"));
    ASSERT_TRUE(eventually([&] { return column(ResultColumn::Pairs) == "1"; }));
    EXPECT_FALSE(isEnabled("resume"));
    write("go", "");
    EXPECT_TRUE(comesToSay("Measured: w"));
    EXPECT_EQ(finish(*terminal).code, 0);
    EXPECT_EQ(column(ResultColumn::Pairs), "3");
}

} // namespace
} // namespace pairbench::test
