#include "model/archive/verification.h"
#include "tests/support/with_servers.h"

#include <QDir>
#include <QFileInfo>

#include <csignal>

namespace pairbench::test {

namespace {

class Ssh : public WithServers {
protected:
    Ssh() : WithServers("ssh") {}

    std::unique_ptr<QProcess> startRemotely() const {
        return start({"run", "plan.yaml", "--json", "--host", "rack"});
    }
    void cutConnection() const {
        ASSERT_EQ(::kill(readFile(servers.path("ssh.pid"))->trimmed().toInt(), SIGKILL), 0);
    }
    QString remoteFile(const QString& name) const {
        return QString::fromUtf8(
            readFile(servers.path("home/.local/share/pairbench/remote/" + campaign().mid(6) + '/' + name))
                .value_or(QByteArray()));
    }
    bool comesToMirror(size_t runs) const {
        return eventually([&] { return read(campaign() + "/runs.jsonl").count('\n') == qsizetype(runs); });
    }
};

TEST_F(Ssh, MirrorsAWholeCampaignAndKeepsWordsAsTheyAre) {
    writePlan("pairs: 3", R"yaml({id: work, outputs: [], env: {MY_TOKEN: hunter2hunter2},
        command: [sh, -c, 'echo "$1 $SSH_CONNECTION"; truncate -s 17M "$0/big"', "{output_dir}", "$(touch owned) `id` 'a b'; é"], role: info})yaml");
    const Finished run = runPlan({"--host", "rack", "--label", "-x; $(id)"});
    ASSERT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_EQ(run.json()["label"], "-x; $(id)");
    EXPECT_THAT(read(campaign() + "/work/2-candidate/stdout.log"),
                Says("$(touch owned) `id` 'a b'; é 127.0.0.1"));
    EXPECT_EQ(read(campaign() + "/runs.jsonl"), remoteFile("runs.jsonl"));
    EXPECT_EQ(read(campaign() + "/metrics.csv"), remoteFile("metrics.csv"));
    EXPECT_EQ(read("store/measurement-runs.jsonl"), remoteFile("runs.jsonl"));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
    for (const QString& name : filesIn(servers.path("home")))
        EXPECT_FALSE(!name.endsWith("big") && readFile(servers.path("home/" + name))->contains("hunter2"))
            << name.toStdString();

    EXPECT_FALSE(QFile::exists(path(campaign() + "/work/0-baseline/big")));
    EXPECT_EQ(pairbench({"fetch", "latest"}).code, 0);
    EXPECT_EQ(QFileInfo(path(campaign() + "/work/0-baseline/big")).size(), 17 * mebibyte);
}

TEST_F(Ssh, ReconnectsAfterACutInMidPair) {
    writeWaitingPlan();
    const auto process = startRemotely();
    ASSERT_TRUE(comesToWait() && comesToMirror(5));
    replaceFile(servers.path("down"), {}).value();
    cutConnection();
    write("go", {});
    ASSERT_TRUE(eventually([&] { return !remoteFile("checksums.sha256").isEmpty(); }));
    QFile::remove(servers.path("down"));

    const Finished run = finish(*process);
    EXPECT_EQ(run.code, 0) << run.err.toStdString();
    EXPECT_THAT(run.err, Says("is lost"));
    EXPECT_EQ(journal().size(), 12);
    EXPECT_EQ(countedRuns(), sixPairs);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Ssh, GoesOnWithoutTheLaptop) {
    writeWaitingPlan();
    for (const int signal : {SIGKILL, SIGHUP, SIGTERM}) {
        QFile::remove(path("go"));
        QFile::remove(path("waiting"));
        const auto process = startRemotely();
        ASSERT_TRUE(comesToWait() && comesToMirror(5));
        ::kill(static_cast<pid_t>(process->processId()), signal);
        finish(*process);
        write("go", {});
        ASSERT_TRUE(eventually([&] { return !remoteFile("checksums.sha256").isEmpty(); }));

        const QString id = campaign().section('/', -1);
        if (signal == SIGTERM)
            QDir(path(campaign())).removeRecursively();
        const Finished resumed = pairbench(signal == SIGTERM ? QStringList{"resume", id, "--host", "rack"}
                                                             : QStringList{"resume", "latest"});
        EXPECT_EQ(resumed.code, 0) << resumed.err.toStdString();
        EXPECT_EQ(journal().size(), 12) << signal;
    }
}

TEST_F(Ssh, StopsAndResumesWithItsSecrets) {
    writeWaitingPlan("defaults: {env: {MY_TOKEN: hunter2hunter2}}");
    const auto process = startRemotely();
    ASSERT_TRUE(comesToWait() && comesToMirror(5));
    ::kill(static_cast<pid_t>(process->processId()), SIGINT);
    EXPECT_EQ(finish(*process).code, 130);
    EXPECT_EQ(journal().back()["ending"], "cancelled");

    write("go", {});
    const Finished resumed = pairbench({"resume", "latest"});
    EXPECT_EQ(resumed.code, 0) << resumed.err.toStdString();
    EXPECT_EQ(countedRuns(), sixPairs);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Ssh, StopsACampaignThatWasLeftRunning) {
    writeWaitingPlan("remote: {reconnect_seconds: 0}");
    const auto process = startRemotely();
    ASSERT_TRUE(comesToWait() && comesToMirror(5));
    replaceFile(servers.path("down"), {}).value();
    cutConnection();
    const Finished run = finish(*process);
    EXPECT_EQ(run.code, 130);
    EXPECT_THAT(run.err, Says("still running on rack"));

    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["state"], "detached");

