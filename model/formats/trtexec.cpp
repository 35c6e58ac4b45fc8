#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/single_results.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

QString modelOf(std::string_view command) {
    for (const std::string_view flag : {"--loadEngine=", "--onnx="}) {
        if (const std::string_view rest = textAfter(command, flag); !rest.empty())
            return textOf(rest.substr(0, rest.find(' '))).section('/', -1);
    }
    return "trtexec";
}

void addTime(std::string_view statistic, const QString& what, std::string_view amount, SingleResults& runs) {
    const auto [value, rest] = splitAmount(amount);
    const QString unit = textOf(rest.substr(0, rest.find(' ')));
    // "percentile(99%) = 1 ms", and before version 8 "percentile: 1 ms at 99%"
    const std::string_view percent =
        statistic.contains('(') ? textAfter(statistic, "(") : textAfter(rest, " at ");
    const QString name = statistic.starts_with("percentile")
                             ? 'p' + textOf(percent.substr(0, percent.find('%')))
                             : textOf(statistic);
    if (isTimeUnit(unit))
        runs.add(name + '_' + what, unit, Better::Lower, value);
}

void readTrtexec(const ToolInput& input, ToolResults& results) {
    if (!mentions(input.text, "TensorRT.trtexec") && !mentions(input.text, "=== Performance summary ===") &&
        !input.isNamed)
        return;
    static const std::map<std::string_view, QString> headings{{"Host Latency", "latency"},
                                                              {"Host latency", "latency"},
                                                              {"Enqueue Time", "enqueue_time"},
                                                              {"GPU Compute", "gpu_compute_time"}};
    SingleResults runs(input, results, {"throughput", "median_latency"});
    QString heading; // before version 8, each statistic has a line below one
    Lines lines(input.text);
    while (const std::optional<std::string_view> line = lines.next()) {
        const std::string_view said = line->contains("[I] ") ? textAfter(*line, "[I] ") : *line;
        const std::string_view label = said.substr(0, said.find(':'));
        std::string_view rest = textAfter(said, ":");
        const bool onlyBuilds = line->contains(" --skipInference") || line->contains(" --buildOnly");
        if ((line->contains("&&&& RUNNING TensorRT") && !onlyBuilds) ||
            (said == "=== Performance summary ===" && (!runs.isOpen() || runs.has("median_latency")))) {
            runs.begin(modelOf(*line));
            heading.clear();
        } else if (onlyBuilds && line->contains("&&&& FAILED TensorRT")) {
            results.omit(Omission::Kind::Failed, {}, textOf(*line));
        } else if (!runs.isOpen()) {
            continue;
        } else if (line->contains("&&&& FAILED TensorRT")) {
            runs.fail("FAILED");
        } else if (label == "Selected Device" || label == "TensorRT version") {
            results.describe(metricNameOf(label), rest);
        } else if (const auto [rate, unit] = splitAmount(rest); unit == "qps" && rate > 0) {
            runs.add("throughput", "qps", Better::Higher, rate);
        } else if (rest.starts_with("min = ")) {
            for (; !rest.empty(); rest = textAfter(rest, ", "))
                addTime(rest.substr(0, rest.find(' ')), metricNameOf(label),
                        textAfter(rest.substr(0, rest.find(", ")), "="), runs);
        } else if (headings.contains(said)) {
            heading = headings.at(said);
        } else if (!heading.isEmpty() && !label.contains(' ') && label != "walltime") {
            addTime(label, heading, rest, runs);
        }
    }
    runs.finish();
}

} // namespace

extern const Format trtexecFormat{
    .name = "trtexec", .read = readTrtexec, .yields = true, .runsForATime = true};

} // namespace pairbench
