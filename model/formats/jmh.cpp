#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

QString benchmarkName(std::string_view benchmark, std::string_view mode, std::string_view threads,
                      QStringList parameters) {
    parameters.sort();
    if (!threads.empty() && threads != "1")
        parameters << "threads=" + textOf(threads);
    return withSettings(textOf(benchmark) + ' ' + textOf(mode), parameters);
}

ToolCase* addScore(const QString& name, std::string_view score, std::string_view printedUnit,
                   ToolResults& results) {
    const QString unit = textOf(printedUnit);
    const QString time = unit.section('/', 0, 0);
    const int metric = isRateUnit(unit) ? results.metric("throughput", unit, Better::Higher)
                                        : results.metric("time", isTimeUnit(time) ? time : unit);
    return results.addCase(name, metric, numberIn(score), score);
}

// A profiler's figure, such as gc.alloc.rate.norm. Older versions put a dot before the name.
void addSecondary(ToolCase* known, std::string_view label, std::optional<double> score,
                  std::string_view printedUnit, ToolResults& results) {
    if (!known || !score)
        return;
    const QString name = textOf(label).section(u'·', -1);
    const QString unit = textOf(printedUnit);
    const bool isWork = unit.startsWith("ops/");
    results.addValue(known, name, unit, isWork ? Better::Higher : Better::Lower, score);
    results.metrics[known->values.back().metric].hasDirection =
        isWork || name.startsWith("gc.") || isCost(name, unit);
}

bool readRecord(JsonView record, ToolResults& results) {
    const JsonView primary = record["primaryMetric"];
    if (!primary.isObject())
        return false;
    if (results.cases.empty())
        describeFrom(record, {"jmhVersion", "jdkVersion", "vmName"}, results);
    QStringList parameters;
    record["params"].forEach([&](std::string_view name, JsonView value) {
        parameters << textOf(name) + '=' + textOf(value.scalar());
    });
    ToolCase* added = addScore(benchmarkName(record["benchmark"].text(), record["mode"].text(),
                                             record["threads"].scalar(), parameters),
                               primary["score"].scalar(), primary["scoreUnit"].text(), results);
    primary["rawData"].forEach([&](std::string_view, JsonView fork) {
        if (added)
            std::ranges::copy(numbersIn(fork), std::back_inserter(added->values.front().samples));
    });
    record["secondaryMetrics"].forEach([&](std::string_view name, JsonView figure) {
        addSecondary(added, name, figure["score"].number(), figure["scoreUnit"].text(), results);
    });
    return true;
}

// JMH follows the locale, and groups no digits. Of what is tiny it prints only the magnitude, as in "≈ 10⁻⁶".
std::string plainScore(std::string_view printed) {
    QString score = textOf(printed).replace(',', '.');
    if (score.startsWith("10⁻")) {
        score.replace("10⁻", "1e-");
        for (int digit = 0; const QChar raised : QString("⁰¹²³⁴⁵⁶⁷⁸⁹"))
            score.replace(raised, QString::number(digit++));
    }
    return score.toStdString();
}

// In a table a secondary figure has a row of its own, "BENCHMARK:NAME", after its benchmark's.
void addTableRow(const TableRow& row, std::string_view parameterMark, ToolCase*& latest,
                 ToolResults& results) {
    const std::string_view benchmark = row["Benchmark"];
    if (benchmark.contains(':'))
        return addSecondary(latest, textAfter(benchmark, ":"), numberIn(plainScore(row["Score"])),
                            row["Unit"], results);
    QStringList parameters;
    for (size_t index = 0; index < row.columns.size(); ++index) {
        if (row.columns[index].starts_with(parameterMark) && !row.cells[index].empty() &&
            row.cells[index] != "N/A")
            parameters << textOf(row.columns[index]).mid(std::ssize(parameterMark)).remove(')') + '=' +
                              textOf(row.cells[index]);
    }
    latest = addScore(benchmarkName(benchmark, row["Mode"], row["Threads"], parameters),
                      plainScore(row["Score"]), row["Unit"], results);
}

// "Benchmark (size) Mode Cnt Score Error Units". The count and the error may be blank.
void readConsole(std::string_view text, ToolResults& results) {
    constexpr std::array<std::string_view, 4> modes{"thrpt", "avgt", "sample", "ss"};
    Lines lines(text);
    std::vector<std::string_view> words;
    TableRow row;
    ToolCase* latest = nullptr;
    std::string_view running;
    while (std::optional<std::string_view> line = lines.next()) {
        if (line->starts_with("[info]")) // of sbt
            line = textAfter(*line, "]");
        splitWords(*line, words);
        const auto mode = std::ranges::find_first_of(words, modes);
        if (line->starts_with("# Benchmark: ")) {
            running = textAfter(*line, ":");
        } else if (*line == "<failure>") {
            results.omit(Omission::Kind::Failed, {}, textOf(running) + ": <failure>");
        } else if (line->starts_with("Benchmark ") && line->ends_with(" Units") && line->contains(" Mode ")) {
            results.recognised = true;
            row.columns.assign(words.begin(), std::ranges::find(words, "Mode"));
            row.columns.insert(row.columns.end(), {"Mode", "Score", "Unit"});
        } else if (!row.columns.empty() && words.end() - mode >= 3) {
            auto score = mode + 1;
            score += isWholeNumber(*score) && words.end() - score > 2 ? 1 : 0;
            score += *score == "≈" ? 1 : 0;
            row.cells.assign(words.begin(), mode + 1);
            row.cells.insert(row.cells.end(), {std::string(*score), std::string(words.back())});
            if (row.isWhole())
                addTableRow(row, "(", latest, results);
            else
                results.noteUnread(lines.number(), *line);
        }
    }
}

void readJmh(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"primaryMetric\"", results,
                  [&](JsonView record) { return readRecord(record, results); });
    ToolCase* latest = nullptr;
    if (!results.recognised)
        results.recognised =
            forEachCsvRow(input.text, {"Score Error (99.9%)", "Benchmark", "Mode"}, [&](const TableRow& row) {
                if (row.checkWhole(results))
                    addTableRow(row, "Param: ", latest, results);
            });
    if (!results.recognised && mentions(input.text, " Units") && mentions(input.text, " Mode "))
        readConsole(input.text, results);
}

} // namespace

extern const Format jmhFormat{.name = "jmh",
                              .read = readJmh,
                              .withoutSettings = withoutBracketedSettings,
                              .yields = true,
                              .runsForATime = true};

} // namespace pairbench
