#pragma once

#include "model/core/lineup.h"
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

/// A few words for people, where the name is a script's.
Text titleOf(const Finding& finding);
std::vector<Text> distinctTitles(const Findings& findings);
/// A long title loses the words that all arms' titles start or end with, so that what differs is left.
QString shortTitle(const Lineup& arms, const Arm& arm);
/// Its title in quotes, else its name.
Text armInSentence(const Lineup& arms, const Arm& arm);
/// The usual names are translated; a user's own stay as they are.
Text armName(const Arm& arm);
/// The same for a heading.
Text armTitle(const Arm& arm);
/// The same after "the": "baseline", or "arm fa".
Text armNoun(const Arm& arm);
Text pairCount(int pairs);

} // namespace pairbench
