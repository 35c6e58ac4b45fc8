#include "model/plan/metric_entries.h"

#include "model/core/numbers.h"
#include "model/core/units.h"
#include "model/formats/format.h"
#include "model/plan/credentials.h"
#include "model/plan/limit.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

const QString defaultJsonMetric = QStringLiteral("median_ms");

// A limit belongs to its role: a primary must not inherit a control's 1.03.
Gate readGate(const Field& roleField, const Field& limitField, const Gate& inherited, Method method) {
    const Role role = roleField.choice<Role>().value_or(inherited.role);
    if (const std::optional<double> limit = readLimit(limitField, method))
        return {role, *limit, true};
    return role == inherited.role ? inherited : Gate{role, defaultLimit(role)};
}

// Beside a primary, 5% reads as "5% better" no less than as "5% more".
void requireSign(const Field& limit, const Gate& gate) {
    const QString written = limit.text().value_or(QString()).trimmed();
    if (gate.role == Role::Primary && gate.limit > 1 && written.endsWith('%') && !written.startsWith('+'))
        limit.fail(Text::tr("for a primary, write -%1 to ask for that much less cost, or +%1 to allow more")
                       .with(written));
}

// What only the output can tell, such as a unit that a pattern catches, is checked after each run.
void requireDirection(const Field& field, const MetricEntry& entry, const Workload& workload) {
    const bool isOpen = entry.hasNamePattern() || entry.locator.contains("<unit>") ||
                        entry.locator.contains(secretFence) || entry.name.contains(secretFence);
    if (entry.definesMetric() && !entry.isDirected && !isOpen && !isCost(entry.name, entry.unit) &&
        workload.gateOf(entry.definedKey(), true).decides())
        field["better"].fail(askForDirection(entry.name));
}

QString readPointer(const Field& entry, const QString& name) {
    const std::optional<QString> path = entry["path"].text();
    if (!path) {
        const bool isOwn = !name.isEmpty() && !resourceMetrics::all.contains(name);
        return isOwn ? '/' + QString(name).replace('~', "~0").replace('/', "~1") : QString();
    }
    if (name.contains('*'))
        entry["path"].fail(Text::tr("a name with * reads every key that it matches, so it takes no path"));
    return readJsonPointer(entry["path"]);
}

QString readPattern(const Field& field) {
    QString pattern = field.text().value_or(QString());
    if (const QRegularExpression expression(pattern); !expression.isValid())
        field.fail(Text::tr("not a valid regular expression: %1, at character %2")
                       .with(expression.errorString(), expression.patternErrorOffset()));
    return pattern;
}

std::optional<Amount> readAmount(const Field& field) {
    static const QRegularExpression parts(R"(\A\s*(-?[\d.]+(?:[eE][-+]?\d+)?)\s*([^\d\s,.%].*?)?\s*\z)");
    const std::optional<QString> written = field.text();
    if (!written)
        return std::nullopt;
    const QRegularExpressionMatch match = parts.match(*written);
    const std::optional<double> value = parseNumber(match.captured(1));
    if (!value)
        field.fail(
            Text::tr(
                "expected a value such as 0, 2.5 or 50 ms, not “%1”; a change in percent goes under “limit”")
                .with(excerpt(*written)));
    return Amount{value.value_or(0), canonicalUnit(match.captured(2))};
}

std::optional<Statistic> readStatistic(const Field& field) {
    static const std::map<QString, double> named{{"min", 0}, {"median", 0.5}, {"max", 1}};
    const std::optional<QString> written = field.text();
    if (!written)
        return std::nullopt;
    const QString word = written->trimmed().toLower();
    if (word == "mean" || named.contains(word))
        return word == "mean" ? Statistic() : Statistic{named.at(word)};
    const double percent = word.startsWith('p') ? parseNumber(word.mid(1)).value_or(-1) : -1;
    if (percent < 0 || percent > 100)
        field.fail(Text::tr("expected median, mean, min, max, or a percentile such as p99 or p99.9, not “%1”")
                       .with(excerpt(*written)));
    return Statistic{std::clamp(percent / 100, 0.0, 1.0)};
}

