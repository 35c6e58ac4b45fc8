#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

class Identity : public Sandbox {
protected:
    Identity() { environment.insert("PATH", "/usr/bin:/bin"); }

    /// `file` gets a further line before the third pair.
    Finished runWhileEditing(const QByteArray& file, const QByteArray& keys) const {
        writePlan("pairs: 5", "{id: w, role: info, prepare: [sh, -c, '[ {pair} != 2 ] || echo >>" + file +
                                  "'], " + keys + '}');
        return runPlan();
    }
};

TEST_F(Identity, CoversScriptsBehindInterpretersAndWrappers) {
    write("bench.py", "import helper\n");
    write("helper.py", "import kernels.gemm\n");
    write("kernels/__init__.py", "");
    write("kernels/gemm.py", "");
    write("plain", "true\n");
    writeScript("tool", "true");
    writeScript("npm", "true");
    write("package.json", R"({"scripts": {"bench": "python3 bench.py"}})");
    writeScript("outer.sh", R"sh(exec python3 "$(dirname "$0")/bench.py" "$@")sh");
    for (const auto& [file, keys] : std::vector<std::pair<QByteArray, QByteArray>>{
             {"bench.py", "command: python3 -u bench.py"},
             {"helper.py", "command: python3 -m bench"},
             {"kernels/gemm.py", "command: env A=1 python3 bench.py"},
             {"bench.py", "command: ./outer.sh"},
             {"bench.py", "command: ./npm run bench"},
             {"plain", "command: sh -e plain"},
             {"tool", "command: taskset -c 0 ./tool"},
             {"tool", "command: [sh, -c, 'cd kernels && ../tool >/dev/null']"},
             {"outer.sh", "command: 'true', wrapper: ./outer.sh"},
             {"tool", "command: ./tool, identity: plain"}}) {
        const Finished run = runWhileEditing(file, keys);
        EXPECT_EQ(run.code, 4) << keys.toStdString();
        EXPECT_THAT(textOf(run.json()["workloads"]["w"]["reason_details"]), Says(file)) << keys.toStdString();
    }
}

TEST_F(Identity, PassesOverDataAndWhatARunWrites) {
    write("data.txt", "1\n");
    write("read.py", "");
    write("out.js", "");
    EXPECT_EQ(runWhileEditing("out.js", "command: python3 read.py out.js").code, 0);
    for (const char* keys : {"command: python3 read.py data.txt", "command: awk 1 data.txt",
                             "command: [sh, -c, 'echo \": $$\" >made.sh; sh made.sh']"})
        EXPECT_EQ(runWhileEditing("data.txt", keys).code, 0) << keys;
}

TEST_F(Identity, TakesFoldersAndGlobs) {
    write("shaders/deep/a.glsl", "");
    write("shaders/notes.txt", "");
    for (const char* named : {"shaders", "'shaders/*/*.glsl'", "'shaders/**/*.glsl'"})
        EXPECT_THAT(
            runWhileEditing("shaders/deep/a.glsl", QByteArray("command: 'true', identity: ") + named).out,
            AllOf(Says("build_changed"), Says("a.glsl")));
    EXPECT_EQ(runWhileEditing("shaders/notes.txt", "command: 'true', identity: 'shaders/**/*.glsl'").code, 0);
    EXPECT_EQ(runWhileEditing("shaders/notes.txt", "command: 'true', identity: '*.spv'").code, 2);
}

TEST_F(Identity, TellsPythonEnvironmentsApartAndSeesAnUpgrade) {
    shell("for arm in baseline candidate; do python3 -m venv --without-pip $arm; "
          "mkdir \"$(echo $arm/lib/python*/site-packages)/shapes-2.${#arm}.dist-info\"; done");
    writePlan("pairs: 2", "{id: w, role: info, command: '{arm}/bin/python -c pass'}");
    runPlan();
    EXPECT_THAT(pairbench({"export", "latest", "--format=md"}).out,
                AllOf(Says("package shapes (2.8, 2.9)"), Not(Says("same build"))));
    writePlan("pairs: 3",
              "{id: w, role: info, command: 'baseline/bin/python -c pass', prepare: [sh, -c, "
              "'cd baseline/lib/*/site-packages; mv shapes-* shapes-3.{pair}.dist-info || true']}");
    EXPECT_THAT(runPlan().out, AllOf(Says("build_changed"), Says("shapes (now 3.1)")));
}

} // namespace

} // namespace pairbench::test
