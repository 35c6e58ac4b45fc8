
#include "model/core/hashing.h"
#include "model/core/numbers.h"
#include "model/export/export.h"
#include "model/export/svg_charts.h"
#include "model/profile/explanation_report.h"
#include "model/profile/stored_explanations.h"
#include "model/report/finding_wording.h"
#include "model/report/row_order.h"
#include "model/store/telemetry_reader.h"

namespace pairbench {
namespace {

constexpr size_t mostChartedRows = 6; // of losses, and as many of gains
constexpr size_t mostFrontRows = 12;
constexpr size_t leastFilteredRows = 9;
constexpr int samplesOfADevice = 1500;

QString escaped(const Text& text) {
    return text.english().replace(QChar::Null, QChar::ReplacementCharacter).toHtmlEscaped();
}

QString element(const char* tag, const QString& content, const QString& attributes = {}) {
    return '<' + QString(tag) + attributes + '>' + content + "</" + tag + '>';
}

QString resource(const char* name) {
    QFile file(QString(":/report/") + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll());
}

QString cellHtml(const ReportCell& cell, bool isNumeric) {
    const QString style =
        QString((isNumeric ? "number " : "") + (cell.tone ? nameOf(*cell.tone) : QString())).trimmed();
    return element("td", cell.isCode ? element("code", escaped(cell.text)) : escaped(cell.text),
                   (style.isEmpty() ? QString() : " class=\"" + style + '"') +
                       (cell.value ? " data-value=\"" + numberText(*cell.value) + '"' : QString()));
}

// `drawn` has a row for each of the table's, or none.
QString cellsHtml(const ReportTable& table, const std::vector<PresentedRow>& drawn) {
    IntervalScale scale;
    for (const PresentedRow& row : drawn)
        scale.include(row.costRatio, row.interval, row.limit);
    const bool draws =
        std::ranges::any_of(drawn, [](const PresentedRow& row) { return row.costRatio || row.interval; });
    QString head;
    for (const ReportColumn& column : table.columns)
        head += element(
            "th", table.title.isEmpty() ? escaped(column.title) : element("button", escaped(column.title)),
            column.numeric ? R"( scope="col" class="number")" : R"( scope="col")");
    if (draws)
        head += element("th", "better ← │ ┊ limit → worse", R"( scope="col" class="plot")");
    QString body;
    for (size_t row = 0; row < table.rows.size(); ++row) {
        QString cells;
        for (size_t column = 0; column < table.columns.size(); ++column)
            cells += cellHtml(table.rows[row][column], table.columns[column].numeric);
        body +=
            element("tr", cells + (draws ? element("td", intervalSvg(drawn[row], scale), R"( class="plot")")
                                         : QString())) +
            '\n';
    }
    return element("div", element("table", element("thead", element("tr", head)) + element("tbody", body)),
                   R"( class="wide")") +
           '\n';
}

QString tableHtml(const ReportTable& table, const std::vector<PresentedRow>& drawn = {}) {
    const QString filter = table.rows.size() < leastFilteredRows
                               ? QString()
                               : R"(<input type="search" placeholder="Filter" aria-label="Filter" hidden>)";
    return element("section",
                   element("h2", escaped(table.title)) +
                       (table.caption.isEmpty() ? QString() : element("p", escaped(table.caption))) + filter +
                       cellsHtml(table, drawn));
}

QString listHtml(const std::vector<Text>& lines) {
    QString items;
    for (const Text& line : lines)
        items += line.isEmpty() ? QString() : element("li", escaped(line));
    return element("ul", items);
}

QString headerHtml(const Text& headline, const std::vector<Text>& lines, Verdict tone) {
    return element("header", element("h1", escaped(headline)) + listHtml(lines),
                   " class=\"" + nameOf(tone) + '"') +
           '\n';
}

QString frontHtml(const Presentation& front) {
    std::vector<Text> lines{front.compared, front.counts};
    lines.insert(lines.end(), front.context.begin(), front.context.end());
    std::vector<PresentedRow> rows = front.table.rows;
    rows.resize(std::min(rows.size(), mostFrontRows));
    QString html = headerHtml(front.verdict, lines, front.tone) +
                   (rows.empty() ? QString() : cellsHtml(front.table.asTable(mostFrontRows), rows));
    if (const Text rest = Text::join({front.table.restFrom(mostFrontRows), front.table.unchanged}, ". ");
        !rest.isEmpty())
        html += element("p", escaped(rest) + '.');
    std::vector<Text> notes;
    notes.reserve(front.notes.size());
    for (const Note& note : front.notes)
        notes.push_back(Text::join({note.symbol, note.text, note.remedy}, " "));
    html += listHtml(notes);
    for (const auto& [command, comment] : front.next)
        html += element("p", "Next: " + element("code", escaped(command)) +
                                 (comment.isEmpty() ? QString() : " (" + escaped(comment) + ')'));
    return element("div", html, R"( class="front")");
}

QString section(const char* title, const QString& caption, const QString& content) {
    return content.isEmpty() ? QString() : element("h2", title) + element("p", caption) + content + '\n';
}

QString figure(const QString& caption, const QString& svg) {
    return svg.isEmpty() ? svg : element("figure", element("figcaption", escaped(caption)) + svg);
}

QString loadCharts(const Summary& summary, const CampaignFolder& folder) {
    const QList<QByteArray> lastLines = readFileTail(folder.telemetry(), 4096).trimmed().split('\n');
    const double end = lastLines.back().split(',').front().toDouble();
    const std::vector<DeviceSample> samples = readTelemetry(folder, summary.started, end, samplesOfADevice);
    const std::vector<JournalRun> runs = journalRuns(summary, folder);
    QString charts;
    for (const DeviceInfo& device : summary.system.state().devices)
        charts += figure(device.label(), loadSvg(samples, device.id, runs, summary.arms));
    QString legend;
    for (const Arm& arm : summary.arms)
        legend += element("span", "■", " class=\"" + armStyle(summary.arms, arm) + '"') + ' ' +
                  escaped(armInSentence(summary.arms, arm)) + ' ';
    return section("Load",
                   "How busy each device was; a gap is a missing reading. The bands are runs: " + legend +
                       "■ not counted",
                   charts);
}

QString pairCharts(const Summary& summary, const std::vector<ResultRow>& worstFirst) {
    std::vector<ResultRow> rows = worstFirst;
    const bool picks = rows.size() > mostChartedRows;
    if (picks && std::ranges::any_of(rows, isNews))
        std::erase_if(rows, std::not_fn(isNews));
    const auto gains = std::ranges::stable_partition(
        rows, [](const ResultRow& row) { return row.direction() != Change::Faster; });
    std::ranges::stable_sort(gains, {}, &ResultRow::costRatio);
    QString charts;
    for (const auto& part : {std::ranges::subrange(rows.begin(), gains.begin()), gains}) {
        for (const ResultRow& row : part | std::views::take(mostChartedRows))
            charts += figure(row.label(), pairsSvg(row));
    }
    const QString scope = picks ? " The worst cases and the largest gains are drawn." : "";
    const Lineup& arms = summary.arms;
    return arms.isSweep()
               ? section("Runs", "Each run against the median." + scope, charts)
               : section("Pairs",
                         "The change in each pair. A circle means that " +
                             escaped(armInSentence(arms, arms.against())) + " went first, a square " +
                             (arms.isOpenField() ? "the other arm"
                                                 : escaped(armInSentence(arms, arms.subject()))) +
                             '.' + scope,
                         charts);
}

QString flameHtml(const Explanation& explanation) {
    int deepest = 0;
    QString frames;
    for (const FlameFrame& frame : explanation.flame) {
        deepest = std::max(deepest, frame.depth);
        frames += element("button", escaped(shortFunctionName(frame.name)),
                          QString(R"( class="%1" style="--left:%2;--width:%3;--depth:%4")")
                                  .arg(nameOf(toneOf(frame)))
                                  .arg(frame.left)
                                  .arg(frame.width)
                                  .arg(frame.depth) +
                              " title=\"" + escaped(describeChange(frame, explanation)) + '"');
    }
    return element(
        "section",
        element("p", "Each frame lies below its caller, as wide as the larger of its two costs. Red costs "
                     "more, green less, and grey is noise. Press one to zoom.") +
            R"(<input type="text" class="find" placeholder="Find a function" aria-label="Find a function" hidden>)" +
            element("div", frames, QString(R"( class="flame" style="--rows:%1")").arg(deepest + 1)));
}

QString explanationsHtml(const CampaignFolder& folder) {
    constexpr size_t mostRows = 15;
    QString html;
    for (const Explanation& explanation : loadExplanations(folder)) {
        Report why = reportOf(explanation, mostRows);
        why.lines.insert(why.lines.end(), why.warnings.begin(), why.warnings.end());
        html += element("h2", "Why: " + escaped(why.headline)) + listHtml(why.lines) +
                flameHtml(explanation) + tableHtml(why.tables.front());
    }
    return html;
}

QByteArray pageOf(const Text& title, const QString& body) {
    // Should any text slip through as markup, the browser still runs and loads nothing but this.
    const QString script = resource("report.js");
    const QString policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" +
                           QByteArray::fromHex(sha256(script.toUtf8()).toLatin1()).toBase64() + '\'';
    return QString("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n<meta "
                   "http-equiv=\"Content-Security-Policy\" content=\"" +
                   policy + "\">\n<meta name=\"viewport\" content=\"width=device-width\">" +
                   element("title", escaped(title)) + element("style", resource("report.css")) + "</head>\n" +
                   element("body", body + element("script", script)) + "</html>\n")
        .toUtf8();
}

QByteArray toHtml(const Summary& summary, const CampaignFolder& folder) {
    const CampaignReport report = annotatedReport(summary, folder);
    std::vector<PresentedRow> drawn;
    std::ranges::transform(report.rows, std::back_inserter(drawn), presentRow);
    QString body = frontHtml(report.front) + explanationsHtml(folder) + pairCharts(summary, report.rows) +
                   loadCharts(summary, folder);
    for (const ReportTable& table : report.details.tables)
        body += tableHtml(table, std::exchange(drawn, {}));
    body += element("h2", "About this campaign") + listHtml(report.details.lines);
    if (!report.repeatCommand.isEmpty())
        body += element("p", "To repeat it: " + element("code", escaped(report.repeatCommand)));
    return pageOf(Text::join({summary.name, nameOf(report.front.tone)}, ": "), body);
}

QByteArray failureHtml(const Report& why) {
    QString body = headerHtml(why.headline, why.lines, Verdict::Invalid);
    for (const ReportTable& table : why.tables)
        body += tableHtml(table);
    return pageOf(why.headline, body);
}

} // namespace

extern const ExportFormat htmlExport{.name = "html",
                                     .suffix = "html",
                                     .menuText = Text::tr("&HTML Report…"),
                                     .text = toHtml,
                                     .failure = failureHtml};

} // namespace pairbench
