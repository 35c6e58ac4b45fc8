#include "tests/support/git_project.h"

#include <QTcpServer>

#include <csignal>

namespace pairbench::test {
namespace {

using testing::Not;

class Services : public GitProject {
protected:
    Services() {
        write("server.py", R"(import http.server, os, socketserver, subprocess, sys
port, cost = int(sys.argv[1]), sys.argv[2]
helper = subprocess.Popen(["sleep", "600"], start_new_session=True)
with open(os.environ["PIDS"], "a") as pids:
    print(os.getpid(), helper.pid, file=pids)
class Handler(http.server.BaseHTTPRequestHandler):
    asked = 0
    def do_GET(self):
        Handler.asked += 1
        if cost == "dies" and self.path == "/work":
            print("out of memory", file=sys.stderr, flush=True)
            os._exit(3)
        self.send_response(503 if self.path == "/health" and Handler.asked < 3 else 200)
        self.end_headers()
        self.wfile.write(b'{"p99_ms": %s, "errors": 0, "asked": %d}' % (cost.encode(), Handler.asked))
    def log_message(self, *_):
        pass
server = socketserver.TCPServer(("127.0.0.1", port), Handler)
print("listening with", *sys.argv[3:], flush=True)
server.serve_forever()
)");
        write("client.py", R"(import socket, sys
call = socket.create_connection(("127.0.0.1", int(sys.argv[1])))
call.sendall(b"GET /work HTTP/1.0\r\n\r\n")
print(call.makefile().read().split("\n\n")[1])
)");
        environment.insert("PIDS", path("pids"));
    }

