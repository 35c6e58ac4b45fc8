#pragma once

#include "model/report/presented_notes.h"
#include "model/report/presented_rows.h"

namespace pairbench {

struct NextStep {
    QString command;
    Text comment{};
};

/// The first screen of a result, which the terminal, the reports and the window each lay out their way.
struct Presentation {
    Verdict tone = Verdict::Measured;
    Text compared; // what, on which device, and for how long
    Text counts;
    std::vector<Text> context;
    PresentedRows table;
    std::vector<Note> notes;
    Text verdict;
    std::vector<NextStep> next;
};

/// `campaignWords` name the campaign on a command line; without them its id does.
Presentation present(const Summary& summary, const RowFilter& filter = {},
                     const QStringList& campaignWords = {});
Text comparedLine(const Summary& summary);
/// What a reviewer must know besides the numbers.
std::vector<Text> contextLines(const Summary& summary);

} // namespace pairbench
