#include "model/plan/plan_source.h"

#include "model/core/hashing.h"
#include "model/core/text_file.h"
#include "model/plan/json_document.h"
#include "model/plan/yaml_document.h"

#include <QFileInfo>

namespace pairbench {
namespace {

constexpr qint64 maxPlanBytes = 8 * mebibyte;

bool isJsonName(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive);
}

Result<PlanSource> load(const QFileInfo& file) {
    const Result<QByteArray> bytes = readFile(file.filePath(), maxPlanBytes);
    PAIRBENCH_TRY(bytes);
    const Result<QString> text = decodeTextFile(*bytes);
    PAIRBENCH_TRY(text);

    // JSON under another name is still read as JSON: YAML parsers mistake some of its escapes.
    Result<Node> document = parseJsonDocument(*text);
    const bool isYaml = !document && !isJsonName(file.filePath());
    if (isYaml)
        document = parseYamlDocument(*text);
    PAIRBENCH_TRY(document);
    // A pipe cannot be read again to see whether the plan has changed.
    return PlanSource{std::move(*document), file.absolutePath(), file.absoluteFilePath(),
                      file.isFile() ? sha256(text->toUtf8()) : QString(),
                      isYaml && hasCommentsOrAnchors(*text)};
}

} // namespace

Result<PlanSource> loadPlanSource(const QString& path) {
    Result<PlanSource> source = load(QFileInfo(path));
    if (!source)
        source.error().file = path;
    return source;
}

Result<PlanSource> savePlanSource(const Node& document, const QString& path) {
    PAIRBENCH_TRY(saveUserFile(path, isJsonName(path) ? toJsonDocument(toJson(document))
                                                      : writeYamlDocument(document)));
    return loadPlanSource(path);
}

} // namespace pairbench
