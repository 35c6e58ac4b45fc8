#pragma once

#include "model/report/arm_wording.h"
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

/// A few words for people, where the name is a script's.
Text titleOf(const Finding& finding);
std::vector<Text> distinctTitles(const Findings& findings);

} // namespace pairbench
