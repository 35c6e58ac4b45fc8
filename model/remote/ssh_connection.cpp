#include "model/remote/ssh_connection.h"

#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include "model/remote/order.h"

#include <QDir>
#include <QRegularExpression>

namespace pairbench {

namespace {

constexpr double longestSilenceSeconds = 120; // preflight may hash gigabytes; ssh notices a dead line sooner
constexpr int notFoundCode = 113;             // not the shell's 127, which the loader gives too
constexpr int cannotExecuteCode = 126;
constexpr int cannotLoadCode = 127;
constexpr int sshFailedCode = 255;

// A user's configuration may put the name into a shell command, as %h of a ProxyCommand.
bool isPlainHost(const QString& host) {
    static const QRegularExpression plain(R"(\A(\w[\w.@+-]*@)?[\w:][\w.:-]*\z)");
    return host.contains(plain);
}

// A deployed copy comes first: it was made because the others would not do.
Result<ToolCall> agentCall(const RemoteLink& link, const Workbench& workbench) {
    const QString& chosen = link.policy.program;
    const QString deployed = chosen.isEmpty() ? '"' + deployedFolder() + "/bin/pairbench\" " : QString();
    return sshCall(
        link.host,
        "for p in " + deployed +
            R"("$@"; do case $p in -*) p=./$p;; esac; command -v "$p" >/dev/null && exec "$p" remote-agent; done; exit )" +
            QString::number(notFoundCode),
        chosen.isEmpty() ? QStringList{"pairbench", ".local/bin/pairbench", workbench.program()}
                         : QStringList{chosen.startsWith("~/") ? '.' + chosen.mid(1) : chosen},
        workbench.environment);
}

} // namespace

QString deployedFolder() {
    return "${XDG_CACHE_HOME:-$HOME/.cache}/pairbench/" + programName() + "-$(uname -m)";
}

Result<ToolCall> sshCall(const QString& host, const QString& script, const QStringList& arguments,
                         const Environment& environment) {
    if (!isPlainHost(host))
        return failure(
            Text::tr("“%1” is no host name; write HOST or USER@HOST, and put anything else in ~/.ssh/config")
                .with(excerpt(host)));
    const Result<QString> ssh = findProgram("ssh", "/", "/", environment);
    if (!ssh)
        return failure(Text::tr("ssh is not in PATH; install the OpenSSH client"));
    QStringList words{*ssh, "-T"};
    // In batch mode ssh asks for no password, and refuses a host whose key it does not know.
    for (const char* option : {"BatchMode=yes", "ConnectTimeout=15", "ServerAliveInterval=5",
                               "ServerAliveCountMax=3", "RemoteCommand=none", "ClearAllForwardings=yes"})
        words << "-o" << option;
    // The remote login shell reads the last word.
    words << "--" << host << joinShellWords(QStringList{"sh", "-c", script, "sh"} + arguments);
    return ToolCall{words, QDir::currentPath(), environment};
}

Problem unusableProgram(const RemoteLink& link, const Text& cause, const QString& log) {
    if (!link.policy.program.isEmpty())
        return {Text::tr("%1; name one of the same version, or remove this key").with(cause),
                {},
                0,
                "remote.program",
                log};
    return {Text::tr("%1; “pairbench deploy %2” copies this version there").with(cause, link.host),
            {},
            0,
            "--host",
            log};
}

bool isCuredByDeploying(const Problems& problems) {
    return problems.size() == 1 && problems.front().field == "--host";
}

Result<void> writeRemoteLink(const CampaignFolder& folder, const RemoteLink& link) {
    return replaceFile(folder.remoteLink(),
                       toJsonDocument({{"host", link.host},
                                       {"program", link.policy.program},
                                       {"store", link.policy.store},
                                       {"reconnect_seconds", link.policy.reconnectSeconds},
                                       {"plan_file", link.planFile},
                                       {"plan_file_sha256", link.planFileSha256},
                                       {"plan_dir", link.planFolder}}),
                       Durability::Synced);
}

Result<RemoteLink> readRemoteLink(const CampaignFolder& folder) {
    const Result<Json> json = readJsonFile(folder.remoteLink());
    PAIRBENCH_TRY(json);
    try {
        return RemoteLink{json->at("host").get<QString>(),
                          {textAt(*json, "program"),
                           {},
                           textAt(*json, "store"),
                           json->at("reconnect_seconds").get<double>()},
                          textAt(*json, "plan_file"),
                          textAt(*json, "plan_file_sha256"),
                          textAt(*json, "plan_dir")};
    } catch (const std::exception& error) {
        return failure(Text::tr("the file is damaged: %1").with(jsonErrorText(error)), folder.remoteLink());
    }
}

SshConnection::~SshConnection() {
    m_process.closeWriteChannel();
    if (m_process.state() != QProcess::NotRunning && !m_process.waitForFinished(300)) {
        m_process.kill();
        m_process.waitForFinished();
    }
}

Result<void> SshConnection::open(const RemoteLink& link, const Workbench& workbench) {
    m_link = link;
    const Result<ToolCall> call = agentCall(link, workbench);
    PAIRBENCH_TRY(call);
    startApart(m_process, call->words.front(), *call);
    if (!m_process.waitForStarted())
        return failure(
            Text::tr("%1 could not be started (%2)").with(call->words.front(), m_process.errorString()));
    return {};
}

void SshConnection::send(const Json& message) {
    m_process.write(toJsonLine(message));
}

Json SshConnection::receive(double seconds) {
    if (!m_process.canReadLine() && seconds > 0 &&
        m_process.waitForReadyRead(static_cast<int>(seconds * 1000)))
        m_sinceHeard.restart();
    while (m_process.canReadLine()) {
        if (Json message = parseJson(m_process.readLine()).value_or(Json()); message.is_object())
            return message;
    }
    return {};
}

bool SshConnection::isLost() const {
    return !m_process.canReadLine() &&
           (m_process.state() == QProcess::NotRunning || m_sinceHeard.seconds() > longestSilenceSeconds);
}

Problem SshConnection::fault() {
    const QString said = QString::fromUtf8(m_process.readAllStandardError().right(2000)).trimmed();
    const int code =
        m_process.state() == QProcess::NotRunning && m_process.exitStatus() == QProcess::NormalExit
            ? m_process.exitCode()
            : sshFailedCode;
    if (code != sshFailedCode)
        return unusableProgram(
            m_link,
            (code == notFoundCode ? Text::tr("Pairbench was not found on %1")
             : code == cannotLoadCode || code == cannotExecuteCode || said.contains("GLIBC")
                 ? Text::tr("the Pairbench on %1 cannot start there")
                 : Text::tr("the program on %1 did not answer as this Pairbench does"))
                .with(m_link.host),
            said);
    return {
        Text::tr("there is no connection to %1 (%2); “ssh %1” must work without a question, so accept "
                 "the host's key once and use a key or an agent")
            .with(m_link.host, said.isEmpty() ? Text::tr("no answer") : said.section('\n', -1).trimmed())};
}

} // namespace pairbench
