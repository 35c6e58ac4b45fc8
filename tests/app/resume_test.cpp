#include "model/core/files.h"
#include "tests/support/sandbox.h"

#include <csignal>

namespace pairbench::test {
namespace {

class Resume : public Sandbox {
protected:
    // While the file `trap` exists, the second run of pair 1 hangs, with a child in a session of its own.
    Resume() {
        writeScript("bench", R"(if [ $1$2 = baseline1 ] && [ -e trap ]; then
    setsid sleep 600 & echo $$ $! > pids.new; mv pids.new pids; wait
fi
echo '{"median_ms": 10.000}')");
        write("trap", "");
        writePlan("rule: median\npairs: 4", "{id: w, command: './bench {arm} {pair}', reader: json}");
    }

    std::unique_ptr<QProcess> runIntoTrap(const QStringList& arguments = {"run", "plan.yaml", "--json"}) {
        QFile::remove(path("pids"));
        std::unique_ptr<QProcess> process = start(arguments);
        EXPECT_TRUE(eventually([&] { return QFile::exists(path("pids")); }));
        return process;
    }

    Finished interrupt(QProcess& process, int signal) {
        if (process.processId() > 0)
            ::kill(static_cast<pid_t>(process.processId()), signal);
        Finished finished = finish(process);
        for (const QString& pid : read("pids").simplified().split(' '))
            EXPECT_TRUE(eventually([&] { return !isAlive(pid.toInt()); }));
        return finished;
    }

    Finished resume() {
        QFile::remove(path("trap"));
        return pairbench({"resume", "latest", "--json"});
    }

    QString runs() const {
        QStringList names;
        for (const Json& record : journal())
            names << textOf(record["pair"]).trimmed() + record["arm"].get<QString>().front() +
                         QString(record["attempt"].get<int>(), '\'');
        return names.join(' ');
    }
};

TEST_F(Resume, WholePairsSurviveAStopAndAKillAndTheHalfPairIsRunAgain) {
    const Finished stopped = interrupt(*runIntoTrap(), SIGINT);
    EXPECT_EQ(stopped.code, 130);
    EXPECT_EQ(stopped.json()["workloads"]["w"]["pairs"], 1);
    EXPECT_EQ(stopped.json()["verdict"], "inconclusive");
    EXPECT_THAT(stopped.err, Says("pairbench resume"));

    interrupt(*runIntoTrap({"resume", "latest"}), SIGKILL);
    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["state"], "interrupted");

    const Finished resumed = resume();
    EXPECT_EQ(resumed.code, 0);
    EXPECT_EQ(runs(), "0b 0c 1c 1b 1c' 1c'' 1b'' 2b 2c 3c 3b");
    EXPECT_EQ(resumed.json()["workloads"]["w"]["pairs"], 4);
    EXPECT_EQ(QDir(path(campaign() + "/w/uncounted")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).join(' '),
              "1-baseline-attempt0 1-baseline-attempt1 1-candidate-attempt0 1-candidate-attempt1");
    EXPECT_EQ(resume().out, resumed.out);
}

TEST_F(Resume, ATornLastLineIsSetAside) {
    interrupt(*runIntoTrap(), SIGKILL);
    const QByteArray whole = read(campaign() + "/runs.jsonl").toUtf8();
    write(campaign() + "/runs.jsonl", whole.chopped(40));
    EXPECT_EQ(pairbench({"show", "latest"}).code, 0);
    EXPECT_EQ(resume().code, 0);
    EXPECT_EQ(runs(), "0b 0c 1c 1b 2b 2c 3c 3b");
    EXPECT_THAT(read(campaign() + "/runs.jsonl.torn"), Says(R"("pair":1)"));
}

TEST_F(Resume, ALastLineThatLacksOnlyItsNewlineIsKept) {
    interrupt(*runIntoTrap(), SIGKILL);
    write(campaign() + "/runs.jsonl", read(campaign() + "/runs.jsonl").toUtf8().chopped(1));
    EXPECT_EQ(resume().code, 0);
    EXPECT_EQ(runs(), "0b 0c 1c 1c' 1b' 2b 2c 3c 3b");
}

TEST_F(Resume, AChangedBinaryOrPlanIsRefusedUntilItIsRestored) {
    interrupt(*runIntoTrap(), SIGTERM);
    const QString before = read(campaign() + "/runs.jsonl");
    for (const auto& [file, edit, message] : std::vector<std::array<QString, 3>>{
             {"bench", "median_ms", "binary of “w” changed"},
             {"plan.yaml", "median", "the plan changed"},
             {campaign() + "/campaign.json", "./bench", "frozen plan changed"}}) {
        const QString original = read(file);
        saveUserFile(path(file), QString(original).replace(edit, edit + ' ').toUtf8()).value();
        const Finished refused = resume();
        EXPECT_EQ(refused.code, 2);
        EXPECT_THAT(refused.err, Says(message));
        EXPECT_EQ(read(campaign() + "/runs.jsonl"), before);
        saveUserFile(path(file), original.toUtf8()).value();
    }
    EXPECT_EQ(resume().code, 0);
}

TEST_F(Resume, TwoProcessesCannotWriteOneCampaign) {
    const std::unique_ptr<QProcess> first = runIntoTrap();
    EXPECT_THAT(resume().err, Says("another process is running this campaign"));
    EXPECT_EQ(pairbench({"list", "--json"}).json()[0]["state"], "running");
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["workloads"]["w"]["pairs"], 1);
    EXPECT_EQ(interrupt(*first, SIGINT).code, 130);
}

TEST_F(Resume, AFullDiskEndsTheCampaignCleanlyAndLosesNothing) {
    QFile::remove(path("trap"));
    wrapper = {"prlimit", "--fsize=7000"};
    const Finished full = runPlan();
    EXPECT_EQ(full.code, 4);
    EXPECT_THAT(full.err, Says("cannot write"));
    wrapper.clear();
    EXPECT_EQ(resume().json()["workloads"]["w"]["pairs"], 4);
}

TEST_F(Resume, ADamagedCampaignIsNamedAndHidesNoOther) {
    QFile::remove(path("trap"));
    runPlan();
    runPlan();
    QStringList lines = read(campaign() + "/runs.jsonl").split('\n');
    lines.removeAt(2);
    write(campaign() + "/runs.jsonl", lines.join('\n').toUtf8());
    EXPECT_THAT(pairbench({"show", "latest"}).err, Says("runs.jsonl:4: the journal is damaged"));
    Json list = pairbench({"list", "--json"}).json();
    EXPECT_EQ(list[0]["state"], "unreadable");
    EXPECT_EQ(list[1]["verdict"], "accepted");

    write(campaign() + "/campaign.json",
          read(campaign() + "/campaign.json").replace(R"("method": 2)", R"("method": 99)").toUtf8());
    EXPECT_THAT(pairbench({"show", "latest"}).err, Says("newer Pairbench"));
}

} // namespace
} // namespace pairbench::test
