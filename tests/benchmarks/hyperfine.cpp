// `pairbench compare` beside hyperfine, both with their defaults, on real processes, while a load on every
// core comes and goes. Usage: pairbench-bench-hyperfine [TRIALS [five]]. Exits with 1 above 5% wrong
// conclusions. With "five" it orders five commands in place of comparing two.

#include "model/core/clock.h"
#include "model/core/json.h"
#include "model/plan/shell_words.h"
#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <random>
#include <thread>

using namespace pairbench;

namespace {

constexpr qint64 baselineSteps = 30'000'000;

/// Busy for 2 to 5 s, then idle for 2 to 5 s. Threads with the same seed keep in step.
void comeAndGo(const std::stop_token& stop) {
    std::mt19937_64 random(1);
    const Stopwatch clock;
    double until = 0;
    for (bool busy = true; !stop.stop_requested(); busy = !busy) {
        until += std::uniform_real_distribution(2.0, 5.0)(random);
        while (clock.seconds() < until && !stop.stop_requested()) {
            if (!busy)
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
    }
}

struct Score {
    int wrong = 0;
    int right = 0;
    int undecided = 0;
    double seconds = 0;

    /// `direction` is the claim: 1 for slower, -1 for faster, 0 for none.
    void add(int direction, double trueRatio, double took, bool deniesTruth = false) {
        const int truth = trueRatio > 1 ? 1 : 0;
        ++(direction == truth ? right : direction != 0 || deniesTruth ? wrong : undecided);
        seconds += took;
    }

    void print(const char* work, const char* tool) const {
        const int trials = wrong + right + undecided;
        std::printf("| %s | %s | %d of %d | %d | %d | %.1f s |\n", work, tool, wrong, trials, right,
                    undecided, seconds / trials);
        std::fflush(stdout);
    }
};

QByteArray outputOf(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForFinished(-1) || process.exitCode() != 0)
        throw std::runtime_error(program.toStdString() +
                                 " failed: " + process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

int directionOf(double difference, double margin) {
    return std::abs(difference) <= margin ? 0 : difference > 0 ? 1 : -1;
}

// hyperfine's summary reads "A ran R ± S times faster than B". It claims a change when R − S is above 1.
int readSummary(const Json& results) {
    const auto value = [&](int command, const char* key) {
        return results.at(command).at(key).get<double>();
    };
    const double ratio = std::max(value(1, "mean") / value(0, "mean"), value(0, "mean") / value(1, "mean"));
    const double spread =
        ratio * std::hypot(value(0, "stddev") / value(0, "mean"), value(1, "stddev") / value(1, "mean"));
    return ratio - spread > 1 ? directionOf(value(1, "mean") - value(0, "mean"), 0) : 0;
}

// Welch's two-sided t-test at 95% on the exported times.
int readByWelch(const Json& results) {
    std::array<double, 2> means{};
    double variance = 0;
    double freedomDivisor = 0;
    for (const int command : {0, 1}) {
        const auto times = results.at(command).at("times").get<std::vector<double>>();
        const auto count = static_cast<double>(times.size());
        const double ofMean = sumOfSquares(times) / (count - 1) / count;
        means.at(command) = mean(times);
        variance += ofMean;
        freedomDivisor += ofMean * ofMean / (count - 1);
    }
    return directionOf(means[1] - means[0],
                       studentCritical(static_cast<int>(variance * variance / freedomDivisor), 0.025) *
                           std::sqrt(variance));
}

struct Orderings {
    int wrongWinners = 0;
    int wrongOrders = 0;
    int swappedPairs = 0;
    double seconds = 0;

    /// `works` are those of the commands, from the one that was called fastest on.
    void add(const std::vector<double>& works, double took) {
        wrongWinners += works.front() == std::ranges::min(works) ? 0 : 1;
        wrongOrders += std::ranges::is_sorted(works) ? 0 : 1;
        for (auto work = works.begin(); work != works.end(); ++work)
            swappedPairs += static_cast<int>(
                std::count_if(work, works.end(), [&](double later) { return later < *work; }));
        seconds += took;
    }

    void print(const char* tool, int trials) const {
        std::printf("| %s | %d of %d | %d of %d | %d of %d | %.1f s |\n", tool, wrongWinners, trials,
                    wrongOrders, trials, swappedPairs, 10 * trials, seconds / trials);
    }
};

QString commandFor(double work) {
    return joinShellWords({QCoreApplication::applicationDirPath() + "/stand-in", "work",
                           QString::number(qRound64(baselineSteps * work))});
}

void printOrderings(int trials, const QTemporaryDir& scratch) {
    std::vector works{1.0, 1.05, 1.1, 1.15, 1.2};
    std::mt19937_64 random(1);
    Orderings ours;
    Orderings theirs;
    for (int trial = 0; trial < trials; ++trial) {
        std::ranges::shuffle(works, random);
        QStringList commands;
        std::ranges::transform(works, std::back_inserter(commands), commandFor);

        Stopwatch watch;
        const Json summary =
            parseJson(outputOf(QCoreApplication::applicationDirPath() + "/../bin/pairbench",
                               QStringList{"compare", "--json", "--store", scratch.path()} + commands))
                .value();
        std::vector<double> ranked;
        for (const Json& place : summary["workloads"]["compare"]["metrics"][0]["ranking"])
            ranked.push_back(works.at(textAt(place, "arm").section('-', 1).toInt() - 1));
        ours.add(ranked, watch.seconds());

        watch.restart();
        outputOf("hyperfine",
                 QStringList{"-N", "--style", "none", "--export-json", scratch.filePath("times.json")} +
                     commands);
        const Json results = readJsonFile(scratch.filePath("times.json")).value()["results"];
        std::ranges::sort(ranked, {}, [&](double work) {
            return results.at(commands.indexOf(commandFor(work))).at("mean").get<double>();
        });
        theirs.add(ranked, watch.seconds());
    }
    std::puts(
        "\n| Tool | Wrong winner | Wrong order | Pairs swapped | Time a trial |\n|---|---|---|---|---|");
    ours.print("Pairbench", trials);
    theirs.print("hyperfine", trials);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int trials = argc > 1 ? std::max(std::atoi(argv[1]), 1) : 40;
    const QString here = QCoreApplication::applicationDirPath();
    const QTemporaryDir scratch;
    std::vector<std::jthread> load(std::thread::hardware_concurrency());
    for (std::jthread& thread : load)
        thread = std::jthread(comeAndGo);

    if (QCoreApplication::arguments().contains("five")) {
        printOrderings(trials, scratch);
        return 0;
    }
    std::puts(
        "| Candidate | Tool | Wrong | Right | No conclusion | Time a trial |\n|---|---|---|---|---|---|");
    bool met = true;
    for (const auto& [work, trueRatio] : {std::pair{"the same", 1.0}, {"5% more work", 1.05}}) {

        Score ours;
        Score bySummary;
        Score byWelch;
        for (int trial = 0; trial < trials; ++trial) {
            Stopwatch watch;
            const Json summary = parseJson(outputOf(here + "/../bin/pairbench",
                                                    {"compare", commandFor(1), commandFor(trueRatio),
                                                     "--json", "--store", scratch.path()}))
                                     .value();
            const Json& metric = summary["workloads"]["compare"]["metrics"][0];
            const int direction = metric["change"] == "slower" ? 1 : metric["change"] == "faster" ? -1 : 0;
            // "No difference beyond x" is wrong when the true change is larger than x.
            ours.add(direction, trueRatio, watch.seconds(),
                     !metric["interval"].is_null() && metric["interval"][1] < trueRatio);

            watch.restart();
            outputOf("hyperfine", {"-N", "--style", "none", "--export-json", scratch.filePath("times.json"),
                                   commandFor(1), commandFor(trueRatio)});
            const Json results = readJsonFile(scratch.filePath("times.json")).value()["results"];
            bySummary.add(readSummary(results), trueRatio, watch.seconds());
            byWelch.add(readByWelch(results), trueRatio, watch.seconds());
        }
        ours.print(work, "Pairbench");
        bySummary.print(work, "hyperfine, its summary");
        byWelch.print(work, "hyperfine, Welch's test");
        met = met && ours.wrong * 20 <= trials;
    }
    return met ? 0 : 1;
}
