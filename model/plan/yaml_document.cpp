#include "model/plan/yaml_document.h"

#include "model/core/text_file.h"
#include "model/plan/node_builder.h"

#include <QRegularExpression>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <sstream>

namespace pairbench {
namespace {

// In quotes, << is a key like any other. U+FFFF is no character, so no text holds it.
const QString mergeKey = QStringLiteral("<<\uffff");

class YamlEvents : public YAML::EventHandler {
public:
    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add({.line = mark.line + 1}, anchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const bool merges = value == "<<" && tag == "?" && builder.expectsKey();
        add({Node::Kind::Scalar, merges ? mergeKey : decode(value), tag != "?", mark.line + 1}, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (!m_anchored.contains(anchor))
            throw DocumentError(Text::tr("an alias refers to the value that holds it"), mark.line + 1);
        builder.add(m_anchored[anchor]);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value) override {
        open(Node::Kind::List, mark, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value) override {
        open(Node::Kind::Map, mark, anchor);
    }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    NodeBuilder builder;

private:
    // yaml-cpp gives the escapes \_ and \N as single Latin-1 bytes amid UTF-8.
    static QString decode(const std::string& value) {
        QByteArray bytes;
        int continuations = 0;
        for (const char byte : value) {
            const int leadingOnes = std::countl_one(static_cast<unsigned char>(byte));
            if (leadingOnes == 1 && continuations == 0)
                bytes += '\xc2';
            continuations = std::max(leadingOnes == 1 ? continuations - 1 : leadingOnes - 1, 0);
            bytes += byte;
        }
        return exactText({bytes.cbegin(), bytes.cend()});
    }

    void add(const Node& node, YAML::anchor_t anchor) {
        builder.add(node);
        if (anchor != YAML::NullAnchor)
            m_anchored[anchor] = node;
    }
    void open(Node::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        builder.open(kind, mark.line + 1);
        m_openAnchors.push_back(anchor);
    }
    void close() {
        Node node = builder.close();
        if (m_openAnchors.back() != YAML::NullAnchor)
            m_anchored[m_openAnchors.back()] = std::move(node);
        m_openAnchors.pop_back();
    }

    std::map<YAML::anchor_t, Node> m_anchored;
    std::vector<YAML::anchor_t> m_openAnchors;
};

void applyMerges(Node& node) {
    for (Node& child : node.children)
        applyMerges(child);
    const Node* merge = node.find(mergeKey);
    if (!merge)
        return;
    const std::vector<Node> sources = merge->isList() ? merge->children : std::vector{*merge};
    node.remove(mergeKey);
    for (const Node& source : sources) {
        if (!source.isMap())
            throw DocumentError(Text::tr("“<<” takes a map or a list of maps"), source.line);
        for (const Node& entry : source.children) {
            if (!node.find(entry.key))
                node.children.push_back(entry);
        }
    }
}

Text hintFor(const QString& line) {
    static const QRegularExpression tabIndent(R"(^ *\t)");
    static const QRegularExpression barePlaceholder(R"((^|[\s\[,])[^"'\s]*\{\w+\})");
    if (line.contains(tabIndent))
        return Text::tr("indent with spaces, not tabs");
    if (line.contains(barePlaceholder))
        return Text::tr("put quotes around a value that holds a {placeholder}");
    if (line.contains('\\'))
        return Text::tr("put text with backslashes in single quotes");
    return Text::tr("check the indentation, brackets and quotes here and just above");
}

// The emitter leaves quotes off some text that needs them, such as "---" or "a?" in brackets.
void writeText(YAML::Emitter& out, const QString& text, bool mustStayText) {
    static const QRegularExpression harmless(R"(\A(?!---|\.\.\.|[ -]*\z)[\w ./=+()-]*\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    if (!text.contains(harmless) || (mustStayText && !toJson(Node::scalar(text)).is_string()))
        out << YAML::DoubleQuoted;
    out << text.toStdString();
}

void writeNode(YAML::Emitter& out, const Node& node) {
    if (node.isScalar()) {
        writeText(out, node.text, node.quoted);
    } else if (node.isList()) {
        out << (std::ranges::all_of(node.children, &Node::isScalar) ? YAML::Flow : YAML::Block)
            << YAML::BeginSeq;
        for (const Node& item : node.children)
            writeNode(out, item);
        out << YAML::EndSeq;
    } else if (node.isMap()) {
        out << (node.children.empty() ? YAML::Flow : YAML::Block) << YAML::BeginMap;
        for (const Node& entry : node.children) {
            writeText(out << YAML::Key, entry.key, false);
            writeNode(out << YAML::Value, entry);
        }
        out << YAML::EndMap;
    } else {
        out << YAML::Null;
    }
}

} // namespace

Result<Node> parseYamlDocument(const QString& text) {
    // Without a last newline, yaml-cpp accepts some unclosed quotes; with one, it accepts others.
    // A closing "end of document" line makes it report them all.
    std::istringstream input((text + (text.endsWith('\n') ? "" : "\n") + "...\n").toStdString());
    try {
        YAML::Parser parser(input);
        YamlEvents events;
        parser.HandleNextDocument(events);
        Node root = events.builder.takeRoot();
        for (int extra = 0; extra < 8 && parser.HandleNextDocument(events); ++extra) {
            if (const Node next = events.builder.takeRoot(); next.kind != Node::Kind::Null)
                return failure(Text::tr("a second YAML document starts here; a plan is one document"), {},
                               next.line);
        }
        applyMerges(root);
        return root;
    } catch (const DocumentError& error) {
        return std::unexpected(error.problem);
    } catch (const YAML::Exception& error) {
        const QStringList lines = text.split('\n');
        const int last = static_cast<int>(lines.size()) - (text.endsWith('\n') ? 1 : 0);
        const int line = std::clamp(error.mark.line + 1, 1, std::max(last, 1));
        const Text cause = error.msg == YAML::ErrorMsg::DOC_IN_SCALAR
                               ? Text::tr("a quote is never closed")
                               : Text(QString::fromStdString(error.msg));
        return failure(Text::tr("not valid YAML (%1); %2").with(cause, hintFor(lines.value(line - 1))), {},
                       line);
    }
}

QByteArray writeYamlDocument(const Node& document) {
    YAML::Emitter out;
    writeNode(out, document);
    return QByteArray(out.c_str()) + '\n';
}

// Brackets by hand: the emitter doubles those of an empty map inside another.
QString writeYamlFlow(const Node& node) {
    if (!node.isMap() && !node.isList())
        return QString::fromUtf8(writeYamlDocument(node)).chopped(1);
    QStringList parts;
    for (const Node& child : node.children)
        parts << (node.isMap() ? writeYamlFlow(Node::scalar(child.key)) + ": " : QString()) +
                     writeYamlFlow(child);
    return node.isMap() ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

bool hasCommentsOrAnchors(const QString& text) {
    static const QRegularExpression mark(R"((^|\s)#|[\s\[,]&\w)");
    return text.contains(mark);
}

} // namespace pairbench
