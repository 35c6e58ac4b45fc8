#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDoubleSpinBox>
#include <QPushButton>
#include <QTabWidget>

namespace pairbench::test {
namespace {

TEST_F(Window, ImportsPinsSweepsAndCompares) {
    write("old.txt", "BenchmarkA 1 100 ns/op\nBenchmarkB 1 2000 ns/op\n");
    write("new.txt", "BenchmarkA 1 150 ns/op\nBenchmarkB 1 2200 ns/op\n");
    write("plan.yaml", "device: cpu\nworkloads: [{id: w, command: cat new.txt, reader: go}]");
    show();
    goTo("History");
    pressAndChoose("importFiles", path("old.txt"));
    ASSERT_TRUE(eventually([&] { return column(0) == "imported BenchmarkA time|imported BenchmarkB time"; }));
    goTo("History");
    ASSERT_TRUE(eventually([&] { return find<QPushButton>("pinCampaign").isEnabled(); }));
    press("pinCampaign");
    ASSERT_TRUE(eventually([&] { return column(3, "history") == "imported · pinned"; }));

    window->openPath(path("plan.yaml"));
    runToEnd();
    goTo("Results");
    ASSERT_TRUE(eventually([&] { return labels().contains("Regressions: 2"); }));
    EXPECT_THAT(labels(), Says("unpaired"));
    EXPECT_EQ(column(4, "report0"), "+50.0%|+10.0%");
    find<QTableView>("report0").sortByColumn(3, Qt::DescendingOrder);
    EXPECT_EQ(column(3, "report0"), "2.200 µs|150.0 ns");

    goTo("History");
    ASSERT_TRUE(eventually([&] { return find<QTableView>("history").model()->rowCount() == 2; }));
    find<QTableView>("history").selectAll();
    press("compareCampaigns");
    find<QDoubleSpinBox>("threshold").setValue(20);
    ASSERT_TRUE(eventually([&] { return labels().contains("Regressions: 1 · Unchanged: 1"); }));
    press("copyDiff");
    EXPECT_THAT(QApplication::clipboard()->text(),
                Says("| BenchmarkA | time | 100.0 ns | 150.0 ns | +50.0% |"));
}

} // namespace
} // namespace pairbench::test
