#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"
#include "model/statistics/descriptive.h"

#include <QHash>
#include <QRegularExpression>

namespace pairbench {
namespace {

using Words = std::span<const std::string_view>;

bool isBenchmarkName(std::string_view word) {
    constexpr size_t prefix = std::string_view("Benchmark").size();
    return word.starts_with("Benchmark") &&
           (word.size() == prefix || word[prefix] < 'a' || word[prefix] > 'z');
}

// ITERATIONS, then pairs of a value and its unit.
bool isResult(Words words) {
    return words.size() >= 3 && words.size() % 2 == 1 && isWholeNumber(words[0]) && !numberIn(words[2]) &&
           (numberIn(words[1]) || words[2] == "ns/op");
}

// What a benchmark prints without a newline lands before its numbers, and may stick to the first of them.
Words valuesAfterLog(Words words) {
    const auto time = std::ranges::find(words, "ns/op");
    if (time == words.end() || time - words.begin() < 2 || (words.end() - time) % 2 == 0 ||
        !numberIn(time[-1]) || !isWholeNumber(time[-2].substr(time[-2].size() - 1)))
        return {};
    return {time - 1, words.end()};
}

// A line of a log has the shape of a setting too.
bool isSetting(std::string_view key) {
    constexpr std::array<std::string_view, 11> logWords{"warning", "warn",  "error", "info", "debug", "trace",
                                                        "log",     "fatal", "go",    "time", "level"};
    return !key.empty() && key[0] >= 'a' && key[0] <= 'z' &&
           key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") == std::string_view::npos &&
           std::ranges::count(logWords, key) == 0;
}

class GoReader {
public:
    explicit GoReader(ToolResults& results) : m_results(results) {}

    void read(std::string_view line, int number, Words words) {
        const bool isNamed = isBenchmarkName(words[0]);
        const Words rest = words.subspan(isNamed ? 1 : 0);
        const Words values = isResult(rest) ? rest.subspan(1) : valuesAfterLog(rest);
        // What a benchmark prints comes between its name and its result.
        if (isNamed && (!values.empty() || rest.empty() || line.contains('\t') ||
                        isWholeNumber(words[0].substr(words[0].rfind('-') + 1))))
            start(words[0]);
        if (!m_started.empty() && !values.empty())
            addResult(m_started, values);
        else if (!isNamed)
            readOther(line, number, words);
        else
            noteOmission(words);
    }

    void readOther(std::string_view line, int number, Words words) {
        if (hasMeasuredUnit(words))
            m_results.noteUnread(number, line);
        else if (words[0] == "Unit" && words.size() > 2)
            declareUnit(words[1], words.subspan(2));
        else if (words[0] == "panic:" && (m_results.recognised || !m_started.empty()))
            m_results.omit(Omission::Kind::Failed,
                           m_started.empty() ? QString() : caseName(std::exchange(m_started, {})),
                           textOf(line));
        else if (words[0].ends_with(':') && isSetting(words[0].substr(0, words[0].size() - 1)) &&
                 m_started.empty())
            configure(textOf(words[0]).chopped(1), trimmed(line.substr(words[0].size())));
        else if (words[0] == "ok" || words[0] == "FAIL")
            endPackage(line, words);
        else
            noteOmission(words);
    }

    void finish() {
        start({});
        for (ToolCase& known : m_results.cases) {
            for (ToolValue& value : known.values)
                value.value = value.samples.empty() ? value.value : median(value.samples);
        }
        for (const auto& [unit, better] : m_directions) {
            if (const auto metric = m_metrics.find(unit); metric != m_metrics.end())
                m_results.metrics[metric->second] = {m_results.metrics[metric->second].name,
                                                     m_results.metrics[metric->second].unit, better};
        }
    }

private:
    QString caseName(std::string_view name) const { return m_package + textOf(name); }

    static bool hasMeasuredUnit(Words words) {
        if (words[0].contains(".go:") && words[0].ends_with(':'))
            return false; // a line of b.Log
        const auto unit = std::ranges::find(words, "ns/op");
        return unit != words.end() && unit != words.begin() && numberIn(unit[-1]);
    }

    // With -v a name is printed once before its row, and a parent's before those of its children.
    void start(std::string_view name) {
        const std::string_view unfinished = std::exchange(m_started, name);
        const bool goesOn = name.starts_with(unfinished) &&
                            (name.size() == unfinished.size() || name[unfinished.size()] == '-' ||
                             name[unfinished.size()] == '/');
        if (!unfinished.empty() && !goesOn && m_results.recognised)
            m_results.noteUnfinished(caseName(unfinished));
    }

    // "FAIL PACKAGE 0.1s". A pipe hides the exit code, and a package whose tests fail runs no benchmark.
    void endPackage(std::string_view line, Words words) {
        start({});
        if (words[0] == "FAIL" && words.size() > 2 && !std::exchange(m_hasFailure, false) &&
            !line.ends_with(" failed]"))
            m_results.omissions.push_back(
                {Omission::Kind::Failed, {}, excerpt(textOf(line).simplified(), 300)});
    }

    int metricOf(std::string_view printed) {
        if (const auto known = m_metrics.find(printed); known != m_metrics.end())
            return known->second;
        const QString unit = textOf(printed);
        const QString ofTime = unit.endsWith("/op") ? canonicalUnit(unit.chopped(3)) : QString();
        const int metric =
            isTimeUnit(ofTime)
                ? m_results.metric("time", ofTime)
                : m_results.metric(unit, unit, isRateUnit(unit) ? Better::Higher : Better::Lower);
        m_results.metrics[metric].hasDirection = isRateUnit(unit) || isCost(unit, unit);
        return m_results.refusal ? metric : m_metrics[printed] = metric;
    }

