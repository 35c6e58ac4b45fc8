#pragma once

#include "model/report/presented_rows.h"

namespace pairbench {

/// Stands for all reasons or caveats of one kind.
struct Note {
    QString symbol;
    Text text;
    Text remedy{};
    Verdict tone = Verdict::Measured;
};

/// The reasons that the rows do not show, then the caveats. With a filter that unfolds, each by itself.
std::vector<Note> presentNotes(const Summary& summary, const RowFilter& filter);

} // namespace pairbench
