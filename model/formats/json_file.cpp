#include "model/formats/json_file.h"

#include "model/core/files.h"
#include "model/core/text_file.h"
#include "model/formats/json_scan.h"

namespace pairbench {
namespace {

constexpr qint64 maxBytes = 256 * mebibyte;

Result<Json> parseRecords(const QByteArray& bytes) {
    const Result<QString> decoded = decodeTextFile(bytes);
    PAIRBENCH_TRY(decoded);
    const QByteArray text = decoded->toUtf8();
    Result<Json> whole = parseLenientJson(text);
    if (whole && whole->is_object())
        return Json::array({*whole});
    if (whole || text.trimmed().startsWith('[')) {
        if (whole && (!whole->is_array() || !std::ranges::all_of(*whole, &Json::is_object)))
            return failure(
                Text::tr("expected run records: a JSON array of objects, or one object on each line"));
        return whole;
    }
    Json records = Json::array();
    int number = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        Result<Json> record = parseLenientJson(line);
        if (!record || !record->is_object())
            return failure(record ? Text::tr("expected a run record, which is a JSON object")
                                  : record.error().message,
                           {}, number);
        records.push_back(std::move(*record));
    }
    return records;
}

Result<Json> load(const QString& path, Result<Json> (*parse)(const QByteArray&)) {
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    PAIRBENCH_TRY(bytes);
    Result<Json> json = parse(*bytes);
    if (!json)
        json.error().file = path;
    return json;
}

} // namespace

Result<Json> parseUserJson(const QByteArray& bytes) {
    const Result<QString> text = decodeTextFile(bytes);
    PAIRBENCH_TRY(text);
    return parseLenientJson(text->toUtf8());
}

Result<Json> loadUserJson(const QString& path) {
    return load(path, parseUserJson);
}

Result<Json> loadRecords(const QString& path) {
    return load(path, parseRecords);
}

} // namespace pairbench
