#include "model/plan/arm_editing.h"

#include "model/plan/arms_reader.h"

namespace pairbench {
namespace {

void forEachArmCommand(Node& document, const std::function<void(Node&)>& change) {
    const auto visit = [&](Node& workload) {
        for (Node* holder : {&workload, workload.find("service") ? &workload.entry("service") : nullptr}) {
            if (holder && holder->find("command") && holder->find("command")->isMap())
                change(holder->entry("command"));
        }
    };
    if (document.find("defaults"))
        visit(document.entry("defaults"));
    if (document.find("workloads"))
        std::ranges::for_each(document.entry("workloads").children, visit);
}

} // namespace

QStringList writtenArms(const Node& document) {
    QStringList names;
    if (const Node* arms = document.find("arms"); arms && arms->isMap()) {
        for (const Node& entry : arms->children)
            names << entry.key;
        names.removeIf([all = names](const QString& name) { return !isArmEntry(name, all); });
    }
    return names;
}

QStringList allArmsOf(const Node& document) {
    Problems problems;
    QStringList names;
    for (const ArmFields& fields : armsOf(document, problems))
        names << fields.arm.name();
    return problems.empty() && document.find("arms") ? names : writtenArms(document);
}

Node withArmRenamed(Node document, const QString& name, const QString& newName) {
    const auto rename = [&](Node& byArm) {
        if (newName.isEmpty())
            byArm.remove(name);
        else if (byArm.find(name))
            byArm.entry(name).key = newName;
    };
    // The reference is found by its usual name, so it must be named once it has another.
    if (name == Arm::Baseline.name() && !document.find("against") && writtenArms(document).indexOf(name) > 0)
        document.set("against", Node::scalar(name));
    rename(document.entry("arms"));
    forEachArmCommand(document, rename);
    for (const char* key : {"against", "first_arm"}) {
        if (document.find(key) && document.find(key)->text == name)
            newName.isEmpty() ? document.remove(key) : document.set(key, Node::scalar(newName));
    }
    return document;
}

Node withArmAdded(Node document) {
    const QStringList taken = allArmsOf(document);
    QString name;
    for (qsizetype number = taken.size() + 1; name.isEmpty() || taken.contains(name); ++number)
        name = "arm" + QString::number(number);
    document.entry("arms").set(name, Node::map());
    forEachArmCommand(document, [&](Node& byArm) {
        byArm.set(name, byArm.children.empty() ? Node::scalar({}) : byArm.children.front());
    });
    return document;
}

} // namespace pairbench
