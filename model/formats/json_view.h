#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

namespace pairbench {

/// A value in a parsed document, for results too large for Json. What is absent or of another type reads as
/// nothing, so that a layout can be probed without checks.
class JsonView {
public:
    JsonView() = default;

    bool exists() const { return m_element[0] != 0; }
    bool isObject() const;
    bool isArray() const;
    bool isTrue() const;
    JsonView operator[](std::string_view key) const;

    /// Finite numbers only, written as a number or as a string.
    std::optional<double> number() const;
    /// Empty unless it is a string.
    std::string_view text() const;
    /// A string as it is, a boolean as 1 or 0, a number in its shortest form.
    std::string scalar() const;

    /// The members of an object, or the items of an array with empty keys.
    void forEach(const std::function<void(std::string_view, JsonView)>& visit) const;

private:
    friend class JsonViewParser;
    using Element = std::array<std::uintptr_t, 2>; // the parser's own handle; its header is slow to compile
    explicit JsonView(Element element) : m_element(element) {}
    Element m_element{};
};

class JsonViewParser {
public:
    JsonViewParser();
    ~JsonViewParser();

    /// As lenient as parseLenientJson(). The view lasts until the next call; it is absent on bad syntax.
    JsonView parse(std::string_view text);

private:
    struct Engine;
    std::unique_ptr<Engine> m_engine;
};

} // namespace pairbench
