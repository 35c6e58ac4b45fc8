#include "model/remote/order.h"
#include "tests/support/window_driver.h"

#include <QMessageBox>

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

/// The host is a folder, and its own Pairbench a script. tests/packaging/archive.sh tries the real archive.
class Deploy : public Window {
protected:
    Deploy() {
        writeScript("bin/ssh",
                    R"(for last; do :; done; cd "$FAR" && HOME=$FAR XDG_CACHE_HOME= exec sh -c "$last")");
        environment.insert("FAR", path("far"));
        environment.insert("PATH", path("bin") + ':' + environment.value("PATH"));
        environment.insert("PAIRBENCH_ARCHIVE", path("archive.tar.gz"));
        pack("exec '" + program.toUtf8() + "' \"$@\"");
        installThere(R"(read -r order; echo '{"end": [{"message": "too old"}]}')");
        writePlan("pairs: 2", "{id: w, role: info, command: 'true'}");
    }

    void pack(const QByteArray& script) const {
        writeScript("top/bin/pairbench", script);
        shell("tar -czf archive.tar.gz top");
    }
    void installThere(const QByteArray& script) const { writeScript("bin/pairbench", script); }
    QString cache() const { return shell("ls -A far/.cache/pairbench").trimmed(); }
    void SetUp() override { makeFolder(path("far")).value(); }

    const QString deployed = programName() + '-' + shell("uname -m").trimmed();
};

TEST_F(Deploy, EachWayToLackPairbenchIsNamedAndCuredByACopy) {
    EXPECT_THAT(runPlan({"--host", "rack"}).err,
                AllOf(Says("another version"), Says("pairbench deploy rack")));
    installThere("echo 'error while loading shared libraries' >&2; exit 127");
    EXPECT_THAT(runPlan({"--host", "rack", "--dry-run"}).err,
                AllOf(Says("cannot start there"), Says("shared libraries"), Not(Says("not found"))));
    EXPECT_FALSE(QFile::exists(path("far/.cache"))); // never unasked

    for (int time = 0; time < 2; ++time)
        EXPECT_EQ(textAt(pairbench({"deploy", "rack", "--json"}).json(), "folder"),
                  path("far/.cache/pairbench/" + deployed));
    EXPECT_EQ(cache(), deployed);
    EXPECT_EQ(runPlan({"--host", "rack"}).code, 0);
}

TEST_F(Deploy, AnArchiveThatWillNotDoLeavesTheCopyBeforeIt) {
    ASSERT_EQ(pairbench({"deploy", "rack"}).code, 0);
    pack("echo pairbench-0.0.1");
    EXPECT_THAT(pairbench({"deploy", "rack"}).err, Says("holds pairbench-0.0.1"));
    QFile::resize(path("archive.tar.gz"), 40);
    EXPECT_EQ(pairbench({"deploy", "rack"}).code, 2);
    EXPECT_EQ(cache(), deployed);
    EXPECT_EQ(runPlan({"--host", "rack"}).code, 0);
}

TEST_F(Deploy, ATerminalIsAsked) {
    environment.insert("PROGRAM", program);
    for (const auto& [answer, code] : {std::pair{"n", 2}, {"y", 0}}) {
        wrapper = {
            "sh", "-c",
            QString(R"(echo %1 | script -qec '"$PROGRAM" run plan.yaml --host rack' /dev/null)").arg(answer)};
        const Finished run = pairbench({});
        EXPECT_THAT(run.out, Says("Copy this version"));
        EXPECT_EQ(run.code, code) << run.out.toStdString();
    }
}

TEST_F(Deploy, TheWindowAsksAndThenRuns) {
    show();
    window->openPath(path("plan.yaml"));
    type("host", "rack");
    QTimer answering;
    QObject::connect(&answering, &QTimer::timeout, [] {
        if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget()))
            box->button(QMessageBox::Yes)->click();
    });
    answering.start(20);
    press("run");
    EXPECT_TRUE(comesToSay("Measured"));
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_EQ(cache(), deployed);
}

} // namespace

} // namespace pairbench::test
