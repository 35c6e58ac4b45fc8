#include "views/results/row_details.h"

#include "model/report/finding_wording.h"
#include "model/report/form_terms.h"
#include "model/report/formats.h"
#include "model/report/ranking_sentences.h"
#include "model/report/sentences.h"

#include <QScrollBar>

namespace pairbench {
namespace {

QString paragraph(const QString& lead, const QString& text) {
    return "<p style='margin: 0 0 6px 0'><b>" + lead.toHtmlEscaped() + "</b> " + text.toHtmlEscaped() +
           "</p>";
}

QString findingParagraphs(const QString& symbol, const Findings& findings) {
    QString html;
    for (Finding finding : findings) {
        finding.command.clear(); // a button does that
        const FindingWording wording = wordingOf(finding);
        html += paragraph(symbol + ' ' + wording.explanation.translated(), inFormTerms(wording.remedy));
    }
    return html;
}

QString ratiosParagraph(const ResultRow& row) {
    constexpr qsizetype mostShown = 60;
    if (!row.contrast || row.contrast->pairedRatios.empty())
        return {};
    QStringList ratios;
    for (const auto& [round, ratio, subjectWentFirst] : row.points()) {
        ratios << (ratios.size() == mostShown ? "…" : ratio ? formatRatio(*ratio) : "–");
        if (ratios.size() > mostShown)
            break;
    }
    return paragraph({}, RowDetails::tr("Ratio of each pair: %1").arg(ratios.join(", ")));
}

QString describe(const ResultRow& row) {
    const WorkloadResult& workload = *row.workload;
    QStringList facts;
    if (row.interval())
        facts << RowDetails::tr("The interval holds with %1 confidence.")
                     .arg(formatConfidence(row.contrast->intervalConfidence));
    if (row.place() && row.place()->beatenBy)
        facts << RowDetails::tr("%1 was shown to be behind %2.")
                     .arg(row.arm.name(), row.place()->beatenBy.name());
    if (workload.stopReason && !(row.contrast && row.contrast->isFrozen))
        facts << RowDetails::tr("It stopped because %1.")
                     .arg(inFormTerms(stopReasonText(*workload.stopReason)));
    if (workload.devices.size() > 1 || (!workload.devices.isEmpty() && !workload.nodes.isEmpty()))
        facts << RowDetails::tr("Device: %1.").arg(workload.devices.join(", "));
    if (workload.correctness == Correctness::WithinTolerance)
        facts << RowDetails::tr("Outputs are within the tolerance; the largest error is %1.")
                     .arg(*workload.largestOutputError, 0, 'g', 3);
    if (workload.uncountedRuns > 0)
        facts << RowDetails::tr("Runs that are stored but not counted: %1.").arg(workload.uncountedRuns);

    QString html =
        paragraph(row.place() ? rankingSentence(*row.metric, workload.arms).translated()
                              : (row.costRatio() ? changeSentence(row).translated() : row.label()) + '.',
                  workload.title);
    html += paragraph({}, facts.join(' '));
    if (row.metric && row.metric->noise) {
        for (const Text& line : noiseLines(*row.metric->noise))
            html += paragraph({}, line.translated());
    }
    return html + findingParagraphs(verdictSymbol(row.verdict()), row.reasons()) +
           findingParagraphs("⚠", row.caveats()) + ratiosParagraph(row);
}

} // namespace

RowDetails::RowDetails() {
    setObjectName("details");
    setAccessibleName(tr("Details of the selected row"));
    document()->setDocumentMargin(10);
}

void RowDetails::showRow(const std::optional<ResultRow>& row) {
    const QString html = row ? describe(*row) : paragraph({}, tr("No row matches the filter."));
    if (std::exchange(m_html, html) == html)
        return;
    const int scrolled = verticalScrollBar()->value();
    setHtml(html);
    verticalScrollBar()->setValue(scrolled);
}

} // namespace pairbench
