// How often `explain` is right on a real program, and what counters and kept servers cost.
// Usage: pairbench-bench-why [TRIALS]. Exits with 1 when a target is missed.

#include "model/core/files.h"
#include "model/core/json.h"
#include "tests/benchmarks/harness.h"

#include <QTemporaryDir>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

class Bench {
public:
    Bench() { qputenv("PAIRBENCH_STORE", m_folder.filePath("store").toUtf8()); }

    Json ask(const QStringList& words) const {
        return Json::parse(
            printedBy(QStringList{productPath()} + words << "--json", m_folder.path()).toStdString());
    }
    /// Gives the wall time of its one workload.
    Json run(const QString& plan) const {
        replaceFile(m_folder.filePath("plan.yaml"), "device: cpu\n" + plan.toUtf8()).value();
        return ask({"run", "plan.yaml"})["workloads"]["work"]["metrics"][0];
    }

private:
    QTemporaryDir m_folder;
};

QString parserPlan(int pairs, int passes) {
    return QString(
               "pairs: %1\narms: {baseline: {variables: {passes: 1}}, candidate: {variables: {passes: %2}}}\n"
               "workloads: [{id: work, role: info, command: ['%3/planted-parser', 30, '{passes}']}]")
        .arg(pairs)
        .arg(passes)
        .arg(QCoreApplication::applicationDirPath());
}

void printHits(const Bench& bench, int trials) {
    const double shareOfPass = (bench.run(parserPlan(20, 201))["cost_ratio"].get<double>() - 1) / 200;
    const double planted = bench.run(parserPlan(40, 1 + qRound(0.1 / shareOfPass)))["cost_ratio"];
    int first = 0;
    int named = 0;
    size_t functions = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const Json rows = bench.ask({"explain", "latest", "--tool", "perf"})["rows"];
        first += textAt(rows[0], "name").contains("checksum") && rows[0]["stands_out"] == true ? 1 : 0;
        functions = rows.size();
    }
    bench.run(parserPlan(10, 1));
    for (int trial = 0; trial < trials; ++trial)
        named += bench.ask({"explain", "latest", "--tool", "perf"})["answer"] == "function" ? 1 : 0;
    std::printf("| %.1f%% planted among %zu functions comes first | %d of %d%s |\n", 100 * (planted - 1),
                functions, first, trials, verdictOn(first >= 0.95 * trials));
    std::printf("| Identical builds name a function | %d of %d%s |\n", named, trials,
                verdictOn(named <= 0.05 * trials));
}

// A sleep scatters least, and counting costs at the start, at the end, and at each switch.
void printCountingCost(const Bench& bench) {
    const auto wallWith = [&](const char* counters) {
        return bench
            .run(QString("pairs: 5\narms: {a: {}, b: {}}\nworkloads: [{id: work, role: info, command: sleep "
                         "0.1, counters: [%1]}]")
                     .arg(counters))["median"]["a"]
            .get<double>();
    };
    double counted = 0;
    double plain = 0;
    for (int turn = 0; turn < 6; ++turn) {
        counted += wallWith("page-faults, context-switches");
        plain += wallWith("");
    }
    std::printf("| A counted run of 100 ms, over a plain one | %.4f%s |\n", counted / plain,
                verdictOn(counted / plain <= 1.01));
}

void printKeptCost(const Bench& bench) {
    const double seconds = secondsOf([&] {
        bench.run(
            "pairs: 10\narms: {a: {}, b: {}}\nworkloads: [{id: work, role: info, command: sleep 0.2, "
            "service: "
            "{command: [sh, -c, 'sleep 3; echo ready; exec sleep 600'], ready: {log: ready}, keep: true}}]");
    });
    const double ratio = seconds / (2 * 3 + 20 * 0.2);
    std::printf("| 10 pairs on kept servers, over two starts and the clients | %.2f%s |\n", ratio,
                verdictOn(ratio <= 1.2));
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const Bench bench;
    printCountingCost(bench);
    printKeptCost(bench);
    std::fflush(stdout);
    printHits(bench, QCoreApplication::arguments().value(1, "40").toInt());
    return missedTargets > 0 ? 1 : 0;
} catch (const std::exception& fault) {
    std::fprintf(stderr, "%s\n", fault.what());
    return 2;
}
