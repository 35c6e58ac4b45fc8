#include "model/remote/slurm_campaign.h"

#include "model/campaign/recording.h"
#include "model/ledger/campaign_tail.h"
#include "model/ledger/live_state.h"
#include "model/remote/slurm_queue.h"
#include "model/store/running_campaigns.h"

#include <algorithm>
#include <thread>

namespace pairbench {

namespace {

using Phase = TaskState::Phase;

constexpr double filePollSeconds = 0.3;
constexpr double shortestQueuePoll = 2; // every question costs the controller that all users share
constexpr double longestQueuePoll = 30;
constexpr double cancelPatienceSeconds = 60;
constexpr int mostFruitlessTasks = 3;
constexpr size_t usualArraySize = 1000; // Slurm's default limit

struct Task {
    CampaignFolder folder;
    TaskState state;
    qint64 mergedBytes = 0;
    int pairsAtSubmission = -1; // -1 while it is in no array
    int fruitless = 0;
    bool holdsJournal = false;
    bool wasQueued = false; // since it was submitted
    bool isSuspended = false;
    QString log{};
};

class Coordinator {
public:
    Coordinator(OpenCampaign& campaign, const Job& job, CampaignTail& tail)
        : m_campaign(campaign),
          m_job(job),
          m_tail(tail),
          m_queue(campaign.folder, campaign.plan.slurm, job.workbench) {}

    Result<void> run() {
        PAIRBENCH_TRY(prepareTasks());
        while (!m_job.isStopped()) {
            PAIRBENCH_TRY(merge());
            if (std::ranges::all_of(m_tasks, [](const Task& task) {
                    return task.state.phase >= Phase::Finished && !task.holdsJournal;
                })) {
                markSentAway(m_campaign.folder, false);
                return {};
            }
            if (!m_sinceAsked || m_sinceAsked->seconds() >= m_queuePoll)
                PAIRBENCH_TRY(tendQueue());
            m_job.sleep(filePollSeconds);
        }
        return m_job.controls.leave ? Result<void>() : cancel();
    }

private:
    Ledger& ledger() { return m_tail.ledger(); }

    Result<void> prepareTasks() {
        for (const Workload& workload : m_campaign.plan.workloads) {
            Task task{m_campaign.folder.forTask(workload.id), {workload.id}};
            PAIRBENCH_TRY(makeFolder(task.folder.ownPath()));
            if (!QFile::exists(task.folder.journal()))
                PAIRBENCH_TRY(createFile(task.folder.journal(), {}));
            // The campaign's journal says how many of its lines have been merged.
            QFile lines(task.folder.journal());
            lines.open(QIODevice::ReadOnly);
            const Tally& tally = ledger().tally(m_tasks.size());
            for (auto left = tally.runs + std::ssize(tally.extensions); left > 0; --left) {
                if (!lines.readLine().endsWith('\n'))
                    return failure(
                        Text::tr("runs are missing from this task's journal, so the campaign cannot go on"),
                        lines.fileName());
            }
            task.mergedBytes = lines.pos();
            m_tasks.push_back(std::move(task));
        }
        return {};
    }

    Result<void> takeNewRuns(Task& task) {
        for (;;) {
            QByteArray sound;
            // NFS may show the end of a file before its content.
            for (const QByteArray& line :
                 readWholeLines(task.folder.journal(), task.mergedBytes).split('\n')) {
                if (!parseJson(line))
                    break;
                sound += line + '\n';
            }
            if (sound.isEmpty())
                return {};
            PAIRBENCH_TRY(m_campaign.journal.appendLines(sound));
            task.mergedBytes += sound.size();
            PAIRBENCH_TRY(logInStore(m_campaign.folder, sound));
        }
    }

    Result<void> merge() {
        for (Task& task : m_tasks) {
            if (task.state.phase >= Phase::Finished && !task.holdsJournal)
                continue;
            // A task that comes or goes is worth an early look at the queue.
            if (const bool holds = isBeingWritten(task.folder);
                std::exchange(task.holdsJournal, holds) != holds)
                m_queuePoll = std::min(m_queuePoll,
                                       std::max(shortestQueuePoll, static_cast<double>(m_tasks.size()) / 25));
            PAIRBENCH_TRY(takeNewRuns(task));
        }
        PAIRBENCH_TRY(m_tail.catchUp());

        std::vector<TaskState> states;
        Waits waits;
        for (Task& task : m_tasks) {
            const WorkloadResult& workload = *ledger().summary().workloads[states.size()];
            const std::optional<RunRecord>& failed = ledger().tally(states.size()).failure;
            if (workload.stopReason)
                task.state = {workload.id, workload.isComplete() ? Phase::Finished : Phase::Failed,
                              task.state.job, workload.nodes.join(", "), failed ? failed->error : QString()};
            else if (task.holdsJournal && !task.isSuspended)
                task.state = {workload.id, Phase::Running, task.state.job, task.state.node};
            for (Wait& wait :
                 task.holdsJournal && !workload.stopReason ? readLiveState(task.folder).waits : Waits()) {
                task.state.detail = wait.what.english();
                wait.number += static_cast<int>(states.size()) << 16;
                wait.what = Text::join({workload.id, wait.what}, ": ");
                waits.push_back(wait);
            }
            states.push_back(task.state);
        }
        const bool hadWaits = std::exchange(m_hasWaits, !waits.empty());
        if (std::exchange(m_published, states) == states && !hadWaits && !m_hasWaits)
            return {};
        writeLiveState(m_campaign.folder, {.tasks = states, .waits = waits});
        return m_tail.catchUp();
    }

