#include "model/remote/agent.h"

#include "model/archive/verification.h"
#include "model/ledger/live_state.h"
#include "model/remote/detached_job.h"
#include "model/remote/this_host.h"

#include <QFile>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

namespace pairbench {

namespace {

using Send = std::function<bool(const Json&)>;

constexpr int pollMs = 100;
constexpr double heartbeatSeconds = 1;

class LineInput {
public:
    explicit LineInput(int descriptor) : m_descriptor(descriptor) {}

    /// Empty when no whole line has come in time.
    QByteArray next(int timeoutMs) {
        std::array<char, 65536> block{};
        for (pollfd wanted{m_descriptor, POLLIN, 0};
             !m_buffer.contains('\n') && !m_isClosed && ::poll(&wanted, 1, timeoutMs) > 0;) {
            const ssize_t count = ::read(m_descriptor, block.data(), block.size());
            m_isClosed = count <= 0;
            m_buffer.append(block.data(), std::max<ssize_t>(count, 0));
        }
        QByteArray line = m_buffer.left(m_buffer.indexOf('\n') + 1);
        m_buffer.remove(0, line.size());
        return line;
    }
    bool isClosed() const { return m_isClosed; }

private:
    int m_descriptor;
    QByteArray m_buffer;
    bool m_isClosed = false;
};

class Sender {
public:
    Sender(const Order& order, const DetachedJob& job, const Send& send)
        : m_order(order), m_job(job), m_send(send), m_folder(job.campaign()), m_eventBytes(order.eventBytes) {
        for (const char* name : {"runs.jsonl", "metrics.csv"})
            m_offsets[name] =
                order.have.contains(name) ? order.have.at(name).section(' ', 0, 0).toLongLong() : 0;
    }

    bool sendNews() {
        if (!m_hasSentHeader && QFile::exists(m_folder.header())) {
            sendWhole("campaign.json");
            m_hasSentHeader = true;
        }
        const QByteArray events = readWholeLines(m_job.events(), m_eventBytes);
        m_eventBytes += events.size();
        if (!events.isEmpty())
            send({{"events", events.toStdString()}, {"until", m_eventBytes}});
        if (m_hasSentHeader) {
            const QByteArray live = readFile(m_folder.path() + '/' + liveStateName).value_or(QByteArray());
            for (auto& [name, offset] : m_offsets) {
                for (QByteArray lines;
                     m_isOpen && !(lines = readWholeLines(m_folder.path() + '/' + name, offset)).isEmpty();
                     offset += lines.size())
                    send({{"append", name}, {"at", offset}, {"data", lines.toBase64().toStdString()}});
            }
            if (std::exchange(m_live, live) != live)
                sendPart(liveStateName, 0, live, 0);
        }
        if (m_sinceSent.seconds() > heartbeatSeconds)
            send({{"alive", true}});
        return m_isOpen;
    }

    void sendRest() {
        if (!m_hasSentHeader)
            return;
        QStringList names = filesIn(m_folder.path());
        // The checksums come last: they say that the copy is whole.
        if (names.removeOne("checksums.sha256"))
            names << "checksums.sha256";
        send({{"files", toJsonArray(names)}});
        for (const QString& name : names) {
            const QFileInfo file(m_folder.path() + '/' + name);
            const bool isRecord = !name.contains('/') || name.startsWith('_') || name.endsWith(".log") ||
                                  name.endsWith("/run.json");
            const bool isThere = name.contains('/') && m_order.have.contains(name) &&
                                 m_order.have.at(name) == stampForMirror(file);
            if (!m_offsets.contains(name) && !isThere && (isRecord || file.size() <= m_order.largestOutput))
                sendWhole(name);
        }
    }

private:
    void send(const Json& message) {
        m_isOpen = m_isOpen && m_send(message);
        m_sinceSent.restart();
    }

    void sendPart(const QString& name, qint64 at, const QByteArray& bytes, std::optional<qint64> modified) {
        send({{"file", name},
              {"at", at},
              {"data", bytes.toBase64().toStdString()},
              {"modified", orNull(modified)}});
    }

    void sendWhole(const QString& name) {
        QFile file(m_folder.path() + '/' + name);
        for (bool more = file.open(QIODevice::ReadOnly); more && m_isOpen;) {
            const qint64 at = file.pos();
            const QByteArray bytes = file.read(std::min(mebibyte, file.size() - at));
            more = !bytes.isEmpty() && !file.atEnd();
            sendPart(name, at, bytes,
                     more ? std::nullopt : std::optional(QFileInfo(file).lastModified().toSecsSinceEpoch()));
        }
    }

    const Order& m_order;
    const DetachedJob& m_job;
    const Send& m_send;
    CampaignFolder m_folder;
    std::map<QString, qint64> m_offsets;
    qint64 m_eventBytes;
    QByteArray m_live;
    Stopwatch m_sinceSent;
    bool m_hasSentHeader = false;
    bool m_isOpen = true;
};

Json endWith(const Problems& problems) {
    return {{"end", toJson(problems)}};
}

Json check(const DetachedJob& job) {
    const Checked<CampaignRequest> request = job.request();
    const Checked<Readiness> ready =
        request ? checkOnThisHost(*request, job.workbench()) : std::unexpected(request.error());
    if (!ready)
        return endWith(ready.error());
    return {{"end", Json::array()},
            {"devices", toJsonArray(ready->devices)},
            {"labels", toJsonArray(ready->labels)},
            {"warnings", arrayOf(ready->warnings, [](const Text& warning) { return warning.english(); })}};
}

} // namespace

void serveOrder(int input, const Send& send, const Workbench& workbench) {
    LineInput lines(input);
    const QByteArray orderLine = lines.next(-1);
    const Result<Order> order = readOrder(orderLine);
    if (!send(order ? Json{{"alive", true}} : endWith({order.error()})) || !order)
        return;
    const DetachedJob job(*order, workbench);
    if (order->action == Order::Action::Check) {
        send(check(job));
        return;
    }

    Sender sender(*order, job, send);
    bool mustStart = order->action != Order::Action::Follow;
    for (Json wishes{{"stop", order->stop}, {"pause", order->pause}}; !lines.isClosed();
         wishes = parseJson(lines.next(pollMs)).value_or(Json())) {
        mustStart = mustStart && !job.hasServedOrder() && !job.isRunning();
        if (const Result<void> spawned = mustStart ? job.spawn(orderLine) : Result<void>(); !spawned) {
            send(endWith({spawned.error()}));
            return;
        }
        for (const char* wish : {"stop", "skip", "prolong"}) {
            if (memberOf(wishes, wish) == true)
                job.wish(wish, true);
        }
        if (wishes.contains("pause"))
            job.wish("pause", wishes["pause"] == true);

        const bool hasEnded = !mustStart && !job.isRunning();
        if (!sender.sendNews())
            return;
        if (hasEnded) {
            sender.sendRest();
            send(endWith(job.problems()));
            return;
        }
    }
}

} // namespace pairbench
