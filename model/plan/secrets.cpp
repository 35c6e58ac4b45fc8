#include "model/plan/secrets.h"

#include "model/core/numbers.h"
#include "model/plan/shell_words.h"

#include <algorithm>
#include <set>

namespace pairbench {

namespace {

// A shorter value cannot be told from ordinary text, and is hidden only where its name stands beside it.
constexpr int shortestSought = 6;
constexpr int shortestLine = 16;
constexpr int mostLearnt = 1000; // beyond them, each is still hidden where it is evident

QString aliasOf(const QString& name) {
    return secretFence + name + secretFence;
}

const QRegularExpression& aliasPattern() {
    static const QRegularExpression pattern(aliasOf("(\\w+)"));
    return pattern;
}

const QRegularExpression& ownPlaceholder() {
    static const QRegularExpression pattern(R"((?<![{$])\{([A-Za-z_]\w*)\})");
    return pattern;
}

QString asVariable(QString name) {
    static const QRegularExpression foreign("\\W");
    return name.replace(foreign, "_");
}

// Empty unless the value has a mark, from which its workloads' ids are made.
QString markedName(const QString& axis, const QString& value) {
    const QString mark = markOf(axis, value);
    return mark.isEmpty() ? QString() : asVariable(axis) + "_x" + mark;
}

bool holdsVariables(const PlanKey* key) {
    return key &&
           (key->type.kind == KeyType::Kind::Variables || key->type.kind == KeyType::Kind::Environment);
}

bool isAxis(const Node& node, const PlanKey* parent) {
    return parent && !node.key.isEmpty() &&
           (parent->type.kind == KeyType::Kind::Matrix || parent->type.kind == KeyType::Kind::Exclusions);
}

// Under `exclude` a list is one value; in a matrix or a variable its items are.
template <typename AnyNode>
std::span<AnyNode> valuesOf(AnyNode& node, const PlanKey* parent) {
    const bool isOne = !node.isList() || (parent && parent->type.kind == KeyType::Kind::Exclusions);
    return isOne ? std::span<AnyNode>(&node, 1) : std::span<AnyNode>(node.children);
}

// What lies under a key of the user's own is there for an anchor, and most likely a part of a workload.
const PlanKey* keyOfChild(const Node& node, const PlanKey* key, const Node& child) {
    return node.isList() ? key : findKey(key ? key->type.inner : Scope::Workload, child.key);
}

// A password may be any word, so also one by which a record is understood.
bool isOwnWordOfRecord(const std::string& key) {
    static const std::set<std::string> keys{"campaign",
                                            "workload",
                                            "only",
                                            "arm",
                                            "ending",
                                            "better",
                                            "kind",
                                            "unit",
                                            "case",
                                            "metric",
                                            "contention",
                                            "gpu_activity",
                                            "device",
                                            "output_directory",
                                            "build_dir",
                                            "aliases",
                                            "comparison_kind",
                                            "reader",
                                            "absence"};
    return keys.contains(key);
}

bool isKeyedByUser(const std::string& key) {
    static const std::set<std::string> keys{"outputs",   "identity_files", "scripts",      "packages",
                                            "libraries", "runtime_sha256", "native_hashes"};
    return keys.contains(key);
}

bool isHash(const std::string& text) {
    return text.size() >= 40 && text.find_first_not_of("0123456789abcdef") == std::string::npos;
}

QStringList wordsOf(const Node& node) {
    QStringList words;
    for (const Node& item : node.children)
        words << item.text;
    return node.isScalar() ? splitShellWords(node.text).value_or(QStringList{"-c", node.text}) : words;
}

} // namespace

Secrets::Secrets(const Node& document, const Plan& plan, const QByteArrayList& inherited)
    : m_finder(plan.hiddenNames, plan.shownNames) {
    // A variable that stands in a secret's place is one too, and may lead to a further one.
    do {
        collect(document, &wholePlan(), nullptr);
    } while (std::exchange(m_hasNewStandIn, false));
    const auto addVariable = [this](const QString& name, const QString& value) {
        if (m_finder.isSecret(name, value))
            add(name, value);
        for (const Credential& found : m_finder.inText(value.toUtf8())) {
            if (found.isEvident)
                add(found.name, found.value);
        }
    };
    for (const QByteArray& entry : inherited)
        addVariable(QString::fromUtf8(entry).section('=', 0, 0), QString::fromUtf8(entry).section('=', 1));
}

void Secrets::add(const QString& name, const QString& value, bool isLearnt) {
    if (value.trimmed().isEmpty() || find(value) || (isLearnt && m_learnt == mostLearnt))
        return;
    m_learnt += isLearnt ? 1 : 0;
    const QString mark = markOf(name, value);
    addUnder(isLearnt ? name + '~' + (mark.isEmpty() ? QString::number(m_learnt) : mark) : asVariable(name),
             value);
}

void Secrets::addUnder(const QString& name, const QString& value) {
    // Arms with different values must still differ afterwards.
    Secret secret{name, value};
    const QString stem = secret.name;
    for (int number = 2; std::ranges::count(m_secrets, secret.name, &Secret::name) > 0; ++number)
        secret.name = stem + '_' + QString::number(number);
    // One that was read from a file ends in a newline, which programs drop.
    if (value.trimmed().size() >= shortestSought)
        secret.spellings.emplace_back(value.trimmed());
    static const QRegularExpression withScheme(R"(\A(?:Bearer|Basic|Token) +(\S{6,})\z)");
    if (const QRegularExpressionMatch header = withScheme.match(value.trimmed()); header.hasMatch())
        secret.spellings.emplace_back(header.captured(1));
    for (const QString& line : value.trimmed().contains('\n') ? value.split('\n') : QStringList()) {
        if (line.trimmed().size() >= shortestLine)
            secret.spellings.emplace_back(line.trimmed());
    }
    m_secrets.push_back(std::move(secret));
}

void Secrets::addTyped(const QString& name, const QString& text) {
    const QStringList literals = text.split(ownPlaceholder());
    for (const QString& literal : literals) {
        if (literals.size() == 1 || (literal.size() >= shortestSought && !literal.endsWith(' ')))
            add(name, literal);
    }
    for (const QRegularExpressionMatch& placeholder : ownPlaceholder().globalMatch(text))
        m_hasNewStandIn = m_finder.noteStandIn(placeholder.captured(1), name) || m_hasNewStandIn;
}

void Secrets::collect(const Node& node, const PlanKey* key, const PlanKey* parent) {
    if (key && (key->type.inner == Scope::Metric || key->type.inner == Scope::Requirement))
        return;
    const std::span<const Node> values = valuesOf(node, parent);
    if (isAxis(node, parent)) {
        for (const Node& value : values) {
            for (const Node& word : value.children) {
                if (m_finder.isSecretInMatrix(node.key, word.text) &&
                    m_finder.inText(word.text.toUtf8()).empty() && !word.text.contains(secretFence))
                    add(node.key, word.text);
            }
            if (!value.isScalar() || !m_finder.isSecretInMatrix(node.key, value.text) ||
                value.text.contains(secretFence))
                continue;
            if (const QString marked = markedName(node.key, value.text); marked.isEmpty())
                add(node.key, value.text);
            else if (std::ranges::count(m_secrets, marked, &Secret::name) == 0)
                addUnder(marked, value.text);
        }
    }
    for (const Node& value : values) {
        if (value.isScalar() && holdsVariables(parent) &&
            (m_finder.isSecret(node.key, value.text) ||
             (m_finder.isStandIn(node.key) && m_finder.isSecret("a_secret", value.text))))
            addTyped(node.key, value.text);
    }
    for (const Credential& found : node.isMap() || (node.isScalar() && node.key.isEmpty())
                                       ? std::vector<Credential>()
                                       : m_finder.inWords(wordsOf(node)))
        addTyped(found.name, found.value);
    for (const Node& child : node.children)
        collect(child, keyOfChild(node, key, child), key);
}

void Secrets::learnFrom(const QByteArray& output) {
    for (const Credential& found : m_finder.inText(output)) {
        if (found.isEvident)
            add(found.name, found.value, true);
    }
}

void Secrets::learnAssignments(const QByteArray& lines) {
    for (const Credential& found : m_finder.inText(lines))
        add(found.name, found.value, true);
}

const Secrets::Secret* Secrets::find(const QString& value) const {
    const auto found = std::ranges::find(m_secrets, value, &Secret::value);
    return found == m_secrets.end() ? nullptr : &*found;
}

QByteArray Secrets::mask(const QByteArray& bytes) const {
    struct Hit {
        Spellings::Span span;
        QString name;
    };
    std::vector<Hit> hits;
    for (const Secret& secret : m_secrets) {
        for (const Spellings& spellings : secret.spellings) {
            for (const Spellings::Span& span : spellings.findIn(bytes))
                hits.push_back({span, secret.name});
        }
    }
    for (const Credential& found : m_finder.inText(bytes)) {
        if (const Secret* known = find(found.value); known || found.isEvident)
            hits.push_back({{found.at, found.size},
                            known ? known->name : found.name + '~' + markOf(found.name, found.value)});
    }
    if (hits.empty())
        return bytes;
    // What was hidden before stays as it is.
    static const QRegularExpression alias(QString::fromLatin1(aliasOf("[\\w~]+").toUtf8()));
    for (const QRegularExpressionMatch& match : bytes.contains(secretFence.toUtf8())
                                                    ? alias.globalMatch(QString::fromLatin1(bytes))
                                                    : alias.globalMatch(QString()))
        hits.push_back({{match.capturedStart(), match.capturedLength()},
                        QString::fromUtf8(match.captured().toLatin1()).remove(secretFence)});
    std::ranges::stable_sort(hits, {}, [](const Hit& hit) { return std::pair(hit.span.at, -hit.span.size); });
    QByteArray masked;
    qsizetype done = 0;
    for (const auto& [span, name] : hits) {
        if (span.at >= done)
            masked += bytes.mid(done, span.at - done) + aliasOf(name).toUtf8();
        done = std::max(done, span.at + span.size);
    }
    return masked + bytes.mid(done);
}

QString Secrets::mask(const QString& text) const {
    const QByteArray bytes = text.toUtf8();
    const QByteArray masked = mask(bytes);
    return masked == bytes ? text : QString::fromUtf8(QByteArrayView(masked));
}

void Secrets::maskJson(Json& json, const std::string& key, bool isUsers) const {
    isUsers = isUsers || key == "reports" || key == "env" || key == "build_environment";
    if (!isUsers && isOwnWordOfRecord(key))
        return;
    if (json.is_string()) {
        const QString text = json.get<QString>();
        if (const Secret* known = find(text);
            known && (!known->spellings.empty() || m_finder.isSecret(QString::fromStdString(key), text)))
            json = aliasOf(known->name);
        else if (text.size() >= shortestSought && !isHash(json.get_ref<const std::string&>()))
            json = mask(text);
    } else if (json.is_array()) {
        std::string before;
        for (Json& item : json) {
            maskJson(item, before.starts_with('-') ? before : std::string(), isUsers);
            before = item.is_string() ? item.get<std::string>() : std::string();
        }
    } else if (json.is_object()) {
        std::vector<std::pair<std::string, std::string>> renamed;
        for (auto&& [name, value] : json.items()) {
            maskJson(value, name, isUsers);
            if (const std::string masked =
                    isUsers || isKeyedByUser(key) ? mask(QString::fromStdString(name)).toStdString() : name;
                masked != name)
                renamed.emplace_back(name, masked);
        }
        for (const auto& [name, masked] : renamed) {
            Json value = std::move(json[name]);
            json.erase(name);
            json[masked] = std::move(value);
        }
    }
}

Json Secrets::maskJson(Json json) const {
    maskJson(json, {}, false);
    return json;
}

QString Secrets::maskBesidePlaceholders(const QString& text) const {
    QString masked;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& placeholder : ownPlaceholder().globalMatch(text)) {
        masked += mask(text.mid(done, placeholder.capturedStart() - done)) + placeholder.captured();
        done = placeholder.capturedEnd();
    }
    return masked + mask(text.mid(done));
}

