#include "tests/support/evidence.h"
#include "tests/support/git_project.h"

#include <QUrl>
#include <QXmlStreamReader>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Reports : public Evidence {
protected:
    void SetUp() override {
        writeScript(
            "bench",
            R"(printf '%s' "$1" >"$2/note"; echo "BenchmarkA 1 ${COST}00.00 ns/op"; echo "BenchmarkB 1 500.00 ns/op")");
        writePlan(
            "name: My plan\nrule: median\npairs: 3\narms: {baseline: {env: {COST: 10}}, candidate: {env: "
            "{COST: 20}}}",
            R"({id: w, matrix: {size: [-1, 2]}, reader: go, warmup_runs: 1, command: [./bench, "it's\t{size}", "{output_dir}"]})");
    }
    Finished run(const QStringList& flags = {}) const {
        return pairbench(QStringList{"run", "plan.yaml"} + flags);
    }
};

TEST_F(Reports, OneCommandRunsReportsAndChoosesItsExitCode) {
    const Finished done = run({"--report", "out/a.md", "--report", "out/a.xml", "--report", "out/a.zip",
                               "--fail-on", "invalid", "--quiet"});
    EXPECT_EQ(done.code, 0);
    EXPECT_EQ(done.err, "");
    EXPECT_TRUE(done.out.startsWith("Rejected: ") && done.out.count('\n') == 1) << done.out.toStdString();
    EXPECT_THAT(read("out/a.md"), AllOf(Says("2.0× slower"), Says("COST (10, 20)"),
                                        Says("env COST=20 ./bench"), Says("pairbench rerun ")));
    EXPECT_EQ(pairbench({"verify", "out/a.zip"}).code, 0);
    EXPECT_EQ(run({"--fail-on", "Rejected, invalid"}).code, 1);
    for (const QStringList& slip :
         {QStringList{"--fail-on", "rejcted"}, {"--report", "a.txt"}, {"--report", "bench/a.md"}})
        EXPECT_EQ(run(slip).code, 2);
    EXPECT_EQ(pairbench({"list", "--json"}).json().size(), 2U);
}

TEST_F(Reports, JunitKeepsToTheXunitSchemaAndItsTimesAddUp) {
    run({"--report", "a.xml"});
    const std::map<QString, QStringList> allowed{
        {"testsuites", {"name", "time", "tests", "failures", "errors"}},
        {"testsuite", {"name", "time", "tests", "failures", "errors", "skipped"}},
        {"testcase", {"name", "classname", "time"}},
        {"failure", {"type", "message"}},
        {"system-out", {}}};
    std::map<QString, double> seconds;
    for (QXmlStreamReader xml(read("a.xml")); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        seconds[xml.name().toString()] += xml.attributes().value("time").toDouble();
        for (const QXmlStreamAttribute& attribute : xml.attributes())
            EXPECT_THAT(allowed.at(xml.name().toString()), testing::Contains(attribute.name().toString()));
    }
    double stored = 0;
    for (const Json& record : journal())
        stored += record["elapsed_seconds"].get<double>();
    EXPECT_NEAR(seconds["testcase"], stored, 0.003);
    EXPECT_NEAR(seconds["testsuite"], stored, 0.001);
}

TEST_F(Reports, RunsAreReadyToGroup) {
    run();
    run({"--label", "second"});
    pairbench({"export", "--all", "--format", "runs", "-o", "runs.csv"});
    const QStringList lines = read("runs.csv").trimmed().split("\r\n");
    EXPECT_EQ(lines.front(),
              "campaign,started,label,commit,workload,size,case,metric,pair,arm,order,counted,value,unit");
    const QStringList own = lines.filter(R"("second",,"w--1",-1,"BenchmarkA","time",)");
    ASSERT_EQ(own.size(), 8) << lines.join('\n').toStdString();
    EXPECT_EQ(own.filter(R"("false")").size(), 2);
    EXPECT_THAT(own.filter(R"(,1,"candidate",0,"true",2000,"ns")"), testing::SizeIs(1));
    EXPECT_EQ(pairbench({"export", "latest", "--format", "runs"}).out.count('\n') * 2 - 1, lines.size());
    EXPECT_EQ(pairbench({"export", "latest", "latest~1", "--format", "md"}).code, 2);
}

TEST_F(Reports, ExportWritesEveryFileAndABundleHoldsAPlanThatRuns) {
    run();
    EXPECT_THAT(pairbench({"export", "latest", "-o", "plan.yaml"}).err, Says("this is the plan"));
    EXPECT_EQ(pairbench({"export", "-o", "a.md", "latest", "-o", "a.xml"}).code, 0);
    EXPECT_TRUE(read("a.md").startsWith("### ") && read("a.xml").startsWith("<?xml"));
    EXPECT_THAT(pairbench({"export", "latest", "--format", "bundle"}).out.toStdString(),
                testing::MatchesRegex("Wrote My-plan-20[0-9-]+-rejected.zip\n"));
    EXPECT_THAT(pairbench({"show", "latest"}).out, Not(Says("Imported")));
    shell("mv My-plan-*.zip b.zip; rm -r store plan.yaml; python3 -c \"import zipfile; "
          "zipfile.ZipFile('b.zip').extract('plan.yaml')\"");
    environment.insert("PAIRBENCH_STORE", path("reviewer"));
    pairbench({"import", "b.zip"});
    EXPECT_THAT(pairbench({"export", "latest", "--format", "md"}).out, Says("Imported or copied"));
    EXPECT_THAT(pairbench({"list"}).out, Says("imported"));
    EXPECT_EQ(run().code, 1);
}

