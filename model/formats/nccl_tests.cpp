#include "model/formats/format.h"
#include "model/formats/text_scan.h"
#include "model/statistics/descriptive.h"

#include <QHash>

#include <ranges>

namespace pairbench {
namespace {

// mpirun and srun may put the rank before each line.
std::string_view withoutRank(std::string_view line) {
    if (line.starts_with('[') && line.contains("<stdout>:"))
        return textAfter(line, "<stdout>:");
    return isWholeNumber(line.substr(0, line.find(':'))) && line.contains(':') ? textAfter(line, ":") : line;
}

bool isTimeColumn(std::string_view column) {
    return column == "time" || column == "cputime";
}

class NcclReader {
public:
    NcclReader(ToolResults& results, bool hasSeveralTables)
        : m_results(results),
          m_hasSeveralTables(hasSeveralTables),
          m_time(results.metric("time", "us")),
          m_algorithmRate(results.metric("algbw", "GB/s", Better::Higher)),
          m_busRate(results.metric("busbw", "GB/s", Better::Higher)) {}

    void read(std::string_view line, int number) {
        splitWords(line, m_words);
        if (line.starts_with('#'))
            readComment(line);
        else if (line.contains(": Test ") && line.contains(" failure"))
            m_results.omit(Omission::Kind::Failed, {}, textOf(line));
        else if (!m_columns.empty() && m_words.size() > 2 && isWholeNumber(m_words[0]) &&
                 isWholeNumber(m_words[1]) && !readRow())
            m_results.noteUnread(number, line);
    }

    void finish() {
        for (ToolCase& known : m_results.cases) {
            for (ToolValue& value : known.values)
                value.value = value.samples.empty() ? value.value : mean(value.samples);
        }
    }

private:
    void readComment(std::string_view line) {
        const std::string_view value = textAfter(line, ":");
        if (line.contains("Collective test starting")) {
            m_collective = textOf(value).remove("_perf");
        } else if (line.contains("-place")) {
            m_startsInPlace = !line.contains("out-of-place");
        } else if (std::ranges::count(m_words, "busbw") > 0) {
            beginTable();
        } else if (line.contains("Out of bounds values") && line.ends_with("FAILED")) {
            // Older versions do not say in which rows.
            m_results.cases.resize(m_firstOfTable);
            m_cases.clear();
            m_columns.clear();
            m_results.omit(Omission::Kind::Failed, {}, textOf(line.substr(1)));
        } else if (line.contains("Avg bus bandwidth") && line.ends_with("FAILED")) {
            m_results.omit(Omission::Kind::Failed, m_prefix + "average", textOf(line.substr(1)));
        } else if (const auto average = splitAmount(value).first;
                   line.contains("Avg bus bandwidth") && !m_columns.empty()) {
            if (average > 0)
                m_results.addCase(m_prefix + "average", m_busRate, average, value);
            m_columns.clear();
        } else if (line.contains(" Rank ")) {
            m_results.describe("device", textAfter(line, "] "));
        }
    }

    void beginTable() {
        m_results.recognised = true;
        m_columns.assign(std::ranges::find_if(m_words, isTimeColumn), m_words.end());
        m_hasTimestamp = std::erase(m_columns, "timestamp") > 0;
        ++m_tables;
        // Only newer versions name the collective, so one table goes without.
        m_prefix = !m_hasSeveralTables      ? QString()
                   : m_collective.isEmpty() ? QString("#%1 ").arg(m_tables)
                                            : std::exchange(m_collective, {}) + ' ';
        m_firstOfTable = m_results.cases.size();
        m_cases.clear();
    }

    // SIZE COUNT TYPE [OPERATION] [ROOT], then the columns of each placement.
    bool readRow() {
        const size_t figures = m_columns.size() + (m_hasTimestamp ? 2 : 0);
        if (m_words.size() < figures + 3 || m_words.size() > figures + 5)
            return false;
        const size_t first = m_words.size() - figures;
        QString name = m_prefix + textOf(m_words[0]) + " B";
        for (size_t at = 2; at < first; ++at) {
            if (m_words[at] != "none" && m_words[at] != "-1")
                name += (isWholeNumber(m_words[at]) ? " root " : " ") + textOf(m_words[at]);
        }
        const auto isSound = [&](size_t at) {
            const std::string_view word = m_words[first + at];
            return m_columns[at] == "error" || m_columns[at] == "#wrong" ? word == "N/A" || numberIn(word)
                   : isTimeColumn(m_columns[at])                         ? numberIn(word) > 0
                                                                         : true;
        };
        if (!std::ranges::all_of(std::views::iota(size_t{0}, m_columns.size()), isSound))
            return false;
        bool isInPlace = m_startsInPlace;
        for (size_t at = 0; at + 3 < m_columns.size(); ++at) {
            if (isTimeColumn(m_columns[at]))
                addPlacement(name + (std::exchange(isInPlace, true) ? " in-place" : " out-of-place"),
                             std::span(m_words).subspan(first + at), m_columns[at + 3] == "#wrong");
        }
        return true;
    }

    void addPlacement(const QString& name, std::span<const std::string_view> figures, bool countsWrong) {
        if (countsWrong && numberIn(figures[3]) > 0)
            return m_results.omit(Omission::Kind::Failed, name,
                                  Text::tr("%1 elements are wrong").with(textOf(figures[3])).english());
        // Sizes that round to the same count, and cycles, repeat a row.
        ToolCase*& known = m_cases[name];
        known = known ? known : &m_results.addCase(name);
        for (size_t at = 0; const int metric : {m_time, m_algorithmRate, m_busRate}) {
            if (const double value = numberIn(figures[at++]).value_or(0);
                value > 0) // 0.00 is below what is printed
                known->addSample(metric, value);
        }
    }

    ToolResults& m_results;
    bool m_hasSeveralTables;
    int m_time;
    int m_algorithmRate;
    int m_busRate;
    std::vector<std::string_view> m_words;
    std::vector<std::string_view> m_columns; // from the first time on
    bool m_hasTimestamp = false;
    bool m_startsInPlace = false;
    int m_tables = 0;
    size_t m_firstOfTable = 0;
    QString m_collective;
    QString m_prefix;
    QHash<QString, ToolCase*> m_cases;
};

void readNcclTests(const ToolInput& input, ToolResults& results) {
    if (!mentions(input.text, "busbw"))
        return;
    NcclReader reader(results, mentions(textAfter(input.text, "(elements)"), "(elements)"));
    Lines lines(input.text);
    while (const std::optional<std::string_view> line = lines.next())
        reader.read(withoutRank(*line), lines.number());
    reader.finish();
}

} // namespace

extern const Format ncclTestsFormat{.name = "nccl-tests", .read = readNcclTests, .yields = true};

} // namespace pairbench
