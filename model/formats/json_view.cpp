#include "model/formats/json_view.h"

#include "model/core/numbers.h"
#include "model/formats/json_scan.h"
#include "model/formats/text_scan.h"

#include <simdjson.h>

#include <bit>

namespace pairbench {
namespace {

using simdjson::dom::element;
using Handle = std::array<std::uintptr_t, 2>;

template <typename Value>
std::optional<Value> as(const Handle& handle) {
    Value value{};
    if (handle[0] == 0 || std::bit_cast<element>(handle).get(value) != simdjson::SUCCESS)
        return std::nullopt;
    return value;
}

} // namespace

bool JsonView::isObject() const {
    return as<simdjson::dom::object>(m_element).has_value();
}

bool JsonView::isArray() const {
    return as<simdjson::dom::array>(m_element).has_value();
}

bool JsonView::isTrue() const {
    return as<bool>(m_element).value_or(false);
}

JsonView JsonView::operator[](std::string_view key) const {
    element member;
    const auto object = as<simdjson::dom::object>(m_element);
    const bool found = object && object->at_key(key).get(member) == simdjson::SUCCESS;
    return found ? JsonView(std::bit_cast<Element>(member)) : JsonView();
}

std::optional<double> JsonView::number() const {
    const std::optional<double> written = as<double>(m_element);
    return written ? written : numberIn(text());
}

std::string_view JsonView::text() const {
    const std::string_view text = as<std::string_view>(m_element).value_or(std::string_view());
    return text.starts_with(bareTokenMark) ? text.substr(1) : text;
}

std::string JsonView::scalar() const {
    if (const std::optional<bool> flag = as<bool>(m_element))
        return *flag ? "1" : "0";
    if (const std::optional<std::int64_t> whole = as<std::int64_t>(m_element))
        return std::to_string(*whole);
    const std::optional<double> written = as<double>(m_element);
    return written ? numberText(*written).toStdString() : std::string(text());
}

void JsonView::forEach(const std::function<void(std::string_view, JsonView)>& visit) const {
    if (const auto object = as<simdjson::dom::object>(m_element)) {
        for (const auto [key, value] : *object)
            visit(key, JsonView(std::bit_cast<Element>(value)));
    } else if (const auto array = as<simdjson::dom::array>(m_element)) {
        for (const element item : *array)
            visit({}, JsonView(std::bit_cast<Element>(item)));
    }
}

struct JsonViewParser::Engine {
    simdjson::dom::parser parser;
};

JsonViewParser::JsonViewParser() : m_engine(std::make_unique<Engine>()) {}

JsonViewParser::~JsonViewParser() = default;

JsonView JsonViewParser::parse(std::string_view text) {
    element root;
    if (m_engine->parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS) {
        const QByteArray repaired = repairJson(text);
        if (m_engine->parser.parse(repaired.constData(), repaired.size()).get(root) != simdjson::SUCCESS)
            return {};
    }
    return JsonView(std::bit_cast<JsonView::Element>(root));
}

} // namespace pairbench
