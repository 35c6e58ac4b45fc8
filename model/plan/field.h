#pragma once

#include "model/core/names.h"
#include "model/plan/node.h"
#include "model/plan/plan_key.h"

namespace pairbench {

/// A place in a document. Reading a bad value records a problem that names the place, and gives nothing.
/// An absent or null value gives nothing and is no problem.
class Field {
public:
    Field(const Node& root, Problems& problems) : m_node(&root), m_line(root.line), m_problems(&problems) {}

    explicit operator bool() const { return m_node && m_node->kind != Node::Kind::Null; }
    /// Whether the key is written, even with no value.
    bool isWritten() const { return m_node != nullptr; }
    bool isMap() const { return m_node && m_node->isMap(); }
    bool isList() const { return m_node && m_node->isList(); }
    QString key() const { return m_node ? m_node->key : QString(); }
    const QString& path() const { return m_path; }
    int line() const { return m_line; }
    /// The number of values in it, at any depth.
    qint64 size() const;

    Field operator[](const QString& key) const;
    std::vector<Field> entries() const;
    /// A single value counts as a list of one.
    std::vector<Field> items() const;
    /// Those that the table of keys has for this place.
    void allowKeys() const { allowKeys(keyNamesOf(m_key->type.inner)); }
    void allowKeys(const QStringList& known) const;

    std::optional<QString> text() const;
    /// As text(), but an empty value is a problem too.
    QString requiredText() const;
    QStringList texts() const;
    /// A command: a list, or a string that is split by the shell's quoting rules.
    QStringList words() const;
    // Ranges and choices are those of the table of keys.
    std::optional<double> number() const;
    std::optional<int> integer() const {
        return integer(static_cast<int>(m_key->type.least), static_cast<int>(m_key->type.most));
    }
    std::optional<int> integer(int least, int most) const;
    std::optional<bool> boolean() const;
    std::optional<QString> oneOf() const { return oneOf(m_key->type.choices); }
    std::optional<QString> oneOf(const QStringList& choices) const;

    template <typename Enum>
    std::optional<Enum> choice() const {
        return fromName<Enum>(oneOf(allNames<Enum>()).value_or(QString()));
    }

    void fail(const Text& message) const;
    /// Anywhere in the document.
    bool hasFailed() const { return !m_problems->empty(); }

private:
    Field child(const Node* node, QString path) const;
    Field member(const Node* node, const QString& key) const;

    const Node* m_node;
    const PlanKey* m_key = &wholePlan(); // null where the user chooses the name
    QString m_path;
    int m_line;
    Problems* m_problems;
};

} // namespace pairbench
