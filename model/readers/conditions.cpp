#include "model/readers/conditions.h"

#include "model/core/glob.h"
#include "model/core/numbers.h"
#include "model/formats/json_file.h"
#include "model/formats/json_scan.h"

#include <QFileInfo>

namespace pairbench {
namespace {

std::optional<Text> findFault(const Condition& condition, const Json* value) {
    if (!value)
        return Text::tr("is absent");
    const QString raw = excerpt(rawToken(*value));
    if (condition.integer && !value->is_number_integer())
        return Text::tr("is %1, not a whole number").with(raw);
    if ((condition.least || condition.most) && !value->is_number())
        return Text::tr("is %1, not a number").with(raw);
    if (condition.least && *value < *condition.least)
        return Text::tr("is %1, less than %2").with(raw, numberText(*condition.least));
    if (condition.most && *value > *condition.most)
        return Text::tr("is %1, more than %2").with(raw, numberText(*condition.most));
    if ((condition.leastItems || condition.mostItems) && !value->is_array())
        return Text::tr("is %1, not a list").with(raw);
    if (condition.leastItems && std::cmp_less(value->size(), *condition.leastItems))
        return Text::tr("has %1 items, fewer than %2").with(value->size(), *condition.leastItems);
    if (condition.mostItems && std::cmp_greater(value->size(), *condition.mostItems))
        return Text::tr("has %1 items, more than %2").with(value->size(), *condition.mostItems);
    return std::nullopt;
}

Result<void> checkIdentical(const QString& glob, const OutputFiles& outputs) {
    const OutputFiles::value_type* first = nullptr;
    for (const auto& output : outputs) {
        if (!matchesGlob(glob, output.first))
            continue;
        if (first && first->second.sha256 != output.second.sha256)
            return failure(Text::tr("%1 and %2 differ").with(first->first, output.first));
        first = &output;
    }
    return {};
}

} // namespace

const Json* valueAt(const Json& document, const QString& pointer) {
    try {
        return &document.at(Json::json_pointer(pointer.toStdString()));
    } catch (const Json::exception&) {
        return nullptr;
    }
}

Result<void> ConditionCheck::test(const Condition& condition) const {
    const Result<Json> file =
        condition.file.isEmpty() ? Json() : loadUserJson(m_folder + '/' + condition.file);
    PAIRBENCH_TRY(file);
    const Json* value = valueAt(condition.file.isEmpty() ? m_report : *file, condition.pointer);
    if (const std::optional<Text> fault = findFault(condition, value))
        return failure(Text::join({condition.file, condition.pointer, *fault}, " "));
    return {};
}

bool ConditionCheck::allows(const Guard& guard) const {
    // A guard that names only a file asks whether it is there, so that a broken one is not passed over.
    const auto holds = [&](const Condition& condition) {
        const bool onlyFile = !condition.file.isEmpty() && condition.pointer.isEmpty() &&
                              !condition.leastItems && !condition.mostItems;
        return onlyFile ? QFileInfo::exists(m_folder + '/' + condition.file) : test(condition).has_value();
    };
    return (!guard.when || holds(*guard.when)) && !(guard.unless && holds(*guard.unless));
}

Result<void> ConditionCheck::enforce(const std::vector<Requirement>& requirements,
                                     const OutputFiles& outputs) const {
    for (const Requirement& requirement : requirements) {
        if (!allows(requirement.guard))
            continue;
        const Result<void> met = requirement.identical.isEmpty()
                                     ? test(requirement.condition)
                                     : checkIdentical(requirement.identical, outputs);
        if (!met)
            return requirement.message.isEmpty() || !met.error().file.isEmpty()
                       ? met
                       : failure(requirement.message);
    }
    return {};
}

} // namespace pairbench
