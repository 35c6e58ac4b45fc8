#include "model/plan/comparison_request.h"

#include "model/core/numbers.h"
#include "model/plan/arms_reader.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

using Parameters = std::vector<std::pair<QString, QStringList>>;

std::unexpected<Problem> badFlag(const char* flag, const Text& message) {
    return std::unexpected(Problem{message, {}, 0, flag});
}

std::unexpected<Problem> tooManyCommands() {
    return failure(
        Text::tr("that makes more than the limit of %1 commands; leave some out, or take larger steps")
            .with(maxArms));
}

// A backslash keeps a comma, or another backslash, as it is.
QStringList splitValues(const QString& list) {
    QStringList values{QString()};
    for (qsizetype at = 0; at < list.size(); ++at) {
        if (list[at] == ',')
            values << QString();
        else
            values.last() +=
                list[at] == '\\' && at + 1 < list.size() && QStringView(u",\\").contains(list[at + 1])
                    ? list[++at]
                    : list[at];
    }
    return values;
}

Result<QStringList> scannedValues(const ComparisonRequest& request) {
    static const QRegularExpression plain(R"(\A-?(?:\d{1,9}(?:\.\d{1,6})?|\.\d{1,6})\z)");
    const QStringList written{request.scan[1], request.scan[2],
                              request.scanStep.isEmpty() ? "1" : request.scanStep};
    for (const QString& number : written) {
        if (!number.contains(plain))
            return badFlag("--parameter-scan",
                           Text::tr("“%1” is not a number with a decimal point").with(excerpt(number)));
    }
    if (request.scanStep.isEmpty() && written.join(' ').contains('.'))
        return badFlag("--parameter-scan",
                       Text::tr("a scan between fractions needs its step, such as -D 0.1"));
    const double first = written[0].toDouble();
    const double step = written[2].toDouble();
    const double steps = std::floor((written[1].toDouble() - first) / step + 1e-9);
    if (step <= 0 || steps < 0)
        return badFlag("--parameter-scan", Text::tr("the scan must rise from its first value to its last"));
    if (steps >= maxArms)
        return tooManyCommands();
    const auto decimals =
        static_cast<int>(std::max(written[0].section('.', 1).size(), written[2].section('.', 1).size()));
    QStringList values{written[0]};
    for (int index = 1; index <= steps; ++index)
        values << QString::number(first + index * step, 'f', decimals);
    return values;
}

Result<Parameters> parametersOf(const ComparisonRequest& request) {
    Parameters parameters;
    if (request.scan.size() > 3 || (request.scan.isEmpty() && !request.scanStep.isEmpty()))
        return badFlag("--parameter-scan", Text::tr("give this once, and -D only with it"));
    if (!request.scan.isEmpty()) {
        const Result<QStringList> values = scannedValues(request);
        PAIRBENCH_TRY(values);
        parameters.emplace_back(request.scan.front(), *values);
    }
    for (qsizetype at = 0; at + 1 < request.lists.size(); at += 2) {
        if (std::ranges::count(parameters | std::views::keys, request.lists[at]) > 0)
            return badFlag("--parameter-list", Text::tr("“%1” is given twice").with(request.lists[at]));
        parameters.emplace_back(request.lists[at], splitValues(request.lists[at + 1]));
    }
    return parameters;
}

// In one pass, so that a value is never searched for parameters itself.
QString withParameters(const QString& text, const std::map<QString, QString>& parameters) {
    static const QRegularExpression braces(R"(\{([^{}]+)\})");
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : braces.globalMatch(text)) {
        if (const auto found = parameters.find(match.captured(1)); found != parameters.end()) {
            filled += text.mid(copied, match.capturedStart() - copied) + found->second;
            copied = match.capturedEnd();
        }
    }
    return filled + text.mid(copied);
}

} // namespace

Result<std::vector<ComparedCommand>> expandCommands(const ComparisonRequest& request) {
    const Result<Parameters> parameters = parametersOf(request);
    PAIRBENCH_TRY(parameters);
    qsizetype count = request.commands.size();
    for (const auto& [name, values] : *parameters)
        count = std::min<qsizetype>(count * values.size(), INT_MAX);
    if (std::cmp_greater(count, maxArms))
        return tooManyCommands();
    if (request.names.size() > count)
        return badFlag("--command-name", Text::tr("there are more names than commands"));
    for (const auto& [flag, given] : {std::pair{"--setup", &request.setup},
                                      {"--prepare", &request.prepare},
                                      {"--cleanup", &request.cleanup}}) {
        if (given->size() > 1 && given->size() != count)
            return badFlag(flag, Text::tr("give this once, or once for each of the %1 commands").with(count));
    }
    std::vector<ComparedCommand> commands;
    for (qsizetype index = 0; index < count; ++index) {
        std::map<QString, QString> chosen;
        for (qsizetype rest = index / request.commands.size(); const auto& [name, values] : *parameters) {
            chosen[name] = values[rest % values.size()];
            rest /= values.size();
        }
        const auto own = [&](const QStringList& given) {
            return withParameters(given.value(given.size() == 1 ? 0 : index), chosen);
        };
        commands.push_back({withParameters(request.commands[index % request.commands.size()], chosen),
                            chosen.empty() ? request.names.value(index) : own(request.names),
                            own(request.setup), own(request.prepare), own(request.cleanup), chosen});
    }
    return commands;
}

} // namespace pairbench
