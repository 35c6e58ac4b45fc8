#include "model/remote/detached_job.h"

#include "model/core/file_lock.h"
#include "model/ledger/live_state.h"
#include "model/remote/this_host.h"

#include <QDir>
#include <QFile>
#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <unistd.h>

#include <thread>

namespace pairbench {

namespace {

constexpr int inheritedLock = 3;

QString fromHome(const QString& path) {
    return QDir::cleanPath(
        QDir::home().absoluteFilePath(path == "~" || path.startsWith("~/") ? '.' + path.mid(1) : path));
}

// Below the store, so that it is never the mirror's own folder where the two hosts share a home.
Workbench workbenchFor(const Order& order, Workbench workbench) {
    const QString root = order.store.isEmpty() ? workbench.store.root() : fromHome(order.store);
    workbench.store = Store(root + "/remote");
    workbench.buildFolder = root + "/builds";
    for (const auto& [name, value] : order.secrets)
        workbench.environment.set(name, value);
    return workbench;
}

} // namespace

DetachedJob::DetachedJob(const Order& order, const Workbench& workbench)
    : m_order(order),
      m_workbench(workbenchFor(order, workbench)),
      m_folder(m_workbench.store.root() + "/jobs/" + QString::number(order.request.id)) {}

Checked<CampaignRequest> DetachedJob::request() const {
    CampaignRequest request = m_order.request;
    request.source.folder = fromHome(request.source.folder);
    if (!QFileInfo(request.source.folder).isDir())
        return std::unexpected(Problems{
            {Text::tr(
                 "the folder “%1” does not exist there; create it, or name the plan's folder on that host")
                 .with(request.source.folder),
             request.source.file, 0, "remote.folder"}});
    return request;
}

bool DetachedJob::isRunning() const {
    const Result<std::optional<FileDescriptor>> taken = tryLock(lock(), LockKind::Shared);
    return taken && !*taken;
}

bool DetachedJob::hasServedOrder() const {
    return readFile(m_folder + "/ticket") == m_order.ticket.toUtf8();
}

void DetachedJob::wish(const char* name, bool wanted) const {
    if (wanted)
        std::ignore = replaceFile(m_folder + '/' + name, {});
    else
        QFile::remove(m_folder + '/' + name);
}

Result<void> DetachedJob::spawn(const QByteArray& orderLine) const {
    PAIRBENCH_TRY(makeFolder(m_folder));
    // The worker inherits the lock, so there is no moment in which it runs without it.
    const Result<std::optional<FileDescriptor>> taken = tryLock(lock(), LockKind::Exclusive);
    PAIRBENCH_TRY(taken);
    if (!*taken)
        return {};
    for (const char* name : {"/stop", "/outcome.json", "/events.jsonl"})
        QFile::remove(m_folder + name);
    PAIRBENCH_TRY(replaceFile(m_folder + "/ticket", m_order.ticket.toUtf8()));
    const FileDescriptor input(::memfd_create("order", MFD_CLOEXEC));
    PAIRBENCH_TRY(writeAll(input, orderLine, m_folder));
    ::lseek(input.get(), 0, SEEK_SET);

    posix_spawn_file_actions_t actions;
    ::posix_spawn_file_actions_init(&actions);
    ::posix_spawn_file_actions_adddup2(&actions, input.get(), STDIN_FILENO);
    ::posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO,
                                       QFile::encodeName(m_folder + "/worker.log").constData(),
                                       O_WRONLY | O_CREAT | O_TRUNC, 0666);
    ::posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    ::posix_spawn_file_actions_adddup2(&actions, (*taken)->get(), inheritedLock);
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    QByteArray program = QFile::encodeName(m_workbench.program());
    QByteArray command = "remote-worker";
    const std::array<char*, 3> arguments{program.data(), command.data(), nullptr};
    const int error =
        ::posix_spawn(nullptr, program.constData(), &actions, &attributes, arguments.data(), environ);
    ::posix_spawn_file_actions_destroy(&actions);
    ::posix_spawnattr_destroy(&attributes);
    if (error != 0)
        return failure(
            Text::tr("%1 could not be started (%2)").with(m_workbench.program(), systemError(error)));
    return {};
}

Problems DetachedJob::problems() const {
    if (const Result<Json> outcome = readJsonFile(m_folder + "/outcome.json"))
        return problemsFromJson(*outcome);
    if (!QFile::exists(m_folder + "/ticket"))
        return {{Text::tr("there is no such campaign on that host"), campaign().path()}};
    return {
        {Text::tr(
             "the campaign's process ended without a word, as after a restart of the host; resume goes on"),
         {},
         0,
         {},
         QString::fromUtf8(readFileTail(m_folder + "/worker.log", 2000))}};
}

void DetachedJob::work() const {
    ::fcntl(inheritedLock, F_SETFD, FD_CLOEXEC);
    Controls controls;
    const std::jthread listener([&](const std::stop_token& done) {
        for (; !done.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
            controls.pause = QFile::exists(m_folder + "/pause");
            controls.skips += QFile::remove(m_folder + "/skip") ? 1 : 0;
            controls.prolongs += QFile::remove(m_folder + "/prolong") ? 1 : 0;
            if (QFile::exists(m_folder + "/stop"))
                controls.stop.request_stop();
        }
    });

    CampaignEvents heard;
    const auto tell = [this](const Json& event) { std::ignore = appendLines(events(), toJsonLine(event)); };
    QObject::connect(&heard, &CampaignEvents::notice,
                     [&](const Text& text) { tell({{"notice", text.english()}}); });
    QObject::connect(&heard, &CampaignEvents::building,
                     [&](const Text& text) { tell({{"building", text.english()}}); });
    QObject::connect(&heard, &CampaignEvents::paused, [&, was = false](bool isPaused) mutable {
        if (std::exchange(was, isPaused) != isPaused)
            tell({{"paused", isPaused}});
    });
    std::optional<bool> isOnCluster;
    QObject::connect(&heard, &CampaignEvents::started,
                     [&](const CampaignStart& start) { isOnCluster = start.isOnCluster; });
    QObject::connect(&heard, &CampaignEvents::waiting, [&](const Waits& waits) {
        if (!isOnCluster) // once there is a campaign, its live state has them
            tell({{"waits", arrayOf(waits, [](const Wait& wait) { return toJson(wait); })}});
    });
    QObject::connect(&heard, &CampaignEvents::runStarted, [&](const RunSpan& run) {
        if (isOnCluster == false)
            writeLiveState(campaign(), {run, {}, readLiveState(campaign()).waits});
    });

    const Job job{m_workbench, heard, controls};
    const Checked<CampaignRequest> wanted =
        m_order.action == Order::Action::Start ? request() : CampaignRequest();
    const CampaignOutcome outcome = !wanted ? notStarted(wanted.error(), job)
                                    : m_order.action == Order::Action::Start
                                        ? startOnThisHost(*wanted, job)
                                        : resumeOnThisHost(campaign(), job, m_order.extension);
    std::ignore = replaceFile(
        m_folder + "/outcome.json",
        toJsonDocument(Secrets(m_order.request.source.document, {}, m_workbench.environment.entries())
                           .maskJson(toJson(outcome.problems))));
}

} // namespace pairbench
