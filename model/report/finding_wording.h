#pragma once

#include "model/core/text.h"
#include "model/verdict/finding.h"

namespace pairbench {

struct FindingWording {
    Text name;        // a few fixed words; scripts match the English ones in `reasons`
    Text explanation; // a sentence with the values
    Text remedy;

    Text full() const { return Text::join({explanation, remedy}, " "); }
};

FindingWording wordingOf(const Finding& finding);

/// The distinct names, in order.
std::vector<Text> distinctNames(const Findings& findings);

Text armName(Arm arm);
Text pairCount(int pairs);

} // namespace pairbench
