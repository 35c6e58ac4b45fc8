#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/single_results.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

struct KnownRate {
    const char* key;
    std::string_view label; // on the console
    const char* unit;
};

constexpr std::array<KnownRate, 9> knownRates{{
    {"output_throughput", "Output token throughput (tok/s)", "tokens/s"},
    {"request_throughput", "Request throughput (req/s)", "requests/s"},
    {"request_goodput", "Request goodput (req/s)", "requests/s"},
    {"total_token_throughput", "Total token throughput (tok/s)", "tokens/s"},
    {"input_throughput", "Input token throughput (tok/s)", "tokens/s"},
    {"max_output_tokens_per_s", "Peak output token throughput (tok/s)", "tokens/s"},
    {"tokens_per_second", "total tokens/s", "tokens/s"},
    {"output_tokens_per_second", "output tokens/s", "tokens/s"},
    {"requests_per_second", "requests/s", "requests/s"},
}};

// Such as mean_ttft_ms or p99.9_e2el_ms.
bool isLatencyKey(std::string_view key) {
    return key.ends_with("_ms") && (key.starts_with("mean_") || key.starts_with("median_") ||
                                    (key.starts_with('p') && isWholeNumber(key.substr(1, 1))));
}

QString loadName(std::string_view concurrency, std::string_view rate) {
    QStringList settings;
    for (const auto& [name, value] : {std::pair{"max_concurrency=", concurrency}, {"request_rate=", rate}}) {
        if (const std::optional<double> number = numberIn(value))
            settings << name + QString::number(*number);
    }
    return withSettings("serve", settings);
}

void noteCompleted(std::optional<double> completed, SingleResults& runs) {
    if (completed == 0)
        runs.fail(Text::tr("no request succeeded").english());
}

bool readRecord(JsonView record, SingleResults& runs, ToolResults& results) {
    const bool serves = record["request_throughput"].exists() && record["completed"].exists();
    const bool isThroughput = record["requests_per_second"].exists() && record["elapsed_time"].exists();
    const bool isLatency = record["avg_latency"].exists() && record["percentiles"].isObject();
    if (!serves && !isThroughput && !isLatency)
        return false;
    runs.begin(serves      ? loadName(record["max_concurrency"].scalar(), record["request_rate"].scalar())
               : isLatency ? "latency"
                           : "throughput");
    describeFrom(record,
                 {"model_id", "backend", "num_prompts", "num_requests", "max_concurrency", "request_rate"},
                 results);
    for (const KnownRate& rate : knownRates)
        runs.add(rate.key, rate.unit, Better::Higher, record[rate.key].number());
    runs.add("request_goodput", "requests/s", Better::Higher,
             record["request_goodput:"].number()); // as many versions spell it
    for (const char* key : {"avg_latency", "elapsed_time", "duration"})
        runs.add(key, "s", Better::Lower, record[key].number());
    record.forEach([&](std::string_view key, JsonView value) {
        if (isLatencyKey(key))
            runs.add(textOf(key), "ms", Better::Lower, value.number());
    });
    record["percentiles"].forEach([&](std::string_view percent, JsonView value) {
        runs.add('p' + textOf(percent) + "_latency", "s", Better::Lower, value.number());
    });
    const std::optional<double> completed = record["completed"].number();
    noteCompleted(completed, runs);
    // Older versions count only what was asked for and what succeeded.
    if (const std::optional<double> failed = record["failed"].number())
        runs.addErrors(*failed);
    else if (const std::optional<double> asked = record["num_prompts"].number(); asked && completed)
        runs.addErrors(std::max(*asked - *completed, 0.0));
    return true;
}

class VllmConsole {
public:
    explicit VllmConsole(SingleResults& runs) : m_runs(runs) {}

