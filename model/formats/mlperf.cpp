#include "model/formats/format.h"
#include "model/formats/single_results.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

// Versions write "90th", "90.0th" and "90.00" before "percentile latency (ns)".
QString nameOfFigure(std::string_view label) {
    if (label.ends_with(" (ns)"))
        label.remove_suffix(5);
    if (const std::optional<double> percent = splitAmount(label).first)
        return 'p' + QString::number(*percent) + '_' + metricNameOf(textAfter(label, "percentile"));
    return metricNameOf(label).replace("w/o", "without").replace("w/", "with");
}

class SummaryReader {
public:
    SummaryReader(SingleResults& runs, ToolResults& results) : m_runs(runs), m_results(results) {}

    void read(std::string_view line) {
        const std::string_view label = trimmed(line.substr(0, line.find(':')));
        const std::string_view value = textAfter(line, ":");
        if (line.ends_with("MLPerf Results Summary")) {
            end();
            m_runs.begin();
            m_part = Part::Headline;
            m_awaitsValidity = true;
        } else if (m_part == Part::None) {
            return;
        } else if (label == "Scenario") {
            m_runs.rename(textOf(value).remove(' '));
            m_isStream = value.ends_with("Stream");
            m_results.describe("scenario", value);
        } else if (label == "Result is") {
            m_part = Part::Statistics;
            m_awaitsValidity = false;
            if (value != "VALID")
                m_runs.fail(textOf(line));
        } else if ((value == "NO" && label.ends_with("satisfied")) ||
                   (line.contains(" ERROR") && line.contains(" encountered"))) {
            m_runs.fail(textOf(line));
        } else if (line == "Test Parameters Used") {
            m_part = Part::Parameters;
        } else if (label.starts_with("* Early stopping ") && label.ends_with("percentile estimate")) {
            m_runs.add("early_stopping_" + nameOfFigure(textAfter(label, "stopping")), "ns", Better::Lower,
                       numberIn(value));
        } else if (m_part != Part::Parameters) {
            readFigure(label, numberIn(value));
        }
    }

    void end() {
        if (m_awaitsValidity)
            m_runs.fail(Text::tr("the summary ends before it says whether the result is valid").english());
    }

private:
    enum class Part { None, Headline, Statistics, Parameters };

    void readFigure(std::string_view label, std::optional<double> value) {
        const bool isTime = label.ends_with("(ns)");
        const bool isRate =
            label.ends_with("per second") || label.starts_with("QPS") || label.starts_with("TPS");
        if (!value || !(isTime || isRate || label == "Samples per query"))
            return;
        const QString name = nameOfFigure(label);
        const char* unit = isTime                                             ? "ns"
                           : !isRate                                          ? "samples"
                           : name.contains("token") || name.startsWith("tps") ? "tokens/s"
                                                                              : "samples/s";
        // The streams are scored by their first figure, and the other scenarios by a rate.
        if (m_part == Part::Headline && std::exchange(m_isStream, false))
            m_runs.preferAsMain(name);
        m_runs.add(name, unit, isTime ? Better::Lower : Better::Higher, value);
    }

    SingleResults& m_runs;
    ToolResults& m_results;
    Part m_part = Part::None;
    bool m_isStream = false;
    bool m_awaitsValidity = false;
};

void readMlperf(const ToolInput& input, ToolResults& results) {
    if (!mentions(input.text, "MLPerf Results Summary"))
        return;
    SingleResults runs(input, results,
                       {"completed_tokens_per_second", "tokens_per_second", "completed_samples_per_second",
                        "samples_per_second", "scheduled_samples_per_second"});
    SummaryReader reader(runs, results);
    Lines lines(input.text);
    while (const std::optional<std::string_view> line = lines.next())
        reader.read(*line);
    reader.end();
    runs.finish();
}

} // namespace

extern const Format mlperfFormat{.name = "mlperf", .read = readMlperf, .yields = true};

} // namespace pairbench
