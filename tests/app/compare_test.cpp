#include "model/core/hashing.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Compare : public Sandbox {
protected:
    Finished compare(const QStringList& arguments) const {
        return pairbench(QStringList{"compare"} + arguments);
    }
    Json results(const QStringList& arguments) const {
        const Finished done = compare(arguments + QStringList{"--export-json", "out/times.json"});
        EXPECT_EQ(done.code, 0) << done.err.toStdString();
        return readJsonFile(path("out/times.json")).value()["results"];
    }
    static QStringList commandsOf(const Json& results) {
        QStringList commands;
        for (const Json& result : results)
            commands << textAt(result, "command");
        return commands;
    }
};

TEST_F(Compare, NamesTheWinnerWhicheverComesFirst) {
    const QString slow = "echo 'BenchmarkA 1 3000.00 ns/op'";
    const QString fast = "echo 'BenchmarkA 1 1000.00 ns/op'";
    EXPECT_THAT(compare({"--reader", "go", slow, fast}).out,
                Says("“" + fast + "” is 3.0× faster than “" + slow + "” ("));
    EXPECT_THAT(compare({"--reader", "go", "-n", "old", fast, "-n", "new one", slow}).out,
                Says("“old” is 3.0× faster than “new one” ("));
    const Finished gated = compare({"--reader", "go", fast, slow, fast + " ", "--limit", "5%"});
    EXPECT_EQ(gated.code, 1);
    EXPECT_THAT(gated.out, Says("3.0× slower"));
}

TEST_F(Compare, OneCommandGetsItsFiguresInHyperfinesShape) {
    const Json result = results({"--warmup", "2", "--runs", "4", "sleep 0.01"})[0];
    EXPECT_EQ(journal().size(), 6U);
    EXPECT_EQ(result["command"], "sleep 0.01");
    EXPECT_EQ(result["exit_codes"], Json::array({0, 0, 0, 0}));
    const auto times = result["times"].get<std::vector<double>>();
    EXPECT_NEAR(result["mean"].get<double>(), (times.at(0) + times.at(1) + times.at(2) + times.at(3)) / 4,
                1e-12);
    EXPECT_GE(result["min"], 0.01);
    EXPECT_EQ(result["max"], std::ranges::max(times));
    for (const char* key : {"stddev", "median", "user", "system"})
        EXPECT_TRUE(result[key].is_number()) << key;
    EXPECT_THAT(pairbench({"show", "latest"}).out,
                AllOf(Says("mean "), Says(" ± "), Says("user "), Says("iB"), Says("“sleep 0.01” gave")));
    EXPECT_EQ(results({"--max-seconds", "0.001", "true"})[0]["times"].size(), 10U);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Compare, ParametersMakeACommandForEachValue) {
    EXPECT_EQ(
        commandsOf(results({"-r", "1", "--parameter-scan", "x", "0.3", "0.7", "-D", "0.2", "echo {x}"})),
        (QStringList{"echo 0.3", "echo 0.5", "echo 0.7"}));
    const Json listed = results({"-r", "1", "-L", "a", "-O2,x\\,y", "-L", "b", "1,2", "echo {a} {b} {c}"});
    EXPECT_EQ(commandsOf(listed),
              (QStringList{"echo -O2 1 {c}", "echo x,y 1 {c}", "echo -O2 2 {c}", "echo x,y 2 {c}"}));
    EXPECT_EQ(listed[1]["parameters"], (Json{{"a", "x,y"}, {"b", "1"}}));
    for (const auto& [flags, complaint] :
         std::vector<std::pair<QStringList, QString>>{{{"-P", "n", "1", "999999999"}, "limit of 32"},
                                                      {{"-P", "n", "0.1", "1"}, "needs its step"},
                                                      {{"-P", "n", "3", "1"}, "must rise"},
                                                      {{"-p", "a", "-p", "b"}, "--prepare"},
                                                      {{"-w", "-1"}, "--warmup"},
                                                      {{"--input", "absent"}, "--input"},
                                                      {{"-r", "x"}, "--runs"}}) {
        const Finished refused = compare(flags + QStringList{"true"});
        EXPECT_EQ(refused.code, 2);
        EXPECT_THAT(refused.err, Says(complaint));
    }
}

