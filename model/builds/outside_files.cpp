#include "model/builds/outside_files.h"

#include "model/core/hashing.h"

#include <QDir>
#include <QDirIterator>
#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace pairbench {

namespace {

constexpr qsizetype mostFilesInFolder = 2000;

// A word may be a line of shell, and a path in it may hold spaces, so the longest that exists is taken.
QStringList pathsIn(const QString& word) {
    static const QRegularExpression start(R"((?:\A|[^\w./}-]|(?:\A|\s)-\w)(?=/))");
    static const QRegularExpression border(R"([\s;&|()<>'"`:,]|\z)");
    QStringList paths;
    for (const QRegularExpressionMatch& from : start.globalMatch(word)) {
        QString longest;
        for (const QRegularExpressionMatch& to : border.globalMatch(word, from.capturedEnd())) {
            if (const QString path = word.mid(from.capturedEnd(), to.capturedStart() - from.capturedEnd());
                QFileInfo::exists(path))
                longest = path;
        }
        paths << longest;
    }
    return paths;
}

} // namespace

QString fingerprintOf(const QString& path) {
    if (!QFileInfo(path).isDir())
        return QFileInfo(path).isFile() ? sha256OfFile(path).value_or(QString()) : QString();
    QStringList lines;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        lines << QString("%1 %2 ").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch()) +
                     file.filePath();
        if (lines.size() > mostFilesInFolder)
            return {};
    }
    lines.sort();
    return sha256(lines.join('\n').toUtf8());
}

std::map<QString, QString> outsideFilesOf(const ArmSource& source) {
    QStringList words = source.command;
    for (const auto& [name, value] : source.environment)
        words << value;
    std::map<QString, QString> files;
    for (const QString& word : words) {
        for (const QString& path : pathsIn(word)) {
            if (const QString fingerprint = fingerprintOf(path); !fingerprint.isEmpty())
                files[path] = fingerprint;
        }
    }
    return files;
}

} // namespace pairbench
