#include "model/formats/format.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

// Versions add columns, which must not change the key while they are at their defaults.
bool isDefault(const QString& column, std::string_view value) {
    static const std::map<QString, std::string_view> defaults{
        {"gemm_kind", "universal"}, {"alpha", "1"},       {"beta", "0"},
        {"split_k_mode", "serial"}, {"batch_count", "1"}, {"raster_order", "heuristic"},
        {"swizzle_size", "1"},      {"groups", "1"},      {"g", "1"}};
    const auto known = defaults.find(column.toLower().replace(' ', '_'));
    return value.empty() || value == "invalid" || equalsIgnoringCase(value, "false") ||
           (known != defaults.end() && equalsIgnoringCase(value, known->second));
}

QString problemName(const TableRow& row) {
    const std::string_view operation = row["Operation"];
    QStringList settings;
    if (!equalsIgnoringCase(row["Provider"], "cutlass"))
        settings << "provider=" + textOf(row["Provider"]);
    // From op_class on the columns describe the kernel, as its name does, but for a cluster that is chosen
    // late.
    const size_t kernelStart =
        std::min({row.indexOf("op_class"), row.indexOf("Bytes"), row.indexOf("Runtime")});
    for (size_t index = row.indexOf("Status") + 1; index < std::min(row.cells.size(), row.columns.size());
         ++index) {
        const std::string& column = row.columns[index];
        const std::string_view value = withoutZeroFraction(row.cells[index]);
        const bool isOfProblem = index < kernelStart
                                     ? !value.contains(':')
                                     : column.starts_with("cluster_") && operation.contains("_0x0x");
        if (isOfProblem && !isDefault(textOf(column), value))
            settings << textOf(column).toLower() + '=' + textOf(value).toLower();
    }
    return withSettings(textOf(operation), settings);
}

void readCutlass(const ToolInput& input, ToolResults& results) {
    const int runtime = results.metric("Runtime", "ms");
    const std::array rates{std::pair{"GFLOPs", results.metric("GFLOPs", "GFLOP/s", Better::Higher)},
                           std::pair{"GB/s", results.metric("GB/s", "GB/s", Better::Higher)}};
    const bool found =
        forEachCsvRow(input.text, {"Disposition", "Operation", "Runtime"}, [&](const TableRow& row) {
            const std::string_view disposition = row["Disposition"];
            const std::optional<double> time = numberIn(row["Runtime"]);
            const bool isSkipped = disposition == "not_supported" || disposition == "invalid_problem" ||
                                   (disposition == "not_run" && !(time > 0));
            if (isSkipped || disposition == "failed" || disposition == "incorrect")
                return results.omit(isSkipped ? Omission::Kind::Skipped : Omission::Kind::Failed,
                                    problemName(row), textOf(disposition));
            if (!row.checkWhole(results))
                return;
            if (const std::string_view status = row["Status"];
                !status.empty() && !equalsIgnoringCase(status, "success"))
                return results.omit(Omission::Kind::Failed, problemName(row), textOf(status));
            ToolCase* added =
                results.addCase(problemName(row), runtime, time > 0 ? time : std::nullopt, row["Runtime"]);
            for (const auto& [column, metric] : rates) {
                if (const std::optional<double> rate = numberIn(row[column]); rate && added)
                    added->values.push_back({metric, false, *rate});
                else if (added && !row[column].empty())
                    results.omit(Omission::Kind::Doubtful, {},
                                 Text::tr("“%1” is not a number here; use a decimal point and no separators")
                                     .with(excerpt(textOf(row[column])))
                                     .english());
            }
        });
    results.recognised = results.recognised || found;
}

} // namespace

extern const Format cutlassFormat{
    .name = "cutlass", .read = readCutlass, .withoutSettings = withoutBracketedSettings, .yields = true};

} // namespace pairbench
