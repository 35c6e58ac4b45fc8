#include "app/cli/summary_printer.h"

#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/report/finding_wording.h"
#include "model/report/ranking_sentences.h"
#include "model/report/results_table.h"
#include "model/report/sentences.h"
#include "model/report/summary_json.h"
#include "model/report/sweep_report.h"

#include <QHash>

namespace pairbench {
namespace {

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
    ReportTable table = resultsTable(summary.arms, rows, screenColumns(summary.arms));
    Footnotes footnotes;
    for (size_t index = 0; index < rows.size(); ++index) {
        for (ReportCell& cell : table.rows[index])
            cell.text = cell.text.isEmpty() ? QString("–") : cell.text;
        const QString reasons = footnotes.marksFor(rows[index].reasons());
        Text& verdict = table.rows[index].back().text;
        verdict = Text::join({verdict, reasons, footnotes.marksFor(rows[index].caveats())}, {});
    }
    printCells(table);
    if (summary.arms.ranks())
        printParagraph({}, table.caption.translated());
    footnotes.print();
}

} // namespace

void printSummary(const Summary& summary, const CampaignFolder& folder, bool json) {
    if (json) {
        printJson(toJson(summary));
        return;
    }
    printParagraph({}, headline(summary).translated());
    for (const Text& line : rankingLines(summary))
        printParagraph("  ", line.translated());
    printParagraph("  ", overview(summary).translated());
    if (const Text history = historySentence(summary); !history.isEmpty())
        printParagraph("  ", history.translated());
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
