#include "tests/support/git_project.h"
#include "tests/support/scripted_gpus.h"

#include <QPlainTextEdit>

// What ran must be what was named.

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

class OwnBuild : public GitProject {
protected:
    void commitTwo() {
        commit("10");
        git({"tag", "old"});
        commit("20");
    }
    void writeTwoArms(const QByteArray& build, const QByteArray& workload,
                      const QByteArray& keys = {}) const {
        writePlan("repository: repo\narms: {baseline: {revision: old}, candidate: {revision: main}}\n" +
                      keys + (build.isEmpty() ? "" : "\nbuild: {command: " + build + '}'),
                  "{id: work, reader: json, " + workload + '}');
    }
    double baselineMs() const {
        const Finished run = runPlan();
        EXPECT_LE(run.code, 1) << run.err.toStdString();
        return run.json()["workloads"]["work"]["median_ms"]["baseline"];
    }
    void makePythonProject() {
        shell("/usr/bin/python3 -m venv --without-pip dev; echo \"$PWD/repo/src\" >\"$(echo "
              "dev/lib/python*/site-packages)/shapes.pth\"");
        write("repo/.gitignore", "__pycache__\n");
        write("repo/bench.py", "import shapes\nprint('{\"median_ms\": %d}' % shapes.COST)\n");
        write("repo/src/shapes/__init__.py", "COST = 1000\n");
        commit("1");
        git({"tag", "old"});
        write("repo/src/shapes/__init__.py", "COST = 38000\n");
        commit("1");
    }
};

TEST_F(OwnBuild, IsMadeAgainWhenSomethingThatItReadOutsideHasChanged) {
    writeScript("tools/cc", "exec /usr/bin/cc -isystem \"$(dirname \"$0\")/../first\" -isystem \"$(dirname "
                            "\"$0\")/../second\" \"$@\"");
    environment.insert("PATH", path("tools") + ':' + environment.value("PATH"));
    write("first/other.h", "");
    write("second/price.h", "#define PRICE 100\n");
    commit("\n#include <price.h>\nPRICE");
    writeGitPlan("min_pairs: 5");
    EXPECT_NEAR(baselineMs(), 100, 1);
    write("second/price.h", "#define PRICE 100\n"); // written anew, and the same
    EXPECT_NEAR(baselineMs(), 100, 1);
    EXPECT_EQ(builds(), 1);
    write("second/price.h", "#define PRICE 200\n");
    EXPECT_NEAR(baselineMs(), 200, 1);
    write("first/price.h", "#define PRICE 300\n"); // where it was looked for in vain
    EXPECT_NEAR(baselineMs(), 300, 2);
    EXPECT_EQ(builds(), 3);
}