TEST_F(Compare, ASharedSetUpRunsOnceAndOthersAtEachChange) {
    const auto steps = [&](const QStringList& flags) {
        EXPECT_EQ(
            compare(flags + QStringList{"-r", "2", "-S", "sh", "-L", "x", "a,b", "echo {x} >>log"}).code, 0);
        return shell("cat log; rm log").simplified();
    };
    EXPECT_EQ(steps({"-s", "echo up >>log", "-p", "echo p{x} >>log", "-c", "echo down >>log"}),
              "up pa a pb b pb b pa a down");
    EXPECT_EQ(steps({"-s", "echo +{x} >>log", "-c", "echo -{x} >>log"}), "+a a -a +b b b -b +a a -a");
    EXPECT_EQ(compare({"-r", "1", "-s", "cp /bin/true made", "./made"}).code, 0);
    const Finished failed = compare({"-s", "echo broken >&2; false", "-c", "touch cleaned", "true"});
    EXPECT_EQ(failed.code, 4);
    EXPECT_THAT(failed.out, Says("the setup command failed"));
    EXPECT_TRUE(QFile::exists(path("cleaned")));
}

TEST_F(Compare, CleanupRunsAfterAStopAndSetUpAgainOnResume) {
    const auto process = start({"compare", "-r", "1", "-s", "echo up >>log", "-c", "echo down >>log", "-S",
                                "sh", "[ -e begun ] || { touch begun; sleep 100; }"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("begun")); }));
    process->terminate();
    EXPECT_EQ(finish(*process).code, 130);
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 0);
    EXPECT_THAT(pairbench({"resume", "latest"}).err, Says("nothing is run"));
    EXPECT_EQ(read("log"), "up\ndown\nup\ndown\n");
}

TEST_F(Compare, AShellRunsOnlyWhenAskedFor) {
    EXPECT_THAT(compare({"-r", "1", "echo *.txt"}).err, Says("add -S sh"));
    for (const QStringList& meant : {QStringList{"-N", "echo *.txt"}, {"echo '*.txt'"}})
        EXPECT_THAT(compare(meant + QStringList{"-r", "1"}).err, Not(Says("-S")));
    EXPECT_THAT(compare({"echo a | cat"}).err, Says("add -S sh"));
    environment.insert("BASH_FUNC_mine%%", "() { for i in {1..3}; do echo $i; done; }");
    EXPECT_EQ(compare({"-r", "1", "--shell=bash", "mine", "--output", "printed"}).code, 0);
    EXPECT_EQ(read("printed"), "1\n2\n3\n");
}

TEST_F(Compare, AFailingCommandFailsUnlessThatIsIgnored) {
    const Finished failed = compare({"-r", "2", "true", "false", "true x"});
    EXPECT_EQ(failed.code, 4);
    EXPECT_THAT(failed.out, AllOf(Says("“false”"), Says("add -i")));
    EXPECT_EQ(results({"-i", "-r", "2", "true", "false"})[1]["exit_codes"], Json::array({1, 1}));
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("the last exit code was 1"));
}

TEST_F(Compare, KeepsOnlyAHashAndTheEndOfWhatIsPrinted) {
    const QByteArray data = QByteArray(3'000'000, 'x') + "the end";
    write("data", data);
    EXPECT_EQ(compare({"-r", "2", "--input", "data", "cat", "cat -"}).code, 0);
    const QString log = read(campaign() + "/compare/1-candidate/stdout.log");
    EXPECT_THAT(log, AllOf(Says(sha256(data)), Says("3000007 bytes"), Says("xthe end")));
    EXPECT_LT(log.size(), 2500);
    const Finished shown = compare({"-r", "1", "--output", "inherit", "--json", "echo spoken"});
    EXPECT_THAT(shown.err, Says("spoken\n"));
    EXPECT_EQ(shown.json()["verdict"], "measured");
}

TEST_F(Compare, NeverOverwritesWhatItNeeds) {
    write("data", "precious");
    for (const QStringList& words : {QStringList{"--input", "data", "--output", "data", "cat"},
                                     {"--output", "data", "cat data"},
                                     {"--input", "data", "--export-json", "data", "cat"},
                                     {"--save-plan", "x.json", "--report", "x.json", "true"},
                                     {"--output", "missing/out", "true"},
                                     {"--reader", "json", "--export-csv", "data", "true"},
                                     {"-m", "5", "-M", "2", "true"},
                                     {"--input", "missing", "--save-plan", "x.json", "cat"}})
        EXPECT_EQ(compare(words).code, 2) << words.join(' ').toStdString();
    EXPECT_EQ(read("data"), "precious");
    EXPECT_FALSE(QFile::exists(path("x.json")));
}

