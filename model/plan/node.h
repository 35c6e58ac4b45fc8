#pragma once

#include "model/core/json.h"

namespace pairbench {

/// A YAML or JSON document as it was written: key order, line numbers and the spelling of numbers.
struct Node {
    enum class Kind { Null, Scalar, List, Map };

    Kind kind = Kind::Null;
    QString text{};      // of a scalar
    bool quoted = false; // a scalar that must stay text when it is written again
    int line = 0;
    QString key{}; // when this is an entry of a map
    std::vector<Node> children{};

    static Node scalar(QString text) { return {Kind::Scalar, std::move(text)}; }
    static Node list(const QStringList& items = {});
    static Node map() { return {Kind::Map}; }

    bool isMap() const { return kind == Kind::Map; }
    bool isList() const { return kind == Kind::List; }
    bool isScalar() const { return kind == Kind::Scalar; }

    const Node* find(const QString& name) const;
    /// Adds an empty entry when there is none, and turns any other kind of node into a map.
    Node& entry(const QString& name);
    /// An existing entry keeps its place.
    void set(const QString& name, Node value);
    void remove(const QString& name);
};

/// The text under a key; empty when there is none.
QString textOf(const Node& map, const QString& key);

/// A number whose spelling JSON would change, such as 1.10, becomes a string, so no text is lost.
Json toJson(const Node& node);
Node nodeFromJson(const Json& json);

} // namespace pairbench
