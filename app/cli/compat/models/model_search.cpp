#include "app/cli/compat/models/model_search.h"

#include "model/core/files.h"
#include "model/core/numbers.h"
#include "model/core/text_file.h"
#include "model/report/formats.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace pairbench {
namespace {

// Lines of name|repository|file|size|category|description.
Result<QHash<QString, QString>> readCategories(const QString& path) {
    QHash<QString, QString> categories;
    if (path.isEmpty())
        return categories;
    const Result<QByteArray> bytes = readFile(path, 16 * mebibyte);
    PAIRBENCH_TRY(bytes);
    const Result<QString> text = decodeTextFile(*bytes);
    if (!text)
        return failure(text.error().message, path, text.error().line);
    int number = 0;
    for (const QString& line : text->split('\n')) {
        ++number;
        const QStringList fields = line.split('|');
        if (line.trimmed().isEmpty() || line.trimmed().startsWith('#'))
            continue;
        if (fields.size() < 5)
            return failure(Text::tr("expected name|repository|file|size|category|description"), path, number);
        if (const QString file = fields[2].trimmed().section('/', -1); !categories.contains(file))
            categories.insert(file, fields[4].trimmed());
    }
    return categories;
}

std::vector<ModelFile> listModels(const QString& folder) {
    static const QRegularExpression shard(R"(-(\d{5})(-of-\d{5}\.gguf)\z)");
    std::map<QString, ModelFile> models; // by the path of the first shard
    for (QDirIterator files(folder, {"*.gguf"}, QDir::Files | QDir::Hidden | QDir::CaseSensitive,
                            QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        if (file.fileName().startsWith("mmproj-"))
            continue;
        const QString first = file.filePath().replace(shard, R"(-00001\2)");
        models[first].bytes += file.size();
        if (first == file.filePath())
            models[first] = {file.completeBaseName(), first, models[first].bytes};
    }
    std::vector<ModelFile> found;
    QSet<QString> taken;
    for (auto& [path, model] : models) {
        if (model.path.isEmpty())
            continue;
        // Its name is that of its logs, which must not replace another model's.
        if (taken.contains(model.name))
            model.name = QDir(folder).relativeFilePath(path).chopped(5).replace('/', '_');
        while (taken.contains(model.name))
            model.name += '_';
        taken.insert(model.name);
        found.push_back(model);
    }
    return found;
}

} // namespace

Result<ModelSearch> findModels(const QString& folder, const ModelFilter& filter) {
    if (!QFileInfo(folder).isDir())
        return failure(Text::tr("there is no such folder; name the one with the GGUF files with --model-dir"),
                       folder);
    const Result<QHash<QString, QString>> categories =
        readCategories(filter.categories.isEmpty() ? QString() : filter.catalogue);
    PAIRBENCH_TRY(categories);
    ModelSearch search;
    for (const ModelFile& model : listModels(folder)) {
        const auto bytes = static_cast<double>(model.bytes);
        const QString file = QFileInfo(model.path).fileName();
        if (filter.maxGibibytes > 0 && bytes >= filter.maxGibibytes * 0x1p30)
            search.skipped.push_back(
                Text::tr("Skipping %1: it has %2, and the limit is %3 GiB.")
                    .with(file, formatValue(bytes, "bytes", bytes), numberText(filter.maxGibibytes)));
        else if (categories->contains(file) && !filter.categories.contains(categories->value(file)))
            search.skipped.push_back(
                Text::tr("Skipping %1: its category is %2.").with(file, categories->value(file)));
        else
            search.chosen.push_back(model);
    }
    return search;
}

} // namespace pairbench
