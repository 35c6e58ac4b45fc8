#include "model/remote/remote_campaign.h"

#include "model/archive/baselines.h"
#include "model/campaign/reopen_campaign.h"
#include "model/core/stored_wording.h"
#include "model/plan/overrides.h"
#include "model/remote/mirror.h"
#include "model/remote/order.h"

#include <QUuid>

#include <algorithm>

namespace pairbench {

namespace {

constexpr qint64 largestFetchedOutput = 16 * mebibyte;
constexpr double receiveSeconds = 0.1;
constexpr double stopPatienceSeconds = 3; // three heartbeats

Checked<std::pair<Order, RemoteLink>> orderFor(const CampaignRequest& request, const Workbench& workbench,
                                               Order::Action action) {
    const Checked<Plan> plan = readPlan(request.source, request.options);
    PAIRBENCH_TRY(plan);
    PAIRBENCH_TRY(checked(workbench.store.checkWritable()));
    const Checked<std::shared_ptr<const Snapshot>> baseline =
        findBaseline(*plan, request.options, workbench.store);
    PAIRBENCH_TRY(baseline);
    Order order{action, QString::number(workbench.store.nextId()), {}, plan->remote.store, request};
    order.request.baseline = *baseline;
    if (!plan->remote.folder.isEmpty())
        order.request.source.folder = plan->remote.folder;
    return std::pair(order, RemoteLink{request.host, plan->remote, request.source.file,
                                       request.source.fileSha256, request.source.folder});
}

// An agent that ends before its first heartbeat could not read the order.
Problems problemsOf(const Json& end, const RemoteLink& link, bool isFirstMessage) {
    if (isFirstMessage)
        return {unusableProgram(link, Text::tr("the Pairbench on %1 is of another version").with(link.host))};
    Problems problems = problemsFromJson(end.at("end"));
    for (Problem& problem : problems)
        problem.message = Text::tr("on %1: %2").with(link.host, problem.message);
    return problems;
}

Problem garbled(const RemoteLink& link) {
    return unusableProgram(
        link, Text::tr("the program on %1 did not answer as this Pairbench does").with(link.host));
}

class Attendance {
public:
    Attendance(Order order, const RemoteLink& link, const CampaignFolder& folder, const Job& job)
        : m_order(std::move(order)), m_link(link), m_job(job), m_mirror(folder, link, job.events) {
        m_order.ticket = QUuid::createUuid().toString();
    }

    CampaignOutcome run() {
        if (const Result<void> opened = m_mirror.reopen(); !opened)
            return {.problems = {opened.error()}};
        for (double pause = 0.5; !m_job.controls.leave; pause = std::min(pause * 2, 15.0)) {
            const bool wasStopped = m_job.isStopped();
            SshConnection connection;
            const Result<bool> ended = attend(connection);
            if (ended == true && !m_wasRefused)
                m_mirror.noteEnd();
            if (!ended || *ended)
                return m_mirror.outcome(ended ? m_problems : Problems{ended.error()});
            if (m_job.controls.leave)
                break;
            if (isDeaf(connection)) {
                emit m_job.events.notice(Text::tr("%1 does not answer, so the stop may not have arrived. To "
                                                  "make sure: pairbench stop %2 --host %1")
                                             .with(m_link.host, m_order.campaign));
                return leftBehind();
            }
            if (!m_sinceHeard)
                return m_mirror.outcome({connection.fault()});
            if (std::exchange(m_isConnected, false)) {
                pause = 0.5;
                emit m_job.events.notice(
                    Text::tr("The connection to %1 is lost. The campaign goes on there; reconnecting…")
                        .with(m_link.host));
            } else if (wasStopped || m_sinceHeard->seconds() > m_link.policy.reconnectSeconds) {
                emit m_job.events.notice(connection.fault().describe());
                break;
            }
            m_job.sleep(pause);
        }
        if (m_sinceHeard)
            emit m_job.events.notice(
                Text::tr(
                    "The campaign is still running on %1. To follow it again: pairbench resume %2 --host %1")
                    .with(m_link.host, m_order.campaign));
        return leftBehind();
    }

private:
    CampaignOutcome leftBehind() const {
        CampaignOutcome outcome = m_mirror.outcome({});
        outcome.interrupted = true; // even with all its runs, it lacks its logs
        return outcome;
    }

