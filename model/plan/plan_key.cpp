#include "model/plan/plan_key.h"

#include <QHash>

#include <map>

namespace pairbench {

const PlanKey& wholePlan() {
    static const PlanKey root{.type = {.kind = KeyType::Kind::Map, .inner = Scope::Plan}};
    return root;
}

std::vector<const PlanKey*> keysOf(Scope scope) {
    std::vector<const PlanKey*> keys;
    for (const PlanKey& key : planKeys()) {
        if (key.scope == scope || (scope == Scope::Workload && key.scope == Scope::Defaults) ||
            (scope == Scope::Requirement && key.scope == Scope::Condition))
            keys.push_back(&key);
    }
    return keys;
}

QStringList keyNamesOf(Scope scope) {
    QStringList names;
    for (const PlanKey* key : keysOf(scope))
        names << key->name;
    return names;
}

std::vector<const PlanKey*> keysOf(FormPart part) {
    std::vector<const PlanKey*> keys;
    for (const PlanKey& key : planKeys()) {
        if (key.row.part == part)
            keys.push_back(&key);
    }
    return keys;
}

const PlanKey* findKey(Scope scope, const QString& name) {
    static const auto index = [] {
        std::map<Scope, QHash<QString, const PlanKey*>> byName{{Scope::None, {}}};
        for (const PlanKey& first : planKeys()) {
            for (const PlanKey* key :
                 byName.contains(first.scope) ? std::vector<const PlanKey*>() : keysOf(first.scope))
                byName[first.scope].insert(key->name, key);
        }
        return byName;
    }();
    const QHash<QString, const PlanKey*>& known = index.at(scope);
    const PlanKey* named = known.value(name);
    return named ? named : known.value(QStringLiteral("*"));
}

bool isUsersOwnKey(const QString& name) {
    return name.startsWith(u"x-") || name == u"$schema";
}

} // namespace pairbench
