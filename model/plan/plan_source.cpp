#include "model/plan/plan_source.h"

#include "model/core/hashing.h"
#include "model/core/text_file.h"
#include "model/plan/json_document.h"
#include "model/plan/yaml_document.h"

#include <QFileInfo>
#include <QRegularExpression>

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

    Result<PlanSource> source = parsePlanText(*text, file.filePath());
    PAIRBENCH_TRY(source);
    source->folder = file.absolutePath();
    source->file = file.absoluteFilePath();
    // A pipe cannot be read again to see whether the plan has changed.
    source->fileSha256 = file.isFile() ? sha256(text->toUtf8()) : QString();
    return source;
}

} // namespace

Result<PlanSource> loadPlanSource(const QString& path) {
    Result<PlanSource> source = load(QFileInfo(path));
    if (!source)
        source.error().file = path;
    return source;
}

Result<PlanSource> parsePlanText(const QString& text, const QString& fileName) {
    // JSON under another name is still read as JSON: YAML parsers mistake some of its escapes.
    Result<Node> document = parseJsonDocument(text);
    const bool isYaml = !document && !isJsonName(fileName);
    static const QRegularExpression pasted(R"(^ *(?:- )?(?:-|[\w.-]+: ?)?\x{a0})",
                                           QRegularExpression::MultilineOption);
    if (const qsizetype at = isYaml ? text.indexOf(pasted) : -1; at >= 0)
        return failure(Text::tr("this line has a no-break space (U+00A0), as text from a web page may; "
                                "replace each by a space"),
                       {}, static_cast<int>(text.left(at).count('\n')) + 1);
    if (isYaml)
        document = parseYamlDocument(text);
    PAIRBENCH_TRY(document);
    return PlanSource{.document = std::move(*document),
                      .losesTextOnSave = isYaml && hasCommentsOrAnchors(text),
                      .text = text};
}

QString planText(const PlanSource& source, const QString& fileName) {
    if (!source.text.isEmpty() && isJsonName(source.file) == isJsonName(fileName))
        return source.text;
    return QString::fromUtf8(isJsonName(fileName) ? toJsonDocument(toJson(source.document))
                                                  : writeYamlDocument(source.document));
}

Result<PlanSource> savePlanSource(const PlanSource& source, const QString& path) {
    PAIRBENCH_TRY(saveUserFile(path, planText(source, path).toUtf8()));
    return loadPlanSource(path);
}

} // namespace pairbench
