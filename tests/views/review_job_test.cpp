#include "tests/support/window_driver.h"
#include "views/results/pair_chart.h"
#include "views/timeline/timeline.h"
#include "views/widgets/fold.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStandardPaths>
#include <QTabWidget>
#include <QToolTip>

namespace pairbench::test {
namespace {

class Reviewing : public Window {
protected:
    void SetUp() override {
        writeScript(
            "bench",
            R"(printf $1 > "$4/output.txt"; echo "pair $2"; sleep 0.02; [ $1 = baseline ] && set -- 1 2 10; echo "{\"median_ms\": $3}")");
        writePlan("name: first\nrule: median\npairs: 3\ndefaults: {reader: json}",
                  "{id: fine, outputs: [], command: './bench {arm} {pair} 9 {output_dir}'}, {id: slow, "
                  "command: './bench {arm} {pair} 12 {output_dir}'}");
        ASSERT_EQ(runPlan().code, 1);
    }
    void showResults() {
        show();
        window->openPath(path(campaign()));
        ASSERT_TRUE(comesToSay("Rejected: slow"));
    }
    void drop(const QString& name) const {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path(name))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.get(), &enter);
        QApplication::sendEvent(window.get(), &release);
    }
};

TEST_F(Reviewing, TheWorstRowComesFirstAndLeadsToItsEvidence) {
    showResults();
    EXPECT_EQ(column(0), "slow|fine");
    find<QTabWidget>("rowTabs").setCurrentIndex(1);
    auto& chart = *window->findChild<PairChart*>();
    ASSERT_TRUE(eventually([&] { return chart.chart()->plotArea().width() > 100; }));
    const QPoint middle = chart.chart()->plotArea().center().toPoint();
    QHelpEvent hover(QEvent::ToolTip, middle, middle);
    QApplication::sendEvent(chart.viewport(), &hover);
    EXPECT_THAT(QToolTip::text(), Says("Pair 2: +20.0%"));
    for (const char* name : {"chart.png", "chart.svg"})
        EXPECT_TRUE(chart.save(path(name)));
    EXPECT_EQ(QImage(path("chart.png")).size(), chart.viewport()->size() * 2);
    EXPECT_THAT(read("chart.svg"), Says("candidate first"));

    QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, middle);
    ASSERT_TRUE(eventually(
        [&] { return find<QPlainTextEdit>("log").toPlainText().contains("pair 1\n{\"median_ms\": 12}"); }));
    EXPECT_EQ(column(4, "outputs"), "identical|differs|identical|differs|identical|differs");
    EXPECT_THAT(find<QPlainTextEdit>("referenceLog").toPlainText(), Says("pair 1\n{\"median_ms\": 10}"));
    press("showTimeline");
    auto& load = find<Timeline>("timeline");
    ASSERT_TRUE(eventually([&] { return load.content().bands.size() == 12; }));
    EXPECT_EQ(load.content().looks.at("slow").back().verdict, Verdict::Rejected);
    const auto* axis = qobject_cast<QValueAxis*>(load.chart()->axes(Qt::Horizontal).front());
    const double whole = axis->max();
    load.findChild<QAction*>("zoomIn")->trigger();
    EXPECT_NEAR(axis->max() - axis->min(), whole / 2, 1e-9);

    find<QTableView>("results").selectAll();
    find<QTableView>("results").findChild<QAction*>("copyMarkdown")->trigger();
    EXPECT_THAT(QApplication::clipboard()->text(), Says("| 10.00 ms | 9.000 ms | 0.900 |"));
    find<QTableView>("results").findChild<QAction*>("copyText")->trigger();
    EXPECT_THAT(QApplication::clipboard()->text(), Says("\n✔ accepted\tfine\t"));
}

