#pragma once

#include "model/core/clock.h"
#include "model/store/store.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QProcessEnvironment>

#include <functional>

// What the benchmarks share.
namespace pairbench::benchmarks {

inline int missedTargets = 0;

/// The end of a table's row.
inline const char* verdictOn(bool met) {
    missedTargets += met ? 0 : 1;
    return met ? "" : " MISSED";
}

inline QString productPath() {
    return QCoreApplication::applicationDirPath() + "/../bin/pairbench";
}

/// Throws when it cannot start, crashes, or refuses its input.
inline QByteArray
printedBy(const QStringList& words, const QString& folder = {},
          const QProcessEnvironment& environment = QProcessEnvironment::systemEnvironment()) {
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessEnvironment(environment);
    process.start(words.front(), words.mid(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit ||
        process.exitCode() == 2 || process.exitCode() > 3)
        throw std::runtime_error(words.join(' ').toStdString() +
                                 " failed: " + process.readAllStandardError().toStdString());
    return process.readAllStandardOutput();
}

inline void fillWithCopies(const Store& store, const CampaignFolder& model, qsizetype count) {
    for (qsizetype id = store.names().size() + 1; id <= count; ++id) {
        const CampaignFolder copy = store.createCampaign(id).value();
        QFile::copy(model.header(), copy.header());
        QFile::copy(model.journal(), copy.journal());
    }
}

inline double secondsOf(const std::function<void()>& work) {
    const Stopwatch watch;
    work();
    return watch.seconds();
}

} // namespace pairbench::benchmarks
