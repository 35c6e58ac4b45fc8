#include "tests/support/scripted_campaign.h"

#include <QRegularExpression>

namespace pairbench::test {
namespace {

using testing::Not;

/// A suite that prints "NAME: COST" for each case that its filter selects.
class EveryCase : public ScriptedCampaign {
protected:
    using Costs = std::map<QString, double>;

    Json runSuite(const QString& keys, const Costs& baseline, const Costs& candidate,
                  const QString& entries = {}) {
        const Json summary =
            run("arms: {baseline: {}, candidate: {}}\n" + keys +
                    "\nworkloads: [{id: w, command: 'true {arm} {pair} {cases}', reader: regex, metrics: [" +
                    entries + "{name: time, unit: ms, pattern: '^(?<case>.+): (\\S+)$'}]}]",
                [&](const QStringList& arguments) {
                    filters << arguments[2];
                    const QRegularExpression filter(arguments[2]);
                    QByteArray printed;
                    for (const auto& [name, cost] : arguments[0] == "baseline" ? baseline : candidate) {
                        const bool swings = name.startsWith("noisy") && arguments[0] == "candidate";
                        const double swing = swings ? 0.05 * std::sin(2.4 * arguments[1].toInt()) : 0;
                        if (name.contains(filter))
                            printed += name.toUtf8() + ": " +
                                       QByteArray::number(withNoise(cost) * (1 + swing), 'f', 6) + '\n';
                    }
                    return printed;
                });
        for (const Json& metric : summary["workloads"]["w"]["metrics"])
            cases[metric["case"].get<QString>()] = metric;
        return summary;
    }

    Json runValues(const QString& keys, const QString& entries, const QByteArray& baseline,
                   const QByteArray& candidate) {
        return run(keys + "\nworkloads: [{id: w, command: 'true {arm}', reader: json, metrics: [" + entries +
                       "]}]",
                   [&](const QStringList& arguments) {
                       return QByteArray(arguments[0] == "baseline" ? baseline : candidate)
                           .replace("~", QByteArray::number(withNoise(100), 'f', 6));
                   });
    }

