
#include "model/core/numbers.h"
#include "model/export/export.h"
#include "model/report/finding_wording.h"
#include "model/report/presented_rows.h"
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

QString secondsText(double seconds) {
    return QString::number(seconds, 'f', 3);
}

Text findingOf(const ResultRow& row) {
    const Lineup& arms = row.workload->arms;
    if (arms.isSweep())
        return row.valueText(row.arm);
    if (!arms.ranks())
        return changeSentence(row);
    if (!row.place())
        return {};
    return row.arm == row.metric->ranking->winner()
               ? rankingSentence(*row.metric, arms)
               : Text::join({Text::tr("against the best"), presentRow(row).change}, ": ");
}

void writeCase(QXmlStreamWriter& xml, const ResultRow& row, double seconds) {
    const Text finding = findingOf(row);
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", row.workload->id);
    xml.writeAttribute("name", forXml(row.label()));
    xml.writeAttribute("time", secondsText(seconds));
    if (row.verdict() < Verdict::Accepted)
        writeFault(xml, standingOf(row),
                   nameOf(row.verdict()) + ": " +
                       Text::join({Text::join(distinctTitles(row.reasons()), "; "),
                                   row.costRatio() && row.verdict() != Verdict::Invalid ? finding : Text()},
                                  "; ")
                           .english(),
                   explain(row.reasons()));
    xml.writeTextElement("system-out",
                         forXml(Text::join({row.workload->title, row.workload->arms.titleOf(row.arm), finding,
                                            explain(row.caveats())},
                                           "\n")
                                    .english()));
    xml.writeEndElement();
}

struct Suite {
    QString name;
    std::vector<ResultRow> rows{};
    const char* faultName = nullptr; // of a fault that belongs to no row
    Text headline{};
    QString details{};
};

// A test case for each row. Rejected is a failure, invalid an error, and inconclusive is skipped.
QByteArray suiteXml(const Suite& suite) {
    // The cases of a workload ran together, so they share its time.
    std::map<const WorkloadResult*, int> sharing;
    double seconds = 0;
    for (const ResultRow& row : suite.rows)
        seconds += sharing[row.workload]++ == 0 ? row.workload->elapsedSeconds : 0;
    const int extra = suite.faultName ? 1 : 0;
    const auto count = [&](Verdict verdict) { return std::ranges::count(suite.rows, verdict, standingOf); };
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", forXml(suite.name));
        xml.writeAttribute("tests", QString::number(suite.rows.size() + extra));
        xml.writeAttribute("failures", QString::number(count(Verdict::Rejected)));
        xml.writeAttribute("errors", QString::number(count(Verdict::Invalid) + extra));
        xml.writeAttribute("time", secondsText(seconds));
    }
    xml.writeAttribute("skipped", QString::number(count(Verdict::Inconclusive))); // xUnit allows it only here
    for (const ResultRow& row : suite.rows)
        writeCase(xml, row, row.workload->elapsedSeconds / sharing[row.workload]);
    if (suite.faultName) {
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", "pairbench");
        xml.writeAttribute("name", suite.faultName);
        writeFault(xml, Verdict::Invalid, nameOf(Verdict::Invalid) + ": " + suite.headline.english(),
                   suite.details);
        xml.writeEndElement();
    }
    xml.writeTextElement("system-out", forXml(suite.headline.english()));
    xml.writeEndDocument();
    return bytes;
}

QByteArray toJunit(const Summary& summary, const CampaignFolder&) {
    return suiteXml({summary.name, resultRows(summary),
                     summary.lacksOnlyPrimary() ? "require_primary" : nullptr, headline(summary)});
}

QByteArray failureJunit(const Report& why) {
    std::vector<Text> lines = why.lines;
    for (const ReportTable& table : why.tables) {
        for (const std::vector<ReportCell>& row : table.rows)
            lines.push_back(row.front().text);
    }
    return suiteXml({"pairbench",
                     {},
                     "start",
                     why.lines.empty() ? why.headline : why.lines.front(),
                     Text::join(lines, "\n").english()});
}

} // namespace

extern const ExportFormat junitExport{.name = "junit",
                                      .suffix = "xml",
                                      .menuText = Text::tr("J&Unit XML…"),
                                      .text = toJunit,
                                      .failure = failureJunit};

} // namespace pairbench
