#include "model/report/form_terms.h"

#include "model/plan/plan_key.h"

#include <QRegularExpression>

namespace pairbench {

QString inFormTerms(const Text& advice) {
    // A key has an underscore, stands in quotes, or is followed by its value.
    static const QRegularExpression mention(
        R"([“„]([a-z_]+)(: [\w.%]+)?[”“]|(?<![\w/{-])([a-z]+_[a-z_]+|(?:rule|role|stop|goal|pairs|reader|device)(?=: ))(: [\w%]+)?(?![\w/}]))");
    QString text = advice.translated();
    const QString original = text;
    qsizetype shift = 0;
    for (const QRegularExpressionMatch& match : mention.globalMatch(original)) {
        const QString name = match.captured(1) + match.captured(3);
        const auto key = std::ranges::find_if(
            planKeys(), [&](const PlanKey& any) { return any.name == name && !any.row.label.isEmpty(); });
        if (key == planKeys().end())
            continue;
        const QString value = (match.captured(2) + match.captured(4)).mid(2);
        const QString label =
            (value.isEmpty() || value == "true" ? Text::tr("“%1”").with(key->row.label)
                                                : Text::tr("“%1” to %2").with(key->row.label, value))
                .translated();
        text.replace(match.capturedStart() + shift, match.capturedLength(), label);
        shift += label.size() - match.capturedLength();
    }
    return text;
}

Problems inFormTerms(Problems problems) {
    for (Problem& problem : problems) {
        const QString name = problem.field.section('.', -1).section('[', 0, 0);
        const auto key = std::ranges::find_if(
            planKeys(), [&](const PlanKey& any) { return any.name == name && !any.row.label.isEmpty(); });
        const Text label = key != planKeys().end()             ? key->row.label
                           : problem.field.contains("command") ? Text::tr("Command")
                                                               : Text();
        const QString message = inFormTerms(problem.message);
        if (problem.field.isEmpty())
            problem.message = message;
        else
            problem = {Text::join({label, message}, ": ")};
    }
    return problems;
}

} // namespace pairbench
