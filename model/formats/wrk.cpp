#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/formats/single_results.h"
#include "model/formats/text_scan.h"

#include <cmath>

namespace pairbench {
namespace {

void addLatency(const QString& statistic, std::string_view amount, SingleResults& runs) {
    const auto [value, unit] = splitAmount(amount);
    if (value && (unit == "m" || unit == "h"))
        runs.add(statistic + "_latency", "s", Better::Lower, *value * (unit == "m" ? 60 : 3600));
    else if (isTimeUnit(textOf(unit)))
        runs.add(statistic + "_latency", textOf(unit), Better::Lower, value);
}

std::optional<double> bytesOf(std::string_view amount) {
    const auto [value, unit] = splitAmount(amount);
    const size_t power =
        unit.empty() ? std::string_view::npos : std::string_view("BKMGTP").find(unit.front());
    return value && power != std::string_view::npos ? std::optional(*value * std::pow(1024, power))
                                                    : std::nullopt;
}

void readWrk(const ToolInput& input, ToolResults& results) {
    if (!mentions(input.text, " test @ ") && !mentions(input.text, "Thread Stats"))
        return;
    SingleResults runs(input, results, {"requests_per_second"});
    Lines lines(input.text);
    std::vector<std::string_view> words;
    QString target;
    while (const std::optional<std::string_view> line = lines.next()) {
        splitWords(*line, words);
        if (line->starts_with("Running ") && line->contains(" test @ ")) {
            // Without the host, whose port may be another in each run.
            target = '/' + textOf(textAfter(textAfter(*line, "://"), "/"));
        } else if (words.size() == 5 && words[1] == "threads" && words[4] == "connections") {
            runs.begin(
                withSettings(target, {"threads=" + textOf(words[0]), "connections=" + textOf(words[3])}));
            results.describe("load", *line);
        } else if (!runs.isOpen() || words.size() < 2) {
            continue;
        } else if (words.size() == 5 && words[0] == "Latency") {
            addLatency("mean", words[1], runs);
            addLatency("max", words[3], runs);
        } else if (const auto [percent, sign] = splitAmount(words[0]);
                   percent && sign == "%" && words.size() == 2) {
            addLatency('p' + QString::number(*percent), words[1], runs);
        } else if (line->starts_with("Socket errors:") || line->starts_with("Non-2xx or 3xx responses:")) {
            for (const std::string_view word : words)
                runs.addErrors(numberIn(word.substr(0, word.find(','))).value_or(0));
        } else if (line->starts_with("0 requests in ")) {
            runs.fail(Text::tr("no request succeeded").english());
        } else if (words[0] == "Requests/sec:") {
            runs.add("requests_per_second", "requests/s", Better::Higher, numberIn(words[1]));
            runs.addErrors(0); // the lines of errors come before this one, and only when there are any
        } else if (words[0] == "Transfer/sec:") {
            runs.add("bytes_per_second", "B/s", Better::Higher, bytesOf(words[1]));
        }
    }
    runs.finish();
}

} // namespace

extern const Format wrkFormat{
    .name = "wrk", .read = readWrk, .scalesUnits = true, .yields = true, .runsForATime = true};

} // namespace pairbench