    bool isDeaf(const SshConnection& connection) const {
        const double patience = m_sinceHeard ? stopPatienceSeconds : stopPatienceSeconds / 3;
        return m_sinceStop && std::min(m_sinceStop->seconds(), connection.silentSeconds()) > patience;
    }
    /// False when the connection ended before the campaign did.
    Result<bool> attend(SshConnection& connection) {
        PAIRBENCH_TRY(connection.open(m_link, m_job.workbench));
        m_order.have = m_mirror.files();
        noteWishes();
        connection.send(toJson(m_order));
        while (!connection.isLost() && !m_job.controls.leave && !isDeaf(connection)) {
            if (noteWishes())
                connection.send({{"stop", m_order.stop}, {"pause", m_order.pause}});
            if (std::exchange(m_skips, m_job.controls.skips.load()) != m_skips)
                connection.send({{"skip", true}});
            for (; m_prolongs < m_job.controls.prolongs; ++m_prolongs)
                connection.send({{"prolong", true}});
            bool hasEnded = false;
            for (Json message = connection.receive(receiveSeconds); !message.is_null() && !hasEnded;
                 message = connection.receive(0)) {
                PAIRBENCH_TRY(take(message));
                hasEnded = message.contains("end");
            }
            PAIRBENCH_TRY(m_mirror.catchUp());
            if (hasEnded)
                return true;
        }
        return false;
    }

    bool noteWishes() {
        const std::pair before(m_order.stop, m_order.pause);
        m_order.stop = m_order.stop || (m_job.isStopped() && !m_job.controls.leave);
        m_order.pause = m_job.controls.pause;
        if (m_job.isStopped() && !m_sinceStop)
            m_sinceStop.emplace();
        return before != std::pair(m_order.stop, m_order.pause);
    }

    Result<void> take(const Json& message) {
        const bool isFirst = !std::exchange(m_isConnected, true);
        m_wasRefused = isFirst && message.contains("end");
        if (isFirst && !m_wasRefused) {
            PAIRBENCH_TRY(m_mirror.noteLink());
            emit m_job.events.notice(
                Text::tr("Connected to %1 for campaign %2.").with(m_link.host, m_order.campaign));
        }
        m_sinceHeard.emplace();
        try {
            if (message.contains("end"))
                m_problems = problemsOf(message, m_link, isFirst);
            for (const QByteArray& line : textAt(message, "events").toUtf8().split('\n'))
                relay(parseJson(line).value_or(Json()));
            m_order.eventBytes = message.value("until", m_order.eventBytes);
            return m_mirror.take(message);
        } catch (const std::exception&) {
            return std::unexpected(garbled(m_link));
        }
    }

    void relay(const Json& event) const {
        if (event.contains("notice"))
            emit m_job.events.notice(reworded(textAt(event, "notice")));
        if (event.contains("building"))
            emit m_job.events.building(reworded(textAt(event, "building")), {});
        if (event.contains("waits")) {
            Waits waits;
            std::ranges::transform(event["waits"], std::back_inserter(waits), waitFromJson);
            emit m_job.events.waiting(waits);
        }
        if (event.contains("paused"))
            emit m_job.events.paused(event["paused"] == true);
    }

