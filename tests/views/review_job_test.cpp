#include "tests/support/window_driver.h"
#include "views/results/pair_chart.h"
#include "views/telemetry/device_chart.h"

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
    bool historyComesTo(const QString& names) const {
        return eventually([&] { return column(2, "history") == names; });
    }
};

TEST_F(Reviewing, TheWorstRowComesFirstAndLeadsToItsEvidence) {
    showResults();
    EXPECT_EQ(column(0), "slow|fine");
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
    find<QTabWidget>("rowTabs").setCurrentIndex(1);
    ASSERT_TRUE(eventually([&] { return find<QTabWidget>("rowTabs").findChild<DeviceChart*>(); }));
    auto& load = *find<QTabWidget>("rowTabs").findChild<DeviceChart*>();
    ASSERT_TRUE(eventually([&] { return load.isVisible(); }));
    EXPECT_EQ(load.bandCount(), 6);
    const auto* axis = qobject_cast<QValueAxis*>(load.chart()->axes(Qt::Horizontal).front());
    const double whole = axis->max();
    load.findChild<QAction*>("zoomIn")->trigger();
    EXPECT_NEAR(axis->max() - axis->min(), whole / 2, 1e-9);

    find<QTableView>("results").selectAll();
    find<QTableView>("results").findChild<QAction*>("copyMarkdown")->trigger();
    EXPECT_THAT(QApplication::clipboard()->text(), Says("| fine | 10.00 ms | 9.000 ms | 0.900 |"));
    find<QTableView>("results").findChild<QAction*>("copyText")->trigger();
    EXPECT_THAT(QApplication::clipboard()->text(), Says("\nfine\t10.00 ms\t"));
}

TEST_F(Reviewing, CampaignsAreAnnotatedFoundRunAgainAndTrashed) {
    showResults();
    const QString first = campaign();
    runToEnd("runAgain");
    EXPECT_NE(campaign(), first);
    goTo("History");
    ASSERT_TRUE(historyComesTo("first|first"));
    find<QTableView>("history").selectRow(1);
    type("note", "on a warm day");
    QTest::keyClick(&find<QLineEdit>("note"), Qt::Key_Return);
    type("search", "warm");
    ASSERT_TRUE(historyComesTo("first"));
    EXPECT_THAT(pairbench({"export", first, "--format=md"}).out, Says("Note: on a warm day"));
    EXPECT_EQ(pairbench({"verify", first}).code, 0);
    find<QComboBox>("verdictFilter").setCurrentText("accepted");
    EXPECT_EQ(column(2, "history"), "");
    find<QComboBox>("verdictFilter").setCurrentText("rejected");

    pressAndAnswer<QMessageBox>("deleteCampaigns",
                                [](QMessageBox& box) { box.button(QMessageBox::Yes)->click(); });
    ASSERT_TRUE(eventually([&] { return !QFile::exists(path(first)) || QApplication::activeModalWidget(); }));
    // A file system may have no trash; the campaign must then stay.
    const QString trashed = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                            "/Trash/files/" + first.section('/', -1);
    EXPECT_NE(QFile::exists(trashed + "/runs.jsonl"), QFile::exists(path(first)));
}

TEST_F(Reviewing, EveryFormatIsExportedAsTheTerminalDoesAndABundleOpensByDropping) {
    showResults();
    for (const QString format : {"csv", "md", "html", "junit", "bundle"}) {
        pressAndChoose("export-" + format, path("out." + format));
        ASSERT_TRUE(eventually([&] { return QFile::exists(path("out." + format)); }));
        if (format != "bundle")
            EXPECT_EQ(read("out." + format), pairbench({"export", "latest", "--format", format}).out);
    }
    press("copyReport");
    EXPECT_TRUE(eventually([&] { return QApplication::clipboard()->text() == read("out.md"); }));

    QDir(path("store")).removeRecursively();
    goTo("Start");
    drop("out.bundle");
    ASSERT_TRUE(eventually([&] { return page() == "Results"; }));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    write("go.txt", "BenchmarkA 1 5 ns/op\n");
    drop("go.txt");
    EXPECT_TRUE(comesToSay("BenchmarkA time gave 5.000 ns"));
    drop("plan.yaml");
    EXPECT_TRUE(eventually([&] { return page() == "Plan"; }));
}

TEST_F(Reviewing, TheWindowFitsASmallScreenNamesItsControlsAndRemembersItsLayout) {
    showResults();
    EXPECT_LE(window->minimumSizeHint().width(), 1280);
    EXPECT_LE(window->minimumSizeHint().height(), 640);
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
    const QSize size = window->size();
    find<QTableView>("results").horizontalHeader()->moveSection(8, 1);
    press("colors-dark");
    window->close();
    QApplication::setPalette(QPalette(Qt::white));
    show();
    EXPECT_EQ(window->size().height(), size.height());
    EXPECT_EQ(find<QTableView>("results").horizontalHeader()->logicalIndex(1), 8);
    EXPECT_LT(QApplication::palette().base().color().lightness(), 128);
    press("colors-desktop");
    EXPECT_GT(QApplication::palette().base().color().lightness(), 128);
}

} // namespace
} // namespace pairbench::test
