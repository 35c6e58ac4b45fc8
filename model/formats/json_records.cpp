#include "model/formats/json_records.h"

#include "model/formats/json_scan.h"
#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

constexpr int mostSalvageLevels = 2; // each level reads the broken text again

class RecordWalk {
public:
    RecordWalk(std::string_view marker, ToolResults& results, const std::function<bool(JsonView)>& take)
        : m_marker(marker), m_results(results), m_take(take) {}

    /// The start of the first broken object, or null.
    const char* search(std::string_view text, int level) {
        const char* broken = nullptr;
        for (const QByteArrayView found : findJsonObjects(text)) {
            const std::string_view object(found.begin(), found.end());
            if (!mentions(object, m_marker) || m_results.refusal)
                continue;
            if (const JsonView root = m_parser.parse(object); root.exists()) {
                offer(root);
                continue;
            }
            broken = broken ? broken : found.data();
            if (level < mostSalvageLevels)
                search(object.substr(1), level + 1);
        }
        return broken;
    }

private:
    void offer(JsonView value) {
        if (!value.isObject() || !m_take(value))
            value.forEach([this](std::string_view, JsonView child) { offer(child); });
    }

    std::string_view m_marker;
    ToolResults& m_results;
    const std::function<bool(JsonView)>& m_take;
    JsonViewParser m_parser;
};

} // namespace

void forEachRecord(std::string_view text, std::string_view marker, ToolResults& results,
                   const std::function<bool(JsonView)>& take) {
    if (!mentions(text, marker))
        return;
    const char* broken = RecordWalk(marker, results, take).search(text, 0);
    if (broken && results.recognised)
        results.omit(Omission::Kind::Unread, {},
                     Text::tr("the JSON that starts on line %1 is cut off or mixed with other output, so "
                              "rows may be missing")
                         .with(std::count(text.begin(), broken, '\n') + 1)
                         .english());
}

std::vector<double> numbersIn(JsonView list) {
    std::vector<double> numbers;
    list.forEach([&](std::string_view, JsonView item) {
        if (const std::optional<double> number = item.number())
            numbers.push_back(*number);
    });
    return numbers;
}

void describeFrom(JsonView object, std::initializer_list<const char*> keys, ToolResults& results) {
    for (const char* key : keys)
        results.describe(key, object[key].scalar());
}

} // namespace pairbench
