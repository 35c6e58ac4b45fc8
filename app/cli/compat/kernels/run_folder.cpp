#include "app/cli/compat/kernels/run_folder.h"

#include "app/cli/console.h"
#include "model/core/files.h"

#include <QDir>
#include <unistd.h>

namespace pairbench {

Result<RunFolder> RunFolder::create(const QString& root, bool json) {
    for (const char* part : {"/runs", "/logs", "/reports"})
        PAIRBENCH_TRY(makeFolder(root + part));
    qint64 last = 0;
    for (const QFileInfo& file : QDir(root + "/runs").entryInfoList({"*.json"}, QDir::Files))
        last = std::max<qint64>(last, file.completeBaseName().remove("-stable").toUInt());
    for (;;) {
        RunFolder folder(root, QString::number(++last), json);
        if (const Result<void> created = createFile(folder.path(folder.logName()), {}); created) {
            folder.link("latest.log", folder.logName());
            return folder;
        } else if (!QFileInfo::exists(folder.path(folder.logName()))) {
            return std::unexpected(created.error());
        }
    }
}

void RunFolder::say(const QString& line) const {
    m_json ? printError(printable(line)) : print(line);
    std::ignore = appendLines(path(logName()),
                              printable(line).toUtf8() + '\n'); // the run's other files report a full disk
}

void RunFolder::warn(const Text& text) const {
    printWarning(text);
    std::ignore = appendLines(path(logName()), "warning: " + printable(text.english()).toUtf8() + '\n');
}

Result<void> RunFolder::write(const QString& name, const QByteArray& content) const {
    PAIRBENCH_TRY(makeFolder(QFileInfo(path(name)).path()));
    return replaceFile(path(name), content);
}

void RunFolder::link(const QString& name, const QString& target) const {
    const QByteArray place = QFile::encodeName(path(name));
    ::unlink(place.constData());
    if (::symlink(QFile::encodeName(target).constData(), place.constData()) != 0)
        warn(Text::tr("the link %1 cannot be made: %2").with(path(name), systemError(errno)));
}

} // namespace pairbench
