
#include "model/core/hashing.h"
#include "model/core/numbers.h"
#include "model/export/export.h"
#include "model/export/svg_charts.h"
#include "model/report/sentences.h"
#include "model/store/telemetry_reader.h"

namespace pairbench {
namespace {

constexpr size_t mostChartedRows = 60;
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

QString tableHtml(const ReportTable& table) {
    QString head;
    for (const ReportColumn& column : table.columns)
        head += element("th", element("button", escaped(column.title)),
                        column.numeric ? R"( scope="col" class="number")" : R"( scope="col")");
    QString body;
    for (const std::vector<ReportCell>& row : table.rows) {
        QString cells;
        for (size_t column = 0; column < row.size(); ++column) {
            const ReportCell& cell = row[column];
            const QString style = QString((table.columns[column].numeric ? "number " : "") +
                                          (cell.tone ? nameOf(*cell.tone) : QString()))
                                      .trimmed();
            cells += element("td", escaped(cell.text),
                             (style.isEmpty() ? QString() : " class=\"" + style + '"') +
                                 (cell.value ? " data-value=\"" + numberText(*cell.value) + '"' : QString()));
        }
        body += element("tr", cells) + '\n';
    }
    return element("h2", escaped(table.title)) +
           (table.caption.isEmpty() ? QString() : element("p", escaped(table.caption))) +
           element("div", element("table", element("thead", element("tr", head)) + element("tbody", body)),
                   R"( class="wide")") +
           '\n';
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
    QString charts;
    for (const DeviceInfo& device : summary.system.state().devices)
        charts += figure(device.label(), loadSvg(samples, device.id));
    return section("Load", "How busy each device was. A gap is a missing reading.", charts);
}

QByteArray toHtml(const Summary& summary, const CampaignFolder& folder) {
    const Report report = annotatedReport(summary, folder);
    QString notes;
    for (const Text& line : report.lines)
        notes += element("li", escaped(line));
    for (const Text& warning : report.warnings)
        notes += element("li", element("strong", "⚠ " + escaped(warning)));
    const QString tone = nameOf(summary.isFinished() ? summary.verdict() : Verdict::Measured);
    QString body = element("header", element("h1", escaped(report.headline)) + element("ul", notes),
                           " class=\"" + tone + '"') +
                   '\n';

    std::vector<ResultRow> rows = worstFirst(resultRows(summary));
    const QString scope = rows.size() > mostChartedRows
                              ? QString(" The %1 worst rows are drawn.").arg(mostChartedRows)
                              : QString();
    rows.resize(std::min(rows.size(), mostChartedRows));
    for (const ReportTable& table : report.tables) {
        body += tableHtml(table);
        if (&table == report.tables.data())
            body +=
                section("Intervals", "The solid line is no change, and the dashed line is the limit." + scope,
                        intervalsSvg(rows));
    }
    QString pairs;
    for (const ResultRow& row : rows)
        pairs += figure(row.label(), pairsSvg(row));
    body += summary.isSweep()
                ? section("Runs", "Each run against the median." + scope, pairs)
                : section("Pairs",
                          "The change in each pair. A circle means that " +
                              escaped(summary.arms.against().name()) + " went first, a square " +
                              (summary.arms.isOpenField() ? "the other arm"
                                                          : escaped(summary.arms.subject().name())) +
                              '.' + scope,
                          pairs);
    body += loadCharts(summary, folder);

    // Should any text slip through as markup, the browser still runs and loads nothing but this.
    const QString script = resource("report.js");
    const QString policy = "default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-" +
                           QByteArray::fromHex(sha256(script.toUtf8()).toLatin1()).toBase64() + '\'';
    return QString("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n<meta "
                   "http-equiv=\"Content-Security-Policy\" content=\"" +
                   policy + "\">\n<meta name=\"viewport\" content=\"width=device-width\">" +
                   element("title", escaped(Text::join({summary.name, tone}, ": "))) +
                   element("style", resource("report.css")) + "</head>\n" +
                   element("body", body + element("script", script)) + "</html>\n")
        .toUtf8();
}

} // namespace

extern const ExportFormat htmlExport{"html", "html", Text::tr("&HTML Report…"), toHtml};

} // namespace pairbench
