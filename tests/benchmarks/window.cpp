// The window's speed: its start, a sidebar of 10,000 campaigns, a table of 100,000 rows, and the chart of a
// 12-hour campaign. It runs offscreen unless QT_QPA_PLATFORM says otherwise. Exits with 1 when a target is
// missed.

#include "tests/benchmarks/harness.h"
#include "views/documents/campaign/results_pane.h"
#include "views/library/library.h"
#include "views/results/results_table.h"
#include "views/shell/main_window.h"
#include "views/timeline/timeline.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QTreeWidget>

#include <cstdio>
#include <ctime>
#include <random>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

void report(const char* what, double value, const char* unit, double target) {
    std::printf("| %s | %.1f %s | under %g %s%s |\n", what, value, unit, target, unit,
                verdictOn(value < target));
}

/// The longest time for which the event loop did not turn.
class StallWatch {
public:
    StallWatch() {
        QObject::connect(&m_timer, &QTimer::timeout, [this] {
            longestMs = std::max(longestMs, std::exchange(m_since, {}).seconds() * 1000);
        });
        m_timer.start(2);
    }
    double longestMs = 0;

private:
    QTimer m_timer;
    Stopwatch m_since;
};

void spin(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

// In a process of its own, so that loading the libraries counts.
void measureStart() {
    std::vector<double> times;
    for (int trial = 0; trial < 5; ++trial) {
        QProcess child;
        const Stopwatch clock;
        child.start(QCoreApplication::applicationFilePath(), {"--start"});
        child.waitForReadyRead();
        times.push_back(clock.seconds() * 1000);
        child.waitForFinished();
    }
    std::ranges::sort(times);
    report("From the start of the process to the first drawing", times[2], "ms", 500);
}

void measureSidebar(const Store& store) {
    printedBy({productPath(), "compare", "true", "/bin/true", "--pairs", "3", "--store", store.root()});
    fillWithCopies(store, store.find("latest").value(), 10'000);
    MainWindow window(Workbench{store});
    window.show();
    spin(100);
    const StallWatch watch;
    while (window.findChild<QTreeWidget*>("library")->topLevelItemCount() < 2)
        spin(20);
    for (const char* text : {"t", "true", "nothing", ""}) {
        window.findChild<Library*>()->findChild<QLineEdit*>()->setText(text);
        spin(50);
    }
    report("The longest stall while 10,000 campaigns are indexed, listed and searched", watch.longestMs, "ms",
           100);
}

Summary largeSummary() {
    Summary summary{.campaign = "1", .arms = {Arm::Baseline, Arm::Candidate}};
    std::mt19937 random(1);
    std::lognormal_distribution noise(0.0, 0.05);
    for (int number = 0; number < 1000; ++number) {
        WorkloadResult workload{.id = "gemm-" + QString::number(number),
                                .arms = summary.arms,
                                .reference = Arm::Baseline,
                                .pairs = 5,
                                .stopReason = StopReason::Decided,
                                .verdict = Verdict::Accepted};
        for (int index = 0; index < 100; ++index) {
            MetricResult& metric = workload.metrics.emplace_back(
                MetricKey{"BM_Copy/" + QString::number(random() % 100'000), "time"}, "us");
            const double ratio = noise(random);
            metric.median[Arm::Baseline] = 100 * noise(random);
            metric.median[Arm::Candidate] = *metric.median[Arm::Baseline] * ratio;
            metric.verdict = ratio > 1.03 ? Verdict::Rejected : Verdict::Accepted;
            metric.contrasts.push_back({.arms = {Arm::Baseline, Arm::Candidate},
                                        .costRatio = ratio,
                                        .interval = Interval{ratio * 0.99, ratio * 1.01},
                                        .verdict = metric.verdict});
        }
        summary.workloads.push_back(std::make_shared<const WorkloadResult>(std::move(workload)));
    }
    return summary;
}

void measureTable() {
    const Summary summary = largeSummary();
    ResultsPane page;
    page.resize(1160, 640);
    page.show();
    spin(100);
    auto& table = *page.findChild<ResultsTable*>();
    StallWatch watch;
    page.showSummary(summary, {});
    while (table.model()->rowCount() == 0)
        spin(20);
    spin(100);
    report("The longest stall while 100,000 rows open", watch.longestMs, "ms", 100);

    const auto timed = [&](const std::function<void()>& act) {
        return 1000 * secondsOf([&] {
                   act();
                   page.repaint();
               });
    };
    // Both happen on the GUI thread, so the limit on stalls binds them.
    double sorting = 0;
    for (int column = 0; column <= ResultsModel::notesColumn; ++column)
        sorting = std::max(sorting, timed([&] { table.sortByColumn(column, Qt::DescendingOrder); }));
    report("Sorting them, by the slowest column", sorting, "ms", 100);
    table.sortByColumn(ResultsModel::indexOf(ResultColumn::Reference), Qt::AscendingOrder);
    double filtering = 0;
    for (const char* text : {"g", "gemm-1", "rejected", ""})
        filtering = std::max(filtering, timed([&] { page.findChild<QLineEdit*>("filter")->setText(text); }));
    report("Filtering them while sorted, at worst", filtering, "ms", 100);
}

void measureChart(int minutes) {
    Timeline panel;
    CampaignEvents events;
    panel.watch(events);
    panel.resize(1160, 330);
    panel.findChild<QAction*>("zoomReset")->trigger(); // the whole span is the costly one
    emit events.started({{}, {Arm::Baseline, Arm::Candidate}, {{"gpu", Vendor::Amd, "GPU"}}, {"gpu"}});
    std::mt19937 random(1);
    int tick = 0;
    const auto advance = [&] {
        DeviceSample sample;
        sample.device = "gpu";
        sample.time = tick / 10.0;
        const bool busy = tick % 50 < 45;
        sample[Sensor::Busy] = static_cast<double>((busy ? 90 : 0) + random() % 10);
        sample[Sensor::Power] = busy ? 300.0 : 40.0;
        sample[Sensor::Clock] = 2000.0;
        sample[Sensor::Memory] = 1e9;
        emit events.sampled(sample);
        if (tick % 50 == 0) {
            const RunSpan run{"w", {tick / 100, pairedArms[tick / 50 % 2]}, "gpu", {}, sample.time, 4.5};
            emit events.runStarted(run);
            emit events.runEnded(run);
        }
        ++tick;
    };
    while (tick < minutes * 600)
        advance();
    panel.show();
    spin(500);
    QTimer sampling;
    QObject::connect(&sampling, &QTimer::timeout, advance);
    sampling.start(100);
    const std::clock_t before = std::clock();
    spin(10'000);
    report(qPrintable(QString("The live chart after %1 minutes, of one core").arg(minutes)),
           static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC * 10, "%", 5);
    const StallWatch watch;
    spin(3000);
    report("Its longest stall", watch.longestMs, "ms", 100);
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    if (argc > 1) {
        MainWindow window(Workbench{Store(home.path())});
        window.show();
        const bool isUp = QTest::qWaitForWindowExposed(&window);
        window.repaint();
        std::puts("up");
        std::fflush(stdout);
        return isUp ? 0 : 1;
    }
    std::puts("| What | Measured | Target |\n|---|---|---|");
    measureStart();
    measureSidebar(Store(home.filePath("store")));
    measureTable();
    measureChart(3); // it is drawn less often as its span grows
    measureChart(12 * 60);
    return missedTargets == 0 ? 0 : 1;
}
