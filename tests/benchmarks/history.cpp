// How well steps in a history are found, and the commit behind one. Seeded.
// Usage: pairbench-bench-history [BISECTIONS]. Exits with 1 when a target is missed.

#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/step_simulation.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

#include <cstdio>

using namespace pairbench;
using namespace pairbench::benchmarks;

namespace {

void printStepRates() {
    std::puts("| Campaigns | Spikes | 5% step placed within three | In its date range | Flat series with a "
              "step |\n|---|---|---|---|---|");
    unsigned seed = 0;
    for (const auto& [length, spikes] : {std::pair{200, 0.0}, {200, 0.02}, {20, 0.0}}) {
        const simulation::StepRates stepped = simulation::simulateSteps(length, 1.05, spikes, 5000, ++seed);
        const double alarms = simulation::simulateSteps(length, 1, spikes, 5000, ++seed).withAnyStep;
        std::printf("| %d | %.0f%% | %.1f%% | %.1f%% | %.1f%%%s |\n", length, spikes * 100, stepped.placed,
                    stepped.bracketed, alarms,
                    verdictOn(length != 200 || spikes > 0 || (stepped.placed >= 90 && alarms <= 5)));
    }
}

// Each run draws its noise from the trial, the commit, the campaign's number, the pair and the arm.
constexpr const char* program = R"sh(#!/bin/sh
read -r number <"${0%/*}/number"
exec "$STAND_IN" noise "$TRIAL-$number-$(ls "$PAIRBENCH_STORE/measurements" | wc -l)-$1" $((number < CULPRIT ? 100 : 110))
)sh";

void printBisections(int trials) {
    const QTemporaryDir folder;
    const auto git = [&](const QStringList& words) {
        return printedBy(QStringList{"git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"} +
                             words,
                         folder.path())
            .trimmed();
    };
    git({"init", "--quiet"});
    replaceFile(folder.filePath("bench"), program).value();
    QFile::setPermissions(folder.filePath("bench"), QFile::ReadOwner | QFile::ExeOwner);
    QStringList commits;
    for (int number = 0; number < 64; ++number) {
        replaceFile(folder.filePath("number"), QByteArray::number(number) + '\n').value();
        git({"add", "bench", "number"});
        git({"commit", "--quiet", "-m", "Change"});
        commits << git({"rev-parse", "HEAD"});
    }
    replaceFile(
        folder.filePath("plan.yaml"),
        "device: cpu\nworkloads: [{id: work, reader: json, command: '{build_dir}/bench {pair}-{arm}'}]")
        .value();

    std::mt19937_64 random(1);
    int right = 0;
    int wrong = 0;
    double runs = 0;
    for (int trial = 0; trial < trials; ++trial) {
        const int culprit = std::uniform_int_distribution(1, 63)(random);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("STAND_IN", QCoreApplication::applicationDirPath() + "/stand-in");
        environment.insert("TRIAL", QString::number(trial));
        environment.insert("CULPRIT", QString::number(culprit));
        environment.insert("PAIRBENCH_STORE", folder.filePath("store"));
        QDir(folder.filePath("store/measurements")).removeRecursively();
        const Json result = parseJson(printedBy({productPath(), "bisect", "plan.yaml", "--json", "--good",
                                                 commits.front(), "--bad", commits.back()},
                                                folder.path(), environment))
                                .value();
        right += result["first_bad"] == Json(commits[culprit]) ? 1 : 0;
        wrong += !result["first_bad"].is_null() && result["first_bad"] != Json(commits[culprit]) ? 1 : 0;
        runs += result["runs"].get<double>() / trials;
    }
    std::printf("\nBisection of 64 commits, a 10%% step, 4%% noise a pair: right in %d of %d trials, a wrong "
                "commit in %d; %.0f runs on average%s\n",
                right, trials, wrong, runs, verdictOn(right * 100 >= trials * 95));
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    printStepRates();
    std::fflush(stdout);
    printBisections(argc > 1 ? std::max(std::atoi(argv[1]), 1) : 200);
    return missedTargets == 0 ? 0 : 1;
}
