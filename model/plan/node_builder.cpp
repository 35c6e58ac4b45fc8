#include "model/plan/node_builder.h"

namespace pairbench {
namespace {

constexpr size_t maxDepth = 32;
constexpr int maxNodes = 500'000;
constexpr qint64 maxCharacters = 16'000'000;

} // namespace

void NodeBuilder::open(Node::Kind kind, int line) {
    Node node{.kind = kind, .line = line};
    charge(node, m_open.size());
    m_open.push_back({std::move(node)});
}

Node NodeBuilder::close() {
    Node node = std::move(m_open.back().node);
    m_open.pop_back();
    attach(node);
    return node;
}

void NodeBuilder::add(Node node) {
    charge(node, m_open.size());
    attach(std::move(node));
}

void NodeBuilder::charge(const Node& node, size_t depth) {
    if (depth > maxDepth)
        throw DocumentError(Text::tr("nested more than %1 levels deep").with(maxDepth), node.line);
    if (++m_nodes > maxNodes)
        throw DocumentError(
            Text::tr("more than %1 values, counting those that aliases repeat").with(maxNodes), node.line);
    m_characters += node.text.size() + node.key.size();
    if (m_characters > maxCharacters)
        throw DocumentError(
            Text::tr("aliases repeat text past the limit of %1 characters").with(maxCharacters), node.line);
    for (const Node& child : node.children)
        charge(child, depth + 1);
}

void NodeBuilder::attach(Node node) {
    if (node.text.contains(QChar::Null))
        throw DocumentError(Text::tr("a value holds a NUL character, which no command can take"), node.line);
    if (m_open.empty()) {
        m_root = std::move(node);
        return;
    }
    Level& level = m_open.back();
    if (level.node.isList()) {
        level.node.children.push_back(std::move(node));
    } else if (level.pendingKey) {
        node.key = level.pendingKey->text;
        node.line = level.pendingKey->line;
        level.node.children.push_back(std::move(node));
        level.pendingKey.reset();
    } else if (!node.isScalar()) {
        throw DocumentError(
            Text::tr("a key must be plain text; put quotes around a value that starts with {"), node.line);
    } else if (level.keyLines.contains(node.text)) {
        throw DocumentError(Text::tr("the key “%1” already stands on line %2; remove one of the two")
                                .with(excerpt(node.text), level.keyLines[node.text]),
                            node.line);
    } else {
        level.keyLines.insert(node.text, node.line);
        level.pendingKey = std::move(node);
    }
}

} // namespace pairbench