TEST_F(OwnBuild, IsMadeAgainForAnotherValueOfAVariableOrAnotherProgramOnThePath) {
    writeScript("repo/build.sh",
                R"(echo built >>"$BUILD_COUNTER"; echo "{\"median_ms\": $(price)${SCALE:-00}}" >result)");
    writeScript("one/price", "echo 10");
    writeScript("two/price", "echo 20");
    commitTwo();
    writeTwoArms("./build.sh", "command: 'cat {build_dir}/result'");
    const QString usual = environment.value("PATH");
    environment.insert("PATH", path("one") + ':' + usual);
    EXPECT_EQ(baselineMs(), 1000);
    environment.insert("UNRELATED", "1");
    environment.insert("PATH", path("none") + ':' + path("one") + ':' + usual);
    EXPECT_EQ(baselineMs(), 1000);
    EXPECT_EQ(builds(), 2);
    environment.insert("SCALE", "000");
    EXPECT_EQ(baselineMs(), 10000);
    environment.insert("PATH", path("two") + ':' + usual);
    EXPECT_EQ(baselineMs(), 20000);
}

TEST_F(OwnBuild, IsMadeAgainWhenALinkLeadsElsewhereOrALowerCaseVariableChanges) {
    write("one/price", "10");
    write("two/price", "20");
    environment.insert("DEPENDENCY", path("link"));
    writeScript(
        "repo/build.sh",
        R"sh(echo "{\"median_ms\": $(cat "$(readlink "$DEPENDENCY")/price")${scale:-00}}" >result)sh");
    commitTwo();
    writeTwoArms("./build.sh", "command: 'cat {build_dir}/result'");
    shell(R"(ln -s "$PWD/one" link)");
    EXPECT_EQ(baselineMs(), 1000);
    shell(R"(ln -sfn "$PWD/two" link)");
    EXPECT_EQ(baselineMs(), 2000);
    environment.insert("scale", "000");
    EXPECT_EQ(baselineMs(), 20000);
}

TEST_F(OwnBuild, StaysForACampaignThatAwaitsResume) {
    write("price", "1000");
    environment.insert("PRICE", path("price"));
    writeScript("repo/build.sh", R"sh(echo "{\"median_ms\": $(cat "$PRICE")}" >result)sh");
    commitTwo();
    writeTwoArms(
        "./build.sh",
        R"(command: 'cat {build_dir}/result', prepare: [sh, -c, '[ -e waiting ] || { : >waiting; sleep 600; }'])");
    const auto stopped = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    stopped->terminate();
    finish(*stopped);
    const QString first = campaign();
    write("price", "2000");
    EXPECT_EQ(baselineMs(), 2000);
    EXPECT_EQ(pairbench({"resume", first, "--json"}).json()["workloads"]["work"]["median_ms"]["baseline"],
              1000);
}

TEST_F(OwnBuild, IsMadeAgainWhenItAskedAServer) {
    const Bystander server("/usr/bin/python3",
                           {"-c",
                            "import socket, sys, time; s = socket.socket(socket.AF_UNIX); "
                            "s.bind(sys.argv[1]); s.listen(); time.sleep(600)",
                            path("socket")});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("socket")); }));
    environment.insert("SERVER", path("socket"));
    writeScript("repo/build.sh", read("repo/build.sh").toUtf8() +
                                     "\n/usr/bin/python3 -c 'import socket, sys; "
                                     "socket.socket(socket.AF_UNIX).connect(sys.argv[1])' \"$SERVER\"\n");
    commit("10");
    writeGitPlan();
    baselineMs();
    baselineMs();
    EXPECT_EQ(builds(), 2);
}

TEST_F(OwnBuild, IsMadeUntracedWhenItNeedsToTrace) {
    write("repo/tracer.c",
          "#include <sys/ptrace.h>\nint main(void) { return ptrace(PTRACE_TRACEME, 0, 0, 0) != 0; }");
    writeScript("repo/build.sh",
                read("repo/build.sh").toUtf8() + "\ncc -o out/tracer tracer.c; out/tracer\n");
    commit("10");
    writeGitPlan();
    EXPECT_NEAR(baselineMs(), 10, 0.1);
}

TEST_F(OwnBuild, IsNotSharedWithAnotherGpu) {
    commit("10");
    writeGitPlan();
    useScriptedGpus(environment, path("gpus"));
    makeFolder(path("gpus")).value();
    baselineMs();
    write("gpus/GPU-0/index", "0");
    write("gpus/GPU-0/bus", "16");
    baselineMs();
    baselineMs();
    EXPECT_EQ(builds(), 2);
}

TEST_F(OwnBuild, IsNotSharedWithAnotherProcessor) {
    if (QProcess::execute("unshare", {"--map-root-user", "--mount", "true"}) != 0)
        GTEST_SKIP() << "this user cannot mount a file system";
    commit("10");
    writeGitPlan();
    wrapper = {"unshare", "--map-root-user",
               "--mount", "sh",
               "-c",      R"(mount --bind cpuinfo /proc/cpuinfo && exec "$0" "$@")"};
    for (const char* flags : {"sse2", "sse2 avx512f", "sse2"}) {
        write("cpuinfo", QByteArray("processor\t: 0\nmodel name\t: One CPU\nflags\t\t: ") + flags + '\n');
        baselineMs();
    }
    EXPECT_EQ(builds(), 2);
}

