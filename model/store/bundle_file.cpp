#include "model/store/bundle_file.h"

#include "model/core/hashing.h"
#include "model/store/checksums.h"

#include <QFileInfo>
#include <fcntl.h>
#include <zip.h>

namespace pairbench {
namespace {

constexpr qint64 maxUnpackedBytes = 8192 * mebibyte;
constexpr qint64 maxEntries = 2'000'000;

using Archive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

std::unexpected<Problem> damaged(const char* cause, const QString& path) {
    return failure(Text::tr("the bundle cannot be read: %1").with(QString::fromUtf8(cause)), path);
}

std::unexpected<Problem> unpacksTooLarge(const QString& path) {
    return failure(
        Text::tr("the bundle unpacks to more than the limit of %1 MiB").with(maxUnpackedBytes / mebibyte),
        path);
}

Result<Archive> openArchive(const QString& path, int flags) {
    int code = 0;
    if (zip_t* archive = zip_open(QFile::encodeName(path).constData(), flags, &code))
        return Archive(archive, zip_discard);
    zip_error_t error;
    zip_error_init_with_code(&error, code);
    const QString cause = QString::fromUtf8(zip_error_strerror(&error));
    zip_error_fini(&error);
    return failure(
        (flags == ZIP_RDONLY ? Text::tr("the bundle cannot be read: %1") : Text::tr("cannot write: %1"))
            .with(cause),
        path);
}

bool addEntry(zip_t* archive, const QString& name, zip_source_t* source) {
    const bool added =
        source && zip_file_add(archive, name.toUtf8().constData(), source, ZIP_FL_ENC_UTF_8) >= 0;
    if (!added)
        zip_source_free(source);
    return added;
}

Result<void> unpackEntry(zip_t* archive, zip_uint64_t index, const QString& target, const QString& bundle,
                         qint64& room) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(archive, index, 0),
                                                                   zip_fclose);
    if (!entry)
        return damaged(zip_strerror(archive), bundle);
    PAIRBENCH_TRY(makeFolder(QFileInfo(target).path()));
    const Result<FileDescriptor> file = openFile(target, O_WRONLY | O_CREAT | O_EXCL);
    PAIRBENCH_TRY(file);
    std::array<char, 65536> buffer{};
    while (const zip_int64_t count = zip_fread(entry.get(), buffer.data(), buffer.size())) {
        if (count < 0)
            return damaged(zip_file_strerror(entry.get()), bundle);
        room -= count;
        if (room < 0)
            return unpacksTooLarge(bundle);
        PAIRBENCH_TRY(writeAll(*file, {buffer.data(), count}, target));
    }
    return {};
}

} // namespace

bool isBundle(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(4) == "PK\x03\x04";
}

Result<void> packBundle(const QString& path, const CampaignFolder& folder, const QStringList& names,
                        std::map<QString, QByteArray> generated) {
    Checksums sums;
    for (const QString& name : names) {
        const Result<QString> hash = sha256OfFile(folder.path() + '/' + name);
        PAIRBENCH_TRY(hash);
        sums[name] = *hash;
    }
    for (const auto& [name, bytes] : generated)
        sums[name] = sha256(bytes);
    sums.erase(QFileInfo(folder.annotations()).fileName());
    generated[QFileInfo(folder.checksums()).fileName()] = checksumsText(sums);

    Result<Archive> archive = openArchive(path, ZIP_CREATE | ZIP_TRUNCATE);
    PAIRBENCH_TRY(archive);
    zip_t* zip = archive->get();
    bool added = true;
    for (const auto& [name, bytes] : generated)
        added = added && addEntry(zip, name, zip_source_buffer(zip, bytes.constData(), bytes.size(), 0));
    for (const QString& name : names)
        added =
            added &&
            addEntry(zip, name,
                     zip_source_file(zip, QFile::encodeName(folder.path() + '/' + name).constData(), 0, -1));
    if (!added || zip_close(zip) != 0)
        return failure(Text::tr("cannot write: %1").with(QString::fromUtf8(zip_strerror(zip))), path);
    std::ignore = archive->release(); // closing has freed it
    return {};
}

Result<void> unpackBundle(const QString& path, const QString& folder) {
    const Result<Archive> archive = openArchive(path, ZIP_RDONLY);
    PAIRBENCH_TRY(archive);
    const zip_int64_t count = zip_get_num_entries(archive->get(), 0);
    if (count > maxEntries)
        return failure(Text::tr("the bundle has more than the limit of %1 files").with(maxEntries), path);
    // The stated sizes give a quick answer. They can lie, so what is written is counted too.
    double stated = 0;
    for (zip_int64_t index = 0; index < count; ++index) {
        zip_stat_t entry{};
        zip_stat_index(archive->get(), index, 0, &entry);
        stated += static_cast<double>(entry.size);
    }
    if (stated > maxUnpackedBytes)
        return unpacksTooLarge(path);

    qint64 room = maxUnpackedBytes;
    for (zip_int64_t index = 0; index < count; ++index) {
        const QString name = QString::fromUtf8(zip_get_name(archive->get(), index, 0));
        if (name.endsWith('/'))
            continue;
        if (!isContainedPath(name))
            return failure(Text::tr("the bundle names a file outside itself: %1").with(excerpt(name)), path);
        PAIRBENCH_TRY(unpackEntry(archive->get(), index, folder + '/' + name, path, room));
    }
    return {};
}

} // namespace pairbench
