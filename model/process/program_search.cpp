#include "model/process/program_search.h"

#include <QDir>
#include <QFile>
#include <unistd.h>

namespace pairbench {
namespace {

Result<QString> usable(const QFileInfo& program) {
    QString path = program.filePath();
    if (!program.exists())
        return failure(Text::tr("the program “%1” does not exist; build it or correct the path").with(path));
    if (!program.isFile())
        return failure(Text::tr("“%1” is a folder or a device, not a program").with(path));
    if (!program.isExecutable())
        return failure(Text::tr("“%1” is not executable; run chmod +x on it").with(path));
    return path;
}

// Not QDir::cleanPath: it folds "link/.." without following the link.
QFileInfo inFolder(const QString& folder, const QString& name) {
    return QFileInfo(QDir(folder).absoluteFilePath(name).replace("/./", "/"));
}

Result<QString> searchPath(const QString& name, const QString& workingDirectory,
                           const Environment& environment) {
    const QString path = environment.contains("PATH") ? environment.value("PATH") : "/usr/bin:/bin";
    for (const QString& folder : path.split(':')) {
        // This is done for every run, and most folders do not have it.
        if (folder.startsWith('/') && ::access(QFile::encodeName(folder + '/' + name).constData(), X_OK) != 0)
            continue;
        const QFileInfo program = inFolder(QDir(workingDirectory).absoluteFilePath(folder), name);
        if (program.isFile() && program.isExecutable())
            return program.filePath();
    }
    if (inFolder(workingDirectory, name).isFile())
        return failure(
            Text::tr("the program “%1” is not on PATH; for the file in this folder, write ./%1").with(name));
    if (path.contains('$'))
        return failure(Text::tr("the program “%1” is not on PATH, which is “%2”; no shell expands it, so "
                                "write out its folders")
                           .with(name, excerpt(path, 200)));
    if (name.contains(' '))
        return failure(
            Text::tr("the program “%1” is not on PATH; in a list, each argument is an item of its own")
                .with(name));
    return failure(Text::tr("the program “%1” is not on PATH; install it or give its path").with(name));
}

} // namespace

Result<QString> findProgram(const QString& name, const QString& planFolder, const QString& workingDirectory,
                            const Environment& environment) {
    if (!name.contains('/'))
        return searchPath(name, workingDirectory, environment);
    const QFileInfo byPlan = inFolder(planFolder, name);
    const QFileInfo byDirectory = inFolder(workingDirectory, name);
    if (!byDirectory.exists())
        return usable(byPlan);
    if (byPlan.exists() && byPlan.canonicalFilePath() != byDirectory.canonicalFilePath())
        return failure(Text::tr("“%1” could mean %2 or %3; start the path with {plan_dir}/")
                           .with(name, byPlan.filePath(), byDirectory.filePath()));
    return usable(byDirectory);
}

QByteArray interpreterLineOf(const QString& program) {
    QFile file(program);
    const QByteArray start =
        file.open(QIODevice::ReadOnly | QIODevice::Unbuffered) ? file.read(256) : QByteArray();
    return start.startsWith("#!") ? start.split('\n').front().mid(2).trimmed() : QByteArray();
}

} // namespace pairbench