    Order m_order;
    const RemoteLink& m_link;
    const Job& m_job;
    Mirror m_mirror;
    Problems m_problems;
    std::optional<Stopwatch> m_sinceHeard;
    std::optional<Stopwatch> m_sinceStop;
    bool m_isConnected = false;
    bool m_wasRefused = false;
    int m_skips = 0;
    int m_prolongs = 0;
};

std::map<QString, QString> storedSecretsOf(const CampaignFolder& folder, const RemoteLink& link,
                                           const Environment& environment) {
    const Result<CampaignHeader> header = readHeader(folder);
    if (!header)
        return {};
    Result<PlanSource> file = loadPlanSource(link.planFile);
    if (file)
        file->document = withSetVariables(file->document, header->source.document, header->options);
    // Beside a secret that --set gave, the file's own may go by other aliases.
    const bool knowsSecrets = file && file->fileSha256 == link.planFileSha256 &&
                              !toJsonLine(toJson(file->document)).contains(QString(secretFence).toUtf8());
    const Checked<Plan> plan = knowsSecrets ? readPlan(*file, header->options) : std::unexpected(Problems());
    return Secrets(plan ? file->document : Node(), plan.value_or(Plan()), environment.entries())
        .neededBy(header->source.document);
}

} // namespace

Checked<Readiness> checkOnHost(const CampaignRequest& request, const Workbench& workbench) {
    const auto prepared = orderFor(request, workbench, Order::Action::Check);
    PAIRBENCH_TRY(prepared);
    SshConnection connection;
    PAIRBENCH_TRY(checked(connection.open(prepared->second, workbench)));
    connection.send(toJson(prepared->first));
    Json answer;
    bool hasHeard = false;
    while (!answer.contains("end") && !connection.isLost()) {
        hasHeard = hasHeard || !answer.is_null();
        answer = connection.receive(receiveSeconds);
    }
    if (!answer.contains("end"))
        return std::unexpected(Problems{connection.fault()});
    try {
        if (const Problems problems = problemsOf(answer, prepared->second, !hasHeard); !problems.empty())
            return std::unexpected(problems);
        const QStringList warnings = stringListAt(answer, "warnings");
        return Readiness{stringListAt(answer, "devices"),
                         {request.host + ": " + stringListAt(answer, "labels").join(", ")},
                         {warnings.begin(), warnings.end()}};
    } catch (const std::exception&) {
        return std::unexpected(Problems{garbled(prepared->second)});
    }
}

CampaignOutcome startOnHost(const CampaignRequest& request, const Job& job) {
    auto prepared = orderFor(request, job.workbench, Order::Action::Start);
    if (!prepared)
        return notStarted(prepared.error(), job);
    auto& [order, link] = *prepared;
    order.largestOutput = largestFetchedOutput;
    return Attendance(order, link, CampaignFolder(job.workbench.store.measurements() + '/' + order.campaign),
                      job)
        .run();
}

CampaignOutcome visitHost(const CampaignFolder& folder, const RemoteLink& link, Visit visit, const Job& job,
                          const std::optional<ExtendRequest>& extension) {
    const Result<CampaignHeader> header = readHeader(folder);
    Order order{visit == Visit::Resume ? Order::Action::Resume : Order::Action::Follow,
                header ? header->id : QFileInfo(folder.path()).fileName(),
                {},
                link.policy.store};
    order.secrets = storedSecretsOf(folder, link, job.workbench.environment);
    order.largestOutput =
        visit == Visit::FetchAll ? std::numeric_limits<qint64>::max() : largestFetchedOutput;
    order.stop = visit == Visit::Stop;
    order.extension = extension;
    return Attendance(order, link, folder, job).run();
}

Checked<CampaignRequest> requestOfMirror(const CampaignFolder& folder, const Environment& environment) {
    const Checked<RemoteLink> link = checked(readRemoteLink(folder));
    PAIRBENCH_TRY(link);
    Environment withSecrets = environment;
    for (const auto& [name, value] : storedSecretsOf(folder, *link, environment))
        withSecrets.set(name, value);
    Checked<CampaignRequest> request = requestOf(folder, withSecrets);
    PAIRBENCH_TRY(request);
    request->host = link->host;
    request->source.folder = link->planFolder.isEmpty() ? request->source.folder : link->planFolder;
    return request;
}

} // namespace pairbench
