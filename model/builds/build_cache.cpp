#include "model/builds/build_cache.h"

#include "model/core/file_lock.h"
#include "model/core/glob.h"
#include "model/core/numbers.h"
#include "model/process/tool.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <filesystem>

namespace pairbench {

namespace {

namespace fs = std::filesystem;

constexpr double defaultLimitGib = 20;

Json entryOfFile(const QString& tree, const QString& name) {
    const QFileInfo file(tree + '/' + name);
    return file.isSymLink() ? Json::array({name, 0, 0})
                            : Json::array({name, file.size(), file.lastModified().toMSecsSinceEpoch()});
}

QString nameInEntry(const Json& entry) {
    return entry.is_array() && !entry.empty() ? plainText(entry.front()) : QString();
}

// An archive, as of a CI job's cache, keeps whole seconds, and a zip file only every other one.
bool isAsRecorded(const Json& recorded, Json found) {
    const qint64 nowMs = found[2].get<qint64>();
    if (nowMs % 1000 == 0 && recorded.is_array() && recorded.size() == 3 && recorded[2].is_number() &&
        std::abs(recorded[2].get<qint64>() - nowMs) < 2000)
        found[2] = recorded[2];
    return recorded == found;
}

// A glob names a file, or a folder with all that is in it.
bool isNamed(const QString& glob, const QString& file) {
    return matchesGlob(glob, file) || matchesGlob(glob + "/*", file);
}

Result<void> prune(const QString& tree, const QStringList& keep) {
    const QStringList files = filesUnder(tree);
    const QDir root(QFileInfo(tree).canonicalFilePath());
    QStringList wanted = keep;
    for (const QString& glob : keep) {
        if (std::ranges::none_of(files, [&](const QString& file) { return isNamed(glob, file); }))
            return failure(Text::tr("the build made nothing that “%1” of build.keep names").with(glob));
    }
    const auto isWanted = [&](const QString& file) {
        return std::ranges::any_of(wanted, [&](const QString& glob) { return isNamed(glob, file); });
    };
    // As from libx.so to libx.so.1.2.
    for (const QString& file : files) {
        QFileInfo link(root.filePath(file));
        for (int hops = 0; hops < 40 && link.isSymLink() && isWanted(file); ++hops) {
            link = QFileInfo(link.symLinkTarget());
            wanted << root.relativeFilePath(link.filePath());
        }
    }
    QDir(tree + "/.git").removeRecursively();
    for (const QString& file : files) {
        if (!isWanted(file))
            QFile::remove(root.filePath(file));
    }
    return {};
}

} // namespace

void BuildSlot::tidy() const {
    const Json saved = readJsonFile(record()).value_or(Json());
    QSet<QString> built;
    for (const Json& entry : memberOf(saved, "files"))
        built.insert(nameInEntry(entry));
    for (const QString& name : built.isEmpty() ? QStringList() : filesUnder(tree())) {
        if (!built.contains(name))
            QFile::remove(tree() + '/' + name);
    }
}

std::optional<Json> BuildSlot::reuse() const {
    const Json saved = readJsonFile(record()).value_or(Json());
    const Json& files = memberOf(saved, "files");
    const auto isIntact = [this](const Json& entry) {
        return isAsRecorded(entry, entryOfFile(tree(), nameInEntry(entry)));
    };
    if (!files.is_array() || !QFileInfo(tree()).isDir() || !std::ranges::all_of(files, isIntact))
        return std::nullopt;
    std::error_code ignored;
    fs::last_write_time(m_path.toStdString(), fs::file_time_type::clock::now(), ignored);
    return memberOf(saved, "identity");
}

OutsideInputs BuildSlot::outsideInputs() const {
    return outsideInputsFromJson(readJsonFile(m_path + "/outside.json").value_or(Json()));
}

Result<void> BuildSlot::copyTo(const BuildSlot& other, const Environment& environment) const {
    PAIRBENCH_TRY(other.clear());
    PAIRBENCH_TRY(makeFolder(QFileInfo(other.m_path).path()));
    PAIRBENCH_TRY(
        askTool({{"cp", "--archive", "--reflink=auto", "--", m_path, other.m_path}, "/", environment, 3600}));
    return {};
}

Result<void> BuildSlot::finish(const QStringList& keep, const Json& identity,
                               const OutsideInputs& inputs) const {
    PAIRBENCH_TRY(replaceFile(m_path + "/outside.json", toJsonLine(toJson(inputs))));
    if (!keep.isEmpty())
        PAIRBENCH_TRY(prune(tree(), keep));
    qint64 bytes = 0;
    Json files = Json::array();
    for (const QString& name : filesUnder(tree())) {
        files.push_back(entryOfFile(tree(), name));
        bytes += files.back()[1].get<qint64>();
    }
    PAIRBENCH_TRY(
        replaceFile(record(), toJsonLine({{"bytes", bytes}, {"identity", identity}, {"files", files}})));
    if (!reuse())
        return failure(Text::tr("its tree is gone, or is still being changed"));
    return {};
}

Result<void> BuildSlot::clear() const {
    QFile::remove(record());
    if (!QDir(m_path).removeRecursively())
        return failure(Text::tr("cannot remove this folder; remove it by hand"), m_path);
    return {};
}

Result<void> BuildSlot::noteUser(const QString& campaign) const {
    return appendLines(m_path + "/users.txt", campaign.toUtf8() + '\n');
}

QStringList BuildSlot::users() const {
    return QString::fromUtf8(readFile(m_path + "/users.txt").value_or(QByteArray()))
        .split('\n', Qt::SkipEmptyParts);
}

std::vector<CachedBuild> BuildCache::builds() const {
    static const QRegularExpression key(R"(\A[0-9a-f]{16}\z)");
    std::vector<CachedBuild> found;
    for (const QFileInfo& folder : QDir(m_folder).entryInfoList(QDir::Dirs | QDir::NoSymLinks, QDir::Time)) {
        if (!folder.fileName().contains(key))
            continue;
        const BuildSlot place(folder.filePath());
        const Json saved = readJsonFile(place.record()).value_or(Json());
        found.push_back({place, plainText(memberOf(memberOf(saved, "identity"), "source_revision")),
                         plainText(memberOf(saved, "bytes")).toLongLong(),
                         static_cast<double>(folder.lastModified().toSecsSinceEpoch())});
    }
    return found;
}

Text BuildCache::describe() const {
    const std::vector<CachedBuild> all = builds();
    double bytes = 0;
    for (const CachedBuild& build : all)
        bytes += static_cast<double>(build.bytes);
    return Text::tr("Cached builds: %1, in %2 of at most %3 GiB.")
        .with(all.size(), QString::number(bytes / 1024 / mebibyte, 'f', 2), numberText(limitGib()));
}

double BuildCache::limitGib() const {
    return parseNumber(
               QString::fromUtf8(readFile(m_folder + "/limit-gib.txt").value_or(QByteArray())).trimmed())
        .value_or(defaultLimitGib);
}

Result<void> BuildCache::setLimitGib(double limit) const {
    PAIRBENCH_TRY(makeFolder(m_folder));
    return replaceFile(m_folder + "/limit-gib.txt", numberText(limit).toUtf8() + '\n');
}

void BuildCache::shrinkTo(double gib) const {
    if (!m_annex.isEmpty())
        BuildCache(m_annex).shrinkTo(gib);
    double room = gib * 1024 * mebibyte;
    for (const CachedBuild& build : builds()) {
        room -= static_cast<double>(build.bytes);
        if (room > 0)
            continue;
        if (const auto lock = tryLock(build.slot.lock(), LockKind::Exclusive); lock && *lock)
            std::ignore = build.slot.clear();
    }
}

} // namespace pairbench
