#include "model/runner/readiness.h"

#include "model/formats/plain_output.h"

#include <QFile>
#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>

namespace pairbench {
namespace {

constexpr double answerSeconds = 5;

QCoro::Task<bool> accepts(QString host, quint16 port) {
    QTcpSocket socket;
    Wakeup wakeup;
    socket.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&socket, &QTcpSocket::stateChanged, [&] { wakeup.notify(); });
    socket.connectToHost(host, port);
    for (const Stopwatch waited; socket.state() != QTcpSocket::ConnectedState &&
                                 socket.state() != QTcpSocket::UnconnectedState &&
                                 waited.seconds() < answerSeconds;)
        co_await wakeup.wait(answerSeconds);
    socket.disconnect();
    // Among the free ports, a socket may be given the very one that it calls.
    co_return socket.state() == QTcpSocket::ConnectedState&& socket.localPort() != port;
}

QCoro::Task<int> statusOf(QUrl url) {
    Wakeup wakeup;
    QNetworkAccessManager network;
    network.setProxy(QNetworkProxy::NoProxy);
    QNetworkReply* reply = network.get(QNetworkRequest(url));
    QObject::connect(reply, &QNetworkReply::metaDataChanged, [&] { wakeup.notify(); });
    QObject::connect(reply, &QNetworkReply::finished, [&] { wakeup.notify(); });
    const auto status = [&] { return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(); };
    for (const Stopwatch waited;
         !reply->isFinished() && status() / 100 != 2 && waited.seconds() < answerSeconds;)
        co_await wakeup.wait(answerSeconds);
    co_return status();
}

} // namespace

QString freePort() {
    QTcpServer holder;
    holder.setProxy(QNetworkProxy::NoProxy);
    holder.listen(QHostAddress::LocalHost);
    return QString::number(holder.serverPort());
}

ReadyProbe::ReadyProbe(ReadySign sign, QString wanted, const LaunchRequest& server)
    : m_sign(sign), m_wanted(std::move(wanted)), m_logs{{{server.stdoutPath, 0}, {server.stderrPath, 0}}} {}

QString ReadyProbe::port() const {
    return m_sign == ReadySign::Http
               ? QString::number(QUrl(m_wanted).port(m_wanted.startsWith("https") ? 443 : 80))
               : m_wanted;
}

Text ReadyProbe::awaited() const {
    if (m_status != 0)
        return Text::tr("a better answer than HTTP %1 from %2").with(m_status, m_wanted);
    return (m_sign == ReadySign::Port   ? Text::tr("port %1 to open")
            : m_sign == ReadySign::Http ? Text::tr("an answer from %1")
                                        : Text::tr("“%1” in its log"))
        .with(m_wanted);
}

QCoro::Task<bool> ReadyProbe::findsPortOpen() {
    const QStringList hosts = m_sign == ReadySign::Log    ? QStringList()
                              : m_sign == ReadySign::Http ? QStringList{QUrl(m_wanted).host()}
                                                          : QStringList{"127.0.0.1", "::1"};
    for (const QString& host : hosts) {
        auto calling = accepts(host, port().toUShort());
        if (co_await calling)
            co_return true;
    }
    co_return false;
}

QCoro::Task<bool> ReadyProbe::findsReady() {
    if (m_sign == ReadySign::Log)
        co_return logMatches();
    const bool isOpen = co_await findsPortOpen();
    if (!isOpen || m_sign == ReadySign::Port)
        co_return isOpen;
    auto asking = statusOf(QUrl(m_wanted));
    m_status = co_await asking;
    co_return m_status / 100 == 2;
}

bool ReadyProbe::logMatches() {
    const QRegularExpression pattern(m_wanted, QRegularExpression::MultilineOption);
    for (auto& [path, searched] : m_logs) {
        QFile log(path);
        const QByteArray news =
            log.open(QIODevice::ReadOnly) && log.seek(searched) ? log.readAll() : QByteArray();
        searched += news.lastIndexOf('\n') + 1;
        if (QString::fromUtf8(plainOutput(news)).contains(pattern))
            return true;
    }
    return false;
}

} // namespace pairbench
