#include "model/formats/llama_bench.h"

#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

struct Parameter {
    std::string_view column; // in Markdown, and in the key
    std::string_view field;  // in JSON and CSV
    std::array<std::string_view, 3> defaults{};
};

// Markdown leaves out a column that is at its default, so the key does too, in every format.
constexpr std::array<Parameter, 25> parameters{{
    {"ngl", "n_gpu_layers", {"99", "-1"}},
    {"n_cpu_moe", "n_cpu_moe", {"0"}},
    {"threads", "n_threads"},
    {"cpu_mask", "cpu_mask", {"0x0"}},
    {"cpu_strict", "cpu_strict", {"0"}},
    {"poll", "poll", {"50"}},
    {"n_batch", "n_batch", {"2048"}},
    {"n_ubatch", "n_ubatch", {"512"}},
    {"type_k", "type_k", {"f16"}},
    {"type_v", "type_v", {"f16"}},
    {"main_gpu", "main_gpu", {"0"}},
    {"sm", "split_mode", {"layer"}},
    {"nkvo", "no_kv_offload", {"0"}},
    {"fa", "flash_attn", {"0", "auto"}},
    {"dev", "devices", {"auto"}},
    {"ts", "tensor_split", {"0.00", "0"}},
    {"ot", "tensor_buft_overrides", {"none"}},
    {"mmap", "use_mmap", {"1"}},
    {"dio", "use_direct_io", {"0"}},
    {"embd", "embeddings", {"0"}},
    {"nopo", "no_op_offload", {"0"}},
    {"noh", "no_host", {"0"}},
    {"lm", "load_mode", {"mmap", "auto"}},
    {"fitt", "fit_target", {"0"}},
    {"fitc", "fit_min_ctx", {"0"}},
}};

using Lookup = std::function<std::string(std::string_view)>;

/// What a key holds beyond the usual, where rows would otherwise share one.
struct Distinctions {
    std::map<std::string, std::set<std::string>, std::less<>> seen; // a few values of each setting
    bool isSurveying = false;
    bool isKnown = false;

    bool varies(std::string_view setting, std::string_view value) {
        if (isSurveying && seen.size() < 100 && seen[std::string(setting)].size() < 3)
            seen[std::string(setting)].emplace(value);
        const auto values = isKnown ? seen.find(setting) : seen.end();
        return values != seen.end() && values->second.size() > 1;
    }
};

using Columns = std::vector<std::string_view>;

// One spelling, whichever version or spreadsheet wrote it.
std::string spelledOnce(const Parameter& parameter, std::string_view value) {
    if (value == "on" || value == "off")
        return value == "on" ? "1" : "0";
    if (value == "-1" && parameter.column == "fa")
        return "auto";
    return std::string(value.ends_with(".0") ? withoutZeroFraction(value) : value);
}

QString caseName(const std::string& stem, const Lookup& valueOf, std::string_view Parameter::* name,
                 const Columns& settingColumns, Distinctions& distinctions) {
    std::string settings;
    const auto add = [&](std::string_view setting, std::string_view value) {
        settings.append(settings.empty() ? " [" : " ").append(setting).append("=").append(value);
    };
    for (const Parameter& parameter : parameters) {
        const std::string value = spelledOnce(parameter, valueOf(parameter.*name));
        if (value.empty())
            continue;
        const bool isDefault = std::ranges::count(parameter.defaults, value) > 0;
        if (parameter.column == "lm" &&
            (value == "none" || value == "dio")) // as the columns that it replaced
            add(value == "dio" ? "dio" : "mmap", value == "dio" ? "1" : "0");
        else if (!isDefault ||
                 (distinctions.varies(parameter.column, value) && value != parameter.defaults[0]))
            add(parameter.column, value);
    }
    for (const std::string_view column : settingColumns) {
        if (std::ranges::count(parameters, column, name) == 0 && distinctions.varies(column, valueOf(column)))
            add(column, valueOf(column));
    }
    return textOf(stem + settings + (settings.empty() ? "" : "]"));
}

// Settings stand between two columns that every version has.
Columns between(const auto& columns, std::string_view first, std::string_view last) {
    const auto start = std::ranges::find(columns, first);
    const auto end = std::find(start, columns.end(), last);
    return start == end || end == columns.end() ? Columns() : Columns(start + 1, end);
}

std::string testOfRecord(const Lookup& field) {
    const auto part = [&](const char* prefix, std::string_view name) {
        const std::string count(withoutZeroFraction(field(name)));
        return count.empty() || count == "0" ? std::string() : prefix + count;
    };
    const std::string prompt = part("pp", "n_prompt");
    return prompt + part(prompt.empty() ? "tg" : "+tg", "n_gen") + part(" @ d", "n_depth");
}

// Early builds wrote "pp 512".
std::string testOfRow(std::string test) {
    if (test.starts_with("pp ") || test.starts_with("tg "))
        test.erase(2, 1);
    return test;
}

class LlamaBenchReader {
public:
    LlamaBenchReader(ToolResults& results, Distinctions& distinctions)
        : m_results(results),
          m_distinctions(distinctions),
          m_metric(results.metric("tokens_per_second", "t/s", Better::Higher)) {}

