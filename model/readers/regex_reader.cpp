#include "model/readers/regex_reader.h"

#include "model/core/glob.h"
#include "model/core/numbers.h"
#include "model/core/units.h"
#include "model/readers/printed_step.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr QStringView groupSeparators = u"'_\u2019\u00a0\u2009\u202f";
constexpr size_t maxCases = 100'000;

int valueGroup(const QRegularExpression& pattern) {
    const QStringList names = pattern.namedCaptureGroups();
    for (const QString& wanted : {QStringLiteral("value"), QString()}) {
        if (const qsizetype group = names.indexOf(wanted, 1); group > 0)
            return static_cast<int>(group);
    }
    for (int group = 1; group < names.size(); ++group) {
        if (names[group] != "case" && names[group] != "unit")
            return group;
    }
    return 0;
}

// The number that the group is a part of. ([\d.]+) takes 12 or 5 out of "12,5", 1 out of "-1" and 3 out of
// "1e-3": all wrong, and silently so.
QString wholeNumber(const QString& text, const QRegularExpressionMatch& match, int group) {
    const auto at = [&](qsizetype index) {
        return index >= 0 && index < text.size() ? text[index] : QChar();
    };
    const auto joins = [&](qsizetype index) {
        const QChar letter = at(index);
        const bool matched = index >= match.capturedStart() && index < match.capturedEnd();
        const bool signFollows = at(index + 1) == '-' || at(index + 1) == '+';
        if (letter == ',' && matched && match.regularExpression().pattern().contains(','))
            return false; // the pattern knows it as a separator of fields
        if (!matched && groupSeparators.contains(letter))
            return at(index - 1).isDigit() && at(index + 1).isDigit() && at(index + 2).isDigit() &&
                   at(index + 3).isDigit() && !at(index + 4).isDigit();
        if (letter == ',' || letter == '.')
            return at(index - 1).isDigit() && at(index + 1).isDigit();
        if (letter.toLower() == 'e')
            return at(index - 1).isDigit() && at(index + (signFollows ? 2 : 1)).isDigit();
        if (letter == '-' || letter == '+') {
            const bool inExponent = at(index - 1).toLower() == 'e' && at(index - 2).isDigit();
            const bool negates = letter == '-' && !at(index - 1).isLetterOrNumber() && at(index - 1) != '-';
            return at(index + 1).isDigit() && (inExponent || negates);
        }
        return letter.isDigit();
    };
    qsizetype start = match.capturedStart(group);
    qsizetype end = match.capturedEnd(group);
    if (start == end)
        return {};
    if (at(start).isDigit() || at(start) == '.' || at(start) == ',') {
        while (joins(start - 1))
            --start;
    }
    if (at(end - 1).isDigit()) {
        while (joins(end))
            ++end;
    }
    return text.mid(start, end - start).trimmed();
}

// The words before a match on its line, and settings such as n=128. Other numbers, such as counters and times
// of day, differ among the repeats of one result.
QString labelOf(const QString& text, const QRegularExpressionMatch& match) {
    static const QRegularExpression part(
        R"(\b(?!(?:i|it|iter\w*|step|run|epoch|round|rep\w*|trial|pass|t|ts|time|pid)=)\pL\w*=\d+(?![\d.])|\pL+)");
    constexpr qsizetype longest = 200;
    const QStringView before = QStringView(text).first(match.capturedStart()).right(longest);
    QStringList parts;
    for (const QRegularExpressionMatch& found :
         part.globalMatch(before.mid(before.lastIndexOf('\n') + 1).toString()))
        parts << found.captured();
    return parts.join(' ');
}

Measurement measure(const QString& text, const QRegularExpressionMatch& match, const MetricEntry& entry,
                    bool decimalComma) {
    const QRegularExpression pattern = match.regularExpression();
    Measurement measurement{entry.definedKey(), std::nullopt, entry.unit, entry.better};
    if (match.hasCaptured(u"case"))
        measurement.key.caseName = match.captured("case").trimmed();

    QString number = wholeNumber(text, match, valueGroup(pattern));
    measurement.raw = excerpt(number);
    // Where commas are decimal, a point groups thousands or is a mistake.
    if (!decimalComma || !number.contains('.'))
        measurement.value = parseNumber(decimalComma ? number.replace(',', '.') : number);

    if (match.hasCaptured(u"unit"))
        measurement.unit = canonicalUnit(match.captured("unit"));
    measurement.hasDirection = entry.isDirected || isCost(entry.name, measurement.unit);
    noteStep(measurement, stepOf(number.toLatin1()), entry.impliedUnit);
    if (const auto converted = convertUnit(measurement.value.value_or(0), measurement.unit, entry.unit);
        converted && measurement.value && std::isfinite(*converted)) {
        measurement.value = converted;
        measurement.step = *convertUnit(measurement.step, measurement.unit, entry.unit);
        measurement.unit = entry.unit;
    }
    return measurement;
}

