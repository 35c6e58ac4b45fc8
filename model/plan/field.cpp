#include "model/plan/field.h"

#include "model/core/numbers.h"
#include "model/core/suggestion.h"
#include "model/plan/shell_words.h"

namespace pairbench {
namespace {

constexpr size_t maxProblems = 30;

qint64 valuesIn(const Node& node) {
    qint64 count = 1;
    for (const Node& child : node.children)
        count += valuesIn(child);
    return count;
}

} // namespace

qint64 Field::size() const {
    return m_node ? valuesIn(*m_node) : 0;
}

Field Field::child(const Node* node, QString path) const {
    Field field = *this;
    field.m_node = node;
    field.m_path = std::move(path);
    field.m_line = node && node->line > 0 ? node->line : m_line;
    return field;
}

Field Field::member(const Node* node, const QString& key) const {
    Field field = child(node, m_path.isEmpty() ? key : m_path + '.' + key);
    field.m_key = m_key ? findKey(m_key->type.inner, key) : nullptr;
    return field;
}

Field Field::operator[](const QString& key) const {
    return member(m_node ? m_node->find(key) : nullptr, key);
}

std::vector<Field> Field::entries() const {
    std::vector<Field> fields;
    if (isMap()) {
        for (const Node& entry : m_node->children)
            fields.push_back(member(&entry, entry.key));
    } else if (*this) {
        fail(Text::tr("expected keys with values, such as {name: value}"));
    }
    return fields;
}

std::vector<Field> Field::items() const {
    if (!isList())
        return *this ? std::vector{*this} : std::vector<Field>();
    std::vector<Field> fields;
    fields.reserve(m_node->children.size());
    for (const Node& item : m_node->children)
        fields.push_back(child(&item, m_path + '[' + QString::number(fields.size()) + ']'));
    return fields;
}

void Field::allowKeys(const QStringList& known) const {
    for (const Field& entry : entries()) {
        const QString name = entry.key();
        if (!known.contains(name) && !isUsersOwnKey(name))
            entry.fail(Text::tr("unknown key “%1”; %2").with(excerpt(name), suggestion(name, known)));
    }
}

std::optional<QString> Field::text() const {
    if (!*this)
        return std::nullopt;
    if (m_node->isScalar())
        return m_node->text;
    if (isMap() && m_node->children.size() == 1 && m_node->children[0].kind == Node::Kind::Null)
        fail(Text::tr("put quotes around a placeholder: \"{%1}\"").with(m_node->children[0].key));
    else
        fail(Text::tr("expected a single value; put quotes around text that holds a colon or a bracket"));
    return std::nullopt;
}

QString Field::requiredText() const {
    if (!*this)
        fail(m_node ? Text::tr("a value is missing; write \"\" for empty text, and null in quotes")
                    : Text::tr("this key is required; add it"));
    return text().value_or(QString());
}

QStringList Field::texts() const {
    QStringList values;
    for (const Field& item : items())
        values << item.requiredText();
    return values;
}

QStringList Field::words() const {
    if (isList())
        return texts();
    const Result<QStringList> split = splitShellWords(text().value_or(QString()));
    if (!split)
        fail(split.error().message);
    return split.value_or(QStringList());
}

std::optional<double> Field::number() const {
    const std::optional<QString> written = text();
    if (!written)
        return std::nullopt;
    const double least = m_key->type.least;
    const double most = m_key->type.most;
    const std::optional<double> value = parseNumber(*written);
    if (value && *value >= least && *value <= most)
        return value;
    if (!value && written->contains(','))
        fail(Text::tr("“%1” is not a number here; use a decimal point and no separators")
                 .with(excerpt(*written)));
    else
        fail(Text::tr("expected a number from %1 to %2, not “%3”")
                 .with(numberText(least), numberText(most), excerpt(*written)));
    return std::nullopt;
}

std::optional<int> Field::integer(int least, int most) const {
    const std::optional<QString> written = text();
    if (!written)
        return std::nullopt;
    // "1.000" may be meant as a thousand.
    const bool ambiguous = written->section('.', 1).size() == 3;
    const std::optional<double> value = parseNumber(*written);
    if (value && !ambiguous && *value == std::floor(*value) && *value >= least && *value <= most)
        return static_cast<int>(*value);
    fail(Text::tr("expected a whole number from %1 to %2, not “%3”").with(least, most, excerpt(*written)));
    return std::nullopt;
}

std::optional<bool> Field::boolean() const {
    const std::optional<QString> written = text();
    if (!written)
        return std::nullopt;
    if (QStringList{"true", "yes", "on"}.contains(*written, Qt::CaseInsensitive))
        return true;
    if (QStringList{"false", "no", "off"}.contains(*written, Qt::CaseInsensitive))
        return false;
    fail(Text::tr("expected true or false, not “%1”").with(excerpt(*written)));
    return std::nullopt;
}

std::optional<QString> Field::oneOf(const QStringList& choices) const {
    std::optional<QString> written = text();
    if (!written || choices.contains(*written))
        return written;
    fail(Text::tr("unknown value “%1”; %2").with(excerpt(*written), suggestion(*written, choices)));
    return std::nullopt;
}

void Field::fail(const Text& message) const {
    // A default or a matrix entry is read once per workload, but is one mistake.
    const auto isSamePlace = [&](const Problem& known) { return known.field == m_path; };
    if (m_problems->size() < maxProblems && std::ranges::none_of(*m_problems, isSamePlace))
        m_problems->push_back({message, {}, m_line, m_path});
}

} // namespace pairbench