    QFile::remove(servers.path("down"));
    EXPECT_EQ(pairbench({"stop", "latest"}).code, 0);
    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["state"], "interrupted");
    EXPECT_EQ(journal().back()["ending"], "cancelled");
}

TEST_F(Ssh, CtrlCLeavesAConnectionThatHasFallenSilent) {
    writeWaitingPlan();
    const auto process = startRemotely();
    ASSERT_TRUE(comesToWait() && comesToMirror(5));
    ASSERT_EQ(::kill(readFile(servers.path("ssh.pid"))->trimmed().toInt(), SIGSTOP), 0);
    ::kill(static_cast<pid_t>(process->processId()), SIGINT);
    const Finished run = finish(*process);
    EXPECT_EQ(run.code, 130);
    EXPECT_THAT(run.err, Says("pairbench stop"));
    EXPECT_EQ(pairbench({"stop", campaign().section('/', -1), "--host", "rack"}).code, 0);
    EXPECT_EQ(journal().back()["ending"], "cancelled");
}

TEST_F(Ssh, PreflightSaysWhatIsMissingThere) {
    const std::vector<std::tuple<QString, QByteArray, QString>> cases{
        {"stranger", "", "Host key verification failed"},
        {"rack; touch owned", "", "is no host name"},
        {"rack", "remote: {program: '/no such/pair$(touch owned)bench'}", "was not found on rack"},
        {"rack", "remote: {program: /bin/true}", "same version"},
        {"rack", "remote: {folder: /no/such}", "remote.folder"},
        {"rack", "device: '0000:99:00.0'", "on rack: there is no device"}};
    for (const auto& [host, keys, words] : cases) {
        writePlan(keys, "{id: work, command: 'true'}");
        for (const QStringList& extra : {QStringList{"--dry-run"}, QStringList()}) {
            const Finished run = runPlan(QStringList{"--host=" + host} + extra);
            EXPECT_EQ(run.code, 2);
            EXPECT_THAT(run.err, Says(words));
        }
    }
    EXPECT_THAT(runPlan({"--host=-oProxyCommand=false"}).err, Says("is no host name"));
    EXPECT_FALSE(QFile::exists(path("owned")) || QFile::exists(servers.path("home/owned")));
    EXPECT_EQ(pairbench({"list", "--json"}).json(), Json::array());
}

TEST_F(Ssh, TheWindowShowsARemoteCampaignLive) {
    writeWaitingPlan();
    show();
    window->openPath(path("plan.yaml"));

    type("host", "rack");
    press("run");
    EXPECT_TRUE(comesToSay("work, pair 3, candidate"));
    EXPECT_TRUE(comesToSay("· rack"));
    write("go", {});
    ASSERT_TRUE(eventually([&] { return isIdle(); }));
    EXPECT_TRUE(comesToSay("Accepted"));
}

using RemoteAgent = Sandbox;

TEST_F(RemoteAgent, RefusesAnotherVersion) {
    const auto agent = start({"remote-agent"});
    agent->write(R"({"pairbench": "9.0", "versions": [9, 1, 1]})"
                 "\n");
    EXPECT_THAT(finish(*agent).out, Says("cannot work with Pairbench 9.0"));
}

} // namespace

} // namespace pairbench::test
