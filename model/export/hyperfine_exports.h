#pragma once

#include "model/plan/comparison_plan.h"
#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

enum class HyperfineFormat { Json, Csv, Markdown, Asciidoc, Orgmode };
constexpr auto namesOf(HyperfineFormat) {
    return std::array{"json", "csv", "markdown", "asciidoc", "orgmode"};
}

/// A comparison's times, laid out as hyperfine 1 exports them. `commands` are in the order of the arms.
QByteArray toHyperfine(HyperfineFormat format, const Summary& summary, const CampaignFolder& folder,
                       const std::vector<ComparedCommand>& commands);

} // namespace pairbench
