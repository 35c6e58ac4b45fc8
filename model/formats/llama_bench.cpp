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
constexpr std::array<Parameter, 22> parameters{{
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
    {"fa", "flash_attn", {"0", "-1", "auto"}},
    {"dev", "devices", {"auto"}},
    {"ts", "tensor_split", {"0.00", "0"}},
    {"ot", "tensor_buft_overrides", {"none"}},
    {"mmap", "use_mmap", {"1"}},
    {"dio", "use_direct_io", {"0"}},
    {"embd", "embeddings", {"0"}},
    {"nopo", "no_op_offload", {"0"}},
    {"noh", "no_host", {"0"}},
}};

using Lookup = std::function<std::string(std::string_view)>;

QString caseName(const std::string& model, const std::string& test, const Lookup& valueOf,
                 std::string_view Parameter::* name) {
    std::string settings;
    for (const Parameter& parameter : parameters) {
        std::string value = valueOf(parameter.*name);
        if (value.empty())
            continue;
        if (value == "on" || value == "off")
            value = value == "on" ? "1" : "0";
        if (std::ranges::count(parameter.defaults, value) == 0)
            settings.append(settings.empty() ? " [" : " ").append(parameter.column).append("=").append(value);
    }
    return textOf(model + ' ' + test + settings + (settings.empty() ? "" : "]"));
}

std::string testOfRecord(const Lookup& field) {
    const auto part = [&](const char* prefix, std::string_view name) {
        const std::string count = field(name);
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
    explicit LlamaBenchReader(ToolResults& results)
        : m_results(results), m_metric(results.metric("tokens_per_second", "t/s", Better::Higher)) {}

    ToolCase* addRecord(const Lookup& field) {
        if (m_results.cases.empty()) {
            for (const char* name : {"build_commit", "backends", "cpu_info", "gpu_info"})
                m_results.describe(name, field(name));
            m_results.measuredAt = textOf(field("test_time"));
        }
        const std::string rate = field("avg_ts");
        return m_results.addCase(caseName(field("model_type"), testOfRecord(field), field, &Parameter::field),
                                 m_metric, numberIn(rate), rate);
    }

    void addMarkdownRow(const TableRow& row) {
        if (!checkWhole(row))
            return;
        if (m_results.cases.empty())
            m_results.describe("backends", row["backend"]);
        const std::string_view rate = llamaBenchRate(row);
        m_results.addCase(caseName(std::string(row["model"]), testOfRow(std::string(row["test"])),
                                   cellsOf(row), &Parameter::column),
                          m_metric, numberIn(rate), rate);
    }

    void addCsvRow(const TableRow& row) {
        if (checkWhole(row))
            addRecord(cellsOf(row));
    }

private:
    static Lookup cellsOf(const TableRow& row) {
        return [&row](std::string_view column) { return std::string(row[column]); };
    }

    bool checkWhole(const TableRow& row) {
        if (!row.isWhole())
            m_results.omit(Omission::Kind::Unread, {},
                           Text::tr("the row on line %1 has %2 cells, but its table has %3 columns")
                               .with(row.line, row.cells.size(), row.columns.size())
                               .english());
        return row.isWhole();
    }

    ToolResults& m_results;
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

void readLlamaBench(const ToolInput& input, ToolResults& results) {
    LlamaBenchReader reader(results);
    forEachRecord(input.text, "\"avg_ts\"", results, [&](JsonView record) {
        if (!record["avg_ts"].exists())
            return false;
        if (ToolCase* added =
                reader.addRecord([&](std::string_view field) { return record[field].scalar(); }))
            added->values.front().samples = numbersIn(record["samples_ts"]);
        return true;
    });
    // With -oe the same tests are there in a second format, and must not count twice.
    if (!results.recognised && mentions(input.text, "avg_ts"))
        results.recognised = forEachCsvRow(input.text, {"avg_ts", "model_type"},
                                           [&](const TableRow& row) { reader.addCsvRow(row); });
    if (!results.recognised)
        results.recognised =
            forEachLlamaBenchRow(input.text, [&](const TableRow& row) { reader.addMarkdownRow(row); });
    if (results.recognised)
        noteErrors(input.text, results);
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
