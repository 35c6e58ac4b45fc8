#include "model/store/annotations.h"

#include "model/core/json.h"
#include "model/plan/secrets.h"

namespace pairbench {

Annotations readAnnotations(const CampaignFolder& folder) {
    const Json json = readJsonFile(folder.annotations()).value_or(Json());
    const Json& label = memberOf(json, "label");
    return {label.is_null() ? std::nullopt : std::optional(plainText(label)),
            plainText(memberOf(json, "note"))};
}

Result<void> writeAnnotations(const CampaignFolder& folder, const Annotations& annotations) {
    return replaceFile(folder.annotations(),
                       toJsonDocument(Secrets().maskJson(
                           {{"label", orNull(annotations.label)}, {"note", annotations.note}})),
                       Durability::Synced);
}

} // namespace pairbench
