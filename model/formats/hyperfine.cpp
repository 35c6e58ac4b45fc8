#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

QString caseName(JsonView result) {
    QStringList parameters;
    result["parameters"].forEach([&](std::string_view name, JsonView value) {
        parameters << textOf(name) + '=' + textOf(value.scalar());
    });
    parameters.sort();
    const QString command = textOf(result["command"].text());
    return parameters.isEmpty() ? command : command + " [" + parameters.join(' ') + ']';
}

// With --ignore-failure a command that failed still has times, which say nothing about its work.
std::optional<Text> findFailure(JsonView result) {
    std::optional<Text> failed;
    result["exit_codes"].forEach([&](std::string_view, JsonView code) {
        if (!failed && code.number() != 0)
            failed = code.number() ? Text::tr("it exited with code %1").with(textOf(code.scalar()))
                                   : Text::tr("a signal ended it");
    });
    return failed;
}

void readHyperfine(const ToolInput& input, ToolResults& results) {
    const int time = results.metric("time", "s");
    forEachRecord(input.text, "\"command\"", results, [&](JsonView result) {
        if (result["command"].text().empty() || !(result["mean"].exists() || result["times"].isArray()))
            return false;
        if (const std::optional<Text> failed = findFailure(result))
            results.omit(Omission::Kind::Failed, caseName(result), failed->english());
        else if (ToolCase* added = results.addCase(caseName(result), time, result["mean"].number(),
                                                   result["mean"].scalar()))
            added->values.front().samples = numbersIn(result["times"]);
        return true;
    });
}

QString withoutParameters(const QString& caseName, const SettingFilter& omits) {
    return withoutBracketed(caseName, omits, [&](const QString& command) {
        return omits("command", command) ? QString() : command;
    });
}

} // namespace

extern const Format hyperfineFormat{"hyperfine", readHyperfine, withoutParameters};

} // namespace pairbench
