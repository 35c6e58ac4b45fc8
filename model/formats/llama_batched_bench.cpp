#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

struct Figure {
    const char* column;
    const char* field;
};

constexpr std::array<Figure, 3> sizes{{{"PP", "pp"}, {"TG", "tg"}, {"B", "pl"}}};
constexpr std::array<Figure, 6> figures{{{"S t/s", "speed"},
                                         {"S_PP t/s", "speed_pp"},
                                         {"S_TG t/s", "speed_tg"},
                                         {"T s", "t"},
                                         {"T_PP s", "t_pp"},
                                         {"T_TG s", "t_tg"}}};

void readLlamaBatchedBench(const ToolInput& input, ToolResults& results) {
    for (const Figure& figure : figures) {
        const QStringList words = QString(figure.column).split(' ');
        results.metric(words.front(), words.back(), words.back() == 's' ? Better::Lower : Better::Higher);
    }
    const auto addRow = [&](const auto& cellOf) {
        QStringList name;
        for (const Figure& size : sizes)
            name << size.column + ('=' + textOf(cellOf(size)));
        const std::string total = cellOf(figures.front());
        ToolCase* added = results.addCase(name.join(' '), 0, numberIn(total), total);
        for (int index = 1; added && index < std::ssize(figures); ++index) {
            if (const std::optional<double> value = numberIn(cellOf(figures[index])); value && *value > 0)
                added->values.push_back({index, false, *value});
        }
    };
    forEachRecord(input.text, "\"speed_tg\"", results, [&](JsonView record) {
        const bool isRow = record["pl"].exists() && record["speed_tg"].exists();
        if (isRow)
            addRow([&](const Figure& figure) { return record[figure.field].scalar(); });
        return isRow;
    });
    if (!results.recognised && mentions(input.text, "S_TG t/s"))
        results.recognised =
            forEachMarkdownRow(input.text, {"S_TG t/s", "B", "S t/s"}, [&](const TableRow& row) {
                if (row.checkWhole(results))
                    addRow([&](const Figure& figure) { return std::string(row[figure.column]); });
            });
    if (results.recognised && mentions(input.text, "llama_decode() failed"))
        results.omit(Omission::Kind::Failed, {}, "llama_decode() failed");
}

} // namespace

extern const Format llamaBatchedBenchFormat{.name = "llama-batched-bench",
                                            .read = readLlamaBatchedBench,
                                            .withoutSettings = withoutAssignments,
                                            .yields = true};

} // namespace pairbench
