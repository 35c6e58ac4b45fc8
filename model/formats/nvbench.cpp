#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

struct KnownSummary {
    std::string_view tag;   // since version 1
    std::string_view title; // before it
    const char* metric;
    const char* unit;
    Better better = Better::Lower;
};

// The first one that a state has is its main metric.
constexpr std::array<KnownSummary, 6> knownSummaries{{
    {"nv/cold/time/gpu/mean", "Average GPU Time (Cold)", "gpu_time", "s"},
    {"nv/batch/time/gpu/mean", "Average GPU Time (Batch)", "batch_gpu_time", "s"},
    {"nv/cpu_only/time/cpu/mean", "nv/cpu_only/time/cpu/mean", "cpu_time", "s"},
    {"nv/cold/time/cpu/mean", "Average CPU Time (Cold)", "cpu_time", "s"},
    {"nv/cold/bw/item_rate", "Element Throughput", "items_per_second", "items/s", Better::Higher},
    {"nv/cold/bw/global/bytes_per_second", "Average Global Memory Throughput", "bytes_per_second", "B/s",
     Better::Higher},
}};

JsonView valueOf(JsonView summary) {
    JsonView value = summary["value"]["value"];
    summary["data"].forEach([&](std::string_view, JsonView item) {
        value = item["name"].text() == "value" ? item["value"] : value;
    });
    return value;
}

void readState(const QString& name, JsonView state, ToolResults& results) {
    if (state["is_skipped"].isTrue()) {
        // An exception in a benchmark is recorded as a skip.
        const std::string_view reason = state["skip_reason"].text();
        return results.omit(reason.starts_with("Unexpected error") ? Omission::Kind::Failed
                                                                   : Omission::Kind::Skipped,
                            name, textOf(reason));
    }
    std::array<JsonView, knownSummaries.size()> values;
    state["summaries"].forEach([&](std::string_view title, JsonView summary) {
        const std::string_view tag = summary["tag"].text();
        for (size_t index = 0; index < values.size(); ++index) {
            if (tag == knownSummaries[index].tag || title == knownSummaries[index].title)
                values[index] = valueOf(summary);
        }
    });
    ToolCase* added = nullptr;
    for (size_t index = 0; index < values.size(); ++index) {
        const KnownSummary& known = knownSummaries[index];
        const JsonView value = values[index];
        if (!value.exists())
            continue;
        const int metric = results.metric(known.metric, known.unit, known.better);
        if (!added) {
            added = results.addCase(name, metric, value.number(), value.scalar());
            if (!added)
                return;
        } else if (value.number()) {
            added->values.push_back({metric, false, *value.number()});
        }
    }
    if (!added)
        results.addCase(name, 0, std::nullopt, {});
}

void readNvbench(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"states\"", results, [&](JsonView record) {
        if (const JsonView version = record["meta"]["version"]["json"]["major"];
            version.number().value_or(1) > 1) {
            results.refusal =
                Problem{Text::tr("nvbench's JSON version %1 is unknown; this Pairbench reads up to version 1")
                            .with(textOf(version.scalar()))};
            return true;
        }
        record["devices"].forEach([&](std::string_view, JsonView device) {
            results.describe("device " + textOf(device["id"].scalar()), device["name"].text());
        });
        if (!record["name"].exists() || !record["states"].exists())
            return false;
        results.recognised = true;
        const QString benchmark = textOf(record["name"].text());
        record["states"].forEach([&](std::string_view key, JsonView state) {
            readState((benchmark + ' ' + textOf(key.empty() ? state["name"].text() : key)).trimmed(), state,
                      results);
        });
        return true;
    });
}

// An axis stays whole unless all its values are printed exactly: a fraction is rounded, and asking for that
// would run other work under the same name.
QString axisArgument(const QString& axis, QStringList values) {
    static const QRegularExpression power(R"(\A2\^\d+\z)");
    static const QRegularExpression plain(R"(\A\w+\z)");
    values.removeDuplicates();
    if (values.filter(power) == values)
        return axis + "[pow2]=[" + values.join(',').remove("2^") + ']';
    return values.filter(plain) == values ? axis + "=[" + values.join(',') + ']' : QString();
}

QStringList benchmarkArguments(const QStringList& cases) {
    static const QRegularExpression firstAxis(R"( [^\s=]+=.*)");
    static const QRegularExpression plainState(R"(\A( \w+=[^\s=]+)*\z)");
    std::map<QString, QStringList> states;
    for (const QString& name : cases) {
        const QString benchmark = QString(name).remove(firstAxis);
        states[benchmark] << name.mid(benchmark.size());
    }
    QStringList arguments;
    for (const auto& [benchmark, names] : states) {
        arguments << "-b" << benchmark;
        // With a space in an axis or a value, nobody can tell where one ends.
        std::map<QString, QStringList> axes;
        for (const QString& word : names.filter(plainState) == names
                                       ? names.join(QString()).split(' ', Qt::SkipEmptyParts)
                                       : QStringList())
            axes[word.section('=', 0, 0)] << word.section('=', 1);
        axes.erase("Device");
        for (const auto& [axis, values] : axes) {
            if (const QString argument = axisArgument(axis, values); !argument.isEmpty())
                arguments << "-a" << argument;
        }
    }
    return arguments;
}

} // namespace

extern const Format nvbenchFormat{.name = "nvbench",
                                  .read = readNvbench,
                                  .withoutSettings = withoutAssignments,
                                  .filter = benchmarkArguments,
                                  .runsForATime = true};

} // namespace pairbench
