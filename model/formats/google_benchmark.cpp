#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"
#include "model/statistics/descriptive.h"

#include <QHash>

#include <cmath>

namespace pairbench {
namespace {

constexpr std::array<std::pair<const char*, const char*>, 2> rates{
    {{"bytes_per_second", "B/s"}, {"items_per_second", "items/s"}}};

/// One entry of the JSON, or one line of the console.
struct Entry {
    QString name;
    double iterations = 0;
    int family = 0;                               // tells apart two benchmarks of one name
    std::vector<std::pair<int, double>> values{}; // by metric, real time first
};

/// Gathers repetitions into cases.
class Repetitions {
public:
    explicit Repetitions(ToolResults& results) : m_results(results) {}

    void addRun(const Entry& entry) {
        ToolCase& known = caseOf(entry);
        known.values.reserve(entry.values.size());
        for (const auto& [metric, value] : entry.values)
            known.addSample(metric, value);
    }

    /// The mean stands in for repetitions that were not printed.
    void addMean(const Entry& entry) {
        if (ToolCase& known = caseOf(entry); known.values.empty()) {
            for (const auto& [metric, value] : entry.values)
                known.values.push_back({metric, false, value});
        }
    }

    /// For formats in which only a suffix marks an aggregate. A benchmark may be called BM_mean itself, so
    /// a mean counts as one only when the median or the deviation follows.
    void addUnmarked(const Entry& entry) {
        if (m_possibleMean) {
            Entry mean = *std::exchange(m_possibleMean, std::nullopt);
            const QString base = mean.name.chopped(5);
            if (entry.name == base + "_median" || entry.name == base + "_stddev") {
                mean.name = base;
                addMean(mean);
                m_aggregated = mean;
            } else {
                addRun(mean);
            }
        }
        if (m_aggregated && entry.name.startsWith(m_aggregated->name + '_') &&
            entry.iterations == m_aggregated->iterations)
            return;
        m_aggregated.reset();
        if (entry.name.endsWith("_mean"))
            m_possibleMean = entry;
        else
            addRun(entry);
    }

    void finish() {
        if (m_possibleMean)
            addRun(*m_possibleMean);
        for (ToolCase& known : m_results.cases) {
            for (ToolValue& value : known.values)
                value.value = value.samples.empty() ? value.value : mean(value.samples);
        }
    }

private:
    ToolCase& caseOf(const Entry& entry) {
        ToolCase*& known = m_cases[{entry.name, entry.family}];
        if (!known)
            known = &m_results.addCase(entry.name);
        return *known;
    }

