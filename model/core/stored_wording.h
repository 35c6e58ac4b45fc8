#pragma once

#include "model/core/text.h"

namespace pairbench {

/// Reads our sentences from a catalogue in Qt Linguist's format. Call it before any thread starts.
void learnSentences(const QString& catalogue);

/// Journals and remote hosts tell in English. This finds the sentence that was filled in, so that it can be
/// translated; its English is always `stored`, and text that is not ours stays as it is.
Text reworded(const QString& stored);

} // namespace pairbench