TEST_F(OwnBuild, GetsNoSettingsFromTheCheckoutThatHoldsTheStoreAndIsStillKeptThere) {
    writeScript("repo/build.sh", R"(echo built >>"$BUILD_COUNTER"; cost=1000; folder=$PWD
while [ "$folder" != / ]; do [ ! -e "$folder/slow-setting" ] || cost=2000; folder=$(dirname "$folder"); done
echo "{\"median_ms\": $cost}" >result)");
    commit("1");
    git({"tag", "old"});
    write("repo/slow-setting", "");
    commit("1");
    writeTwoArms("./build.sh", "command: 'cat {build_dir}/result'");
    EXPECT_EQ(runPlan({"--store", "repo/.store"}).code, 1);
    shell("rm -r cache"); // the next CI job has only the store
    EXPECT_EQ(runPlan({"--store", "repo/.store"}).code, 1);
    EXPECT_EQ(builds(), 2);
    pairbench({"builds", "--clear", "--store", "repo/.store"});
    EXPECT_EQ(shell("find cache repo/.store -name result"), "");
}

TEST_F(OwnBuild, IsRefusedWhenItReadsTheCheckoutsSource) {
    environment.insert("PROJECT", path("repo"));
    writeScript("repo/build.sh", R"(cc -o bench main.c "$PROJECT/cost.c")");
    commitTwo();
    writeTwoArms("./build.sh", "command: '{build_dir}/bench 0 a'");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, Says("repo/cost.c from your checkout"));
}

TEST_F(OwnBuild, MayTakeWhatThePlanNamesFromTheCheckout) {
    commitTwo();
    writeTwoArms(R"([cc, -o, bench, main.c, "{plan_dir}/repo/cost.c"])", "command: '{build_dir}/bench 0 a'");
    EXPECT_EQ(baselineMs(), 20);
}

TEST_F(OwnBuild, MustBeUsedBySomeWorkload) {
    commitTwo();
    writeTwoArms("./build.sh", "command: 'true'");
    EXPECT_THAT(pairbench({"run", "plan.yaml", "--dry-run"}).err, Says("no workload uses {build_dir}"));
}

TEST_F(OwnBuild, IsNotOverwrittenInASharedFolder) {
    environment.insert("HOME", path());
    environment.insert("OUT", path(".shared"));
    writeScript("repo/build.sh", R"(mkdir -p "$OUT"; cc -o "$OUT/bench" main.c cost.c)");
    commitTwo();
    writeTwoArms("./build.sh", R"(cwd: "{build_dir}", command: "{plan_dir}/.shared/bench 0 a")");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.out, Says("shared/bench, which another build has overwritten"));
}

TEST_F(OwnBuild, IsNotTakenFromASharedFolder) {
    environment.insert("OUT", path("shared"));
    writeScript(
        "repo/build.sh",
        R"(mkdir -p "$OUT"; [ -e "$OUT/bench" ] || cc -o "$OUT/bench" main.c cost.c; cp "$OUT/bench" .)");
    commitTwo();
    writeTwoArms("./build.sh", "command: '{build_dir}/bench 0 a'");
    EXPECT_THAT(runPlan().err, Says("two arms have the same program"));
}

TEST_F(OwnBuild, IgnoresAnInheritedTargetFolder) {
    environment.insert("CARGO_TARGET_DIR", path("shared"));
    writeScript(
        "repo/run.sh",
        R"(out=${CARGO_TARGET_DIR:-target}; mkdir -p "$out"; [ -e "$out/bench" ] || cc -o "$out/bench" main.c cost.c; "$out/bench" 0 a)");
    commitTwo();
    writeTwoArms({}, R"(cwd: "{build_dir}", command: "{build_dir}/run.sh")");
    EXPECT_EQ(runPlan().code, 1);
}