    void addResult(std::string_view printedName, Words values) {
        m_started = {};
        const QString name = caseName(printedName);
        if (!numberIn(values[0])) {
            m_results.addCase(name, 0, std::nullopt, values[0]);
            return;
        }
        // Results under other settings are not repetitions, although the key leaves the settings out.
        ToolCase*& known = m_cases[{name, m_settingsHash}];
        if (!known)
            known = &m_results.addCase(name);
        known->values.reserve(values.size() / 2);
        for (size_t at = 0; at < values.size(); at += 2) {
            if (const std::optional<double> value = numberIn(values[at]))
                known->addSample(metricOf(values[at + 1]), *value);
        }
    }

    void configure(const QString& key, std::string_view value) {
        if (key == "pkg") {
            m_package = value.empty() ? QString() : textOf(value) + '.';
            return;
        }
        m_results.recognised = m_results.recognised || key == "goarch";
        m_results.describe(key, value);
        const size_t hash = qHashMulti(0, key, QByteArrayView(value));
        m_settingsHash ^= hash ^ std::exchange(m_settings[key], hash);
    }

    void declareUnit(std::string_view unit, Words properties) {
        for (const std::string_view property : properties) {
            if (property == "better=higher" || property == "better=lower")
                m_directions[unit] = property == "better=higher" ? Better::Higher : Better::Lower;
        }
    }

    // "--- FAIL: BenchmarkName", which may follow the name on its line.
    void noteOmission(Words words) {
        const auto mark = std::ranges::find(words, "---");
        if (words.end() - mark < 3 || !isBenchmarkName(mark[2]) || (mark[1] != "FAIL:" && mark[1] != "SKIP:"))
            return;
        // The line of its start has the suffix that its results have.
        const std::string_view started = std::exchange(m_started, {});
        const std::string_view name = started.substr(0, started.rfind('-')) == mark[2] ? started : mark[2];
        const bool failed = mark[1] == "FAIL:";
        m_hasFailure = m_hasFailure || failed;
        m_results.omit(failed ? Omission::Kind::Failed : Omission::Kind::Skipped, caseName(name),
                       failed ? "FAIL" : "SKIP");
    }

    ToolResults& m_results;
    QHash<std::pair<QString, size_t>, ToolCase*> m_cases;
    std::map<std::string_view, int> m_metrics;
    std::map<std::string_view, Better> m_directions;
    QHash<QString, size_t> m_settings;
    size_t m_settingsHash = 0;
    QString m_package;
    std::string_view m_started;
    bool m_hasFailure = false; // that has a name, in this package
};

// `go test -json` wraps the text in events, and may split a line over two of them.
std::string textOfEvents(std::string_view events, ToolResults& results) {
    std::string text;
    JsonViewParser parser;
    Lines lines(events);
    while (const std::optional<std::string_view> line = lines.next()) {
        const bool isEvent = line->starts_with('{') && line->contains("\"Action\":");
        const JsonView event = isEvent ? parser.parse(*line) : JsonView();
        if (!isEvent)
            text.append(*line).append("\n");
        else if (!event.exists())
            results.noteUnread(lines.number(), *line);
        text += event["Output"].text();
    }
    return text;
}

void readGo(const ToolInput& input, ToolResults& results) {
    if (!mentions(input.text, "Benchmark") && !mentions(input.text, "goarch:"))
        return;
    const std::string unwrapped =
        mentions(input.text, "\"Action\":") ? textOfEvents(input.text, results) : std::string();
    GoReader reader(results);
    Lines lines(unwrapped.empty() ? input.text : unwrapped);
    std::vector<std::string_view> words;
    for (auto line = lines.next(); line && !results.refusal; line = lines.next()) {
        splitWords(*line, words);
        if (!words.empty())
            reader.read(*line, lines.number(), words);
    }
    reader.finish();
}

// Go appends GOMAXPROCS, unless that is 1.
QString withoutProcessors(const QString& caseName, const SettingFilter& omits) {
    const QString count = caseName.section('-', -1);
    return count.toInt() > 0 && omits("cpu", count) ? caseName.section('-', 0, -2) : caseName;
}

// Go matches each level of a name by itself, without the package and without GOMAXPROCS. A number at the end
// may also be the benchmark's own.
QStringList benchPattern(const QStringList& cases) {
    static const QRegularExpression parts(R"((?:\A|\.)(Benchmark(?![a-z]).*?)(-\d+)?\z)");
    QStringList flat;
    QStringList nested;
    for (const QString& name : cases) {
        const QRegularExpressionMatch match = parts.match(name);
        const QString pattern = escapedInPattern(match.captured(1)) +
                                (match.hasCaptured(2) ? '(' + match.captured(2) + ")?" : QString());
        if (pattern.contains('/'))
            nested << '^' + pattern.split('/').join("$/^") + '$';
        else
            flat << pattern;
    }
    // Go takes the first choice that fits, and a longer one fits a shorter name without running it.
    std::ranges::stable_sort(nested, {}, [](const QString& pattern) { return pattern.count('/'); });
    if (!flat.isEmpty() || nested.isEmpty())
        nested.prepend(anyOfPatterns(flat));
    return {nested.join('|')};
}

} // namespace

extern const Format goFormat{.name = "go",
                             .read = readGo,
                             .withoutSettings = withoutProcessors,
                             .filter = benchPattern,
                             .runsForATime = true};

} // namespace pairbench
