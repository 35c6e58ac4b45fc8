#include "app/cli/summary_printer.h"

#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/report/finding_wording.h"
#include "model/report/sentences.h"
#include "model/report/summary_json.h"
#include "model/report/sweep_report.h"

#include <QHash>

namespace pairbench {
namespace {

using Align = Table::Align;

/// Numbered notes under the table. Rows with the same words share one.
class Footnotes {
public:
    QString marksFor(const Findings& findings) {
        QString marks;
        for (const Finding& finding : findings) {
            const QString note = wordingOf(finding).full().translated();
            if (!m_numbers.contains(note)) {
                m_notes << note;
                m_numbers.insert(note, m_notes.size());
            }
            marks += " [" + QString::number(m_numbers[note]) + ']';
        }
        return marks;
    }

    void print() const {
        if (!m_notes.isEmpty())
            pairbench::print();
        for (qsizetype index = 0; index < m_notes.size(); ++index)
            printParagraph('[' + QString::number(index + 1) + "] ", m_notes[index]);
    }

private:
    QStringList m_notes;
    QHash<QString, qsizetype> m_numbers;
};

void printTable(const Summary& summary, const std::vector<ResultRow>& rows) {
    Table table;
    table.addColumn(Text::tr("Workload"));
    const std::vector<Text> numberTitles =
        summary.isSweep()
            ? std::vector{Text::tr("Value"), Text::tr("Runs")}
            : std::vector{Text::tr("Baseline"), Text::tr("Candidate"), Text::tr("Ratio"), Text::tr("Change"),
                          Text::tr("Interval"), Text::tr("Limit"),     Text::tr("Pairs")};
    for (const Text& title : numberTitles)
        table.addColumn(title, Align::Right);
    table.addColumn(Text::tr("Verdict"));

    Footnotes footnotes;
    for (const ResultRow& row : rows) {
        QStringList cells{row.label()};
        for (const Arm arm : summary.arms)
            cells << row.valueText(arm);
        if (!summary.isSweep())
            cells << row.ratioText() << row.changeText() << row.intervalText().translated()
                  << row.limitText();
        const QString reasons = footnotes.marksFor(row.reasons());
        cells << QString::number(row.workload->pairs)
              << row.verdictText().translated() + reasons + footnotes.marksFor(row.caveats());
        table.addRow(cells);
    }
    table.print();
    footnotes.print();
}

} // namespace

void printSummary(const Summary& summary, const CampaignFolder& folder, bool json) {
    if (json) {
        printJson(toJson(summary));
        return;
    }
    printParagraph({}, headline(summary).translated());
    printParagraph("  ", overview(summary).translated());
    print();
    const std::vector<ResultRow> rows = resultRows(summary);
    printTable(summary, rows);
    for (const ResultRow& row : rows) {
        if (!row.metric || !row.metric->noise)
            continue;
        QString prefix = row.label() + ": ";
        print();
        for (const Text& line : noiseLines(*row.metric->noise))
            printParagraph(std::exchange(prefix, "  "), line.translated());
    }
    const Report sweep = sweepReport(summary);
    if (!sweep.headline.isEmpty())
        print();
    printReport(sweep);
    print();
    for (const auto& [arm, build] : summary.builds)
        printParagraph({}, Text::join({armName(arm), build.label()}, ": ").translated());
    if (const Text differences = differencesSentence(summary); !differences.isEmpty())
        printParagraph({}, differences.translated());
    print(Text::tr("Stored in %1").with(folder.path()).translated());
}

} // namespace pairbench
