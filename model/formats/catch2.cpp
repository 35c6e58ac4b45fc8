#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/text_scan.h"

#include <QXmlStreamReader>

namespace pairbench {
namespace {

/// A test case's benchmarks stand or fall with its assertions.
class TestCases {
public:
    explicit TestCases(ToolResults& results) : m_results(results) {}

    void begin(const QString& name) {
        m_name = name;
        m_first = m_results.cases.size();
    }
    const QString& name() const { return m_name; }

    void add(const QString& name, std::string_view number, const QString& unit) {
        const bool isMinutes = unit == 'm';
        const std::optional<double> value = isMinutes || isTimeUnit(unit) ? numberIn(number) : std::nullopt;
        m_results.addCase(name, m_results.metric("time", isMinutes ? "s" : unit),
                          value && isMinutes ? *value * 60 : value, number);
    }

    void fail() {
        const QString reason = Text::tr("its test case “%1” failed").with(m_name).english();
        for (size_t index = m_first; index < m_results.cases.size(); ++index)
            m_results.omit(Omission::Kind::Failed, m_results.cases[index].name, reason);
        if (m_first == m_results.cases.size())
            m_results.omit(Omission::Kind::Failed, m_name, reason);
        m_results.cases.resize(m_first);
    }

private:
    ToolResults& m_results;
    QString m_name;
    size_t m_first = 0;
};

void readXml(std::string_view text, ToolResults& results) {
    QXmlStreamReader xml(QByteArray::fromRawData(text.begin(), std::ssize(text)));
    TestCases tests(results);
    QStringList path;
    for (int depth = 0; !xml.atEnd();) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        const bool isNamed =
            xml.name() == u"TestCase" || xml.name() == u"Section" || xml.name() == u"BenchmarkResults";
        if (token == QXmlStreamReader::EndElement && --depth == 0)
            return;
        if (token == QXmlStreamReader::EndElement && isNamed)
            path.removeLast();
        if (token != QXmlStreamReader::StartElement)
            continue;
        ++depth;
        const QXmlStreamAttributes attributes = xml.attributes();
        if (isNamed)
            path << attributes.value("name").toString();
        if (xml.name() == u"TestCase")
            tests.begin(path.back());
        else if (xml.name() == u"mean")
            tests.add(path.join('/'), attributes.value("value").toString().toStdString(), "ns");
        else if (xml.name() == u"failed")
            results.omit(Omission::Kind::Failed, path.join('/'), attributes.value("message").toString());
        else if (xml.name() == u"OverallResult" && attributes.value("success") == u"false")
            tests.fail();
    }
    results.omit(Omission::Kind::Unread, {},
                 Text::tr("the XML breaks off on its line %1, so rows may be missing")
                     .with(xml.lineNumber())
                     .english());
}

// Catch2 breaks a word that is too long with a hyphen.
void addWrapped(QStringList& parts, const QString& line) {
    if (!parts.isEmpty() && parts.back().endsWith('-'))
        parts.back() = parts.back().chopped(1) + line;
    else
        parts << line;
}

// A test case's name and sections stand between two rules. A benchmark has its name, which may wrap, two
// counts and a time; its mean starts the next line, unless there was no analysis.
void readConsole(std::string_view text, ToolResults& results) {
    TestCases tests(results);
    Lines lines(text);
    std::vector<std::string_view> words;
    QStringList heading;
    QStringList nameParts;
    QString awaited;
    bool isInHeading = false;
    bool isInTable = false;
    bool isAnalysed = true;
    std::string_view current;
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string_view previous = std::exchange(current, *line);
        splitWords(*line, words);
        const size_t count = words.size();
        if (line->starts_with("benchmark name ") && line->contains(" iterations ")) {
            results.recognised = isInTable = true;
            isAnalysed = !line->ends_with("mean");
        } else if (line->starts_with("----------")) {
            if (previous.ends_with("high std dev") || previous.starts_with("benchmark name "))
                continue;
            isInTable = false;
            isInHeading = !isInHeading;
            if (isInHeading)
                heading.clear();
            else if (heading.value(0) != tests.name())
                tests.begin(heading.value(0));
        } else if (isInHeading) {
            addWrapped(heading, textOf(*line));
        } else if (line->ends_with(": FAILED:")) {
            tests.fail();
            isInTable = false;
        } else if (!isInTable || count == 0 || words.back() == "dev" || line->ends_with("high mean")) {
            nameParts.clear();
        } else if (line->contains("Benchmark failed (")) {
            results.omit(Omission::Kind::Failed, std::exchange(awaited, {}), textOf(*line));
        } else if (count == 6 && numberIn(words[0]) && numberIn(words[2]) && numberIn(words[4])) {
            if (!awaited.isEmpty())
                tests.add(std::exchange(awaited, {}), words[0], textOf(words[1]));
        } else if (count >= 5 && isWholeNumber(words[count - 4]) && isWholeNumber(words[count - 3]) &&
                   numberIn(words[count - 2])) {
            if (!awaited.isEmpty())
                results.noteUnfinished(awaited);
            addWrapped(nameParts, textOf(spanOf(words[0], words[count - 5])));
            awaited = heading.join('/') + '/' + std::exchange(nameParts, {}).join(' ');
            if (!isAnalysed)
                tests.add(std::exchange(awaited, {}), words[count - 2], textOf(words[count - 1]));
        } else {
            addWrapped(nameParts, textOf(*line));
        }
    }
    if (!awaited.isEmpty())
        results.noteUnfinished(awaited);
}

void readCatch2(const ToolInput& input, ToolResults& results) {
    if (mentions(input.text, "<Catch") && mentions(input.text, "<BenchmarkResults")) {
        for (size_t at = 0; (at = input.text.find("<Catch", at)) != std::string_view::npos; ++at)
            readXml(input.text.substr(at, input.text.find("<Catch", at + 1) - at), results);
    } else if (mentions(input.text, "benchmark name ")) {
        readConsole(input.text, results);
    }
}

} // namespace

extern const Format catch2Format{
    .name = "catch2", .read = readCatch2, .scalesUnits = true, .yields = true, .runsForATime = true};

} // namespace pairbench
