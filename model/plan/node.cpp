#include "model/plan/node.h"

#include "model/core/numbers.h"
#include "model/core/text_file.h"

namespace pairbench {
namespace {

Json scalarJson(const Node& node) {
    if (!node.quoted && (node.text == "true" || node.text == "false" || parseNumber(node.text))) {
        const std::string text = node.text.toStdString();
        if (Json typed = Json::parse(text, nullptr, false); !typed.is_discarded() && typed.dump() == text)
            return typed;
    }
    return node.text;
}

} // namespace

Node Node::list(const QStringList& items) {
    Node node{Kind::List};
    for (const QString& item : items)
        node.children.push_back(scalar(item));
    return node;
}

const Node* Node::find(const QString& name) const {
    const auto found = std::ranges::find(children, name, &Node::key);
    return isMap() && found != children.end() ? &*found : nullptr;
}

Node& Node::entry(const QString& name) {
    if (!isMap())
        *this = {.kind = Kind::Map, .line = line, .key = key};
    const auto found = std::ranges::find(children, name, &Node::key);
    return found != children.end() ? *found : children.emplace_back(Node{.key = name});
}

void Node::set(const QString& name, Node value) {
    value.key = name;
    entry(name) = std::move(value);
}

void Node::remove(const QString& name) {
    std::erase_if(children, [&](const Node& child) { return isMap() && child.key == name; });
}

Json toJson(const Node& node) {
    if (node.isScalar())
        return scalarJson(node);
    Json json = node.isMap() ? Json::object() : node.isList() ? Json::array() : Json();
    for (const Node& child : node.children) {
        if (node.isMap())
            json[child.key.toStdString()] = toJson(child);
        else
            json.push_back(toJson(child));
    }
    return json;
}

Node nodeFromJson(const Json& json) {
    if (json.is_null())
        return {};
    if (json.is_string())
        return {Node::Kind::Scalar, exactText(json.get<std::string>()), true};
    if (json.is_primitive())
        return Node::scalar(QString::fromStdString(json.dump()));
    Node node = json.is_object() ? Node::map() : Node::list();
    for (const auto& [key, value] : json.items()) {
        node.children.push_back(nodeFromJson(value));
        if (json.is_object())
            node.children.back().key = exactText(key);
    }
    return node;
}

QString textOf(const Node& map, const QString& key) {
    return map.find(key) ? map.find(key)->text : QString();
}

} // namespace pairbench
