// What the gate adds to a run, and how often heat makes equal builds differ, on a GPU of the scripted NVML.
// Usage: pairbench-bench-gpu [TRIALS_PER_ROW [PAIRBENCH]]. Exits with 1 when a target is missed.

#include "model/core/files.h"
#include "model/core/json.h"
#include "tests/benchmarks/harness.h"

#include <QTemporaryDir>

#include <cstdio>
#include <future>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

constexpr int trialsAtOnce = 10; // they sleep most of the time

struct Trial {
    Json summary;
    std::vector<Json> runs;
};

Trial runOn(const QString& program, const std::map<QString, QByteArray>& gpuFiles, Json plan,
            const QStringList& flags, int seed = 0) {
    const QTemporaryDir folder;
    const QString helpers = QCoreApplication::applicationDirPath();
    makeFolder(folder.filePath("gpus/GPU-0/clients")).value();
    QFile::link("GPU-0", folder.filePath("gpus/0"));
    for (const auto& [name, content] : gpuFiles)
        replaceFile(folder.filePath("gpus/GPU-0/" + name), content).value();
    plan["arms"] = {{"baseline", Json::object()}, {"candidate", Json::object()}};
    plan["workloads"][0] = {{"id", "w"},
                            {"reader", "json"},
                            {"command", toJsonArray(QStringList{helpers + "/simulated-matmul"} + flags)},
                            {"env", {{"MATMUL_SEED", QString::number(seed) + "{arm}{pair}"}}}};
    replaceFile(folder.filePath("plan.json"), toJsonDocument(plan)).value();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LD_LIBRARY_PATH", helpers + "/nvml");
    environment.insert("LD_PRELOAD", "libpid-namespace.so");
    environment.insert("FAKE_NVML", folder.filePath("gpus"));
    environment.insert("PAIRBENCH_LOCK_DIR", folder.path());
    Trial trial{parseJson(printedBy({program, "run", "plan.json", "--json", "--store", "."}, folder.path(),
                                    environment))
                    .value()};
    for (const QByteArray& line : readFile(folder.filePath("measurement-runs.jsonl"))->trimmed().split('\n'))
        trial.runs.push_back(parseJson(line).value());
    return trial;
}

void printGateTime(const QString& program) {
    std::puts("| GPU with a period of 1 s | Between two runs, on average | At most |\n|---|---|---|");
    const QString parked = "clients/" + QString::number(QCoreApplication::applicationPid());
    using Files = std::map<QString, QByteArray>;
    for (const auto& [name, files] :
         {std::pair<const char*, Files>{"Idle", {{"period", "1"}}},
          {"A desktop with a browser at 12%", {{"period", "1"}, {"display", "1"}, {parked, "12"}}}}) {
        const std::vector<Json> runs = runOn(program, files, {{"pairs", 15}}, {"--seconds", "0.7"}).runs;
        double seconds = runs.back()["started"].get<double>() - runs.front()["started"].get<double>();
        for (size_t index = 0; index + 1 < runs.size(); ++index)
            seconds -= runs[index]["wall_seconds"].get<double>();
        seconds /= static_cast<double>(runs.size() - 1);
        std::printf("| %s | %.3f s | 0.15 s%s |\n", name, seconds, verdictOn(seconds <= 0.15));
        std::fflush(stdout);
    }
}

void printHeat(const QString& program, int trials) {
    std::puts("\n| Heats in | Cools in | Slows by | Reason | Trials | Rejected | Accepted | Mean runs "
              "|\n|---|---|---|---|---|---|---|---|");
    for (const char* heat : {"1 1 0.2 64", "3 2 0.2 64", "3 10 0.3 64", "3 2 0.2 32"}) {
        std::map<QString, int> verdicts;
        size_t runs = 0;
        for (int first = 0; first < trials; first += trialsAtOnce) {
            std::vector<std::future<Trial>> running;
            for (int seed = first; seed < std::min(first + trialsAtOnce, trials);
                 ++seed) // the run's length shifts the heat's rhythm
                running.push_back(std::async(std::launch::async, [&, seed] {
                    return runOn(program, {{"heat", heat}}, {{"max_pairs", 30}},
                                 {"--seconds", QString::number(0.3 + 0.03 * (seed % 10)), "--noise", "0.01"},
                                 seed);
                }));
            for (std::future<Trial>& one : running) {
                const Trial trial = one.get();
                ++verdicts[textAt(trial.summary, "verdict")];
                runs += trial.runs.size();
            }
        }
        const QStringList terms = QString(heat).split(' ');
        std::printf("| %s s | %s s | %.0f%% | 0x%x | %d | %d | %d | %.1f%s |\n", qPrintable(terms[0]),
                    qPrintable(terms[1]), 100 * terms[2].toDouble(), terms[3].toUInt(), trials,
                    verdicts["rejected"], verdicts["accepted"], static_cast<double>(runs) / trials,
                    verdictOn(verdicts["rejected"] * 20 <= trials));
        std::fflush(stdout);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    const QString program = argc > 2 ? argv[2] : productPath();
    printGateTime(program);
    printHeat(program, argc > 1 ? std::max(std::atoi(argv[1]), 1) : 40);
    return missedTargets == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