    const QString paired = "arms: {baseline: {}, candidate: {}}\n";
    QStringList filters;
    std::map<QString, Json> cases;
};

TEST_F(EveryCase, GetsItsVerdictAndOnlyTheUndecidedRunOn) {
    const Json summary = runSuite({}, {{"slow", 10}, {"same", 10}, {"lost", 10}, {"noisy (a|b)+", 10}},
                                  {{"slow", 20}, {"same", 10}, {"added", 10}, {"noisy (a|b)+", 10}});
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_EQ(cases["slow"]["verdict"], "rejected");
    EXPECT_EQ(cases["slow"]["pairs"], 3);
    EXPECT_EQ(cases["same"]["verdict"], "accepted");
    EXPECT_EQ(cases["same"]["pairs"], 5);
    EXPECT_EQ(cases["lost"]["verdict"], "invalid");
    EXPECT_EQ(cases["added"]["verdict"], "measured");
    EXPECT_EQ(cases["added"]["new"], true);
    EXPECT_EQ(cases["noisy (a|b)+"]["verdict"], "accepted");
    EXPECT_GT(cases["noisy (a|b)+"]["pairs"], 8);
    EXPECT_EQ(summary["counts"],
              Json::parse(R"({"rejected": 1, "invalid": 1, "inconclusive": 0, "accepted": 2,
        "measured": 1, "faster": 0, "slower": 1, "new": 1})"));
    EXPECT_EQ(filters.front(), ".*");
    EXPECT_EQ(filters.back(), R"(^(noisy \(a\|b\)\+)$)");
    for (qsizetype run = 0; run < filters.size(); run += 2)
        EXPECT_EQ(filters[run], filters[run + 1]);
    // The wall time of a part of the suite is not that of the suite.
    EXPECT_EQ(cases[""]["pairs"], 3);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(EveryCase, ANewCaseGatesNothing) {
    EXPECT_EQ(runSuite({}, {{"old", 10}}, {{"old", 10}, {"added", 99}})["verdict"], "accepted");
    EXPECT_EQ(cases["added"]["caveats"], Json::array());
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("+ added"));
}

TEST_F(EveryCase, WhenAFilterMissesACaseInEveryArmTheWholeSuiteRunsAgain) {
    const Costs costs{{"easy", 10}, {"noisy ", 10}}; // the reader drops the space
    EXPECT_EQ(runSuite({}, costs, costs)["verdict"], "accepted");
    EXPECT_EQ(filters.size() - filters.count(".*"), 2);
}

TEST_F(EveryCase, AGainIsNotFrozenBeforeItIsShown) {
    EXPECT_EQ(runSuite({}, {{"a", 10}}, {{"a", 8}})["counts"]["faster"], 1);
    EXPECT_EQ(runSuite({}, {{"a", 10}}, {{"a", 4}})["workloads"]["w"]["pairs"], 3);
}

TEST_F(EveryCase, AFrozenCaseIsNotReopenedByLaterValues) {
    const Json summary =
        run(paired + "workloads: [{id: w, command: 'true {arm} {pair}', reader: json, "
                     "metrics: [{name: early_ms}, {name: late_ms}]}]\nmax_pairs: 30",
            [&](const QStringList& arguments) {
                const bool isCandidate = arguments[0] == "candidate";
                const int pair = arguments[1].toInt();
                const double swing = isCandidate ? 0.3 + std::sin(2.4 * pair) : 0;
                return toJsonLine({{"early_ms", withNoise(isCandidate && pair >= 5 ? 20 : 10)},
                                   {"late_ms", withNoise(10 + swing)}});
            });
    const Json& metrics = summary["workloads"]["w"]["metrics"];
    EXPECT_EQ(metrics[0]["verdict"], "accepted");
    EXPECT_EQ(metrics[0]["pairs"], 5);
    EXPECT_EQ(metrics[1]["pairs"], 30);
}

TEST_F(EveryCase, FirstFailureEndsTheWorkloadAndSkipsTheRest) {
    runSuite("stop: first-failure", {{"slow", 10}, {"same", 10}}, {{"slow", 20}, {"same", 10}});
    EXPECT_EQ(cases["same"]["verdict"], "inconclusive");
    EXPECT_EQ(filters.size(), 6);

    const Json summary =
        run(paired + "stop: first-failure\ndefaults: {reader: json}\n"
                     "workloads: [{id: a, command: 'true {arm}'}, {id: b, command: 'true {arm}'}]",
            [&](const QStringList& arguments) {
                return toJsonLine({{"median_ms", withNoise(arguments[0] == "baseline" ? 10 : 20)}});
            });
    EXPECT_EQ(summary["finished"], true);
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_EQ(summary["workloads"]["b"]["stop_reason"], "skipped");
    EXPECT_EQ(summary["workloads"]["b"]["verdict"], "inconclusive");
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(EveryCase, ACaseThatFailsInBothArmsLeavesTheOthersTheirVerdicts) {
    const Json summary = run(
        paired + "workloads: [{id: w, command: 'true', reader: google-benchmark}]", [&](const QStringList&) {
            return "Benchmark Time CPU Iterations\nBM_A " + QByteArray::number(withNoise(100), 'f', 4) +
                   " ns 100 ns 50\nBM_B ERROR OCCURRED: 'no device'\n";
        });
    const Json& metrics = summary["workloads"]["w"]["metrics"];
    EXPECT_EQ(summary["verdict"], "invalid");
    EXPECT_EQ(metrics[0]["verdict"], "accepted");
    EXPECT_EQ(metrics[1]["case"], "BM_B");
    EXPECT_EQ(metrics[1]["verdict"], "invalid");
    EXPECT_THAT(textOf(summary["sentence"]), Says("no device"));
}

TEST_F(EveryCase, AFailureLateInASuiteCostsOnlyItsOwnUndecidedCase) {
    for (const bool heedsFilter : {true, false}) {
        const Json summary = run(
            paired + "workloads: [{id: w, command: 'true {arm} {pair} {cases}', reader: google-benchmark}]",
            [&](const QStringList& arguments) {
                const bool isCandidate = arguments[0] == "candidate";
                const int pair = arguments[1].toInt();
                QByteArray printed = "Benchmark Time CPU Iterations\n";
                for (const auto& [name, cost] :
                     Costs{{"slow", isCandidate ? 200 : 100},
                           {"zero", 0},
                           {"near", isCandidate ? 103 + 9 * std::sin(2.4 * pair) : 100}}) {
                    if (!heedsFilter || name.contains(QRegularExpression(arguments[2])))
                        printed +=
                            name.toUtf8() +
                            (pair == 8 && name != "zero" && (isCandidate || name == "near")
                                 ? " ERROR OCCURRED: 'late'\n"
                                 : ' ' + QByteArray::number(withNoise(cost), 'f', 4) + " ns 1 ns 50\n");
                }
                return heedsFilter ? printed : printed + "steady 5.001 ns 1 ns 50\n";
            });
        EXPECT_EQ(summary["counts"]["rejected"], 1);
        EXPECT_EQ(summary["counts"]["invalid"], 2);
    }
}

TEST_F(EveryCase, AGateOnASideMetricIsNeverPassedOver) {
    const auto verdictOn = [&](const QByteArray& baseline, const QByteArray& candidate) {
        return run(paired + "workloads: [{id: w, command: 'true {arm}', reader: go, role: info, metrics: "
                            "[{name: allocs/op, role: control}]}]",
                   [&](const QStringList& arguments) {
                       return arguments[0] == "baseline" ? baseline : candidate;
                   })["verdict"];
    };
    const QByteArray sound = "BenchmarkA 9 100.01 ns/op 2 allocs/op\n";
    EXPECT_EQ(verdictOn(sound, sound), "accepted");
    EXPECT_EQ(verdictOn("BenchmarkA 9 100.01 ns/op\n", sound), "invalid");
    EXPECT_EQ(verdictOn(sound, sound + "--- FAIL: BenchmarkB\n"), "invalid");
}

TEST_F(EveryCase, TooManyForOneCommandTakeTurns) {
    Costs baseline{{"slow", 10}};
    for (int number = 0; number < 50; ++number)
        baseline[QString(900, 'x') + QString::number(number)] = 10;
    Costs candidate = baseline;
    candidate["slow"] = 20;
    EXPECT_EQ(runSuite({}, baseline, candidate)["counts"]["accepted"], 50);
    // After three whole pairs, each case needs two more, and a command holds 23 names.
    EXPECT_EQ(filters.size(), 2 * (3 + 5));
    for (const QString& filter : filters)
        EXPECT_LT(filter.size(), 25'000);
}

TEST_F(EveryCase, InASuiteTheHardCaseGetsThePairsThatTheOthersSaved) {
    Costs baseline{{"noisy", 10}};
    for (int number = 0; number < 99; ++number)
        baseline["easy" + QString::number(number)] = 10;
    Costs candidate = baseline;
    candidate["noisy"] = 10.3;
    runSuite({}, baseline, candidate);
    EXPECT_EQ(cases["noisy"]["pairs"], 180);
    runSuite("max_pairs: 20", baseline, candidate);
    EXPECT_EQ(cases["noisy"]["pairs"], 20);
}

TEST_F(EveryCase, ZeroIsAValueOfACountButNotOfATime) {
    EXPECT_EQ(runValues(paired, "{name: errors}", R"({"errors": 0})", R"({"errors": 0})")["verdict"],
              "accepted");
    EXPECT_EQ(runValues(paired, "{name: errors}", R"({"errors": 3})", R"({"errors": 0})")["verdict"],
              "accepted");
    const Json risen = runValues(paired, "{name: errors}", R"({"errors": 0})", R"({"errors": 3})");
    EXPECT_EQ(risen["verdict"], "rejected");
    EXPECT_THAT(textOf(risen["sentence"]), Says("went from 0 to 3"));
    EXPECT_EQ(risen["workloads"]["w"]["metrics"][0]["cost_ratio"], Json());
    EXPECT_THAT(textOf(risen), Not(Says("000000000000")));
    EXPECT_EQ(runValues(paired, "{name: p99_ms}", R"({"p99_ms": 3})", R"({"p99_ms": 0})")["verdict"],
              "invalid");
    EXPECT_EQ(runValues(paired, "{name: p99, better: lower}", R"({"p99": 0})", R"({"p99": 0})")["verdict"],
              "invalid");
    EXPECT_EQ(
        runValues(paired, "{name: score, better: higher}", R"({"score": 0})", R"({"score": 0})")["verdict"],
        "invalid");
}

TEST_F(EveryCase, AnAbsoluteLimitHoldsBesideTheRatio) {
    const QByteArray both = R"({"p99_ms": ~, "rate": ~, "bytes": 7})";
    for (const QString& keys : {paired, QString()}) {
        SCOPED_TRACE(keys.toStdString());
        const auto verdictUnder = [&](const QString& entry) {
            return runValues(keys, entry, both, both)["verdict"];
        };
        EXPECT_EQ(verdictUnder("{name: p99_ms, max: 105}"), "accepted");
        EXPECT_EQ(verdictUnder("{name: p99_ms, max: 95}"), "rejected");
        EXPECT_EQ(verdictUnder("{name: p99_ms, max: 0.095 s}"), "rejected");
        EXPECT_EQ(verdictUnder("{name: bytes, max: 0.01 kB}"), "accepted");
        EXPECT_EQ(verdictUnder("{name: p99_ms, max: 100}"), "inconclusive");
        EXPECT_EQ(verdictUnder("{name: rate, unit: t/s, min: 110}"), "rejected");
        EXPECT_EQ(verdictUnder("{name: bytes, role: info, max: 7}"), "accepted");
        EXPECT_EQ(verdictUnder("{name: bytes, role: info, max: 6}"), "rejected");
        EXPECT_EQ(verdictUnder("{name: bytes, max: 7 ms}"), "invalid");
    }
    EXPECT_EQ(runValues(paired, "{name: bytes, max: 5}", both, both)["workloads"]["w"]["reasons"],
              Json::array({"above its max"}));
    EXPECT_EQ(runValues(paired, "{name: bytes, max: 5}", both, R"({"bytes": 5})")["verdict"], "accepted");
}

TEST_F(EveryCase, AStatisticMakesOneValueOfARunsSamples) {
    const Json summary = runValues(
        paired, "{name: p50_ms, path: /ms, statistic: median}, {name: p90_ms, path: /ms, statistic: p90}",
        R"({"ms": [1.001, 2.001, 3.001, 4.001, 5.001, 6.001]})",
        R"({"ms": [1.001, 2.001, 3.001, 4.001, 5.001, 60.001]})");
    const Json& metrics = summary["workloads"]["w"]["metrics"];
    EXPECT_EQ(metrics[0]["verdict"], "accepted");
    EXPECT_EQ(metrics[1]["verdict"], "rejected");
    EXPECT_NEAR(metrics[1]["median"]["baseline"], 5.501, 1e-9);

    const Json matches =
        run("workloads: [{id: w, command: 'true', reader: regex, metrics: "
            "[{name: t, unit: ms, statistic: max, pattern: '(?<case>\\w) (\\S+) (?<unit>\\w+)'}]}]",
            [](const QStringList&) { return "a 900 us\nb 2 ms\na 1.5 ms\n"; });
    EXPECT_EQ(matches["workloads"]["w"]["metrics"][0]["median"]["current"], 1.5);
    EXPECT_EQ(matches["workloads"]["w"]["metrics"][1]["median"]["current"], 2);
}

} // namespace
} // namespace pairbench::test