void readValueLimits(const Field& field, MetricEntry& entry) {
    entry.max = readAmount(field["max"]);
    entry.min = readAmount(field["min"]);
    if (entry.max && entry.min && entry.max->unit == entry.min->unit && entry.min->value > entry.max->value)
        field["min"].fail(Text::tr("this is above “max”, so nothing could pass"));
}

// A limit on one side says which way is better.
std::optional<Better> readBetter(const Field& field, const MetricEntry& entry) {
    if (field["better"] || entry.max.has_value() == entry.min.has_value() || isCost(entry.name, entry.unit))
        return field["better"].choice<Better>();
    return entry.max && !isRateUnit(entry.unit) ? std::optional(Better::Lower)
           : entry.min                          ? std::optional(Better::Higher)
                                                : std::nullopt;
}

void readDefinition(const Field& field, Method method, MetricEntry& entry) {
    if (entry.name.isEmpty())
        entry.name = field["path"] ? entry.locator.section('/', -1) : "value";
    if (resourceMetrics::all.contains(entry.name))
        field["name"].fail(Text::tr("Pairbench measures “%1” itself; choose another name").with(entry.name));
    entry.unit = canonicalUnit(field["unit"].text().value_or(entry.name == defaultJsonMetric ? "ms" : ""));
    const std::optional<Better> better = readBetter(field, entry);
    if (!field["better"] && !better && isRateUnit(entry.unit))
        field["better"].fail(Text::tr("say which way is better for a rate: add “better: higher”"));
    entry.better = better.value_or(Better::Lower);
    static const QRegularExpression afterNumber(R"(.*\)(?:(?:\\s| )[*+?]?)*([\w/µ]+))");
    if (field["pattern"] && entry.unit.isEmpty())
        entry.impliedUnit = afterNumber.match(entry.locator).captured(1);
    entry.isDirected = better || !method.refusesGuesses() || isCost({}, entry.impliedUnit);
}

MetricEntry readEntry(const Field& field, Method method, const Workload& workload) {
    field.allowKeys();
    MetricEntry entry;
    entry.name = field["name"].text().value_or(QString());
    entry.caseGlob = field["case"].text().value_or("*");
    entry.gate = readGate(field["role"], field["limit"], workload.gate, method);
    requireSign(field["limit"], entry.gate);
    entry.statesGate = field["role"] || field["limit"];
    readValueLimits(field, entry);
    entry.statistic = readStatistic(field["statistic"]);

    if (workload.reader == ReaderKind::Json)
        entry.locator = readPointer(field, entry.name);
    else if (field["path"])
        field["path"].fail(Text::tr("this key needs “reader: json”"));
    if (workload.reader == ReaderKind::Regex)
        entry.locator = readPattern(field["pattern"]);
    else if (field["pattern"])
        field["pattern"].fail(Text::tr("this key needs “reader: regex”"));

    entry.optional = field["optional"].boolean().value_or(false);
    entry.positive = field["positive"].boolean().value_or(false);
    entry.guard = readGuard(field, workload.reader == ReaderKind::Json);
    if (entry.guard && workload.reader != ReaderKind::Json)
        field[field["when"] ? "when" : "unless"].fail(Text::tr("this key needs “reader: json”"));

    entry.isCounter = workload.reader == ReaderKind::Tool && field["better"] && !entry.name.isEmpty() &&
                      !entry.hasNamePattern();
    if (entry.statistic && !entry.definesMetric() && workload.reader != ReaderKind::Tool)
        field["statistic"].fail(Text::tr("only an entry with a “path” or a “pattern” can set this"));
    if (entry.definesMetric() || entry.isCounter)
        readDefinition(field, method, entry);
    else if (field["unit"] || field["better"])
        field[field["unit"] ? "unit" : "better"].fail(
            workload.reader == ReaderKind::Tool
                ? Text::tr("the reader knows this; only a user counter takes “name”, “better” and “unit”")
                : Text::tr("only an entry with a “path” or a “pattern” can set this"));
    return entry;
}

