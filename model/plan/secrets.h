#pragma once

#include "model/plan/node.h"
#include "model/plan/plan.h"

#include <functional>

namespace pairbench {

/// The values of variables whose names end in _TOKEN, _SECRET, _API_KEY or _PASSWORD. Whatever is stored has
/// a mark in their place, such as •••HF_TOKEN•••.
class Secrets {
public:
    Secrets() = default;
    /// `inherited` holds NAME=value.
    Secrets(const Node& document, const Plan& plan, const QByteArrayList& inherited);

    bool isEmpty() const { return m_marks.empty(); }
    QByteArray scrub(QByteArray bytes) const;
    QString scrub(const QString& text) const;
    Json scrubStrings(Json json) const;
    /// A plan that is judged like the original: only what goes into commands is changed.
    Node redact(Node document) const;

    /// Fails with the name of a variable that `valueOf` does not know.
    static Result<Node> restore(Node document,
                                const std::function<std::optional<QString>(const QString&)>& valueOf);

    /// By the name in their marks: those that restore() would ask for.
    std::map<QString, QString> neededBy(const Node& redacted) const;

private:
    void add(const QString& name, const QString& value);
    void collect(const Node& node);
    void redact(Node& node, bool feedsCommands) const;

    std::vector<std::pair<QByteArray, QByteArray>> m_marks; // by value, the longest first
};

} // namespace pairbench
