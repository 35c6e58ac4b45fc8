#include "tests/support/scripted_campaign.h"

namespace pairbench::test {
namespace {

using ManyArms = ScriptedCampaign;

Json metricOf(const Json& summary, int index = 0) {
    return summary["workloads"]["w"]["metrics"][index];
}

QString sentenceOf(const Json& summary) {
    return plainText(summary["sentence"]);
}

TEST_F(ManyArms, TheBestIsNamedWithItsLeadAndItsTies) {
    const Json summary = runCosts("goal: best\narms: {plain: {}, fa: {}, fa-q8: {}}",
                                  {{"plain", 31}, {"fa", 10}, {"fa-q8", 10.005}});
    EXPECT_EQ(summary["verdict"], "measured");
    EXPECT_EQ(summary["arms"], Json({"plain", "fa", "fa-q8"}));
    EXPECT_EQ(summary["against"], "plain");
    EXPECT_THAT(
        sentenceOf(summary).toStdString(),
        testing::MatchesRegex(
            R"(Measured: fa(-q8)? is best: 3\.1× faster than plain \(2\.. to [34]\..\); fa(-q8)? cannot be told from it\.)"));
    const Json metric = metricOf(summary);
    EXPECT_THAT(metric["best"], testing::UnorderedElementsAre("fa", "fa-q8"));
    EXPECT_EQ(metric["ranking"][2]["arm"], "plain");
    EXPECT_EQ(metric["ranking"][2]["rank"], 3);
    EXPECT_LT(metric["ranking"][2]["runs"], metric["ranking"][0]["runs"]);
    EXPECT_EQ(metric["contrasts"]["fa"]["change"], "faster");
    EXPECT_EQ(metric["cost_ratio"], metric["contrasts"]["fa"]["cost_ratio"]);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json(), summary);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(ManyArms, TooFewRoundsNameNoWinner) {
    const Json summary = runCosts("goal: best\nmax_pairs: 4\narms: {a: {}, b: {}, c: {}}",
                                  {{"a", 10}, {"b", 10.5}, {"c", 30}});
    EXPECT_EQ(summary["verdict"], "inconclusive");
    EXPECT_THAT(sentenceOf(summary), Says("a leads so far"));
    EXPECT_EQ(summary["workloads"]["w"]["reasons"], Json({"no clear best"}));
    EXPECT_EQ(metricOf(summary)["best"], Json({"a", "b"}));
}

TEST_F(ManyArms, ARankingGoesOnWithoutAnArmThatFails) {
    const QString arms = "goal: best\narms: {a: {}, b: {}, c: {}}";
    const Json summary = runCosts(arms, {{"a", 0}, {"b", 20}, {"c", 10}});
    EXPECT_EQ(summary["verdict"], "measured");
    EXPECT_THAT(sentenceOf(summary), Says("c is best: 2.0× faster than b"));
    EXPECT_EQ(summary["workloads"]["w"]["failed_arms"], Json({"a"}));
    EXPECT_THAT(
        pairbench({"show", "latest"}).out,
        testing::AllOf(Says("✘ a "), Says("The “a” run of pair 1 failed"), Says("failed and dropped: a")));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    EXPECT_THAT(pairbench({"export", "latest", "--format", "junit"}).out,
                Says(R"(<skipped message="invalid: a run failed")"));

    const Json alone = runCosts(arms, {{"a", 0}, {"b", 20}, {"c", 0}});
    EXPECT_EQ(alone["verdict"], "invalid");
    EXPECT_THAT(sentenceOf(alone), testing::Not(Says("best")));
}

TEST_F(ManyArms, AFastArmWithAWrongAnswerDoesNotWin) {
    const Json summary = run(
        "goal: best\narms: {a: {}, b: {}, wrong: {}}\nworkloads: [{id: w, command: 'true {arm} "
        "{output_dir}', reader: json}]",
        [&](const QStringList& words) {
            replaceFile(words[1] + "/output.txt", words[0] == "wrong" ? "41" : "42").value();
            return toJsonLine({{"median_ms", withNoise(words[0] == "a" ? 20 : words[0] == "b" ? 10 : 1)}});
        });
    EXPECT_EQ(metricOf(summary)["best"], Json({"b"}));
    EXPECT_THAT(textOf(summary["workloads"]["w"]["caveats"]), Says("of the arm wrong differs"));
}

TEST_F(ManyArms, WithoutTheReferencesOutputNoOtherIsTakenForRight) {
    const Json summary = run("goal: best\narms: {a: {}, b: {}, c: {}, d: {}, e: {}}\nworkloads: [{id: w, "
                             "command: 'true {arm} {output_dir}', reader: json}]",
                             [&](const QStringList& words) {
                                 replaceFile(words[1] + "/output.txt", words[0] < "d" ? "41" : "42").value();
                                 return words[0] == "a"
                                            ? std::nullopt
                                            : std::optional(toJsonLine({{"median_ms", withNoise(10)}}));
                             });
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_FALSE(metricOf(summary).contains("best"));
    EXPECT_THAT(sentenceOf(summary), Says("differs between the arms"));
}

TEST_F(ManyArms, AnArmThatLacksACaseDropsOutAndARankingOfNothingIsInvalid) {
    const auto cases = [&](const QStringList& words) {
        return QString(words[0] == "c" ? "x %1 ms\n" : "x %1 ms\ny %1 ms\n")
            .arg(withNoise(words[0] == "a" ? 20 : 10), 0, 'f', 4)
            .toUtf8();
    };
    const QString plan =
        "goal: best\narms: {a: {}, b: {}, c: {}}\nworkloads: [{id: w, command: 'true {arm}', reader: regex, "
        "metrics: [{name: t, pattern: '(?<case>%1) (\\S+) ms', unit: ms, role: %2}]}]";
    const Json summary = run(plan.arg("[xy]", "control"), cases);
    EXPECT_EQ(sentenceOf(summary), "Measured: b is best in each of 2 rankings.");
    EXPECT_EQ(summary["workloads"]["w"]["failed_arms"], Json({"c"}));
    EXPECT_THAT(sentenceOf(run(plan.arg("[xy]", "info"), cases)), Says("Measured: w x t: "));

    const Json zeros = run(plan.arg("x", "info"), [](const QStringList&) { return QByteArray("x 0 ms\n"); });
    EXPECT_EQ(zeros["workloads"]["w"]["reasons"], Json({"nothing to rank"}));
}

TEST_F(ManyArms, AVerdictOutlivesALaterFailureOfTheReference) {
    const Json summary = run("arms: {old: {}, slow: {}, near: {}}\nworkloads: [{id: w, command: 'true {arm} "
                             "{pair}', reader: json}]",
                             [&](const QStringList& words) {
                                 const QByteArray line =
                                     toJsonLine({{"median_ms", withNoise(words[0] == "slow" ? 30 : 10)}});
                                 return words == QStringList{"old", "4"} ? std::nullopt : std::optional(line);
                             });
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_EQ(metricOf(summary)["contrasts"]["near"]["verdict"], "invalid");
}

TEST_F(ManyArms, ASecretThatWouldNameAnArmIsRefusedBeforeAnythingIsStored) {
    EXPECT_THROW(
        runCosts(
            "defaults: {env: {DB_PASSWORD: hunter2abcXYZ}}\narms: {matrix: {f: [[-p, hunter2abcXYZ], [-a]]}}",
            {}),
        std::runtime_error);
    EXPECT_FALSE(QFile::exists(path("store/measurements")));
}

TEST_F(ManyArms, AnArmRunsUntilItIsBeatenInEveryMetric) {
    const Json summary =
        run("goal: best\narms: {quick: {}, small: {}, neither: {}}\nworkloads: [{id: w, command: 'true "
            "{arm}', reader: json, "
            "metrics: [{name: time_ms}, {name: size_bytes}]}]",
            [&](const QStringList& words) {
                return toJsonLine({{"time_ms", withNoise(words[0] == "quick"   ? 10
                                                         : words[0] == "small" ? 11
                                                                               : 40)},
                                   {"size_bytes", withNoise(words[0] == "small" ? 100 : 400)}});
            });
    EXPECT_EQ(metricOf(summary, 0)["best"], Json({"quick"}));
    EXPECT_EQ(metricOf(summary, 1)["best"], Json({"small"}));
    EXPECT_THAT(sentenceOf(summary), Says("no arm is best everywhere"));
    const Json ranking = metricOf(summary)["ranking"];
    EXPECT_EQ(ranking[0]["runs"], ranking[1]["runs"]);
    EXPECT_LT(ranking[2]["runs"], ranking[1]["runs"]);
}

TEST_F(ManyArms, AGateGivesEachArmItsOwnVerdict) {
    const Json summary = runCosts("against: old\narms: {same: {}, old: {}, slow: {}, broken: {}}",
                                  {{"old", 10}, {"same", 10}, {"slow", 20}, {"broken", 0}});
    const Json contrasts = metricOf(summary)["contrasts"];
    EXPECT_EQ(summary["verdict"], "rejected");
    EXPECT_THAT(sentenceOf(summary), Says("Rejected: w (slow) is "));
    EXPECT_EQ(contrasts["same"]["verdict"], "accepted");
    EXPECT_EQ(contrasts["slow"]["verdict"], "rejected");
    EXPECT_EQ(contrasts["broken"]["verdict"], "invalid");
    EXPECT_THAT(pairbench({"export", "latest", "--format", "junit"}).out,
                testing::AllOf(Says(R"(tests="3" failures="1" errors="1")"), Says("w (same)")));
    EXPECT_THAT(pairbench({"export", "latest", "--format", "csv"}).out,
                Says("limit,same,old,slow,broken,cost_ratio"));
}

class ToolSettings : public ScriptedCampaign {
protected:
    // Each of the arm's words gives a row, as "MODEL,FA,TOKENS".
    Json runRows(const QString& plain, const QString& other) {
        return run("pairs: 5\narms: {plain: {variables: {rows: [" + plain +
                       "]}}, other: {variables: {rows: [" + other +
                       "]}}}\nworkloads: [{id: w, command: 'true {rows}', reader: llama-bench}]",
                   [&](const QStringList& rows) {
                       return toJsonDocument(arrayOf(rows, [&](const QString& row) {
                           const QStringList parts = row.split('/');
                           return Json{{"model_type", parts[0]},
                                       {"flash_attn", parts[1].toInt()},
                                       {"n_prompt", parts[2].toInt()},
                                       {"n_threads", 2},
                                       {"avg_ts", withNoise(100 + 100 * parts[1].toInt())}};
                       }));
                   });
    }
};

TEST_F(ToolSettings, OneThatIsConstantInEachArmIsNoPartOfTheKey) {
    const Json summary = runRows("7B/0/64, 7B/0/512", "7B/1/64, 7B/1/512");
    EXPECT_EQ(summary["verdict"], "accepted");
    EXPECT_EQ(metricOf(summary)["case"], "7B pp64 [threads=2]");
    EXPECT_NEAR(metricOf(summary)["cost_ratio"].get<double>(), 0.5, 0.01);
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("setting fa (–, 1)"));
    EXPECT_EQ(metricOf(runRows("F16/0/64", "Q4/0/64"))["case"], "pp64 [threads=2]");
}

TEST_F(ToolSettings, OneThatVariesWithinAnArmAndTheTestItselfStayInIt) {
    EXPECT_EQ(runRows("7B/0/64, 7B/1/64", "7B/0/64")["verdict"], "invalid");
    EXPECT_EQ(runRows("7B/0/64", "7B/0/512")["verdict"], "invalid");
    EXPECT_EQ(metricOf(runRows("7B/0/64, 7B/1/64", "7B/1/64, 7B/0/64"), 1)["case"],
              "7B pp64 [threads=2 fa=1]");
}

} // namespace
} // namespace pairbench::test