TEST_F(Reviewing, CampaignsAreAnnotatedFoundRunAgainAndTrashed) {
    showResults();
    const QString first = campaign();
    runToEnd("runAgain");
    EXPECT_NE(campaign(), first);
    click(listed("✘", 2).at(1));
    ASSERT_TRUE(eventually([&] { return window->currentDocument().key() == path(first); }));
    press("annotate");
    type("note", "on a warm day");
    QTest::keyClick(&find<QLineEdit>("note"), Qt::Key_Return);
    type("search", "warm");
    listed("✘", 1);
    EXPECT_THAT(pairbench({"export", first, "--format=md"}).out, Says("Note: on a warm day"));
    EXPECT_EQ(pairbench({"verify", first}).code, 0);
    type("search", "warm accepted");
    listed("✘", 0);
    pressAndAnswer<QMessageBox>("deleteCampaign",
                                [](QMessageBox& box) { box.button(QMessageBox::Yes)->click(); });
    ASSERT_TRUE(eventually([&] { return !QFile::exists(path(first)) || QApplication::activeModalWidget(); }));
    // A file system may have no trash; the campaign must then stay.
    const QString trashed = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                            "/Trash/files/" + first.section('/', -1);
    EXPECT_NE(QFile::exists(trashed + "/runs.jsonl"), QFile::exists(path(first)));
}

TEST_F(Reviewing, RunAgainAsksWhenThePlanHasChangedAndOneWorkloadRunsAlone) {
    showResults();
    runToEnd("runOnly");
    EXPECT_EQ(column(0), "slow");
    write("plan.yaml", read("plan.yaml").toUtf8() + "\n# edited\n");
    pressAndAnswer<QMessageBox>("runAgain", [](QMessageBox& box) { box.button(QMessageBox::Open)->click(); });
    EXPECT_EQ(page(), "Plan");
    EXPECT_TRUE(isIdle());
}

TEST_F(Reviewing, CountsFilterFamiliesFoldAndAMatrixIsAHeatMap) {
    writeScript("suite", R"(for n in 1 2 3 4 5; do
        [ $1 = candidate ] && slow=$((100 + $2 * 10)) fast=80.0$3 || slow=100 fast=100.00
        echo "BenchmarkAttention<half>/$n 1 $slow.00$3 ns/op"; echo "BenchmarkSoftmax/$n 1 ${fast}1 ns/op"; echo "BenchmarkCopy/$n 1 100.000 ns/op"
    done)");
    writePlan("pairs: 9", "{id: w, reader: go, command: './suite {arm} {size} {pair} {type}', matrix: {size: "
                          "[1, 3], type: [a, b]}}");
    runPlan();
    show();
    window->openPath(path(campaign()));
    ASSERT_TRUE(comesToSay("Rejected"));
    EXPECT_EQ(find<QAbstractButton>("count1").text(), "20 slower");
    EXPECT_EQ(find<QAbstractButton>("count3").text(), "20 faster");
    EXPECT_TRUE(column(0).endsWith("|▸ w-* BenchmarkSoftmax/* (20 cases)|▸ 20 with no change shown"))
        << column(0).toStdString();
    press("count3");
    EXPECT_EQ(column(0).count("Softmax"), 20);
    press("count3");
    type("filter", "half attention w-3-a");
    EXPECT_EQ(column(0).count("Attention"), 5);
    find<QTabWidget>("resultTabs").setCurrentIndex(1);
    EXPECT_EQ(column(1, "heatMap"), "✘ 10% slower|✘ 30% slower");
}

TEST_F(Reviewing, EveryFormatIsExportedAsTheTerminalDoesAndABundleOpensByDropping) {
    showResults();
    for (const QString format : {"csv", "md", "html", "junit", "bundle"}) {
        exportAs(format, "out." + format);
        ASSERT_TRUE(eventually([&] { return QFile::exists(path("out." + format)); }));
        if (format != "bundle")
            EXPECT_EQ(read("out." + format), pairbench({"export", "latest", "--format", format}).out);
    }
    press("copyReport");
    EXPECT_TRUE(eventually([&] { return QApplication::clipboard()->text() == read("out.md"); }));

    QDir(path("store")).removeRecursively();
    press("new");
    drop("out.bundle");
    ASSERT_TRUE(eventually([&] { return page() == "Campaign"; }));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    write("go.txt", "BenchmarkA 1 5 ns/op\n");
    drop("go.txt");
    EXPECT_TRUE(comesToSay("BenchmarkA time gave 5.000 ns"));
    drop("plan.yaml");
    EXPECT_TRUE(eventually([&] { return page() == "Plan"; }));
}

