#include "model/core/extension.h"

namespace pairbench {

Json toJson(const Extension& extension) {
    return {{"kind", "extension"},
            {"campaign", extension.campaign},
            {"workload", extension.workload},
            {"pairs", extension.pairs},
            {"seconds", orNull(extension.seconds)},
            {"case", extension.caseGlob},
            {"started", extension.started}};
}

Result<JournalEntry> entryFromJson(const Json& json) {
    if (!json.contains("kind"))
        return recordFromJson(json);
    try {
        if (json["kind"] != "extension")
            throw std::invalid_argument("its kind is unknown");
        return Extension{textAt(json, "campaign"),    textAt(json, "workload"),
                         json.at("pairs").get<int>(), optionalAt<double>(json, "seconds"),
                         textAt(json, "case"),        json.at("started").get<double>()};
    } catch (const std::exception& error) {
        return failure(Text::tr("not a run record: %1").with(jsonErrorText(error)));
    }
}

bool isRunLine(QByteArrayView line) {
    return !line.startsWith("{\"kind\"");
}

} // namespace pairbench
