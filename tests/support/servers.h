#pragma once

#include "model/core/files.h"

#include <QProcess>
#include <QProcessEnvironment>
#include <QTemporaryDir>

namespace pairbench::test {

/// A real sshd that answers as the host "rack", and perhaps a real Slurm with two nodes. See servers.sh.
class Servers {
public:
    explicit Servers(const QString& kind) {
        m_process.start(SOURCE_FOLDER "/tests/support/servers.sh", {m_folder.path(), kind});
        while (!m_process.canReadLine() && m_process.waitForReadyRead(120'000)) {
        }
        if (const QString said = m_process.readAll().trimmed(); said != "ready")
            obstacle = said + readFile(path("servers.log")).value_or(QByteArray()) + '.';
    }
    ~Servers() {
        m_process.closeWriteChannel();
        m_process.waitForFinished();
    }

    QString path(const QString& name) const { return m_folder.filePath(name); }
    void addClientsTo(QProcessEnvironment& environment) const {
        environment.insert("PATH", path("bin") + ':' + environment.value("PATH"));
    }

    QString obstacle; // empty when they run

private:
    QTemporaryDir m_folder{"/tmp/pairbench-servers-XXXXXX"}; // their files allow no space in a path
    QProcess m_process;
};

} // namespace pairbench::test
