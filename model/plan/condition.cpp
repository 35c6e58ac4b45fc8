#include "model/plan/condition.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

Condition readCondition(const Field& field, bool hasReport) {
    Condition condition{field["file"].text().value_or(QString()).remove("{output_dir}/"),
                        readJsonPointer(field["path"]),
                        field["integer"].boolean().value_or(false),
                        field["min"].number(),
                        field["max"].number(),
                        field["min_items"].integer(),
                        field["max_items"].integer()};
    if (condition.file.startsWith('/') || condition.file.split('/').contains(".."))
        field["file"].fail(Text::tr("name a file inside {output_dir}, such as result.json"));
    if (condition.file.isEmpty() && !hasReport)
        field.fail(Text::tr("a condition needs a “file”, or the workload needs “reader: json”"));
    return condition;
}

} // namespace

QString readJsonPointer(const Field& field) {
    static const QRegularExpression valid(R"(\A(/([^~/]|~[01])*)+\z)");
    const std::optional<QString> pointer = field.text();
    if (pointer && !pointer->contains(valid))
        field.fail(Text::tr("expected a JSON Pointer, such as /results/0/time"));
    return pointer.value_or(QString());
}

Guard readGuard(const Field& parent, bool hasReport) {
    const auto read = [&](const Field& field) {
        field.allowKeys();
        return field ? std::optional(readCondition(field, hasReport)) : std::nullopt;
    };
    return {read(parent["when"]), read(parent["unless"])};
}

std::vector<Requirement> readRequirements(const Field& list, bool hasReport) {
    std::vector<Requirement> requirements;
    for (const Field& field : list.items()) {
        const bool comparesFiles = field["identical"].isWritten();
        QStringList allowed = keyNamesOf(Scope::Requirement);
        allowed.removeIf([&](const QString& key) { return comparesFiles && findKey(Scope::Condition, key); });
        field.allowKeys(allowed);
        requirements.push_back({readGuard(field, hasReport),
                                comparesFiles ? Condition() : readCondition(field, hasReport),
                                comparesFiles ? field["identical"].requiredText() : QString(),
                                field["message"].text().value_or(QString())});
    }
    return requirements;
}

} // namespace pairbench