TEST_F(Compare, ExportsHideSecretsAndARefusalLeavesNoOldReport) {
    environment.insert("MY_TOKEN", "s3cr3t-value-123456");
    compare({"-r", "1", "-L", "word", "s3cr3t-value-123456,other", "echo {word}", "--export-json", "t.json",
             "--report", "t.md"});
    EXPECT_THAT(read("t.json"), AllOf(Says("other"), testing::Not(Says("s3cr3t"))));
    const Finished named = compare({"-r", "1", "-L", "password", "hunter3hunter,swordfish88",
                                    "echo {password}", "--export-json", "t.json", "--save-plan", "p.yaml"});
    EXPECT_THAT(QString(named.out + read("t.json") + read(campaign() + "/campaign.json")),
                Not(Says("swordfish")));
    EXPECT_THAT(named.err, Says("p.yaml holds a secret"));
    compare({"true", "--runs", "", "--report", "t.md"});
    EXPECT_THAT(read("t.md"), Says("nothing was measured"));
}

TEST_F(Compare, CommandsThatDifferInTheirSetUpAreToldApartAndNeedTheirCleanUp) {
    const QStringList words{"-r",        "2",        "-s", "echo a >state", "-s", "echo b >state",
                            "cat state", "cat state"};
    EXPECT_THAT(compare(words).out, AllOf(Says("cat state (2)"), testing::Not(Says("same build"))));
    const Finished unclean = compare(words + QStringList{"-c", "exit 1"});
    EXPECT_EQ(unclean.code, 4);
    EXPECT_THAT(unclean.out, Says("the teardown of the arm before it failed"));
}

TEST_F(Compare, KeepsATemplatesBracesAndShowsWhereLongCommandsDiffer) {
    compare({"-r", "1", "--output", "said", "echo {{end}} {x} {{pair}} {pair}"});
    EXPECT_EQ(read("said"), "{{end}} {x} {pair} 0\n");
    const QString same(40, 'x');
    EXPECT_THAT(compare({"-r", "2", "-L", "n", "1,8", "true " + same + " --threads {n} " + same}).out,
                Says("… --threads 8 …"));
}

TEST_F(Compare, ASavedPlanRunsFromItsOwnFolder) {
    writeScript("bench", "echo $1 >>log");
    EXPECT_EQ(
        compare({"-r", "1", "./bench a", "./bench b", "--save-plan", "plans/saved.yaml", "--export-markdown",
                 "t.md", "--export-csv", "t.csv", "--export-asciidoc", "t.adoc", "--export-orgmode", "t.org"})
            .code,
        0);
    EXPECT_EQ(pairbench({"run", "plans/saved.yaml"}).code, 0);
    EXPECT_EQ(read("log"), "a\nb\na\nb\n");
    EXPECT_THAT(compare({"true", "--save-plan", "plans/saved.yaml"}).err, Says("this file exists"));
    EXPECT_TRUE(read("t.csv").startsWith("command,mean,stddev,median,user,system,min,max\r\n\"./bench a\","));
    for (const char* name : {"t.md", "t.adoc", "t.org"})
        EXPECT_THAT(read(name), AllOf(Says("| Command | Mean "), Says("./bench b"), Says("| 1.00")));
}

TEST_F(Compare, ASecretInACommandIsNeitherStoredNorExported) {
    environment.insert("API_TOKEN", "very-hush-hush-value");
    const Finished done = compare({"-r", "1", "-s", "echo very-hush-hush-value",
                                   "echo " + QString(45, 'x') + " very-hush-hush-value *", "true",
                                   "--export-json", "t.json", "--report", "t.html"});
    EXPECT_EQ(done.code, 0);
    EXPECT_THAT(done.out + done.err, Not(Says("very-h")));
    EXPECT_EQ(shell("grep -rl very-h store t.json t.html || true"), "");
}

} // namespace
} // namespace pairbench::test
