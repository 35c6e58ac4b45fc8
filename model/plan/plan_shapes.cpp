#include "model/plan/plan_shapes.h"

#include "model/plan/arm_editing.h"
#include "model/plan/plan.h"
#include "model/plan/plan_reader.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

template <typename AnyNode>
std::vector<AnyNode*> commandHolders(AnyNode& document) {
    std::vector<AnyNode*> holders;
    for (AnyNode& entry : document.children) {
        if (entry.key == "defaults" && entry.find("command"))
            holders.push_back(&entry);
        for (AnyNode& workload : entry.children) {
            if (entry.key == "workloads" &&
                (workload.find("command") || holders.empty() || holders.front()->key.isEmpty()))
                holders.push_back(&workload);
        }
    }
    return holders;
}

void shapeCommands(Node& document, bool isPerArm) {
    const QStringList arms = allArmsOf(document);
    for (Node* holder : commandHolders(document)) {
        const Node command = holder->find("command") ? *holder->find("command") : Node::scalar({});
        if (command.isMap() == isPerArm)
            continue;
        Node each = Node::map();
        for (const QString& arm : arms)
            each.set(arm, command);
        holder->set("command", isPerArm                   ? each
                               : command.children.empty() ? Node::scalar({})
                                                          : command.children.front());
    }
}

void shapeRevisions(Node& document, bool areWanted) {
    for (const QStringList arms = writtenArms(document); const QString& name : arms) {
        Node& arm = document.entry("arms").entry(name);
        if (!areWanted)
            arm.remove("revision");
        else if (!arm.find("revision"))
            arm.set("revision", Node::scalar(name == arms.front() ? "merge-base" : workingTreeRevision));
    }
    if (!areWanted)
        document.remove("build");
}

QString allTextOf(const Node& node) {
    QString text = node.text;
    for (const Node& child : node.children)
        text += ' ' + allTextOf(child);
    return text;
}

} // namespace

PlanShape shapeOf(const Node& document) {
    const Node* arms = document.find("arms");
    if (!arms)
        return PlanShape::OneBuild;
    if (std::ranges::any_of(arms->children, [](const Node& arm) { return arm.find("revision") != nullptr; }))
        return PlanShape::Revisions;
    const auto hasOwn = [](const Node* holder) {
        return holder->find("command") && holder->find("command")->isMap();
    };
    if (std::ranges::any_of(commandHolders(document), hasOwn))
        return PlanShape::Commands;
    return textOf(document, "goal") == nameOf(Goal::Best) ? PlanShape::Settings : PlanShape::Builds;
}

Node reshaped(Node document, PlanShape shape) {
    using enum PlanShape;
    const PlanShape former = shapeOf(document);
    if (former == OneBuild) {
        for (const Arm& arm : pairedArms)
            document.entry("arms").set(arm.name(), Node::map());
    }
    shapeCommands(document, shape == Commands);
    if (former == Revisions || shape == Revisions)
        shapeRevisions(document, shape == Revisions);
    if (shape == Settings)
        document.set("goal", Node::scalar(nameOf(Goal::Best)));
    else if (former == Settings || shape == Builds)
        document.remove("goal");
    if ((shape == Builds || shape == Settings) && armVariables(document).isEmpty())
        return withArmVariable(std::move(document), shape == Builds ? "bin" : "setting");
    for (const char* key : {"arms", "goal", "against", "first_arm"}) {
        if (shape == OneBuild)
            document.remove(key);
    }
    return document;
}

Node blankPlan(PlanShape shape) {
    return reshaped(
        nodeFromJson({{"format", planFormat}, {"workloads", Json::array({{{"id", "benchmark"}}})}}), shape);
}

QStringList armVariables(const Node& document) {
    QStringList names;
    for (const QString& arm : writtenArms(document)) {
        if (const Node* variables = document.find("arms")->find(arm)->find("variables"))
            std::ranges::transform(variables->children, std::back_inserter(names), &Node::key);
    }
    names.removeDuplicates();
    return names;
}

QStringList openPlaceholders(const Node& document, const Node& workload) {
    static const QRegularExpression placeholder(R"((?<![${])\{([A-Za-z_]\w*)\})");
    const auto defines = [](const Node* holder, const QString& name) {
        return holder && std::ranges::any_of(std::array{"variables", "matrix"}, [&](const char* key) {
                   return holder->find(key) && holder->find(key)->find(name);
               });
    };
    QStringList open;
    const QString command = workload.find("command") ? allTextOf(*workload.find("command")) : QString();
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(command)) {
        const QString name = match.captured(1);
        const bool isGiven =
            name == "cases" ||
            (name == "port" && (workload.find("service") ||
                                (document.find("defaults") && document.find("defaults")->find("service"))));
        if (!Placeholders::isBuiltIn(name) && !isGiven && !armVariables(document).contains(name) &&
            !open.contains(name) &&
            std::ranges::none_of(
                std::array{&document, &workload, document.find("defaults"), document.find("arms")},
                [&](const Node* holder) { return defines(holder, name); }))
            open << name;
    }
    return open;
}

Node withArmVariable(Node document, const QString& name) {
    for (const QString& arm : writtenArms(document))
        document.entry("arms").entry(arm).entry("variables").set(name, Node::scalar({}));
    return document;
}

QString unusedArmVariable(const PlanSource& source) {
    const Checked<Plan> plan = readPlan(source);
    const bool areAlike = plan && plan->build.arms.empty() &&
                          std::ranges::all_of(plan->workloads, [&](const Workload& workload) {
                              return std::ranges::all_of(plan->arms, [&](const Arm& arm) {
                                  return workload.arms[arm] == workload.arms[plan->arms.against()];
                              });
                          });
    return areAlike && !plan->isSweep() ? armVariables(source.document).value(0) : QString();
}

} // namespace pairbench
