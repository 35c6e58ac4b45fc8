#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_file.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

#include <QDir>
#include <QRegularExpression>

#include <cmath>

namespace pairbench {
namespace {

ToolCase* addTime(const QString& name, std::string_view number, std::string_view printedUnit,
                  ToolResults& results) {
    QString unit = canonicalUnit(textOf(printedUnit));
    std::optional<double> value = numberIn(number);
    if (value && unit == "ps") {
        unit = "ns";
        *value /= 1000;
    }
    if (!isTimeUnit(unit) && isCost({}, unit)) // another measurement than the clock's, such as cycles
        return results.addCase(name, results.metric(unit, unit), value, number);
    if (!isTimeUnit(unit))
        return results.addCase(name, 0, std::nullopt, std::string(number).append(" ").append(printedUnit));
    return results.addCase(name, results.metric(QStringLiteral("time"), unit), value, number);
}

// Such as MiB/s or Kelem/s, in one unit whatever the size.
void addThroughput(ToolCase* known, std::optional<double> value, std::string_view unit,
                   ToolResults& results) {
    if (!value || unit.empty())
        return;
    if (unit == "cpb")
        return results.addValue(known, "cycles_per_byte", "cycles/B", Better::Lower, value);
    const size_t power = std::string_view("KMGT").find(unit.front()) + 1;
    const double rate = *value * std::pow(unit.contains("iB") ? 1024 : 1000, power);
    if (unit.ends_with("B/s"))
        results.addValue(known, "bytes_per_second", "B/s", Better::Higher, rate);
    else if (unit.ends_with("b/s"))
        results.addValue(known, "bits_per_second", "bit/s", Better::Higher, rate);
    else if (unit.ends_with("elem/s"))
        results.addValue(known, "items_per_second", "items/s", Better::Higher, rate);
    else if (known)
        results.omit(Omission::Kind::Doubtful, {},
                     Text::tr("a throughput in “%1” is not read").with(textOf(unit)).english());
}

// "test NAME ... bench: 3,268 ns/iter (+/- 47)", which Rust's own harness prints too.
bool readBencherLine(std::string_view line, std::vector<std::string_view>& words, ToolResults& results) {
    constexpr std::string_view mark = " ... ";
    const size_t end = line.rfind(mark);
    if (end == std::string_view::npos || end < 5 || !line.starts_with("test "))
        return false;
    const QString name = textOf(trimmed(line.substr(5, end - 5)));
    splitWords(line.substr(end + mark.size()), words);
    if (words.size() == 1 && words[0] == "FAILED")
        results.omit(Omission::Kind::Failed, name, "FAILED");
    if (words.size() < 3 || words[0] != "bench:" || !words[2].ends_with("/iter"))
        return false;
    std::string number(words[1]);
    std::erase(number, ','); // Rust groups digits this way in every locale
    ToolCase* added = addTime(name, number, words[2].substr(0, words[2].size() - 5), results);
    if (words.size() > 5 && words[words.size() - 3] == "=")
        addThroughput(added, numberIn(words[words.size() - 2]), words.back(), results);
    return true;
}

void readConsole(std::string_view text, ToolResults& results) {
    Lines lines(text);
    std::vector<std::string_view> words;
    std::string_view previous;
    std::string_view announced; // by "Benchmarking NAME: Analyzing", which log lines cannot displace
    std::string_view running;
    ToolCase* latest = nullptr;
    const auto start = [&](std::string_view name) {
        if (const QString unfinished = textOf(std::exchange(running, name)); !unfinished.isEmpty())
            results.noteUnfinished(unfinished);
    };
    while (const std::optional<std::string_view> line = lines.next()) {
        if (const size_t at = line->starts_with("Benchmarking ") ? line->rfind(": Warming up for ") : 0;
            at != std::string_view::npos && at > 13)
            start(line->substr(13, at - 13));
        if (!readBencherLine(*line, words, results) && mentions(*line, "bench:") && mentions(*line, "/iter"))
            results.noteUnread(lines.number(), *line);
        if (line->starts_with("Benchmarking ") && line->ends_with(": Analyzing") && line->size() > 24)
            announced = line->substr(13, line->size() - 24);
        if (line->starts_with("thread '") && mentions(*line, " panicked at ") &&
            (results.recognised || mentions(text, "Benchmarking ")))
            results.omit(Omission::Kind::Failed, {}, textOf(*line));
        if (const size_t at = line->rfind("time:"); at != std::string_view::npos) {
            // [low unit middle unit high unit]; a change has three percentages instead.
            splitWords(line->substr(at + 5), words);
            if (words.size() == 6 && words[0].starts_with('[') && words[5].ends_with(']')) {
                const std::string_view name = at > 0              ? trimmed(line->substr(0, at))
                                              : announced.empty() ? previous
                                                                  : announced;
                latest = addTime(textOf(name), words[2], words[3], results);
                announced = running = {};
            } else if (words.size() > 1 && words[0].starts_with('[') &&
                       isTimeUnit(canonicalUnit(textOf(words[1])))) {
                results.noteUnread(lines.number(), *line);
            }
        }
        if (line->starts_with("thrpt:")) {
            splitWords(line->substr(6), words);
            if (words.size() == 6)
                addThroughput(std::exchange(latest, nullptr), numberIn(words[2]), words[3], results);
        }
        previous = line->empty() ? previous : *line;
    }
    start({});
}

// The file holds no name. Criterion keeps it in NAME/new/, beside a benchmark.json with the name unabridged.
QString nameOfEstimates(const QString& path) {
    if (path.isEmpty())
        return {};
    const QFileInfo folder(QFileInfo(path).absolutePath());
    if (const Result<Json> about = loadUserJson(folder.filePath() + "/benchmark.json"))
        return plainText(memberOf(*about, "full_id"));
    return folder.fileName() == "new" || folder.fileName() == "base" ? folder.dir().dirName() : QString();
}

void readEstimates(JsonView estimates, const QString& path, ToolResults& results) {
    if (!estimates["std_dev"].exists())
        return results.omit(
            Omission::Kind::Doubtful, {},
            Text::tr("these estimates are relative changes, not times; read new/estimates.json instead")
                .english());
    // What Criterion prints as the time: the slope where it fitted one, else the mean.
    const JsonView typical = estimates[estimates["slope"].isObject() ? "slope" : "mean"]["point_estimate"];
    ToolCase* added = addTime(nameOfEstimates(path), typical.scalar(), "ns", results);
    for (const char* name : {"mean", "median"}) {
        if (const std::optional<double> value = estimates[name]["point_estimate"].number(); value && added)
            added->values.push_back({results.metric(name, "ns"), false, *value});
    }
}

void readCriterion(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"point_estimate\"", results, [&](JsonView record) {
        const bool isEstimates = record["mean"]["point_estimate"].exists();
        if (isEstimates)
            readEstimates(record, input.path, results);
        return isEstimates;
    });
    forEachRecord(input.text, "\"benchmark-complete\"", results, [&](JsonView message) {
        const JsonView typical = message["typical"];
        if (!typical.exists())
            return false;
        ToolCase* added = addTime(textOf(message["id"].text()), typical["estimate"].scalar(),
                                  typical["unit"].text(), results);
        message["throughput"].forEach([&](std::string_view, JsonView work) {
            const std::optional<double> amount = work["per_iteration"].number();
            if (added && amount && typical["unit"].text() == "ns" && added->values.front().value > 0)
                addThroughput(added, *amount * 1e9 / added->values.front().value,
                              work["unit"].text() == "bytes"  ? "B/s"
                              : work["unit"].text() == "bits" ? "b/s"
                                                              : "elem/s",
                              results);
        });
        return true;
    });
    if (!results.recognised && (mentions(input.text, "time:") || mentions(input.text, "bench:")))
        readConsole(input.text, results);
}

// The console cuts a long name short, and numbers those that then look alike.
QStringList idPattern(const QStringList& cases) {
    static const QRegularExpression cut(R"((\.\.\.( #\d+)?| #\d+)\z)");
    QStringList patterns;
    for (const QString& name : cases)
        patterns << escapedInPattern(QString(name).remove(cut)) + (name.contains(cut) ? ".*" : "");
    return {anyOfPatterns(patterns)};
}

} // namespace

extern const Format criterionFormat{.name = "criterion",
                                    .read = readCriterion,
                                    .filter = idPattern,
                                    .scalesUnits = true,
                                    .runsForATime = true};

} // namespace pairbench
