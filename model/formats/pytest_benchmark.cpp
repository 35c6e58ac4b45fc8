#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

void readPytestBenchmark(const ToolInput& input, ToolResults& results) {
    const int time = results.metric("time", "s");
    const bool hasRows = mentions(input.text, "\"stats\"");
    forEachRecord(input.text, hasRows ? "\"stats\"" : "\"machine_info\"", results, [&](JsonView record) {
        if (const JsonView machine = record["machine_info"];
            machine.isObject() && record["benchmarks"].isArray()) {
            results.recognised = true;
            describeFrom(machine, {"node", "release", "python_implementation", "python_version"}, results);
            results.describe("cpu", machine["cpu"]["brand_raw"].text());
            results.measuredAt = textOf(record["datetime"].text());
        }
        const JsonView mean = record["stats"]["mean"];
        const QString name = textOf(record[record["fullname"].exists() ? "fullname" : "name"].text());
        if (name.isEmpty() || !record["stats"].isObject() || !(mean.exists() || record["fullname"].exists()))
            return false;
        if (record["has_error"].isTrue())
            results.omit(Omission::Kind::Failed, name, Text::tr("the test raised an error").english());
        else if (ToolCase* added = results.addCase(name, time, mean.number(), mean.scalar()))
            added->values.front().samples = numbersIn(record["stats"]["data"]);
        return true;
    });
}

// The expression of -k, which has no way to quote: a test is asked for by those parts of its name that need
// none.
QStringList keywordExpression(const QStringList& cases) {
    static const QRegularExpression unspeakable(R"([^\w+.\[\]-]+)");
    static const QStringList operators{"and", "or", "not"};
    QStringList choices;
    for (const QString& name : cases) {
        const qsizetype start = name.left(name.indexOf('[')).lastIndexOf("::");
        QStringList words = name.mid(start < 0 ? 0 : start + 2).split(unspeakable, Qt::SkipEmptyParts);
        words.removeIf([](const QString& word) { return operators.contains(word); });
        if (words.isEmpty())
            return {QString()};
        choices << words.join(" and ");
    }
    return {choices.join(" or ")};
}

} // namespace

extern const Format pytestBenchmarkFormat{.name = "pytest-benchmark",
                                          .read = readPytestBenchmark,
                                          .filter = keywordExpression,
                                          .runsForATime = true};

} // namespace pairbench