TEST_F(OwnBuild, ServesOneCampaignAtATime) {
    commit("10");
    writeGitPlan(
        {},
        R"(prepare: [sh, -c, '[ -e waiting ] || { : >waiting; until [ -e go ]; do sleep 0.05; done; }'])");
    const auto first = start({"run", "plan.yaml", "--json"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    const auto second = start({"run", "plan.yaml", "--json"});
    QByteArray said;
    ASSERT_TRUE(eventually(
        [&] { return (said += second->readAllStandardError()).contains("Waiting for the campaign"); }));
    write("go", "");
    EXPECT_NE(finish(*first).json()["builds"]["baseline"]["build_dir"],
              finish(*second).json()["builds"]["baseline"]["build_dir"]);
}

TEST_F(OwnBuild, DoesNotImportTheCheckoutThroughAnEditableInstall) {
    makePythonProject();
    shell("cd repo; ../dev/bin/python bench.py"); // so that only the compiled file is opened
    const QByteArray workload = R"(cwd: "{build_dir}", command: "{plan_dir}/dev/bin/python bench.py")";
    writeTwoArms({}, workload);
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.out, AllOf(Says("src/shapes/__init__.py from your checkout"), Says("PYTHONPATH")));
    writeTwoArms({}, workload + R"(, env: {PYTHONPATH: "{build_dir}/src"})");
    EXPECT_EQ(runPlan().code, 1);
}

TEST_F(OwnBuild, DoesNotImportAnInstalledCopyInAnyLayout) {
    makePythonProject();
    writeTwoArms({}, R"(cwd: "{build_dir}", command: "{plan_dir}/dev/bin/python bench.py")");
    shell("cd dev/lib/python*/site-packages; rm shapes.pth; echo COST = 38000 >shapes.py");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 4);
    EXPECT_THAT(run.out, Says("site-packages/shapes.py"));
}

TEST_F(OwnBuild, DoesNotReadAnotherWorktree) {
    environment.insert("PROJECT", path("other"));
    writeScript("repo/run.sh", R"(grep -q . "$PROJECT/cost.c"; echo '{"median_ms": 1000}')");
    commitTwo();
    git({"worktree", "add", "--quiet", "--detach", "../other", "old"});
    writeTwoArms({}, "command: '{build_dir}/run.sh'");
    EXPECT_THAT(runPlan().out, Says("other/cost.c from your checkout"));
}

