#include "model/readers/tools/tool_output.h"

#include "model/readers/json_reader.h"
#include "model/readers/json_scan.h"
#include "model/readers/reader.h"
#include "model/readers/tools/formats.h"
#include "model/readers/tools/json_records.h"
#include "model/readers/tools/text_scan.h"

#include <QFileInfo>
#include <QSet>

namespace pairbench {
namespace {

void readMedianMs(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"median_ms\"", results, [&](JsonView report) {
        if (const JsonView time = report["median_ms"]; time.exists()) {
            results.cases.clear(); // the last object counts
            results.omissions.clear();
            results.addCase({}, results.metric("median_ms", "ms"), time.number(), time.scalar());
        }
        return true;
    });
    std::vector<QByteArrayView> reports =
        results.recognised ? findJsonObjects(input.text) : std::vector<QByteArrayView>();
    std::erase_if(reports, [](QByteArrayView report) { return !report.contains("\"median_ms\""); });
    const auto other = std::ranges::find_if(reports, [&](QByteArrayView report) {
        return report.data() < reports.back().data() && areSeparateResults(report, reports.back());
    });
    if (other != reports.end())
        results.refusal = Problem{describeUnreadResult(*other)};
}

void noteFailedBuilds(std::string_view text, ToolResults& results) {
    for (const std::string_view mark :
         {"[build failed]", "[setup failed]", "error: could not compile", "error: bench failed",
          "ninja: build stopped", ": *** [", ": *** No rule"}) {
        const size_t at = mentions(text, mark) ? text.find(mark) : std::string_view::npos;
        if (at != std::string_view::npos)
            results.omit(Omission::Kind::Failed, {},
                         textOf(*Lines(text.substr(text.rfind('\n', at) + 1)).next()));
    }
}

// The formats with the plainest marks come first.
constexpr std::array<std::pair<ReaderKind, void (*)(const ToolInput&, ToolResults&)>, 9> formats{{
    {ReaderKind::LlamaBench, readLlamaBench},
    {ReaderKind::Nvbench, readNvbench},
    {ReaderKind::GoogleBenchmark, readGoogleBenchmark},
    {ReaderKind::PytestBenchmark, readPytestBenchmark},
    {ReaderKind::TirBench, readTirBench},
    {ReaderKind::Hyperfine, readHyperfine},
    {ReaderKind::Go, readGo},
    {ReaderKind::Criterion, readCriterion},
    {ReaderKind::Json, readMedianMs},
}};

// By sorting hashes, which for millions of names is several times quicker than a set.
void noteRepeatedKeys(ToolResults& results) {
    std::vector<size_t> hashes;
    hashes.reserve(results.cases.size());
    for (const ToolCase& known : results.cases)
        hashes.push_back(qHash(known.name));
    std::ranges::sort(hashes);
    QSet<size_t> shared;
    for (size_t index = 1; index < hashes.size(); ++index) {
        if (hashes[index] == hashes[index - 1])
            shared.insert(hashes[index]);
    }
    QHash<QString, int> counts;
    for (const ToolCase& known : results.cases) {
        if (!shared.isEmpty() && shared.contains(qHash(known.name)) && ++counts[known.name] == 2)
            results.omit(Omission::Kind::Repeated, known.name, {});
    }
}

std::optional<ToolResults> readFirstThatFits(ReaderKind wanted, const ToolInput& input) {
    std::optional<ToolResults> first;
    std::optional<ToolResults> withoutRows;
    for (const auto& [kind, read] : formats) {
        if ((wanted != ReaderKind::Auto && wanted != kind) || (first && kind == ReaderKind::Json))
            continue;
        ToolResults results{wanted};
        read(input, results);
        results.reader = kind;
        if (first && !results.cases.empty())
            first->omit(Omission::Kind::Unread, {},
                        Text::tr("the output also holds results of %1, which the reader %2 does not read")
                            .with(nameOf(kind), nameOf(first->reader))
                            .english());
        else if (!first && (!results.cases.empty() || results.refusal))
            first = std::move(results);
        else if (results.recognised && !withoutRows)
            withoutRows = std::move(results);
    }
    return first ? std::move(first) : std::move(withoutRows);
}

Text describeUnknownLayout(ReaderKind wanted, const ToolInput& input) {
    if (input.text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return Text::tr("there is nothing to read: it is empty");
    if (wanted != ReaderKind::Auto) {
        const std::optional<ToolResults> other = readFirstThatFits(ReaderKind::Auto, input);
        return other ? Text::tr("unknown layout for the reader %1; it looks like the output of %2")
                           .with(nameOf(wanted), nameOf(other->reader))
                     : Text::tr("unknown layout or version: the reader %1 found none of its results")
                           .with(nameOf(wanted));
    }
    QStringList names;
    for (const auto& format : formats)
        names << nameOf(format.first);
    return Text::tr("unknown layout or version: no reader found results (tried %1)").with(names.join(", "));
}

std::unexpected<Problem> tooLarge(const QString& path = {}) {
    return failure(
        Text::tr("the results are larger than the limit of %1 MiB").with(maxResultBytes / mebibyte), path);
}

} // namespace

Result<ToolResults> readToolOutput(ReaderKind reader, const ToolInput& input) {
    if (std::ssize(input.text) > maxResultBytes)
        return tooLarge();
    if ((input.text.contains('[') || input.text.contains('{')) && isNestedTooDeeply(input.text))
        return failure(Text::tr("the JSON is nested more than the limit of %1 levels").with(maxScannedDepth));
    std::optional<ToolResults> results = readFirstThatFits(reader, input);
    ToolResults unknown;
    noteFailedBuilds(input.text, results ? *results : unknown);
    if (!results)
        return failure(unknown.omissions.empty() ? describeUnknownLayout(reader, input)
                                                 : describeOmission(unknown.omissions.front()));
    if (results->refusal)
        return std::unexpected(*results->refusal);
    noteRepeatedKeys(*results);
    if (results->cases.empty() && results->omissions.empty())
        results->omit(
            Omission::Kind::Doubtful, {},
            Text::tr("the output of %1 has a header but no rows").with(nameOf(results->reader)).english());
    return std::move(*results);
}

std::vector<Omission> failedBuildsIn(std::string_view text) {
    ToolResults results;
    noteFailedBuilds(text, results);
    return results.omissions;
}

Result<ToolResults> readResultFile(const QString& path, const FileReading& how) {
    if (QFileInfo(path).size() > maxResultBytes)
        return tooLarge(path);
    Result<QByteArray> bytes = readFile(path, maxResultBytes);
    PAIRBENCH_TRY(bytes);
    *bytes = plainOutput(*bytes);
    Result<ToolResults> results =
        readToolOutput(how.reader, {{bytes->cbegin(), bytes->cend()}, path, how.unit});
    if (!results)
        results.error().file = path;
    return results;
}

Text describeOmission(const Omission& omission) {
    const Text subject = omission.caseName.isEmpty() ? Text::tr("the benchmark") : omission.caseName;
    switch (omission.kind) {
    case Omission::Kind::Failed:
        return Text::join({Text::tr("%1 failed").with(subject), omission.reason}, ": ");
    case Omission::Kind::Skipped:
        return Text::join({Text::tr("%1 was skipped").with(subject), omission.reason}, ": ");
    case Omission::Kind::Repeated:
        return Text::tr("%1 appears more than once under the same key (a duplicate), so it cannot be matched")
            .with(subject);
    case Omission::Kind::Doubtful:
    case Omission::Kind::Unread:
        break;
    }
    return omission.reason;
}

} // namespace pairbench
