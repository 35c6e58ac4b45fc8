#include "model/core/hashing.h"
#include "model/process/environment.h"
#include "model/process/launcher.h"
#include "tests/support/sandbox.h"

#include <csignal>

namespace pairbench::test {
namespace {

using Outcome = LaunchResult::Outcome;

// A sleeper that ignores SIGTERM and holds stdout, and one in a session of its own, two forks away.
const QString stubbornTree = R"sh(sh -c 'trap "" TERM; echo $$ >> pids; exec sleep 600' &
(setsid sh -c 'echo $$ >> pids; exec sleep 600' &)
until [ "$(cat pids 2>/dev/null | wc -l)" = 2 ]; do sleep 0.01; done; touch ready
)sh";

class LauncherTest : public Sandbox {
protected:
    LauncherTest() { launcher->start().value(); }

    LaunchRequest requestFor(const QStringList& words) const {
        return {words.front(), words,   Environment::inherited().entries(), path(), path("out"), path("err"),
                120,           mebibyte};
    }
    LaunchRequest shell(const QString& script) const { return requestFor({"/bin/sh", "-c", script}); }
    LaunchResult run(const LaunchRequest& request) { return QCoro::waitFor(launcher->run(request)).value(); }

    bool treeIsGone() const {
        const QStringList pids = read("pids").split('\n', Qt::SkipEmptyParts);
        return pids.size() == 2 &&
               std::ranges::none_of(pids, [](const QString& pid) { return isAlive(pid.toInt()); });
    }
    bool treeIsUp() const {
        return eventually([&] { return QFile::exists(path("ready")); });
    }

    std::unique_ptr<Launcher> launcher = std::make_unique<Launcher>(builtProgram("pairbench-launch"));
};

TEST_F(LauncherTest, NamesEveryEnding) {
    EXPECT_TRUE(run(shell("true")).succeeded());
    EXPECT_EQ(run(shell("exit 124")).code, 124);
    const LaunchResult crash = run(shell("kill -SEGV $$"));
    EXPECT_EQ(std::pair(crash.outcome, crash.code), std::pair(Outcome::Signalled, SIGSEGV));
    const LaunchResult missing = run(requestFor({"/no/such/program"}));
    EXPECT_EQ(std::pair(missing.outcome, missing.code), std::pair(Outcome::FailedToStart, ENOENT));
    EXPECT_GE(run(shell("sleep 0.05")).wallMs, 50);
}

TEST_F(LauncherTest, AWorkloadStartsClean) {
    EXPECT_TRUE(
        run(requestFor({"/bin/sh", "-c", R"(cat; ls /proc/self/fd | tr -d '\n'; printf '[%s]' "$0" "$1")", "",
                        "a\nb"}))
            .succeeded());
    EXPECT_EQ(read("out"), "0123[][a\nb]"); // 3 is ls's own
    run(requestFor({"/bin/grep", "-E", "Sig(Blk|Ign)", "/proc/self/status"}));
    // glibc keeps two real-time signals for itself.
    EXPECT_THAT(read("out").toStdString(), testing::MatchesRegex("SigBlk:\t0+\nSigIgn:\t0+(18)?0000000\n"));
}

TEST_F(LauncherTest, NoDescendantOutlivesANormalExit) {
    const Bystander unrelated;
    const LaunchResult result = run(shell(stubbornTree));
    EXPECT_TRUE(result.succeeded());
    EXPECT_EQ(result.leftoverProcesses, 2);
    EXPECT_TRUE(treeIsGone());
    EXPECT_TRUE(isAlive(unrelated.pid()));
}

TEST_F(LauncherTest, NoDescendantOutlivesATimeout) {
    LaunchRequest request = shell(stubbornTree + "trap '' TERM; sleep 600");
    request.timeoutSeconds = 3;
    EXPECT_EQ(run(request).outcome, Outcome::TimedOut);
    EXPECT_TRUE(treeIsGone());
}

TEST_F(LauncherTest, NoDescendantOutlivesAStopEvenDuringAFlood) {
    auto running = launcher->run(shell(stubbornTree + "yes"));
    ASSERT_TRUE(treeIsUp());
    launcher->stopRun();
    EXPECT_EQ(QCoro::waitFor(running)->outcome, Outcome::Stopped);
    EXPECT_TRUE(treeIsGone());
    launcher->stopRun(); // too late for that run, and not meant for the next
    EXPECT_TRUE(run(shell("sleep 0.1")).succeeded());
}

TEST_F(LauncherTest, NoDescendantOutlivesEitherHalfOfTheLauncher) {
    for (const bool killsWorker : {false, true}) {
        QFile::remove(path("pids"));
        QFile::remove(path("ready"));
        launcher = std::make_unique<Launcher>(builtProgram("pairbench-launch"));
        launcher->start().value();
        auto running = launcher->run(shell("echo $PPID > worker\n" + stubbornTree + "sleep 600"));
        ASSERT_TRUE(treeIsUp());
        const int victim = killsWorker ? read("worker").toInt() : static_cast<int>(launcher->processId());
        ASSERT_GT(victim, 1);
        ::kill(victim, SIGKILL);
        const Result<LaunchResult> result = QCoro::waitFor(running);
        EXPECT_FALSE(result && result->succeeded());
        EXPECT_TRUE(eventually([&] { return treeIsGone(); }));
    }
}

TEST_F(LauncherTest, PeakMemoryIsTheWorkloadsOwn) {
    const QByteArray ballast(300 * mebibyte, 'x');
    launcher = std::make_unique<Launcher>(builtProgram("pairbench-launch"));
    launcher->start().value();
    EXPECT_GT(run(requestFor({builtProgram("stand-in", true), "allocate", "200"})).peakRssBytes,
              200 * mebibyte);
    LaunchRequest flood = shell("head -c 100000000 /dev/zero");
    flood.maxLogBytes = 64 * mebibyte;
    EXPECT_TRUE(run(flood).logTruncated);
    EXPECT_LT(run(requestFor({"/bin/true"})).peakRssBytes, 8 * mebibyte);
    EXPECT_EQ(ballast.back(), 'x');
}

TEST_F(LauncherTest, ALogIsWholeUpToItsCapAndThenKeepsHeadAndTail) {
    QByteArray text;
    for (int line = 0; text.size() < 5000; ++line)
        text += QByteArray::number(line) + ' ';
    for (const int size : {0, 511, 512, 1024, 1025, 1536, 4999}) {
        write("text", text.left(size));
        LaunchRequest request = shell("cat text");
        request.maxLogBytes = 1024;
        EXPECT_EQ(run(request).logTruncated, size > 1024);
        const QString marker =
            QString("\n[pairbench: log truncated, %1 bytes left out here]\n").arg(size - 896);
        EXPECT_EQ(read("out"),
                  size <= 1024 ? text.left(size) : text.left(512) + marker + text.left(size).right(384));
    }
}

TEST_F(LauncherTest, HashesAreSha256AndFollowAFileThatChanges) {
    HashCache hashes;
    EXPECT_EQ(hashes.hashOf(write("file", "abc")).value(),
              "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    saveUserFile(path("file"), "abd").value();
    EXPECT_EQ(hashes.hashOf(path("file")).value(), sha256("abd"));
    EXPECT_EQ(sha256OfFile(write("long", QByteArray(1'000'000, 'a'))).value(),
              "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

} // namespace
} // namespace pairbench::test