    void writeServerPlan(const QByteArray& service, const QByteArray& cost = "20",
                         const QByteArray& client = "python3 client.py {port}") const {
        writePlan("pairs: 3\nrule: median\narms: {baseline: {variables: {cost: 10}}, candidate: {variables: "
                  "{cost: " +
                      cost + "}}}",
                  "{id: web, command: '" + client +
                      "', reader: json, metrics: [{name: p99_ms, limit: 5%}, "
                      "{name: errors, role: info, max: 0}, {name: asked, role: info}], service: {" +
                      (service.contains("command:") ? "" : "command: 'python3 server.py {port} {cost}', ") +
                      service + "}}");
    }
    static Json metric(const Json& summary, const char* name) {
        for (const Json& each : summary["workloads"]["web"]["metrics"]) {
            if (each["name"] == name)
                return each;
        }
        return {};
    }
    qsizetype starts() const { return read("pids").count('\n'); }
    bool noneIsLeft() const {
        return std::ranges::none_of(read("pids").simplified().split(' '),
                                    [](const QString& pid) { return isAlive(pid.toLongLong()); });
    }
};

TEST_F(Services, EachRunGetsAFreshServerWhoseTreeEndsWithIt) {
    writeServerPlan("");
    const Finished done = runPlan();
    ASSERT_EQ(done.code, 1) << done.out.toStdString() << done.err.toStdString();
    EXPECT_EQ(metric(done.json(), "p99_ms")["cost_ratio"], 2);
    EXPECT_EQ(metric(done.json(), "asked")["median"]["candidate"], 1);
    EXPECT_GT(metric(done.json(), "service_startup_ms")["median"]["candidate"], 0);
    EXPECT_GT(metric(done.json(), "service_peak_rss_bytes")["median"]["candidate"], 1e6);
    EXPECT_THAT(done.out, Not(Says("leftover")));
    EXPECT_EQ(starts(), 6);
    EXPECT_TRUE(noneIsLeft());
}

TEST_F(Services, AKeptServerStartsOnceForEachArmAndTheResultSaysSo) {
    writeServerPlan("keep: true, ready: {log: '^listening'}");
    const Finished done = runPlan();
    EXPECT_EQ(done.code, 1) << done.out.toStdString();
    EXPECT_EQ(metric(done.json(), "asked")["median"]["candidate"], 2);
    EXPECT_THAT(done.out, Says("servers_kept"));
    EXPECT_EQ(starts(), 2);
    EXPECT_TRUE(noneIsLeft());
}

TEST_F(Services, AnAddressIsReadyOnlyWhenItAnswersWell) {
    writeServerPlan("ready: {http: 'http://127.0.0.1:{port}/health'}");
    EXPECT_GE(metric(runPlan().json(), "asked")["median"]["baseline"], 4);
    writeServerPlan("ready: {http: 'http://127.0.0.1:{port}/none'}, timeout_seconds: 5, command: 'python3 -m "
                    "http.server -b 127.0.0.1 {port}'");
    EXPECT_THAT(runPlan().out, testing::AnyOf(Says("HTTP 404"),
                                              Says("its log is empty"))); // the latter on a stalled machine
}

TEST_F(Services, EachWayToFailQuotesTheLog) {
    writeServerPlan(
        "ready: {log: never}, timeout_seconds: 1, command: [sh, -c, 'echo loading; exec sleep 600']");
    EXPECT_THAT(runPlan().out, testing::AllOf(Says("was not ready"), Says("loading")));
    writeServerPlan("command: [sh, -c, 'echo no model at {port} >&2; exit 1']");
    EXPECT_THAT(runPlan().out, testing::AllOf(Says("ended before it was ready"), Says("no model")));
    writeServerPlan("", "dies", R"(sh -c "python3 client.py {port} || exec sleep 600")");
    const Finished died = runPlan();
    EXPECT_EQ(died.json()["verdict"], "invalid");
    EXPECT_THAT(died.out, testing::AllOf(Says("the server died"), Says("out of memory")));
    EXPECT_TRUE(noneIsLeft());
}

TEST_F(Services, AnotherProgramOnThePortIsNeverMeasured) {
    QTcpServer other;
    ASSERT_TRUE(other.listen(QHostAddress::LocalHost));
    const QByteArray port = QByteArray::number(other.serverPort());
    writeServerPlan("command: 'python3 server.py " + port + " 1', ready: {port: " + port + '}', "1",
                    "touch ran");
    EXPECT_THAT(runPlan().out, Says("was taken before it started"));
    EXPECT_FALSE(QFile::exists(path("ran")));
}

TEST_F(Services, NoneSurvivesAStopOrACrashAndResumeStartsThemAnew) {
    writeServerPlan("keep: true", "20",
                    R"(sh -c "touch began; test -e go || sleep 600; python3 client.py {port}")");
    for (const int signal : {SIGINT, SIGKILL}) {
        QFile::remove(path("began"));
        const auto running = start({"run", "plan.yaml"});
        ASSERT_TRUE(eventually([&] { return QFile::exists(path("began")); }));
        ::kill(static_cast<pid_t>(running->processId()), signal);
        finish(*running);
        EXPECT_TRUE(eventually([&] { return noneIsLeft(); })) << signal;
    }
    write("go", "");
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 1);
}

TEST_F(Services, LogsGoIntoBundlesWithoutTheirSecrets) {
    environment.insert("API_KEY", "sk-4f9d2c81e7b3a6");
    writePlan("pairs: 1\nrule: median\nsetup: [sh, -c, 'echo up $API_KEY']\nteardown: [sh, -c, 'echo down "
              "$API_KEY']",
              "{id: web, role: info, command: 'python3 client.py {port}', service: {command: 'python3 "
              "server.py {port} 1 "
              "--api-key sk-4f9d2c81e7b3a6'}}");
    ASSERT_EQ(runPlan({"--report", "all.zip"}).code, 0);
    EXPECT_EQ(pairbench({"verify", "all.zip"}).code, 0);
    shell("python3 -m zipfile -e all.zip store/unpacked");
    EXPECT_EQ(shell("grep -rl 4f9d2c81e7b3a6 store || true"), "");
    EXPECT_THAT(shell("find store/unpacked -name '*stdout.log' -exec cat {} +"),
                testing::AllOf(Says("listening with"), Says("up "), Says("down ")));
}

TEST_F(Services, TheServerIsTheBuildSoBisectFindsItsCommit) {
    const auto commitServer = [&](const QByteArray& cost) {
        writeScript("repo/serve", "exec python3 \"$SERVER\" $1 " + cost);
        return commit("1");
    };
    environment.insert("SERVER", path("server.py"));
    const QString good = commitServer("10");
    const QString culprit = commitServer("20");
    commitServer("20.0");
    writePlan(
        "repository: repo\nbuild: {command: 'true'}\narms: {baseline: {revision: main}, candidate: "
        "{revision: main}}",
        "{id: web, command: 'python3 client.py {port}', reader: json, metrics: [{name: p99_ms}], service: "
        "{keep: true, command: '{build_dir}/serve {port}'}}");
    const Finished done = pairbench({"bisect", "plan.yaml", "--good", good, "--bad", "main"});
    EXPECT_THAT(done.out.section('\n', 0, 2), Says(culprit.left(7))) << done.err.toStdString();
    EXPECT_THAT(done.out, Says("pairbench explain"));
}

TEST_F(Services, ThePlansSetupAndTeardownRunOnceAndAFailedSetupRunsNothing) {
    const QByteArray workloads =
        "{id: a, command: [sh, -c, 'echo a >>order']}, {id: b, command: [sh, -c, 'echo b >>order']}";
    const QByteArray keys =
        "pairs: 1\nrule: median\ndefaults: {role: info}\nteardown: [sh, -c, 'echo down >>order']\n";
    writePlan(keys + "setup: [sh, -c, 'echo up >>order']", workloads);
    EXPECT_EQ(runPlan().code, 0);
    EXPECT_EQ(read("order").simplified(), "up a a b b down");
    writePlan(keys + "setup: [sh, -c, 'rm order; echo no disk >&2; exit 1']", workloads);
    const Finished failed = runPlan();
    EXPECT_NE(failed.code, 0);
    EXPECT_THAT(failed.out + failed.err, Says("no disk"));
    EXPECT_EQ(read("order").simplified(), "down");
}

TEST_F(Services, MistakesAreNamedBeforeAnythingStarts) {
    for (const auto& [service, words] :
         std::map<QByteArray, QString>{{"command: sleep 9", "say when it is ready"},
                                       {"ready: {port: 1, log: x}", "in one way"},
                                       {"ready: {http: localhost}", "expected an address"},
                                       {"ready: {log: '('}", "regular expression"},
                                       {"command: 'no-such-server {port}'", "no-such-server"},
                                       {"keep: true, command: 'sleep {port} {pair}'", "belongs to no run"}}) {
        writeServerPlan(service);
        const Finished done = runPlan({"--dry-run"});
        EXPECT_EQ(done.code, 2) << service.toStdString();
        EXPECT_THAT(done.out, Says(words));
    }
}

TEST_F(Services, TheFormTakesAServerAndRunsIt) {
    writePlan(
        "pairs: 1\nrule: median",
        "{id: web, role: info, command: 'python3 client.py {port}', service: {command: 'false {port}'}}");
    show();
    window->openPath(path("plan.yaml"));
    for (QLineEdit* field : window->findChildren<QLineEdit*>()) {
        if (field->text().startsWith("false")) {
            field->selectAll();
            QTest::keyClicks(field, "python3 server.py {port} 1");
        }
    }
    runToEnd();
    EXPECT_TRUE(comesToSay("Measured"));
    EXPECT_EQ(starts(), 2);
    EXPECT_TRUE(noneIsLeft());
}

} // namespace
} // namespace pairbench::test
