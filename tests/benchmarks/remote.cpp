// What SSH and Slurm cost, on real servers on this machine. It needs root; see tests/support/servers.sh.

#include "model/session/campaign_session.h"
#include "tests/benchmarks/harness.h"
#include "tests/support/servers.h"
#include "views/desk/document.h"
#include "views/shell/main_window.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

#include <algorithm>
#include <cstdio>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

constexpr double workloadSeconds = 6;

double timeOnCluster(const QTemporaryDir& folder, const char* partition,
                     const QProcessEnvironment& environment) {
    replaceFile(
        folder.filePath("plan.yaml"),
        QByteArray("device: cpu\narms: {baseline: {}, candidate: {}}\npairs: 3\nslurm: {partition: ") +
            partition +
            "}\nworkloads: [{id: nap, role: info, matrix: {n: [1, 2, 3, 4, 5, 6, 7, 8]}, command: sleep 1}]")
        .value();
    return secondsOf([&] {
        printedBy({productPath(), "run", "plan.yaml", "--slurm", "--store", "store"}, folder.path(),
                  environment);
    });
}

// From the moment at which each run starts over there until the Run page names it.
std::vector<double> delaysInWindow(const QTemporaryDir& folder, const QProcessEnvironment& environment) {
    replaceFile(folder.filePath("plan.yaml"),
                "device: cpu\npairs: 12\nworkloads: [{id: nap, command: sleep 1.13}]")
        .value();
    Workbench workbench{Store(folder.filePath("mirror")), productPath() + "-launch", Environment::inherited(),
                        folder.path()};
    workbench.environment.set("PATH", environment.value("PATH"));
    MainWindow window(workbench);
    window.show();
    window.openPath(folder.filePath("plan.yaml"));
    window.findChild<QLineEdit*>("host")->setText("rack");
    window.currentDocument().findChild<QAction*>("run")->trigger();

    const CampaignClock clock;
    std::vector<double> seen;
    for (; !window.desk().queue().isIdle(); QTest::qWait(5)) {
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            if (label->isVisible() && label->text().startsWith(QString("nap, pair %1,").arg(seen.size() + 1)))
                seen.push_back(clock.now());
        }
    }
    const auto subtractStart = [&](const JournalEntry& entry) {
        const auto& record = std::get<RunRecord>(entry);
        seen.at(record.slot.pair) -= record.started;
        return Result<void>();
    };
    readJournal(workbench.store.find("latest").value(), subtractStart).value();
    return seen;
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir folder;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    const QApplication application(argc, argv);
    const test::Servers servers("slurm");
    if (!servers.obstacle.isEmpty()) {
        std::puts(qPrintable(servers.obstacle));
        return 2;
    }
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    servers.addClientsTo(environment);

    const double one = timeOnCluster(folder, "one", environment);
    const auto questions = readFile(servers.path("calls"))->count("squeue");
    const double two = timeOnCluster(folder, "both", environment);
    std::printf(
        "Eight workloads of %.0f s: %.1f s on one node, %.1f s on two: %.2f (target: at most 0.6)%s\n",
        workloadSeconds, one, two, two / one, verdictOn(two / one <= 0.6));
    std::printf("Overhead of a task: %.1f s. Calls of squeue on one node: %lld\n", one / 8 - workloadSeconds,
                questions);
    const double longest = std::ranges::max(delaysInWindow(folder, environment));
    std::printf("A remote run shows in the window after at most %.2f s (target: 1 s)%s\n", longest,
                verdictOn(longest <= 1));
    return missedTargets == 0 ? 0 : 1;
}
