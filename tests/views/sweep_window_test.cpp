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
    pressAndChoose("importFiles", path("old.txt"));
    ASSERT_TRUE(eventually([&] { return column(0) == "BenchmarkA|BenchmarkB"; }));
    press("pinCampaign");
    ASSERT_TRUE(eventually([&] { return listed("• ").at(0)->text(1) == "pinned"; }));

    window->openPath(path("plan.yaml"));
    runToEnd();

    ASSERT_TRUE(eventually([&] { return labels().contains("Regressions: 2"); }));
    EXPECT_THAT(labels(), Says("unpaired"));
    EXPECT_EQ(column(4, "report0"), "+50.0%|+10.0%");
    find<QTableView>("report0").sortByColumn(3, Qt::DescendingOrder);
    EXPECT_EQ(column(3, "report0"), "2.200 µs|150.0 ns");

    for (const QTreeWidgetItem* item : listed("• ", 2)) {
        if (!item->isSelected())
            click(item, Qt::ControlModifier);
    }
    press("compareCampaigns");
    find<QDoubleSpinBox>("threshold").setValue(20);
    ASSERT_TRUE(eventually([&] { return labels().contains("Regressions: 1 · Unchanged: 1"); }));
    press("copyDiff");
    EXPECT_THAT(QApplication::clipboard()->text(),
                Says("| BenchmarkA | time | 100.0 ns | 150.0 ns | +50.0% |"));
}

} // namespace
} // namespace pairbench::test