    void read(std::string_view line) {
        const std::string_view label = line.substr(0, line.find(':'));
        const std::string_view value = textAfter(line, ":");
        if (line.contains("= Serving Benchmark Result =")) {
            m_runs.begin("serve");
            m_isInTable = true;
            m_hasFailedLine = false;
        } else if (line.starts_with("Namespace(")) {
            const std::string_view count = textAfter(line, " num_prompts=");
            m_asked = numberIn(count.substr(0, count.find(','))).value_or(0);
        } else if (label == "Maximum request concurrency") {
            m_concurrency = value;
        } else if (label == "Traffic request rate" || label == "Request rate configured (RPS)") {
            m_rate = value;
        } else if (m_isInTable && line.starts_with("=====")) {
            endTable();
        } else if (m_isInTable) {
            if (label.ends_with(')') && !value.empty() && !numberIn(value) &&
                !equalsIgnoringCase(value, "inf"))
                m_runs.fail(Text::tr("its value is “%1”").with(excerpt(textOf(line).simplified())).english());
            readServing(label, numberIn(value));
        } else if (label == "Throughput" && value.contains(" requests/s, ")) {
            readThroughput(value);
        } else if (const auto [seconds, unit] = splitAmount(value);
                   unit == "seconds" && label == "Avg latency") {
            m_runs.begin("latency");
            m_runs.add("avg_latency", "s", Better::Lower, seconds);
        } else if (unit == "seconds" && label.ends_with("% percentile latency") &&
                   m_runs.has("avg_latency")) {
            m_runs.add('p' + textOf(label.substr(0, label.find('%'))) + "_latency", "s", Better::Lower,
                       seconds);
        }
    }

    void finish() {
        if (m_isInTable && !m_runs.has("total_token_throughput"))
            m_runs.fail(Text::tr("its table is cut off").english());
        endTable();
    }

private:
    void endTable() {
        if (!std::exchange(m_isInTable, false))
            return;
        m_runs.rename(loadName(std::exchange(m_concurrency, {}), std::exchange(m_rate, {})));
        if (!m_hasFailedLine && m_asked > 0)
            m_runs.addErrors(std::max(m_asked - m_completed, 0.0));
    }

    void readServing(std::string_view label, std::optional<double> value) {
        const auto rate = std::ranges::find_if(
            knownRates, [&](const KnownRate& known) { return equalsIgnoringCase(known.label, label); });
        if (rate != knownRates.end()) {
            m_runs.add(rate->key, rate->unit, Better::Higher, value);
        } else if (label == "Successful requests") {
            noteCompleted(value, m_runs);
            m_completed = value.value_or(0);
        } else if (label == "Failed requests" && value) {
            m_runs.addErrors(*value);
            m_hasFailedLine = true;
        } else if (label == "Benchmark duration (s)") {
            m_runs.add("duration", "s", Better::Lower, value);
        } else if (label.ends_with(" (ms)")) {
            m_runs.add(metricNameOf(label.substr(0, label.size() - 5)) + "_ms", "ms", Better::Lower, value);
        }
    }

    // "2.78 requests/s, 1199.00 total tokens/s, 560.10 output tokens/s"
    void readThroughput(std::string_view rates) {
        m_runs.begin("throughput");
        for (; !rates.empty(); rates = textAfter(rates, ", ")) {
            const auto [value, unit] = splitAmount(rates.substr(0, rates.find(", ")));
            const auto rate = std::ranges::find(knownRates, unit == "tokens/s" ? "total tokens/s" : unit,
                                                &KnownRate::label);
            if (rate != knownRates.end())
                m_runs.add(rate->key, rate->unit, Better::Higher, value);
        }
    }

    SingleResults& m_runs;
    bool m_isInTable = false;
    bool m_hasFailedLine = false;
    double m_asked = 0; // known only where the arguments were printed
    double m_completed = 0;
    std::string_view m_concurrency;
    std::string_view m_rate;
};

void readVllm(const ToolInput& input, ToolResults& results) {
    SingleResults runs(input, results,
                       {"output_throughput", "request_throughput", "tokens_per_second", "requests_per_second",
                        "avg_latency"});
    for (const char* marker : {"\"request_throughput\"", "\"requests_per_second\"", "\"avg_latency\""}) {
        if (!runs.isOpen())
            forEachRecord(input.text, marker, results,
                          [&](JsonView record) { return readRecord(record, runs, results); });
    }
    if (!runs.isOpen() && (mentions(input.text, "Serving Benchmark Result") ||
                           mentions(input.text, " requests/s, ") || mentions(input.text, "Avg latency: "))) {
        VllmConsole console(runs);
        Lines lines(input.text);
        while (const std::optional<std::string_view> line = lines.next())
            console.read(*line);
        console.finish();
    }
    runs.finish();
}

} // namespace

extern const Format vllmFormat{.name = "vllm", .read = readVllm, .yields = true};

} // namespace pairbench