void readTableTerms(const WorkloadFields& fields, Workload& workload) {
    const QString& name = workload.readerName;
    workload.unit = canonicalUnit(fields["unit"].text().value_or(QString()));
    workload.table = {fields["better"].choice<Better>(), fields["key_columns"].texts(),
                      fields["value_columns"].texts()};
    const bool namesValues = !workload.table.valueColumns.isEmpty();
    const bool isTable =
        name == anyFormat || name == "csv" || name == "triton" || (name == "json" && namesValues);
    if (name == "json" && namesValues)
        workload.reader = ReaderKind::Tool;
    if (name == "tir-bench" && fields["unit"] && !isTimeUnit(workload.unit))
        fields["unit"].fail(Text::tr("expected a unit of time: ns, us, ms or s"));
    if (fields.own["unit"] && !isTable && name != "tir-bench")
        fields["unit"].fail(Text::tr(
            "this key is for a tool whose files state no unit; other units belong in an entry of “metrics”"));
    if (name == "csv" && !namesValues)
        fields["value_columns"].fail(
            Text::tr("the csv reader needs the columns to measure, such as [time_ms]"));
    for (const char* key : {"better", "key_columns", "value_columns"}) {
        if (fields.own[key] && !isTable && !(name == "json" && key == std::string_view("better")))
            fields[key].fail(Text::tr("this key is for a table under the reader csv, json or triton; "
                                      "“better” also goes into an entry of “metrics”"));
    }
}

} // namespace

void readMetricEntries(const WorkloadFields& fields, Method method, Workload& workload) {
    const QString name = workload.readerName = fields["reader"].oneOf().value_or(workload.readerName);
    workload.reader = name == "wall"    ? ReaderKind::Wall
                      : name == "json"  ? ReaderKind::Json
                      : name == "regex" ? ReaderKind::Regex
                                        : ReaderKind::Tool;
    workload.decimalComma = fields["decimal_separator"].oneOf() == ",";
    readTableTerms(fields, workload);
    if (workload.decimalComma && workload.reader != ReaderKind::Regex && workload.reader != ReaderKind::Wall)
        fields["decimal_separator"].fail(Text::tr("this key needs “reader: regex”"));
    workload.jsonLines = fields["json_lines"].boolean().value_or(false);
    workload.requirements = readRequirements(fields["require"], workload.reader == ReaderKind::Json);
    const Gate byDefault = readGate(fields.defaults["role"], fields.defaults["limit"], {}, method);
    workload.gate = readGate(fields.own["role"], fields.own["limit"], byDefault, method);
    requireSign(fields.defaults["limit"], byDefault);
    requireSign(fields.own["limit"], workload.gate);
    // A default limit with no default role is meant for every workload, but for a primary that it would let
    // get worse.
    if (!fields.own["limit"] && !fields.defaults["role"]) {
        const Gate shared = readGate(fields.own["role"], fields.defaults["limit"], {}, method);
        workload.gate = shared.role == Role::Primary && shared.limit >= 1 ? workload.gate : shared;
    }

    const std::vector<Field> items = fields["metrics"].items();
    std::map<MetricKey, bool> areGuarded;
    for (const Field& field : items) {
        MetricEntry entry = readEntry(field, method, workload);
        if (entry.definesMetric()) {
            const auto [known, isNew] =
                areGuarded.try_emplace(entry.definedKey(), static_cast<bool>(entry.guard));
            if (!isNew && !(known->second && entry.guard))
                field.fail(
                    Text::tr("the metric “%1” is defined twice; give each its own name").with(entry.name));
        }
        workload.metrics.push_back(std::move(entry));
    }
    for (size_t index = 0; index < items.size(); ++index)
        requireDirection(items[index], workload.metrics[index], workload);

    if (std::ranges::any_of(workload.metrics, &MetricEntry::definesMetric))
        return;
    if (workload.reader == ReaderKind::Json)
        workload.metrics.push_back({.name = defaultJsonMetric,
                                    .gate = workload.gate,
                                    .locator = '/' + defaultJsonMetric,
                                    .unit = "ms",
                                    .isImplied = true});
    if (workload.reader == ReaderKind::Regex)
        fields["metrics"].fail(Text::tr("the regex reader needs an entry with a pattern, such as "
                                        "{name: time, pattern: 'took (\\S+) ms', unit: ms}"));
}

} // namespace pairbench
