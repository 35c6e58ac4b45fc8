// How often a campaign of many arms is wrong, and how many runs it takes, on seeded noise.
// Usage: pairbench-bench-arms [CAMPAIGNS_PER_ROW]. Exits with 1 when a target is missed.

#include "tests/benchmarks/field_simulation.h"
#include "tests/benchmarks/harness.h"

using namespace pairbench;
using namespace pairbench::benchmarks;
using namespace pairbench::simulation;

namespace {

struct FieldRow {
    const char* name;
    FieldScenario scenario;
    double mostRuns = INFINITY;
};

void printRankings(int campaigns) {
    const std::vector<FieldRow> rows{
        {"8, from 1 to 1.5", {eightGraded}, 65},
        {"the same, 1% drift a run", {.costs = eightGraded, .driftPerRun = 1.01}},
        {"8, from 1 to 1.5", {eightGraded, Noise::Quiet}},
        {"8, from 1 to 1.5", {eightGraded, Noise::Spiky}},
        {"8 equal", {eightEqual}},
        {"8 equal", {eightEqual, Noise::Quiet}},
        {"8 equal", {eightEqual, Noise::Spiky}},
        {"8 equal", {eightEqual, Noise::Bimodal}},
        {"8 equal", {eightEqual, Noise::EvenBimodal}},
        {"8 equal, one with 8× the noise", {eightEqual, Noise::Quiet, {8}}},
        {"8 equal, two with 8× the noise", {eightEqual, Noise::Quiet, {8, 8}}},
        {"3 equal", {{1, 1, 1}}},
        {"2 equal", {{1, 1}}},
    };
    std::puts("| Arms | Noise | A best arm is named | One is called beaten | Settled | Mean runs "
              "|\n|---|---|---|---|---|---|");
    for (unsigned seed = 0; const FieldRow& row : rows) {
        const FieldRates rates = simulateField(row.scenario, campaigns, ++seed);
        std::printf(
            "| %s | %s | %.1f%% | %.1f%% | %.1f%% | %.1f%s |\n", row.name,
            qPrintable(nameOf(row.scenario.noise)), rates.bestIsNamed, rates.aBestIsBeaten, rates.settled,
            rates.meanRuns,
            verdictOn(rates.aBestIsBeaten <= allowedPercent(campaigns) && rates.meanRuns <= row.mostRuns));
        std::fflush(stdout);
    }
}

void printLeads(int campaigns) {
    const std::vector<FieldRow> rows{
        {"7 equal, 20% ahead", {{1.2, 1, 1, 1, 1, 1, 1, 1}}},
        {"the same, 10 rounds fixed", {.costs = {1.2, 1, 1, 1, 1, 1, 1, 1}, .pairs = {.fixed = 10}}},
        {"7 equal, 5% ahead", {{1.05, 1, 1, 1, 1, 1, 1, 1}}},
        {"1 arm, 5% ahead", {{1.05, 1}}},
    };
    std::puts("\n| Against the reference | The winner's ratio flatters by | The stated lead flatters by | "
              "Its interval holds the truth |\n|---|---|---|---|");
    for (unsigned seed = 100; const FieldRow& row : rows) {
        const FieldRates rates = simulateField(row.scenario, campaigns, ++seed);
        std::printf(
            "| %s | %.2f%% | %.2f%% | %.1f%%%s |\n", row.name, rates.plainError, rates.leadError,
            rates.leadIsCovered,
            verdictOn(rates.leadError <= 0.2 && 100 - rates.leadIsCovered <= allowedPercent(campaigns)));
        std::fflush(stdout);
    }
}

void printGate(int campaigns) {
    std::vector<double> costs(8, 1.03);
    costs.front() = 1;
    const FieldRates rates = simulateField({.costs = costs, .goal = Goal::Gate}, campaigns, 200);
    std::printf(
        "\nA gate on 7 arms that all lie on the limit accepts one in %.1f%%, and rejects one in %.1f%%%s\n",
        rates.anyAccepted, rates.anyRejected,
        verdictOn(std::max(rates.anyAccepted, rates.anyRejected) <= allowedPercent(campaigns)));
}

} // namespace

int main(int argc, char** argv) {
    const int campaigns = argc > 1 ? std::max(std::atoi(argv[1]), 1) : 2000;
    printRankings(campaigns);
    printLeads(campaigns);
    printGate(campaigns);
    return missedTargets == 0 ? 0 : 1;
}