    ToolCase* addRecord(const Lookup& field, const Columns& settings) {
        if (m_results.cases.empty()) {
            for (const char* name : {"build_commit", "backends", "cpu_info", "gpu_info"})
                m_results.describe(name, field(name));
            m_results.measuredAt = textOf(field("test_time"));
        }
        const std::string rate = field("avg_ts");
        return m_results.addCase(caseName(field("model_type") + ' ' + testOfRecord(field), field,
                                          &Parameter::field, settings, m_distinctions),
                                 m_metric, numberIn(rate), rate);
    }

    void addMarkdownRow(const TableRow& row) {
        if (!row.checkWhole(m_results))
            return;
        if (m_results.cases.empty())
            m_results.describe("backends", row["backend"]);
        const std::string_view rate = llamaBenchRate(row);
        m_results.addCase(caseName(std::string(row["model"]) + ' ' + testOfRow(std::string(row["test"])),
                                   cellsOf(row), &Parameter::column, between(row.columns, "backend", "test"),
                                   m_distinctions),
                          m_metric, numberIn(rate), rate);
    }

    void addCsvRow(const TableRow& row) {
        if (row.checkWhole(m_results))
            addRecord(cellsOf(row), between(row.columns, "n_batch", "n_prompt"));
    }

private:
    static Lookup cellsOf(const TableRow& row) {
        return [&row](std::string_view column) { return std::string(row[column]); };
    }

    ToolResults& m_results;
    Distinctions& m_distinctions;
    int m_metric;
};

void noteErrors(std::string_view text, ToolResults& results) {
    if (!mentions(text, "error: failed to "))
        return;
    Lines lines(text);
    while (const std::optional<std::string_view> line = lines.next()) {
        if (mentions(*line, "error: failed to "))
            results.omit(Omission::Kind::Failed, {}, textOf(*line));
    }
}

} // namespace

bool forEachLlamaBenchRow(std::string_view text, const RowVisitor& visit) {
    return mentions(text, "t/s") && forEachMarkdownRow(text, {"t/s", "model", "test"}, visit);
}

std::string_view llamaBenchRate(const TableRow& row) {
    const std::string_view cell = row["t/s"];
    return trimmed(cell.substr(0, std::min(cell.find(' '), cell.find("±"))));
}

QString llamaBenchTest(const QString& caseName) {
    static const QRegularExpression test(R"( ((?:pp|tg)\d+(?:\+tg\d+)?(?: @ d\d+)?)(?: \[.*\])?\z)");
    const QRegularExpressionMatch match = test.match(caseName);
    return match.hasMatch() ? match.captured(1) : caseName;
}
namespace {

void readRows(const ToolInput& input, ToolResults& results, Distinctions& distinctions) {
    LlamaBenchReader reader(results, distinctions);
    forEachRecord(input.text, "\"avg_ts\"", results, [&](JsonView record) {
        if (!record["avg_ts"].exists())
            return false;
        Columns fields;
        if (distinctions.isSurveying || distinctions.isKnown)
            record.forEach([&](std::string_view field, JsonView) { fields.push_back(field); });
        if (ToolCase* added = reader.addRecord([&](std::string_view field) { return record[field].scalar(); },
                                               between(fields, "n_batch", "n_prompt")))
            added->values.front().samples = numbersIn(record["samples_ts"]);
        return true;
    });
    // With -oe the same tests are there in a second format, and must not count twice.
    if (!results.recognised)
        results.recognised = forEachCsvRow(input.text, {"avg_ts", "model_type"},
                                           [&](const TableRow& row) { reader.addCsvRow(row); });
    if (!results.recognised)
        results.recognised =
            forEachLlamaBenchRow(input.text, [&](const TableRow& row) { reader.addMarkdownRow(row); });
    if (results.recognised)
        noteErrors(input.text, results);
}

void readLlamaBench(const ToolInput& input, ToolResults& results) {
    constexpr size_t mostSurveyed = 10'000;
    Distinctions distinctions;
    readRows(input, results, distinctions);
    std::set<QString> names;
    if (results.cases.size() > mostSurveyed || std::ranges::all_of(results.cases, [&](const ToolCase& known) {
            return names.insert(known.name).second;
        }))
        return;
    for (const bool isSurveying : {true, false}) {
        distinctions.isSurveying = isSurveying;
        distinctions.isKnown = !isSurveying;
        readRows(input, results = {results.format}, distinctions);
    }
}

// The test is the case itself: no prompt is ever held against a generation.
QString withoutLlamaSettings(const QString& caseName, const SettingFilter& omits) {
    return withoutBracketed(caseName, omits, [&](const QString& stem) {
        const QString test = llamaBenchTest(stem);
        return test != stem && omits("model", stem.chopped(test.size() + 1)) ? test : stem;
    });
}

} // namespace

extern const Format llamaBenchFormat{"llama-bench", readLlamaBench, withoutLlamaSettings};

} // namespace pairbench