TEST_F(Reports, ShownCommandsRunWhenPasted) {
    run();
    const QString script = pairbench({"show", "latest", "--commands", "--case", "w-2"}).out;
    EXPECT_THAT(script, Not(Says("\t")));
    write("pasted.sh", script.toUtf8());
    EXPECT_THAT(shell("mkdir tmp; export TMPDIR=\"$PWD/tmp\"; p=$PWD; cd /; sh \"$p/pasted.sh\"; cat "
                      "\"$TMPDIR\"/*/note"),
                AllOf(Says("A 1 1000.00"), Says("A 1 2000.00"), Says("it's\t2it's\t2")));
    EXPECT_THAT(pairbench({"show", "latest", "--case", "Z*"}).err, Says("no case matches"));
}

TEST_F(Reports, ColourIsForATerminalThatWantsIt) {
    run();
    EXPECT_THAT(pairbench({"show", "latest"}).out, Not(Says("\x1b")));
    environment.insert("TERM", "xterm");
    environment.remove("NO_COLOR");
    wrapper = {"python3", "-c", "import pty, sys; pty.spawn(sys.argv[1:])"};
    EXPECT_THAT(pairbench({"show", "latest"}).out, Says("\x1b[31mRejected"));
    environment.insert("NO_COLOR", "1");
    EXPECT_THAT(pairbench({"show", "latest"}).out, AllOf(Says("Rejected"), Not(Says("\x1b"))));
}

TEST_F(Reports, ABuildThatNeverRanIsNoDifference) {
    writePlan("pairs: 3", "{id: w, prepare: 'true', command: 'false'}");
    EXPECT_THAT(run().out, AllOf(Says("run of pair 1 failed"), Not(Says("differ"))));
}

TEST_F(Reports, AManifestsClaimsAreShownAsCheckedOrStated) {
    writeScript("old", R"(echo old >"$1/output.txt"; echo '{"median_ms": 10.000}')");
    writeScript("new", R"(echo new >"$1/output.txt"; echo '{"median_ms": 10.000}')");
    Json entry = entryFor("old", "new");
    entry["cache_state"] = "warm";
    writeJson("manifest.json", {{"w", entry}});
    writePlan(
        "manifest: manifest.json\nrule: median\npairs: 3\nwait_for_idle: true\nidle_percent: "
        "100\nstranger_percent: 100000",
        "{id: w, reader: json, command: {baseline: './old {output_dir}', candidate: './new {output_dir}'}}");
    const Finished done = run({"--report", "a.md"});
    EXPECT_THAT(done.out, AllOf(Says("It has a manifest"), Says("only the quality reports vouch")))
        << done.err.toStdString();
    EXPECT_THAT(read("a.md"), AllOf(Says("| cache_state | warm | only stated |"),
                                    Says("| candidate.binary_sha256 | " + hashOf("new") +
                                         " | ✔ checked: against what ran |")));
}

TEST_F(Reports, AnOutputThatIsComparedMustBeKept) {
    writePlan("pairs: 1", "{id: w, command: 'echo {arm}', outputs: [stdout.log], stdout: discard}");
    EXPECT_THAT(run().err, Says("so it must be kept"));
}

TEST_F(Reports, AShownProgramIsFoundFromItsWorkingDirectory) {
    writeScript("beside", "touch ran");
    write("sub/keep", {});
    writePlan("pairs: 1", "{id: w, command: ./beside, cwd: sub}");
    run();
    write("pasted.sh", pairbench({"show", "latest", "--commands"}).out.toUtf8());
    shell("rm sub/ran; sh pasted.sh");
    EXPECT_TRUE(QFile::exists(path("sub/ran")));
}

using PullRequests = GitProject;

TEST_F(PullRequests, ABundledPlanDoesNotPassOffACommitAsTheEditedTree) {
    const QString hash = commit("10");
    setCost("20");
    writeGitPlan();
    pairbench({"run", "plan.yaml", "--report", "b.zip"});
    shell("python3 -c \"import zipfile; zipfile.ZipFile('b.zip').extract('plan.yaml')\"");
    EXPECT_THAT(read("plan.yaml"), AllOf(Says("First check out " + hash), Says("working-tree")));
}

TEST_F(PullRequests, AShallowCloneIsToldWhatToFetchAndABrokenBuildLeavesReports) {
    commit("10");
    git({"checkout", "--quiet", "-b", "topic"});
    commit("20");
    git({"checkout", "--quiet", "main"});
    git({"clone", "--quiet", "--depth", "1", "-b", "topic",
         QUrl::fromLocalFile(path("repo")).toString(QUrl::FullyEncoded), "clone"},
        ".");
    shell("mv repo origin; mv clone repo; git -C repo remote set-url origin \"$PWD/origin\"");
    writeGitPlan("arms: {baseline: {revision: merge-base}, candidate: {revision: working-tree}}");
    const QStringList job{"run", "plan.yaml", "--report", "a.md", "--report", "a.xml", "--report", "a.html"};
    const Finished shallow = pairbench(job);
    EXPECT_EQ(shallow.code, 2);
    shell("cd repo; " + shallow.err.section("first run: ", 1).section('\n', 0, 0));
    const Finished done = pairbench(job);
    EXPECT_EQ(done.code, 1) << done.err.toStdString();
    EXPECT_THAT(read("a.md"), AllOf(Says("merge-base " + git({"rev-parse", "--short=7", "origin/main"})),
                                    Says("./build.sh"), Says("pairbench bisect ")));

    setCost("undeclared_name");
    EXPECT_EQ(pairbench(job).code, 2);
    for (const char* name : {"a.md", "a.xml", "a.html"})
        EXPECT_THAT(read(name), AllOf(Says("undeclared_name"), Not(Says("Rejected"))));
    EXPECT_THAT(read("a.xml"), Says("errors=\"1\""));
}

} // namespace
} // namespace pairbench::test