    // The next array waits until the last has drained, so that the plan's concurrency holds.
    Result<void> tendQueue() {
        const Result<std::vector<QueuedTask>> queued = m_queue.tasks();
        m_sinceAsked.emplace();
        m_queuePoll = std::min(m_queuePoll * 1.5, longestQueuePoll);
        if (std::exchange(m_isAnswering, queued.has_value()) && !queued)
            emit m_job.events.notice(
                Text::tr("Slurm does not answer, and will be asked again: %1").with(queued.error().message));
        if (!queued)
            return {};
        for (Task& task : m_tasks) {
            if (task.state.phase == Phase::Queued || task.state.phase == Phase::Running)
                task.state = {task.state.workload,
                              Phase::Waiting,
                              task.state.job,
                              {},
                              Text::tr("its task ended early; it goes on in the next array").english()};
        }
        for (const QueuedTask& entry : *queued)
            takeNote(entry);
        return queued->empty() ? submitRest() : Result<void>();
    }

    void takeNote(const QueuedTask& entry) {
        if (entry.reason.contains("launch") && entry.reason.contains("held")) // it would wait for ever
            std::ignore = m_queue.cancel(entry.job);
        if (entry.waitsInVain() && std::exchange(m_vainReason, entry.reason) != entry.reason)
            emit m_job.events.notice(Text::tr("Slurm will not start the tasks as they are (%1). Stop, and "
                                              "ask for less or for another partition.")
                                         .with(entry.reason));
        if (entry.workload >= m_tasks.size() || m_tasks[entry.workload].state.phase >= Phase::Finished)
            return;
        Task& task = m_tasks[entry.workload];
        task.wasQueued = true;
        task.isSuspended = entry.state == "SUSPENDED" || entry.state == "STOPPED";
        task.state = {task.state.workload,
                      entry.state == "PENDING" || task.isSuspended ? Phase::Queued : Phase::Running,
                      entry.job, entry.node, task.isSuspended ? "Suspended" : entry.reason};
    }

    Result<void> submitRest() {
        markSentAway(m_campaign.folder, false);
        PAIRBENCH_TRY(merge());
        std::vector<size_t> due;
        for (size_t index = 0; index < m_tasks.size(); ++index) {
            Task& task = m_tasks[index];
            const int pairs = ledger().tally(index).pairs;
            const int before = std::exchange(task.pairsAtSubmission, -1);
            if (before >= 0)
                task.fruitless = pairs > before ? 0 : task.fruitless + 1;
            if (task.state.phase >= Phase::Finished)
                continue;
            if (before == pairs && !task.wasQueued && !QFile::exists(task.log))
                return failure(Text::tr("Slurm took the tasks, but squeue never showed them and they left no "
                                        "log. Set SLURM_CLUSTERS if they went to another cluster, and check "
                                        "that the nodes share the store's file system"));
            if (const std::optional<RunRecord>& withheld = ledger().tally(index).postponed;
                withheld && task.fruitless > 0)
                return failure(Text::join({task.state.workload, withheld->error}, ": "));
            if (task.fruitless >= mostFruitlessTasks)
                PAIRBENCH_TRY(giveUp(index));
            else if (due.empty() || index - due.front() < m_arraySize)
                due.push_back(index);
        }
        m_queuePoll = shortestQueuePoll;
        return due.empty() ? Result<void>() : submit(due);
    }