TEST_F(OwnBuild, MayShareADriverWithItsHelpers) {
    writeScript("repo/bench/run.sh", R"(cd "${0%/*}"; grep -q . ../package.json; . ./helper.sh)");
    for (const QByteArray version : {"1", "2"}) {
        write("repo/package.json", version);
        write("repo/bench/helper.sh", R"(echo '{"median_ms": 1000}' # )" + version);
        commit("10");
    }
    git({"tag", "old", "main~"});
    writeTwoArms({}, "command: 'repo/bench/run.sh {build_dir}'");
    EXPECT_EQ(runPlan().code, 0);
}

TEST_F(OwnBuild, DoesNotReadTheCheckoutInAnyLanguageUnlessThePlanSaysSo) {
    environment.insert("PROJECT", path("repo"));
    writeScript("repo/run.sh", R"(grep -q . "$PROJECT/cost.c"; echo '{"median_ms": 1000}')");
    commitTwo();
    writeTwoArms({}, "command: '{build_dir}/run.sh'");
    EXPECT_THAT(runPlan().out, Says("repo/cost.c from your checkout"));
    writeTwoArms({}, "command: '{build_dir}/run.sh', identity: [repo/*.c]");
    EXPECT_EQ(runPlan().code, 0);
}

TEST_F(OwnBuild, IsNotBlamedForWhatAnEditorReads) {
    writeScript("repo/run.sh", R"(sleep 0.05; echo '{"median_ms": 1000}')");
    commitTwo();
    writeTwoArms({}, "command: '{build_dir}/run.sh', wrapper: nice");
    const Bystander editor("sh",
                           {"-c", R"(while read -r line <"$0"; do sleep 0.01; done)", path("repo/cost.c")});
    EXPECT_EQ(runPlan().code, 0);
}

TEST_F(OwnBuild, HasARevisionThatMeansOneThing) {
    commitTwo();
    git({"branch", "old", "main"});
    writeTwoArms("./build.sh", "command: '{build_dir}/out/bench 0 a'");
    EXPECT_THAT(runPlan().err, AllOf(Says("is ambiguous"), Says("refs/heads/old"), Says("refs/tags/old")));
    EXPECT_THAT(runPlan({"--baseline", "old~0"}).err, Says("is ambiguous"));
    EXPECT_EQ(runPlan({"--baseline", "refs/tags/old"}).code, 1);
    const QString start = git({"rev-parse", "--short=8", "refs/tags/old"});
    git({"branch", start, "main"});
    EXPECT_THAT(runPlan({"--baseline", start}).err, Says("is ambiguous"));
}

TEST_F(OwnBuild, KeepsADotEnvOutOfItsPatch) {
    commit("10");
    setCost("12");
    write("repo/conf/.env", "DB_PASS=made-up-word\nENDPOINT=private-name\n");
    writeGitPlan();
    EXPECT_EQ(runPlan().code, 1);
    EXPECT_THAT(
        read(campaign() + "/_builds/candidate.patch"),
        AllOf(Says("return 12"), Says("conf/.env"), Not(Says("made-up-word")), Not(Says("private-name"))));
}

TEST_F(OwnBuild, RunAgainMeasuresTheRecordedSources) {
    const QString recorded = commit("10");
    setCost("12");
    writeGitPlan();
    ASSERT_EQ(runPlan().code, 1);
    const QString first = campaign();
    commit("30");
    pairbench({"builds", "--clear"});
    show();
    window->openPath(path(first));
    ASSERT_TRUE(eventually([&] { return isEnabled("runAgain"); }));
    runToEnd("runAgain");
    ASSERT_NE(campaign(), first);
    const Json again = pairbench({"show", "latest", "--json"}).json();
    EXPECT_EQ(again["builds"]["baseline"]["commit"], Json(recorded));
    EXPECT_NEAR(again["workloads"]["work"]["metrics"][0]["cost_ratio"], 1.2, 0.01);
}

TEST_F(OwnBuild, RunAgainShowsAnImportedCampaignsCommandsFirst) {
    writePlan("pairs: 1", "{id: w, role: info, prepare: touch prepared, command: touch ran}");
    runPlan({"--store", "theirs"});
    pairbench({"export", "latest", "--store", "theirs", "-o", "theirs.zip"});
    ASSERT_EQ(pairbench({"import", "theirs.zip"}).code, 0);
    shell("rm ran prepared");
    show();
    window->openPath(path(campaign()));
    ASSERT_TRUE(eventually([&] { return isEnabled("runAgain"); }));
    pressAndAnswer<QDialog>("runAgain", [](QDialog& dialog) {
        EXPECT_THAT(dialog.findChild<QPlainTextEdit*>()->toPlainText(),
                    AllOf(Says("touch prepared"), Says("touch ran")));
        dialog.reject();
    });
    EXPECT_TRUE(isEnabled("runAgain"));
    EXPECT_FALSE(QFile::exists(path("prepared")));
    pressAndAnswer<QDialog>("runAgain", [](QDialog& dialog) { dialog.accept(); });
    EXPECT_TRUE(eventually([&] { return QFile::exists(path("ran")); }));
}

} // namespace

} // namespace pairbench::test
