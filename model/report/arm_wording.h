#pragma once

#include "model/core/lineup.h"
#include "model/core/text.h"

namespace pairbench {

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
/// Before the word “run”. Without quotes, an arm called "slow" would give "the slow run".
Text beforeRun(const Arm& arm);

} // namespace pairbench
