
#include "model/core/numbers.h"
#include "model/export/export.h"
#include "model/report/finding_wording.h"
#include "model/report/ranking_sentences.h"
#include "model/report/sentences.h"

#include <QXmlStreamWriter>

namespace pairbench {
namespace {

// XML has no way to hold these.
QString forXml(QString text) {
    std::ranges::replace_if(
        text,
        [](QChar letter) {
            return (letter < u' ' && letter != u'\n' && letter != u'\t') || letter >= u'\ufffe';
        },
        QChar(QChar::ReplacementCharacter));
    return text;
}

QString explain(const Findings& findings) {
    QStringList lines;
    for (const Finding& finding : findings)
        lines << wordingOf(finding).full().english();
    return lines.join('\n');
}

void writeFault(QXmlStreamWriter& xml, Verdict verdict, const QString& message, const QString& details) {
    xml.writeStartElement(verdict == Verdict::Rejected  ? "failure"
                          : verdict == Verdict::Invalid ? "error"
                                                        : "skipped");
    if (verdict != Verdict::Inconclusive)
        xml.writeAttribute("type", nameOf(verdict));
    xml.writeAttribute("message", forXml(message));
    xml.writeCharacters(forXml(details));
    xml.writeEndElement();
}

// An arm that a ranking went on without has not passed, and fails nothing either.
Verdict standingOf(const ResultRow& row) {
    return row.hasDroppedOut() && row.workload->verdict > Verdict::Invalid ? Verdict::Inconclusive
                                                                           : row.verdict();
}

void writeCase(QXmlStreamWriter& xml, const ResultRow& row, const Summary& summary) {
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", row.workload->id);
    xml.writeAttribute("name", forXml(row.label()));
    xml.writeAttribute("time", QString::number(row.workload->elapsedSeconds, 'f', 3));
    if (row.verdict() < Verdict::Accepted)
        writeFault(xml, standingOf(row),
                   nameOf(row.verdict()) + ": " + Text::join(distinctNames(row.reasons()), "; ").english(),
                   explain(row.reasons()));
    const Text finding = summary.isSweep() ? Text(row.valueText(row.arm))
                         : row.place() && row.arm == row.metric->ranking->winner()
                             ? rankingSentence(*row.metric)
                             : changeSentence(row);
    xml.writeTextElement(
        "system-out",
        forXml(Text::join({row.workload->title, finding, explain(row.caveats())}, "\n").english()));
    xml.writeEndElement();
}

// A test case for each row. Rejected is a failure, invalid an error, and inconclusive is skipped.
QByteArray toJunit(const Summary& summary, const CampaignFolder&) {
    const std::vector<ResultRow> rows = resultRows(summary);
    const int extra = summary.lacksOnlyPrimary() ? 1 : 0; // a fault of no row
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        const auto count = [&](Verdict verdict) { return std::ranges::count(rows, verdict, standingOf); };
        xml.writeStartElement(element);
        xml.writeAttribute("name", forXml(summary.name));
        xml.writeAttribute("tests", QString::number(rows.size() + extra));
        xml.writeAttribute("failures", QString::number(count(Verdict::Rejected)));
        xml.writeAttribute("errors", QString::number(count(Verdict::Invalid) + extra));
        xml.writeAttribute("skipped", QString::number(count(Verdict::Inconclusive)));
    }
    for (const ResultRow& row : rows)
        writeCase(xml, row, summary);
    if (extra > 0) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("name", "require_primary");
        writeFault(xml, Verdict::Invalid, nameOf(Verdict::Invalid) + ": " + headline(summary).english(), {});
        xml.writeEndElement();
    }
    xml.writeTextElement("system-out", forXml(headline(summary).english()));
    xml.writeEndDocument();
    return bytes;
}

} // namespace

extern const ExportFormat junitExport{"junit", "xml", Text::tr("J&Unit XML…"), toJunit};

} // namespace pairbench
