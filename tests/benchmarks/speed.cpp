// Pairbench's own cost, each figure beside a yardstick from the same run. It needs hyperfine, openssl, 3 GB
// of disk and a quiet machine. Usage: pairbench-bench-speed [ROW...], counted from 1. Exits with 1 when a
// target is missed.

#include "model/plan/shell_words.h"
#include "model/statistics/descriptive.h"
#include "tests/benchmarks/harness.h"
#include "views/desk/document.h"
#include "views/shell/main_window.h"

#include <QAction>
#include <QApplication>
#include <QEventLoop>
#include <QFile>
#include <QTemporaryDir>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

using Times = std::vector<double>;

void printRow(const char* what, const char* unit, double ours, double theirs, double most,
              bool alsoMet = true) {
    std::printf("| %s | %.4g %s | %.4g %s | %.3f | %g%s |\n", what, ours, unit, theirs, unit, ours / theirs,
                most, verdictOn(ours / theirs <= most && alsoMet));
    std::fflush(stdout);
}

double spreadOf(Times times) {
    std::ranges::sort(times);
    return times[times.size() * 3 / 4] - times[times.size() / 4];
}

class Bench {
public:
    void precision() {
        Times ourMedians, ourSpreads, theirMedians, theirSpreads;
        for (int round = 0; round < 15; ++round) {
            run(writePlan("'true'", 500));
            ourMedians.push_back(median(latestTimes()));
            ourSpreads.push_back(spreadOf(latestTimes()));
            const Times theirs = hyperfine("true", 500);
            theirMedians.push_back(median(theirs));
            theirSpreads.push_back(spreadOf(theirs));
        }
        printRow("Median time of `true`, beside `hyperfine -N`", "ms", median(ourMedians),
                 median(theirMedians), 1.1);
        printRow("Its interquartile range", "ms", median(ourSpreads), median(theirSpreads), 1.1);
    }

    void overhead() {
        Times ours, theirs;
        for (int round = 0; round < 7; ++round) {
            ours.push_back(secondsOf([&] { run(writePlan("sleep 0.01", 200)); }));
            theirs.push_back(secondsOf([&] { hyperfine("sleep 0.01", 200); }));
        }
        printRow("A campaign of 200 runs of 10 ms, beside `hyperfine -N`", "s", median(ours), median(theirs),
                 1.1);
    }

    void window() {
        Times ratios, fromTerminal;
        const QString plan = writePlan(
            joinShellWords({QCoreApplication::applicationDirPath() + "/stand-in", "work", "10000000"}), 100);
        for (int round = 0; round < 30; ++round) {
            std::array<double, 2> times{}; // the terminal's and the window's, each first in turn
            for (const int side : {round % 2, 1 - round % 2}) {
                side == 0 ? run(plan) : runInWindow(plan);
                times.at(side) = median(latestTimes());
            }
            fromTerminal.push_back(times[0]);
            ratios.push_back(times[1] / times[0]);
        }
        printRow("Times from the window with its chart, beside the terminal", "ms",
                 median(ratios) * median(fromTerminal), median(fromTerminal), 1.01, median(ratios) >= 0.99);
        std::ranges::sort(ratios);
        std::printf("| Its 95%% interval | | | %.3f to %.3f | |\n", ratios[9],
                    ratios[20]); // by the sign test
    }

    void hashing() {
        const QString path = m_folder.filePath("large");
        const FileDescriptor file = openFile(path, O_WRONLY | O_CREAT).value();
        for (int block = 0; block < 2000; ++block)
            writeAll(file, QByteArray(1'000'000, static_cast<char>(block)), path).value();
        ::fsync(file.get());
        Times ours, theirs;
        for (int round = 0; round < 5; ++round) {
            ours.push_back(secondsOf([&] { sha256OfFile(path).value(); }));
            theirs.push_back(secondsOf([&] { printedBy({"openssl", "dgst", "-sha256", path}); }));
        }
        QFile::remove(path);
        printRow("SHA-256 of 2 GB, beside `openssl dgst`", "s", median(ours), median(theirs), 1.1);
    }