void Secrets::maskPlan(Node& node, const PlanKey* key, const PlanKey* parent, const QString& before) const {
    if (key && key->type.isVerbatim && !node.isMap())
        return;
    if (isAxis(node, parent)) {
        for (Node& value : valuesOf(node, parent)) {
            for (Node& word : value.children) {
                if (const Secret* known = find(word.text);
                    known && m_finder.isSecretInMatrix(node.key, word.text))
                    word.text = aliasOf(known->name);
            }
            if (value.isList())
                maskPlan(value, nullptr, nullptr, {});
            const QString marked = markedName(node.key, value.text);
            if (const Secret* known = find(value.text);
                known && m_finder.isSecretInMatrix(node.key, value.text))
                value.text = aliasOf(marked.isEmpty() ? known->name : marked);
        }
        return;
    }
    // Where quotes or backslashes respell a secret, its value could not be put back into the text.
    const auto isRespelled = [&](const Credential& found) { return !node.text.contains(found.value); };
    if (node.isScalar() && !node.key.isEmpty() && !holdsVariables(parent) && node.text.contains(' ') &&
        std::ranges::any_of(m_finder.inWords(wordsOf(node)), isRespelled)) {
        node = {.kind = Node::Kind::List, .key = node.key, .children = Node::list(wordsOf(node)).children};
    }
    const Secret* known = node.isScalar() ? find(node.text) : nullptr;
    if (known && (holdsVariables(parent) ? !known->spellings.empty() || !parseNumber(node.text) ||
                                               m_finder.isSecret(node.key, node.text)
                                         : m_finder.isSecret(before, node.text)))
        node.text = aliasOf(known->name);
    else if (node.isScalar() && (node.key.isEmpty() || !parseNumber(node.text)))
        node.text = maskBesidePlaceholders(node.text);
    QString previous;
    for (Node& child : node.children) {
        const QString flag = std::exchange(previous, child.text);
        maskPlan(child, keyOfChild(node, key, child), key,
                 holdsVariables(parent) && m_finder.isSecret(node.key, child.text) ? node.key : flag);
    }
}

