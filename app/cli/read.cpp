#include "app/cli/console.h"
#include "app/cli/reading_flags.h"
#include "model/report/formats.h"

#include <charconv>

namespace pairbench {
namespace {

constexpr int mostPrintedRows = 10'000;

struct ReadFlags {
    QString file;
    ReadingFlags reading;
};

void appendNumber(std::string& text, double value) {
    std::array<char, 32> digits{};
    text.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
}

std::string quoted(const QString& text) {
    const bool isPlain = std::ranges::all_of(
        text, [](QChar letter) { return letter >= u' ' && letter != u'"' && letter != u'\\'; });
    return isPlain ? '"' + text.toStdString() + '"' : toJsonLine(text).chopped(1).toStdString();
}

// Written as it goes: a document of millions of rows would take gigabytes as a Json.
void printDocument(const ToolResults& results) {
    std::vector<std::string> metrics;
    metrics.reserve(results.metrics.size());
    for (const ToolMetric& metric : results.metrics)
        metrics.push_back(
            R"(, "metric": )" + quoted(metric.name) + R"(, "unit": )" + quoted(metric.unit) +
            R"(, "better": )" +
            (metric.hasDirection || !metric.unit.isEmpty() ? quoted(nameOf(metric.better)) : "null") +
            R"(, "value": )");
    std::string text = R"({"reader": )" + quoted(QString(results.format->name)) + ",\n \"measurements\": [";
    const char* separator = "";
    for (const ToolCase& known : results.cases) {
        const std::string name = quoted(known.name);
        for (const ToolValue& value : known.values) {
            text.append(std::exchange(separator, ","))
                .append("\n  {\"case\": ")
                .append(name)
                .append(metrics[value.metric]);
            appendNumber(text, value.value);
            text.append(&value == known.values.data() ? R"(, "main": true, "samples": [)"
                                                      : R"(, "main": false, "samples": [)");
            for (const char* comma = ""; const double sample : value.allSamples())
                appendNumber(text.append(std::exchange(comma, ", ")), sample);
            text.append("]}");
        }
        if (text.size() > mebibyte) {
            printBytes(text);
            text.clear();
        }
    }
    const Json problems = arrayOf(
        results.omissions, [](const Omission& omission) { return describeOmission(omission).english(); });
    printBytes(text + "],\n \"problems\": " + toJsonLine(problems).chopped(1).toStdString() + "}\n");
}

void printTable(const ToolResults& results) {
    Table table;
    table.addColumn(Text::tr("Case"));
    table.addColumn(Text::tr("Metric"));
    table.addColumn(Text::tr("Value"), Table::Align::Right);
    table.addColumn(Text::tr("Better"));
    table.addColumn(Text::tr("Samples"), Table::Align::Right);
    size_t rows = 0;
    for (const ToolCase& known : results.cases) {
        for (const ToolValue& value : known.values) {
            const ToolMetric& metric = results.metrics[value.metric];
            if (++rows <= mostPrintedRows)
                table.addRow({&value == known.values.data() ? known.name : QString(), metric.name,
                              formatValue(value.value, metric.unit, value.value),
                              (!metric.hasDirection             ? Text::tr("unknown")
                               : metric.better == Better::Lower ? Text::tr("lower")
                                                                : Text::tr("higher"))
                                  .translated(),
                              value.allSamples().empty() ? "–" : QString::number(value.allSamples().size())});
        }
    }
    print(Text::tr("Reader: %1. Cases: %2.")
              .with(QString(results.format->name), results.cases.size())
              .translated());
    if (rows > 0) {
        print();
        table.print();
    }
    if (rows > mostPrintedRows)
        print(Text::tr("… and %1 more; --json prints them all.").with(rows - mostPrintedRows).translated());
    if (!results.unreadCounters.empty())
        print(Text::tr("Counters that a plan reads once an entry under metrics says which way is better: %1")
                  .with(QStringList(results.unreadCounters.begin(), results.unreadCounters.end()).join(", "))
                  .translated());
    for (const Omission& omission : results.omissions)
        printWarning(describeOmission(omission));
}

int readCommand(const ReadFlags& flags, const Arguments& arguments, const Workbench&) {
    const Result<FileReading> how = flags.reading.check();
    const Result<ToolResults> results =
        how ? readResultFile(flags.file == "-" ? "/dev/stdin" : flags.file, *how)
            : std::unexpected(how.error());
    if (!results) {
        printProblems({results.error()});
        if (arguments.json)
            printJson({{"reader", nullptr},
                       {"measurements", Json::array()},
                       {"problems", {results.error().describe().english()}}});
        return exitCode::badInput;
    }
    if (!how->unit.isEmpty() && results->format->statesUnits &&
        results->format->name != std::string_view("json"))
        printWarning(
            Text::tr("--unit is not used: %1 states its units").with(QString(results->format->name)));
    if (how->unit.isEmpty() && results->format->name == std::string_view("tir-bench") && !arguments.json)
        printWarning(Text::tr("%1 files state no unit, so ms is assumed; give another with --unit")
                         .with(QString(results->format->name)));
    arguments.json ? printDocument(*results) : printTable(*results);
    return results->cases.empty() ? exitCode::invalid : exitCode::passed;
}

} // namespace

void declareRead(CommandLine& line) {
    const auto flags = std::make_shared<ReadFlags>();
    flags->reading.declare(
        line.add("read", withFlags(flags, readCommand), Text::tr("Show what a reader makes of a result file"))
            .examples({"go test -bench . | pairbench read -"})
            .value("file", "FILE", flags->file, Text::tr("A benchmark's output; - is standard input")));
}

} // namespace pairbench