    void scale() {
        double peakMb = 0;
        const auto perRunMs = [&](int runs) {
            const QString plan = writePlan("'true'", runs / 2, "arms: {baseline: {}, candidate: {}}\n");
            const QString report = m_folder.filePath("peak");
            const double seconds = secondsOf([&] {
                printedBy({"time", "--quiet", "-f", "%M", "-o", report, productPath(), "run", plan, "--store",
                           m_store.root()});
            });
            peakMb = readFile(report)->trimmed().toDouble() * 1024 / 1e6;
            return seconds * 1000 / runs;
        };
        const double small = perRunMs(10'000);
        printRow("Time of a run among 100,000, beside 10,000", "ms", perRunMs(100'000), small, 1.2);
        printRow("Peak memory of those 100,000, beside the target", "MB", peakMb, 200, 1);
    }

    void listing() {
        run(writePlan("'true'", 3));
        const CampaignFolder model = m_store.find("latest").value();
        const Store many(m_folder.filePath("many"));
        const auto secondsToList = [&](qsizetype count) {
            fillWithCopies(many, model, count);
            Times times;
            for (int round = 0; round < 8; ++round) // the first makes the index, which the median passes over
                times.push_back(
                    secondsOf([&] { printedBy({productPath(), "list", "--store", many.root()}); }));
            return median(times);
        };
        const double few = secondsToList(1000);
        const double all = secondsToList(10'000);
        printRow("Listing 10,000 campaigns, beside 1,000; also under 0.5 s", "s", all, few, 12, all < 0.5);
    }

private:
    QString writePlan(const QString& command, int pairs, const QString& keys = {}) const {
        replaceFile(
            m_folder.filePath("plan.yaml"),
            (keys +
             QString("device: cpu\npairs: %1\nworkloads: [{id: work, command: %2}]").arg(pairs).arg(command))
                .toUtf8())
            .value();
        return m_folder.filePath("plan.yaml");
    }
    void run(const QString& plan) const {
        printedBy({productPath(), "run", plan, "--store", m_store.root()});
    }

    void runInWindow(const QString& plan) const {
        MainWindow shown({m_store, productPath() + "-launch", Environment::inherited(), m_folder.path()});
        shown.show();
        shown.openPath(plan);
        shown.currentDocument().findChild<QAction*>("run")->trigger();
        while (!shown.desk().queue().isIdle())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    Times latestTimes() const {
        Times times;
        const auto take = [&](const JournalEntry& entry) {
            times.push_back(std::get<RunRecord>(entry).wallSeconds * 1000);
            return Result<void>();
        };
        readJournal(m_store.find("latest").value(), take).value();
        return times;
    }

    Times hyperfine(const QString& command, int runs) const {
        printedBy({"hyperfine", "-N", "--style", "none", "--runs", QString::number(runs), "--export-json",
                   m_folder.filePath("times.json"), command});
        Times times =
            readJsonFile(m_folder.filePath("times.json")).value()["results"][0]["times"].get<Times>();
        for (double& time : times)
            time *= 1000;
        return times;
    }

    QTemporaryDir m_folder;
    Store m_store{m_folder.filePath("store")};
};

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("QT_QPA_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    std::puts("| What | Pairbench | Beside | Ratio | At most |\n|---|---|---|---|---|");
    Bench bench;
    int row = 0;
    for (const auto measure : {&Bench::precision, &Bench::overhead, &Bench::window, &Bench::hashing,
                               &Bench::scale, &Bench::listing}) {
        if (++row; argc == 1 || QCoreApplication::arguments().contains(QString::number(row)))
            (bench.*measure)();
    }
    return missedTargets == 0 ? 0 : 1;
}