    // A site limits an array's highest number and a user's jobs in many ways, and words each refusal its own
    // way.
    Result<void> submit(const std::vector<size_t>& due) {
        if (Result<void> taken =
                m_queue.submit(due, m_campaign.secrets.neededBy(ledger().header().source.document));
            !taken) {
            if (due.size() == 1)
                return taken;
            m_arraySize = (due.back() - due.front() + 1) / 2;
            emit m_job.events.notice(
                Text::tr("Slurm refused an array of %1 tasks, so a smaller one is tried: %2")
                    .with(due.size(), taken.error().message));
            return {};
        }
        markSentAway(m_campaign.folder, true);
        for (const size_t index : due) {
            Task& task = m_tasks[index];
            task.pairsAtSubmission = ledger().tally(index).pairs;
            task.wasQueued = task.isSuspended = false;
            task.log = m_queue.logOf(index, due.front());
            task.state = {task.state.workload, Phase::Queued};
        }
        m_sinceAsked.reset(); // while even a task that fails at once is still in the queue

        return {};
    }

    // The failure is a record like any other, so that the verdict still follows from the journal alone.
    Result<void> giveUp(size_t index) {
        const CampaignFolder& folder = m_tasks[index].folder;
        Result<Journal> journal = Journal::open(folder);
        PAIRBENCH_TRY(journal);
        const Checked<Ledger> own = Ledger::load(folder);
        if (!own)
            return std::unexpected(own.error().front());
        PAIRBENCH_TRY(journal->continueAfter(own->journalBytes()));
        const Tally& tally = own->tally(index);
        PAIRBENCH_TRY(folder.retireAttempt(folder.task(), own->plan().arms.all(), tally.pairs,
                                           std::max(tally.nextAttempt() - 1, 0)));

        RunRecord record{own->header().id,
                         folder.task(),
                         {tally.pairs, own->plan().armOrder(tally.pairs).front(), tally.nextAttempt()}};
        record.outputDirectory = folder.run(folder.task(), record.slot);
        record.started = CampaignClock().now();
        record.ending = Ending::TaskLost;
        record.exitCode = runCode::noMeasurement;
        const QString log =
            m_campaign.secrets.mask(QString::fromUtf8(readFileTail(m_tasks[index].log, 4096))).trimmed();
        record.error =
            Text::tr("%1 Slurm tasks in a row ended without finishing a pair; %2")
                .with(
                    mostFruitlessTasks,
                    log.isEmpty()
                        ? Text::tr("they left no log, so check that the nodes share the store's file system")
                        : Text::tr("the last said “%1”").with(excerpt(log.section('\n', -1), 300)))
                .english();
        PAIRBENCH_TRY(storeRecord(*journal, record));
        PAIRBENCH_TRY(journal->sync());
        return replaceFile(record.outputDirectory + "/stderr.log", log.toUtf8());
    }

    Result<void> cancel() {
        PAIRBENCH_TRY(m_queue.cancel());
        markSentAway(m_campaign.folder, false);
        for (const Stopwatch waited; waited.seconds() < cancelPatienceSeconds;
             std::this_thread::sleep_for(std::chrono::seconds(1))) {
            if (const Result<std::vector<QueuedTask>> queued = m_queue.tasks(); queued && queued->empty())
                break;
        }
        for (Task& task : m_tasks) {
            if (task.state.phase < Phase::Finished)
                task.state = {task.state.workload};
        }
        return merge();
    }

    OpenCampaign& m_campaign;
    const Job& m_job;
    CampaignTail& m_tail;
    SlurmQueue m_queue;
    std::vector<Task> m_tasks;
    std::vector<TaskState> m_published;
    std::optional<Stopwatch> m_sinceAsked;
    double m_queuePoll = shortestQueuePoll;
    size_t m_arraySize = usualArraySize;
    QString m_vainReason;
    bool m_isAnswering = true;
    bool m_hasWaits = false;
};

} // namespace

CampaignOutcome runOnCluster(Checked<OpenCampaign> campaign, const Job& job) {
    const Checked<std::unique_ptr<CampaignTail>> tail =
        campaign ? CampaignTail::open(campaign->folder, job.events) : std::unexpected(campaign.error());
    if (!tail)
        return notStarted(tail.error(), job);
    for (const Text& warning : campaign->ready.warnings)
        emit job.events.notice(warning);

    Result<void> done = (*tail)->catchUp();
    if (done && !keepsItsSeal(*campaign)) {
        done = unseal(campaign->folder, (*tail)->ledger().summary());
        if (done)
            done = Coordinator(*campaign, job, **tail).run();
        if (const Result<void> sealed = seal(campaign->folder, (*tail)->ledger().summary(), done.has_value());
            done)
            done = sealed;
    }
    const Summary& summary = (*tail)->ledger().summary();
    if (!summary.isFinished() && isSentAway(campaign->folder))
        emit job.events.notice(Text::tr("Tasks that were submitted go on. Resume to follow them again."));
    return {summary, campaign->folder, done ? Problems() : Problems{done.error()},
            done && !summary.isFinished()};
}

} // namespace pairbench