Node Secrets::maskPlan(Node document) const {
    if (!m_secrets.empty())
        maskPlan(document, &wholePlan(), nullptr, {});
    return document;
}

std::map<QString, QString> Secrets::neededBy(const Node& masked) const {
    const QString text = QString::fromUtf8(toJsonLine(toJson(masked)));
    std::map<QString, QString> values;
    for (const Secret& secret : m_secrets) {
        if (text.contains(aliasOf(secret.name)))
            values[secret.name] = secret.value;
    }
    return values;
}

QString Secrets::lacksOneIn(const QString& text) const {
    for (const QRegularExpressionMatch& alias : aliasPattern().globalMatch(text)) {
        if (std::ranges::count(m_secrets, alias.captured(1), &Secret::name) == 0)
            return alias.captured(1);
    }
    return {};
}

Result<Node> restoreSecrets(Node document,
                            const std::function<std::optional<QString>(const QString&)>& valueOf) {
    const QString text = document.text;
    for (const QRegularExpressionMatch& match : aliasPattern().globalMatch(text)) {
        const std::optional<QString> value = valueOf(match.captured(1));
        if (!value)
            return failure(Text::tr("the secret %1 was not stored, and the plan's file no longer supplies "
                                    "it; set it in the environment")
                               .with(match.captured(1)));
        document.text.replace(match.captured(), Placeholders::escape(*value));
    }
    for (Node& child : document.children) {
        Result<Node> restored = restoreSecrets(std::move(child), valueOf);
        PAIRBENCH_TRY(restored);
        child = std::move(*restored);
    }
    return document;
}

} // namespace pairbench
