// What a site's Slurm can do that the test cluster cannot. The tools are stand-ins.

#include "tests/support/sandbox.h"

#include <QFile>

#include <csignal>

namespace pairbench::test {

namespace {

using testing::AllOf;

class SlurmSite : public Sandbox {
protected:
    // Tasks stay pending, on the cluster that $HOME_OF_JOBS names.
    SlurmSite() {
        writeScript("bin/sbatch", R"(cat >/dev/null; case "$*" in *--test-only*) exit ;; esac
echo "$*" >>"$SITE/submitted"; echo "0|0|9_0|PENDING||$REASON" >"$SITE/queue")");
        writeScript("bin/squeue", R"([ "$SLURM_CLUSTERS" != "$HOME_OF_JOBS" ] || cat "$SITE/queue")");
        writeScript("bin/scancel", R"([ "$SLURM_CLUSTERS" != "$HOME_OF_JOBS" ] || : >"$SITE/queue")");
        write("queue", {});
        environment.insert("PATH", path("bin") + ':' + environment.value("PATH"));
        environment.insert("SITE", path());
        environment.insert("REASON", "Priority");
    }

    void plan(const QByteArray& slurm) const {
        writePlan("slurm: {" + slurm + '}', "{id: w, command: 'true'}");
    }

    Finished runUntilItSays(const QString& words, int signal = SIGINT) const {
        const auto process = start({"run", "plan.yaml", "--slurm"});
        QString said;
        EXPECT_TRUE(eventually([&] { return (said += process->readAllStandardError()).contains(words); }))
            << said.toStdString();
        ::kill(static_cast<pid_t>(process->processId()), signal);
        Finished run = finish(*process);
        run.err.prepend(said);
        return run;
    }
    Json state() const { return pairbench({"list", "--json"}).json()[0]["state"]; }
};

TEST_F(SlurmSite, TasksOnAnotherClusterAreFollowedAndCancelled) {
    environment.insert("HOME_OF_JOBS", "far");
    plan("options: [--cluster=far], cpus: 8");
    EXPECT_EQ(runUntilItSays("1 queued (Priority)").code, 130);
    EXPECT_EQ(read("submitted").count('\n'), 1);
    EXPECT_THAT(read("submitted"), Says("--cpus-per-task=8"));
    EXPECT_EQ(read("queue"), "");
    EXPECT_EQ(state(), "interrupted");

    plan({});
    environment.insert("SBATCH_CLUSTERS", "far");
    runUntilItSays("1 queued (Priority)", SIGKILL);
    environment.remove("SBATCH_CLUSTERS");
    EXPECT_EQ(state(), "detached");
    EXPECT_THAT(pairbench({"list"}).out, Says("left running"));
    EXPECT_EQ(pairbench({"stop", "latest"}).code, 0);
    EXPECT_EQ(read("queue"), "");
    EXPECT_EQ(state(), "interrupted");
}

TEST_F(SlurmSite, TasksThatNeverShowAreNotSubmittedAgain) {
    environment.insert("HOME_OF_JOBS", "where a plug-in sent them");
    plan({});
    EXPECT_THAT(runPlan({"--slurm"}).err, Says("squeue never showed them"));
    EXPECT_EQ(state(), "interrupted");
    EXPECT_EQ(read("submitted").count('\n'), 1);
}

TEST_F(SlurmSite, ARequestThatCanNeverBeGrantedIsCalledSo) {
    environment.insert("REASON", "PartitionTimeLimit");
    plan("time_limit: '99:00:00'");
    EXPECT_THAT(runUntilItSays("queued (PartitionTimeLimit)").err, Says("will not start"));
}

TEST_F(SlurmSite, OptionsThatWouldBeOverriddenAreRefused) {
    for (const char* option :
         {"--nodes=2", "--ntasks=4", "--comment=project", "--export=NONE", "--job=x", "--wait"}) {
        plan("options: [" + QByteArray(option) + ']');
        const Finished run = runPlan({"--slurm", "--dry-run"});
        EXPECT_EQ(run.code, 2) << option;
        EXPECT_THAT(run.err, AllOf(Says("itself"), Says(QString(option).section('=', 0, 0))));
    }
    plan("options: [--nodes=1, --export=ALL, --nodelist=a, --wait-all-nodes=1, --ntasks-per-node=1]");
    EXPECT_EQ(runPlan({"--slurm", "--dry-run"}).code, 0);
}

} // namespace

} // namespace pairbench::test
