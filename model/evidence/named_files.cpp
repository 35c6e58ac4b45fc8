#include "model/evidence/named_files.h"

#include "model/core/glob.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <glob.h>

namespace pairbench {

namespace {

constexpr qsizetype mostListed = 100;
constexpr qsizetype mostFiles = 100'000;

QString fixedPartOf(const QString& pattern) {
    static const QRegularExpression wild(R"(/[^/]*[*?[].*)");
    return QFileInfo::exists(pattern) ? pattern : QString(pattern).remove(wild);
}

} // namespace

QStringList expandGlob(const QString& pattern) {
    if (QFileInfo::exists(pattern))
        return {pattern};
    QStringList paths;
    if (const QString root = fixedPartOf(pattern); pattern.contains("**")) {
        const QString rest = pattern.mid(root.size() + 1).replace("**/", "*");
        for (const QString& name : filesUnder(root)) {
            if (matchesGlob(rest, name))
                paths << root + '/' + name;
        }
        return paths;
    }
    glob_t found{};
    if (::glob(QFile::encodeName(pattern).constData(), 0, nullptr, &found) == 0) {
        for (size_t index = 0; index < found.gl_pathc; ++index)
            paths << QFile::decodeName(found.gl_pathv[index]);
    }
    ::globfree(&found);
    paths.sort();
    return paths;
}

Result<HashedFiles> hashNamed(const QString& named, HashCache& hashes) {
    if (stampOf(named)) {
        const Result<QString> hash = hashes.hashOf(named);
        PAIRBENCH_TRY(hash);
        return HashedFiles{*hash, {{named, *hash}}};
    }
    QStringList files;
    for (const QString& path : expandGlob(named)) {
        for (const QString& name : QFileInfo(path).isDir() ? filesUnder(path) : QStringList{QString()})
            files << (name.isEmpty() ? path : path + '/' + name);
    }
    // Python writes these as it runs.
    files.removeIf([](const QString& file) { return file.contains("/__pycache__/") || !stampOf(file); });
    if (files.isEmpty() || files.size() > mostFiles)
        return failure(files.isEmpty()
                           ? Text::tr("there is no such file")
                           : Text::tr("this names more than the limit of %1 files").with(mostFiles),
                       named);
    HashedFiles hashed;
    QStringList lines;
    const qsizetype rootLength = fixedPartOf(named).size();
    for (const QString& file : files) {
        const Result<QString> hash = hashes.hashOf(file);
        PAIRBENCH_TRY(hash);
        hashed.files[file] = *hash;
        lines << *hash + ' ' + file.mid(rootLength);
    }
    hashed.sha256 = sha256(lines.join('\n').toUtf8());
    if (files.size() > mostListed)
        hashed.files = {{named, hashed.sha256}};
    return hashed;
}

} // namespace pairbench
