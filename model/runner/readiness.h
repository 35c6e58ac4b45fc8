#pragma once

#include "model/plan/plan.h"
#include "model/process/launcher.h"

namespace pairbench {

/// One that nothing on this machine listens on just now.
QString freePort();

/// Looks for the sign that a server is ready.
class ReadyProbe {
public:
    ReadyProbe(ReadySign sign, QString wanted, const LaunchRequest& server);

    /// Whether anything listens where the server will. False for a sign that names no port.
    QCoro::Task<bool> findsPortOpen();
    QCoro::Task<bool> findsReady();
    /// What is waited for: "port 8080 to open".
    Text awaited() const;
    QString port() const;

private:
    bool logMatches();

    ReadySign m_sign;
    QString m_wanted;
    int m_status = 0;                                 // of the last HTTP answer
    std::array<std::pair<QString, qint64>, 2> m_logs; // and how far each has been searched
};

} // namespace pairbench