// One sample that is no number, or is in a unit of another kind, spoils the whole.
Measurement summarise(const std::vector<Measurement>& samples, const MetricEntry& entry) {
    Measurement whole = samples.front();
    std::vector<double> values;
    double step = INFINITY;
    for (const Measurement& sample : samples) {
        const std::optional<double> value =
            sample.value ? convertUnit(*sample.value, sample.unit, whole.unit) : std::nullopt;
        if (!value) {
            whole.value.reset();
            whole.raw = sample.raw + (sample.value ? ' ' + sample.unit : QString());
            return whole;
        }
        values.push_back(*value);
        step = std::min(step, *convertUnit(sample.step, sample.unit, whole.unit));
    }
    whole.value = entry.statistic->of(values);
    whole.step = step;
    whole.raw.clear();
    return whole;
}

void readStatistics(const QString& lines, const QRegularExpression& pattern, const MetricEntry& entry,
                    const Workload& workload, Reading& reading) {
    QStringList order;
    QHash<QString, std::vector<Measurement>> samples;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(lines)) {
        Measurement sample = measure(lines, match, entry, workload.decimalComma);
        const QString name = sample.key.caseName;
        if (match.hasCaptured(u"case") && !matchesGlob(entry.caseGlob, name))
            continue;
        if (!samples.contains(name))
            order << name;
        samples[name].push_back(std::move(sample));
    }
    for (const QString& name : order)
        reading.measurements.push_back(summarise(samples[name], entry));
}

} // namespace

Result<Reading> readRegexOutput(const ReaderInput& input, const Workload& workload) {
    const QString lines =
        QString::fromUtf8(QByteArrayView(input.text)).replace("\r\n", "\n").replace('\r', '\n');
    Reading reading;
    for (const MetricEntry& entry : workload.metrics) {
        if (!entry.definesMetric())
            continue;
        const QRegularExpression pattern(entry.locator, QRegularExpression::MultilineOption);
        const bool hasCases = pattern.namedCaptureGroups().contains("case");
        reading.scalesUnits =
            reading.scalesUnits || (entry.unit.isEmpty() && pattern.namedCaptureGroups().contains("unit"));
        if (entry.statistic)
            readStatistics(lines, pattern, entry, workload, reading);
        QRegularExpressionMatch last;
        QString otherLine; // an earlier match that is about something else than the last
        for (QRegularExpressionMatchIterator matches = pattern.globalMatch(lines);
             !entry.statistic && matches.hasNext();) {
            const QRegularExpressionMatch before = std::exchange(last, matches.next());
            if (!hasCases && before.hasMatch() && labelOf(lines, before) != labelOf(lines, last))
                otherLine = labelOf(lines, before) + ' ' + before.captured();
            if (hasCases && matchesGlob(entry.caseGlob, last.captured("case").trimmed()))
                reading.measurements.push_back(measure(lines, last, entry, workload.decimalComma));
            if (reading.measurements.size() > maxCases)
                break;
        }
        if (reading.measurements.size() > maxCases)
            return failure(
                Text::tr("the pattern of “%1” matches more than %2 cases").with(entry.name, maxCases));
        if (!hasCases && last.hasMatch())
            reading.measurements.push_back(measure(lines, last, entry, workload.decimalComma));
        if (!otherLine.isEmpty())
            reading.omissions.push_back({Omission::Kind::Doubtful,
                                         {},
                                         Text::tr("only the last match of “%1” is read, and “%2” is not; a "
                                                  "group (?<case>…) reads them all")
                                             .with(entry.name, excerpt(otherLine.simplified()))
                                             .english()});
    }
    return reading;
}

} // namespace pairbench