TEST_F(Reviewing, TabReachesEveryButtonAndFieldOfEveryDocumentAndComesRound) {
    showResults();
    window->activateWindow();
    ASSERT_TRUE(QTest::qWaitForWindowActive(window->window()));
    for (const QString& shown : {path("plan.yaml"), QString("trends:"), QString(), path(campaign())}) {
        SCOPED_TRACE(shown.toStdString());
        window->openPath(shown);
        QTest::qWait(300);
        for (Fold* fold : window->currentDocument().findChildren<Fold*>())
            fold->setOpen(true);
        QTest::qWait(100);
        QWidget* start = window->findChild<QLineEdit*>("search");
        start->setFocus();
        QSet<const QWidget*> reached;
        std::string way;
        do {
            const QWidget* before = QApplication::focusWidget();
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
            if (const QWidget* now = QApplication::focusWidget();
                now->parentWidget() == before->parentWidget() && now != start)
                EXPECT_TRUE(now->geometry().bottom() > before->y() || now->x() > before->x())
                    << "backwards:" << way;
            way += ' ' + QApplication::focusWidget()->objectName().toStdString() + ':' +
                   QApplication::focusWidget()->metaObject()->className();
            ASSERT_FALSE(reached.contains(QApplication::focusWidget())) << "trapped:" << way;
            reached << QApplication::focusWidget();
        } while (QApplication::focusWidget() != start);
        for (const QWidget* widget : window->currentDocument().findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
                (widget->inherits("QPushButton") || widget->inherits("QLineEdit") ||
                 widget->inherits("QCheckBox") || widget->inherits("QTableView")))
                EXPECT_TRUE(reached.contains(widget))
                    << widget->metaObject()->className() << widget->objectName().toStdString()
                    << widget->accessibleName().toStdString();
        }
    }
}

TEST_F(Reviewing, TheWindowFitsASmallScreenNamesItsControlsAndRemembersItsLayout) {
    showResults();
    for (const QString& shown : {path("plan.yaml"), QString("trends:"), QString(), path(campaign())}) {
        window->openPath(shown);
        QTest::qWait(300);
        EXPECT_LE(window->minimumSizeHint().width(), 900) << shown.toStdString();
        EXPECT_LE(window->minimumSizeHint().height(), 600) << shown.toStdString();
    }
    for (const QWidget* widget : window->findChildren<QWidget*>()) {
        const bool needsName = widget->inherits("QLineEdit") || widget->inherits("QComboBox") ||
                               widget->inherits("QAbstractSpinBox") || widget->inherits("QPlainTextEdit") ||
                               widget->inherits("QTextEdit") || widget->inherits("QTableView") ||
                               widget->inherits("QListWidget") || widget->inherits("QChartView");
        const bool isPartOfAnother =
            widget->parent()->inherits("QAbstractSpinBox") || widget->parent()->inherits("QComboBox");
        if (needsName && !isPartOfAnother)
            EXPECT_FALSE(widget->accessibleName().isEmpty())
                << widget->metaObject()->className() << widget->objectName().toStdString();
    }
    window->resize(790, 700);
    const int moved = find<QTableView>("results").horizontalHeader()->logicalIndex(8);
    const QSize size = window->size();
    find<QTableView>("results").horizontalHeader()->moveSection(8, 1);
    press("colors-dark");
    window->close();
    QApplication::setPalette(QPalette(Qt::white));
    showResults();
    EXPECT_EQ(window->size().height(), size.height());
    EXPECT_EQ(find<QTableView>("results").horizontalHeader()->logicalIndex(1), moved);
    EXPECT_LT(QApplication::palette().base().color().lightness(), 128);
    press("colors-desktop");
    EXPECT_GT(QApplication::palette().base().color().lightness(), 128);
}

} // namespace
} // namespace pairbench::test
