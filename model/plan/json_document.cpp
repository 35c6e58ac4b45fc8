#include "model/plan/json_document.h"

#include "model/core/text_file.h"
#include "model/plan/node_builder.h"

#include <sstream>

namespace pairbench {
namespace {

class Events : public Json::json_sax_t {
public:
    explicit Events(const std::string& text) : input(text), m_text(text) {}

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(Node::scalar(value ? "true" : "false")); }
    bool number_integer(number_integer_t value) override { return add(Node::scalar(QString::number(value))); }
    bool number_unsigned(number_unsigned_t value) override {
        return add(Node::scalar(QString::number(value)));
    }
    bool number_float(number_float_t, const string_t& spelling) override {
        // The lexer puts the C locale's decimal separator in place of the point.
        return add(Node::scalar(QString::fromStdString(spelling).replace(',', '.')));
    }
    bool string(string_t& value) override { return add({Node::Kind::Scalar, exactText(value), true}); }
    bool key(string_t& name) override { return string(name); }
    bool binary(binary_t&) override { return false; }
    bool start_object(size_t) override { return open(Node::Kind::Map); }
    bool start_array(size_t) override { return open(Node::Kind::List); }
    bool end_array() override { return end_object(); }
    bool end_object() override {
        builder.close();
        return true;
    }
    bool parse_error(size_t, const std::string&, const nlohmann::detail::exception& error) override {
        throw DocumentError(Text::tr("not valid JSON: %1").with(jsonErrorText(error)), currentLine());
    }

    std::istringstream input;
    NodeBuilder builder;

private:
    bool add(Node node) {
        node.line = currentLine();
        builder.add(std::move(node));
        return true;
    }
    bool open(Node::Kind kind) {
        builder.open(kind, currentLine());
        return true;
    }
    int currentLine() {
        // The last character read is left out: after a number it already belongs to what follows.
        const std::streamoff read = input.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in);
        for (; m_counted + 1 < read; ++m_counted)
            m_line += m_text[m_counted] == '\n' ? 1 : 0;
        return m_line;
    }

    std::string m_text;
    std::streamoff m_counted = 0;
    int m_line = 1;
};

} // namespace

Result<Node> parseJsonDocument(const QString& text) {
    Events events(text.toStdString());
    try {
        Json::sax_parse(events.input, &events);
        return events.builder.takeRoot();
    } catch (const DocumentError& error) {
        return std::unexpected(error.problem);
    }
}

} // namespace pairbench
