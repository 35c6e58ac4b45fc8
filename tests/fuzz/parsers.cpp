#include "tests/fuzz/parsers.h"

#include "model/core/glob.h"
#include "model/core/natural_order.h"
#include "model/core/numbers.h"
#include "model/core/run_record.h"
#include "model/core/text_file.h"
#include "model/devices/amd_metrics.h"
#include "model/devices/fdinfo.h"
#include "model/formats/json_file.h"
#include "model/formats/tool_output.h"
#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"
#include "model/plan/yaml_document.h"
#include "model/readers/reader.h"

namespace pairbench::test {

namespace {

void require(bool holds, const char* what) {
    if (!holds)
        qFatal("%s", what);
}

void asPlan(const QString& text) {
    const Result<PlanSource> source = parsePlanText(text, "plan.yaml");
    if (!source)
        return;
    std::ignore = readPlan(*source);
    const Result<Node> again = parseYamlDocument(QString::fromUtf8(writeYamlDocument(source->document)));
    require(!source->document.isMap() || (again && toJson(*again) == toJson(source->document)),
            "a saved plan reads differently");
}

void asText(const QString& text) {
    if (const Result<QStringList> words = splitShellWords(text))
        require(splitShellWords(joinShellWords(*words)) == *words, "joined words split differently");
    std::ignore = Placeholders("/", "baseline").expand(text);
    std::ignore = parseNumber(text);
    std::ignore = naturalKey(text);
    std::ignore = matchesGlob(text.section('\n', 0, 0), text.section('\n', 1));
}

void asOutput(const QByteArray& bytes) {
    static const Plan plan = readPlan(parsePlanText(R"(workloads:
- {id: a, command: x, reader: json, metrics: [{name: "*"}, {name: deep, path: /a/0, unit: ms}]}
- {id: b, command: x, reader: regex, metrics: [{name: t, pattern: '(?<case>\w*) (\S+) (?<unit>\w+)'}]}
- {id: c, command: x, reader: auto})",
                                                    "plan.yaml")
                                          .value())
                                 .value();
    const QByteArray plain = plainOutput(bytes);
    for (const Workload& workload : plan.workloads)
        std::ignore = readerFor(workload.reader)({plain}, workload);
    // `auto` stops at the first that fits.
    for (const QString& name : formatNames())
        std::ignore = readToolOutput(name, {{plain.cbegin(), plain.cend()}});
    std::ignore = readToolOutput(
        anyFormat, {.text = {plain.cbegin(), plain.cend()}, .table = {{}, {"name"}, {"value", "Runtime"}}});
    std::ignore = readToolOutput(anyFormat,
                                 {.text = {plain.cbegin(), plain.cend()}, .table = {{}, {"m"}, {"Runtime"}}});
}

} // namespace

void parseEveryWay(const QByteArray& bytes) {
    if (const Result<QString> text = decodeTextFile(bytes)) {
        asPlan(*text);
        if (!text->contains(QChar::Null))
            asText(*text);
    }
    asOutput(bytes);
    std::ignore = recordFromJson(parseUserJson(bytes).value_or(Json()));
    std::ignore = parseFdinfo(bytes);
    DeviceSample sample;
    AmdMetrics().read(bytes, sample);
}

} // namespace pairbench::test
