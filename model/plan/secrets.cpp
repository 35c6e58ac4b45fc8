#include "model/plan/secrets.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

// A shorter value cannot be told from ordinary text, and is hidden only where its name stands beside it.
constexpr int shortestSought = 6;
const QString fence = QStringLiteral("•••");

bool isSecretName(const QString& name) {
    static const QRegularExpression secret(R"(\A\w*_(?:TOKEN|SECRET|API_KEY|PASSWORD)\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    return name.contains(secret);
}

// As in `env HF_TOKEN=abc ./bench`.
const QRegularExpression& assignment() {
    static const QRegularExpression pattern(
        R"re(\b(\w*_(?:TOKEN|SECRET|API_KEY|PASSWORD))=(?|"([^"{$]+)"|'([^'{$]+)'|([^\s'"{$]+)))re");
    return pattern;
}

// The secret behind a placeholder is found by its value, in the variable that holds it.
bool holdsSecret(const Node& node) {
    static const QRegularExpression placeholder(R"(\A\{\w+\}\z)");
    return node.isScalar() && isSecretName(node.key) && !node.text.isEmpty() &&
           !node.text.contains(placeholder);
}

} // namespace

Secrets::Secrets(const Node& document, const Plan& plan, const QByteArrayList& inherited) {
    collect(document);
    for (const Workload& workload : plan.workloads) {
        for (const Arm arm : plan.arms) {
            for (const auto& [name, value] : workload.arms[arm].environment) {
                if (value && isSecretName(name))
                    add(name, value->fill());
            }
        }
    }
    for (const QByteArray& entry : inherited) {
        const qsizetype equals = entry.indexOf('=');
        if (const QString name = QString::fromUtf8(entry.left(equals)); isSecretName(name))
            add(name, QString::fromUtf8(entry.mid(equals + 1)));
    }
    std::ranges::stable_sort(m_marks, std::greater(), [](const auto& mark) { return mark.first.size(); });
}

void Secrets::add(const QString& name, const QString& value) {
    if (value.isEmpty() ||
        std::ranges::count(m_marks, value.toUtf8(), &decltype(m_marks)::value_type::first) > 0)
        return;
    // Arms with different values must still differ afterwards.
    QByteArray mark = QString(fence + name + fence).toUtf8();
    for (int number = 2; std::ranges::count(m_marks, mark, &decltype(m_marks)::value_type::second) > 0;
         ++number)
        mark = QString(fence + name + '_' + QString::number(number) + fence).toUtf8();
    m_marks.emplace_back(value.toUtf8(), mark);
}

void Secrets::collect(const Node& node) {
    if (holdsSecret(node))
        add(node.key, node.text);
    for (const QRegularExpressionMatch& match : assignment().globalMatch(node.text))
        add(match.captured(1), match.captured(2));
    for (const Node& child : node.children)
        collect(child);
}

QByteArray Secrets::scrub(QByteArray bytes) const {
    for (const auto& [value, mark] : m_marks) {
        if (value.size() >= shortestSought) {
            bytes.replace(value, mark);
            continue;
        }
        const QByteArray name = QByteArray(mark).replace(fence.toUtf8(), "") + '=';
        bytes.replace(name + value, name + mark);
    }
    return bytes;
}

QString Secrets::scrub(const QString& text) const {
    return isEmpty() ? text : QString::fromUtf8(QByteArrayView(scrub(text.toUtf8())));
}

Json Secrets::scrubStrings(Json json) const {
    if (json.is_string())
        return scrub(json.get<QString>());
    if (json.is_structured()) {
        for (Json& child : json)
            child = scrubStrings(std::move(child));
    }
    return json;
}

void Secrets::redact(Node& node, bool feedsCommands) const {
    static const QStringList commandKeys{"variables", "env",   "command", "wrapper",
                                         "prepare",   "check", "probe"};
    feedsCommands = feedsCommands || commandKeys.contains(node.key) || node.key.startsWith("x-");
    if (holdsSecret(node))
        node.text = QString::fromUtf8(
            std::ranges::find(m_marks, node.text.toUtf8(), &decltype(m_marks)::value_type::first)->second);
    else if (feedsCommands)
        node.text = scrub(node.text);
    for (Node& child : node.children)
        redact(child, feedsCommands);
}

Node Secrets::redact(Node document) const {
    if (!isEmpty())
        redact(document, false);
    return document;
}

std::map<QString, QString> Secrets::neededBy(const Node& redacted) const {
    const QByteArray text = toJsonLine(toJson(redacted));
    std::map<QString, QString> values;
    for (const auto& [value, mark] : m_marks) {
        if (text.contains(mark))
            values[QString::fromUtf8(mark).remove(fence)] = QString::fromUtf8(value);
    }
    return values;
}

Result<Node> Secrets::restore(Node document,
                              const std::function<std::optional<QString>(const QString&)>& valueOf) {
    static const QRegularExpression mark(fence + "(\\w+)" + fence);
    const QString text = document.text;
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        const std::optional<QString> value = valueOf(match.captured(1));
        if (!value)
            return failure(Text::tr("the secret %1 was not stored, and the plan's file no longer supplies "
                                    "it; set it in the environment")
                               .with(match.captured(1)));
        document.text.replace(match.captured(), Placeholders::escape(*value));
    }
    for (Node& child : document.children) {
        Result<Node> restored = restore(std::move(child), valueOf);
        PAIRBENCH_TRY(restored);
        child = std::move(*restored);
    }
    return document;
}

} // namespace pairbench