    ToolResults& m_results;
    QHash<std::pair<QString, int>, ToolCase*> m_cases;
    std::optional<Entry> m_possibleMean;
    std::optional<Entry> m_aggregated;
};

constexpr size_t mostCasesForCounters = 1000;

void noteCounter(std::string_view name, const ToolInput& input, ToolResults& results) {
    constexpr size_t mostNamed = 20;
    static const std::set<std::string_view> own{"family_index",
                                                "per_family_instance_index",
                                                "repetitions",
                                                "repetition_index",
                                                "threads",
                                                "iterations",
                                                "real_time",
                                                "cpu_time",
                                                "bytes_per_second",
                                                "items_per_second",
                                                "name",
                                                "time_unit",
                                                "label",
                                                "error_occurred",
                                                "error_message"};
    if (results.unreadCounters.size() < mostNamed && !own.contains(name) &&
        !input.counters.contains(textOf(name)))
        results.unreadCounters.insert(textOf(name));
}

void takeFigures(const auto& take, const QString& unitOfTime, const ToolInput& input) {
    take(QStringLiteral("real_time"), unitOfTime, Better::Lower);
    take(QStringLiteral("cpu_time"), unitOfTime, Better::Lower);
    for (const auto& [name, rateUnit] : rates)
        take(name, rateUnit, Better::Higher);
    for (const QString& counter : input.counters)
        take(counter, {}, Better::Lower);
}

void readCsvRow(const TableRow& row, const ToolInput& input, Repetitions& repetitions, ToolResults& results) {
    Entry entry{textOf(row["name"]), numberIn(row["iterations"]).value_or(0)};
    if (!row["error_message"].empty() || equalsIgnoringCase(row["error_occurred"], "true"))
        return results.omit(equalsIgnoringCase(row["error_occurred"], "true") ? Omission::Kind::Failed
                                                                              : Omission::Kind::Skipped,
                            entry.name, textOf(row["error_message"]));
    if (entry.name.endsWith("_BigO") || entry.name.endsWith("_RMS") || entry.name.endsWith("_cv") ||
        !row.checkWhole(results))
        return;
    const QString unit = textOf(row["time_unit"]);
    if (!numberIn(row["real_time"]) || !isTimeUnit(unit)) {
        results.addCase(entry.name, 0, std::nullopt, row["real_time"]);
        return;
    }
    const auto take = [&](const QString& name, const QString& itsUnit, Better better) {
        if (const std::optional<double> value = numberIn(row[name.toStdString()]))
            entry.values.emplace_back(results.metric(name, itsUnit, better), *value);
    };
    takeFigures(take, unit, input);
    for (size_t index = row.indexOf("error_message"); index < row.columns.size(); ++index)
        noteCounter(row.columns[index], input, results);
    repetitions.addUnmarked(entry);
}

void readJsonEntry(JsonView json, const ToolInput& input, Repetitions& repetitions, ToolResults& results) {
    Entry entry{textOf(json["name"].text()), json["iterations"].number().value_or(0),
                static_cast<int>(std::fmod(json["family_index"].number().value_or(0), 1e9))};
    if (json["error_occurred"].isTrue())
        return results.omit(Omission::Kind::Failed, entry.name, textOf(json["error_message"].text()));
    if (json["skipped"].isTrue())
        return results.omit(Omission::Kind::Skipped, entry.name, textOf(json["skip_message"].text()));
    const bool isAggregate = json["run_type"].text() == "aggregate";
    if (isAggregate ? !entry.name.endsWith("_mean") : json["big_o"].exists() || json["rms"].exists())
        return; // a complexity fit, or a statistic of rows that were read
    const QString unit = json["time_unit"].exists() ? textOf(json["time_unit"].text()) : "ns";
    if (!json["real_time"].number() || !isTimeUnit(unit)) {
        results.addCase(entry.name, 0, std::nullopt, json["real_time"].scalar() + ' ' + unit.toStdString());
        return;
    }
    const auto take = [&](const QString& name, const QString& itsUnit, Better better) {
        if (const std::optional<double> value = json[name.toStdString()].number())
            entry.values.emplace_back(results.metric(name, itsUnit, better), *value);
    };
    takeFigures(take, unit, input);
    if (results.cases.size() < mostCasesForCounters)
        json.forEach([&](std::string_view name, JsonView value) {
            if (value.number() && value.text().empty())
                noteCounter(name, input, results);
        });

    if (isAggregate) {
        entry.name.chop(5);
        repetitions.addMean(entry);
    } else if (json["run_type"].exists()) {
        repetitions.addRun(entry);
    } else {
        repetitions.addUnmarked(entry);
    }
}

// 485.818Mi/s or 1.728k. Byte rates go in powers of 1024, whether or not the version says so.
std::optional<double> counterValue(std::string_view text, bool isBytes) {
    const size_t end = std::min(text.find_first_not_of("0123456789.e+-"), text.size());
    const std::optional<double> number = numberIn(text.substr(0, end));
    if (!number || end == text.size())
        return number;
    const double base = isBytes || text.substr(end + 1).starts_with('i') ? 1024 : 1000;
    const size_t step = std::string_view("pnum kMGTPE").find(text[end] == 'K' ? 'k' : text[end]);
    return step == std::string_view::npos ? number : *number * std::pow(base, static_cast<double>(step) - 4);
}

// "NAME=VALUE", or a value below its heading; before version 1.5, "485MB/s 1.2M items/s".
void readCounters(std::span<const std::string_view> words, std::span<const std::string_view> headings,
                  const ToolInput& input, Entry& entry, ToolResults& results) {
    for (size_t at = 0; at < words.size(); ++at) {
        const std::string_view word = words[at];
        const size_t equals = word.find('=');
        const std::string_view name = equals != std::string_view::npos ? word.substr(0, equals)
                                      : at < headings.size()           ? headings[at]
                                      : word.ends_with("B/s")          ? rates[0].first
                                      : at + 1 < words.size() && words[at + 1] == "items/s" ? rates[1].first
                                                                                            : "";
        const auto rate =
            std::ranges::find(rates, name, [](const auto& known) { return std::string_view(known.first); });
        const std::optional<double> value = counterValue(word.substr(equals + 1), rate == rates.begin());
        if (value && rate != rates.end())
            entry.values.emplace_back(results.metric(rate->first, rate->second, Better::Higher), *value);
        else if (value && !input.counters.isEmpty() && input.counters.contains(textOf(name)))
            entry.values.emplace_back(results.metric(textOf(name), {}), *value);
        else if (value && !name.empty())
            noteCounter(name, input, results);
    }
}

bool isUnitOfTime(std::string_view word) {
    return word == "ns" || word == "us" || word == "ms" || word == "s";
}

bool readOmission(std::string_view line, ToolResults& results) {
    for (const auto& [mark, kind] : {std::pair{std::string_view(" ERROR OCCURRED: "), Omission::Kind::Failed},
                                     {" SKIPPED: ", Omission::Kind::Skipped}}) {
        if (mentions(line, mark)) {
            const size_t at = line.find(mark);
            const std::string_view reason = line.substr(at + mark.size());
            results.omit(kind, textOf(trimmed(line.substr(0, at))),
                         textOf(reason.starts_with('\'') && reason.ends_with('\'')
                                    ? reason.substr(1, reason.size() - 2)
                                    : reason));
            return true;
        }
    }
    return false;
}

// A row that other output has broken keeps its name, or its two times.
bool isBrokenRow(std::span<const std::string_view> words) {
    int times = 0;
    for (size_t at = 1; at < words.size(); ++at)
        times += isUnitOfTime(words[at]) && numberIn(words[at - 1]) ? 1 : 0;
    const bool endsAsRow =
        words.size() >= 3 && isUnitOfTime(words[words.size() - 2]) && isWholeNumber(words.back());
    const bool isSentence =
        std::ranges::any_of(words.subspan(std::min<size_t>(words.size(), 1)), [](std::string_view word) {
            return word == "took" || word == "in" || word == "after" || word == "for";
        });
    return (times > (isSentence ? 1 : 0) && words[0].starts_with("BM_")) || (times == 2 && endsAsRow);
}

void readConsole(const ToolInput& input, Repetitions& repetitions, ToolResults& results) {
    Lines lines(input.text);
    std::vector<std::string_view> words;
    std::vector<std::string_view> headings;
    while (const std::optional<std::string_view> line = lines.next()) {
        splitWords(*line, words);
        if (words.size() >= 4 && words[0] == "Benchmark" && words[1] == "Time" && words[2] == "CPU") {
            results.recognised = true;
            headings.assign(words.begin() + 4, words.end());
            std::erase(headings, "UserCounters...");
        }
        if (results.recognised && readOmission(*line, results))
            continue;
        // NAME TIME UNIT CPU UNIT ITERATIONS; a name may hold spaces.
        size_t at = 1;
        while (at + 4 < words.size() && !(isUnitOfTime(words[at + 1]) && words[at + 3] == words[at + 1] &&
                                          isWholeNumber(words[at + 4])))
            ++at;
        if (at + 4 >= words.size()) {
            if (results.recognised && isBrokenRow(words))
                results.noteUnread(lines.number(), *line);
            continue;
        }
        Entry entry{textOf(spanOf(words[0], words[at - 1])), numberIn(words[at + 4]).value_or(0)};
        const QString unit = textOf(words[at + 1]);
        if (!numberIn(words[at])) {
            results.addCase(entry.name, 0, std::nullopt, words[at]);
            continue;
        }
        entry.values.emplace_back(results.metric(QStringLiteral("real_time"), unit), *numberIn(words[at]));
        if (const std::optional<double> cpu = numberIn(words[at + 2]))
            entry.values.emplace_back(results.metric(QStringLiteral("cpu_time"), unit), *cpu);
        readCounters(std::span(words).subspan(at + 5), headings, input, entry, results);
        repetitions.addUnmarked(entry);
    }
}

void readGoogleBenchmark(const ToolInput& input, ToolResults& results) {
    Repetitions repetitions(results);
    const bool hasRows = mentions(input.text, "\"real_time\"");
    forEachRecord(input.text, hasRows ? "\"real_time\"" : "\"num_cpus\"", results, [&](JsonView record) {
        if (record["num_cpus"].exists()) {
            results.recognised = true;
            describeFrom(
                record,
                {"host_name", "num_cpus", "cpu_scaling_enabled", "library_version", "library_build_type"},
                results);
            results.measuredAt = textOf(record["date"].text());
            if (record["json_schema_version"].number().value_or(1) > 1)
                results.refusal = Problem{
                    Text::tr("Google Benchmark's JSON version %1 is unknown; this Pairbench reads version 1")
                        .with(textOf(record["json_schema_version"].scalar()))};
            return true;
        }
        if (!record["name"].exists() || !(record["iterations"].exists() || record["real_time"].exists()))
            return false;
        readJsonEntry(record, input, repetitions, results);
        return true;
    });
    if (results.cases.empty() && (mentions(input.text, "Iterations") || input.isNamed))
        readConsole(input, repetitions, results);
    if (!results.recognised && input.takesCsv)
        results.recognised =
            forEachCsvRow(input.text, {"time_unit", "name", "real_time"},
                          [&](const TableRow& row) { readCsvRow(row, input, repetitions, results); });
    repetitions.finish();
}

QString withoutThreads(const QString& caseName, const SettingFilter& omits) {
    QStringList parts = caseName.split('/');
    parts.removeIf([&](const QString& part) {
        return part.startsWith("threads:") && omits("threads", part.section(':', 1));
    });
    return parts.join('/');
}

} // namespace

extern const Format googleBenchmarkFormat{.name = "google-benchmark",
                                          .read = readGoogleBenchmark,
                                          .withoutSettings = withoutThreads,
                                          .filter = patternForNames,
                                          .filterVariable = "BENCHMARK_FILTER",
                                          .runsForATime = true};

} // namespace pairbench
