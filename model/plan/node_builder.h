#pragma once

#include "model/plan/node.h"

#include <QHash>

#include <stdexcept>

namespace pairbench {

/// Thrown through a parser's callbacks, which have no other way to stop it.
struct DocumentError : std::runtime_error {
    DocumentError(Text message, int line)
        : std::runtime_error("bad document"), problem{std::move(message), {}, line} {}

    Problem problem;
};

/// Turns a parser's events into a Node, within fixed limits. In a map, keys and values alternate.
class NodeBuilder {
public:
    void open(Node::Kind kind, int line);
    Node close();
    void add(Node node);
    bool expectsKey() const {
        return !m_open.empty() && m_open.back().node.isMap() && !m_open.back().pendingKey;
    }
    Node takeRoot() { return std::move(m_root); }

private:
    struct Level {
        Node node;
        std::optional<Node> pendingKey{};
        QHash<QString, int> keyLines{};
    };

    void charge(const Node& node, size_t depth);
    void attach(Node node);

    std::vector<Level> m_open;
    Node m_root;
    int m_nodes = 0;
    qint64 m_characters = 0;
};

} // namespace pairbench
