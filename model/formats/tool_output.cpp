#include "model/formats/tool_output.h"

#include "model/core/stored_wording.h"
#include "model/formats/json_scan.h"
#include "model/formats/plain_output.h"
#include "model/formats/text_scan.h"

#include <QFileInfo>
#include <QSet>

namespace pairbench {
namespace {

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

std::optional<ToolResults> readFirstThatFits(const QString& wanted, ToolInput input) {
    input.isNamed = wanted != anyFormat;
    input.takesCsv = input.isNamed || !mentions(input.text, "\"median_ms\"");
    // Columns that the user has named are meant, whoever wrote the table.
    const bool isGeneral = !input.isNamed && !input.table.valueColumns.isEmpty();
    std::optional<ToolResults> first;
    std::optional<ToolResults> withoutRows;
    for (const Format* format : allFormats()) {
        // A tool's table in which every row failed is still that tool's.
        const bool isClaimed = first || (withoutRows && !withoutRows->omissions.empty());
        if ((input.isNamed && wanted != format->name) || (isClaimed && format->isLastResort) ||
            (isGeneral && !format->isLastResort))
            continue;
        input.takesCsv = input.takesCsv && !first;
        ToolResults results{format};
        format->read(input, results);
        if (first && !results.cases.empty())
            first->omit(format->yields && !first->format->yields ? Omission::Kind::Doubtful
                                                                 : Omission::Kind::Unread,
                        {},
                        Text::tr("the output also holds results of %1, which the reader %2 does not read")
                            .with(QString(format->name), QString(first->format->name))
                            .english());
        else if (!first && (!results.cases.empty() || results.refusal))
            first = std::move(results);
        else if (results.recognised && !withoutRows)
            withoutRows = std::move(results);
    }
    return first ? std::move(first) : std::move(withoutRows);
}

Text describeUnknownLayout(const QString& wanted, const ToolInput& input) {
    if (input.text.find_first_not_of(" \t\r\n") == std::string_view::npos)
        return Text::tr("there is nothing to read: it is empty");
    if (wanted != anyFormat) {
        const std::optional<ToolResults> other = readFirstThatFits(anyFormat, input);
        return other ? Text::tr("unknown layout for the reader %1; it looks like the output of %2")
                           .with(wanted, QString(other->format->name))
                     : Text::tr("unknown layout or version: the reader %1 found none of its results")
                           .with(wanted);
    }
    return Text::tr("unknown layout or version: no reader found results (tried %1)")
        .with(formatNames().join(", "));
}

// As text from a web page has them. One that groups the digits of a number stays, so that it is no number.
std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view noBreakSpace = "\xc2\xa0";
    std::string plain;
    for (size_t at = 0; (at = text.find(noBreakSpace)) != std::string_view::npos;
         text.remove_prefix(at + 2)) {
        const bool groupsDigits = at > 0 && isWholeNumber(text.substr(at - 1, 1)) && text.size() >= at + 5 &&
                                  isWholeNumber(text.substr(at + 2, 3)) &&
                                  !isWholeNumber(text.substr(at + 5, 1));
        plain.append(text.substr(0, at)).append(groupsDigits ? noBreakSpace : " ");
    }
    return plain.append(text);
}

std::unexpected<Problem> tooLarge(const QString& path = {}) {
    return failure(
        Text::tr("the results are larger than the limit of %1 MiB").with(maxResultBytes / mebibyte), path);
}

} // namespace

Result<ToolResults> readToolOutput(const QString& reader, ToolInput input) {
    if (std::ssize(input.text) > maxResultBytes)
        return tooLarge();
    std::string plain;
    if (mentions(input.text, "\xc2\xa0"))
        input.text = plain = withPlainSpaces(input.text);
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
        results->omit(Omission::Kind::Doubtful, {},
                      Text::tr("the output of %1 has a header but no rows")
                          .with(QString(results->format->name))
                          .english());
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
    Result<ToolResults> results = readToolOutput(
        how.reader,
        {.text = {bytes->cbegin(), bytes->cend()}, .path = path, .unit = how.unit, .table = how.table});
    if (!results)
        results.error().file = path;
    return results;
}

Text describeOmission(const Omission& omission) {
    const Text subject = omission.caseName.isEmpty() ? Text::tr("the benchmark") : omission.caseName;
    switch (omission.kind) {
    case Omission::Kind::Failed:
        return Text::join({Text::tr("%1 failed").with(subject), reworded(omission.reason)}, ": ");
    case Omission::Kind::Skipped:
        return Text::join({Text::tr("%1 was skipped").with(subject), reworded(omission.reason)}, ": ");
    case Omission::Kind::Repeated:
        return Text::tr("%1 appears more than once under the same key (a duplicate), so it cannot be matched")
            .with(subject);
    case Omission::Kind::Doubtful:
    case Omission::Kind::Unread:
        break;
    }
    return reworded(omission.reason);
}

} // namespace pairbench
