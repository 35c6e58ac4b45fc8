#include "model/plan/metric_entries.h"

#include "model/core/units.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

const QString defaultJsonMetric = QStringLiteral("median_ms");

// A limit belongs to its role: a primary must not inherit a control's 1.03.
Gate readGate(const Field& roleField, const Field& limitField, const Gate& inherited) {
    const Role role = roleField.choice<Role>().value_or(inherited.role);
    if (!limitField.isMap() && limitField.text().value_or(QString()).contains('%'))
        limitField.fail(Text::tr("a limit is a ratio: 1.03 allows 3% more, and 0.95 asks for 5% less"));
    if (const std::optional<double> limit = limitField.number(1e-9, 1e9))
        return {role, *limit, true};
    return role == inherited.role ? inherited : Gate{role, defaultLimit(role)};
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

void readDefinition(const Field& field, MetricEntry& entry) {
    if (entry.name.isEmpty())
        entry.name = field["path"] ? entry.locator.section('/', -1) : "value";
    if (resourceMetrics::all.contains(entry.name))
        field["name"].fail(Text::tr("Pairbench measures “%1” itself; choose another name").with(entry.name));
    entry.unit = canonicalUnit(field["unit"].text().value_or(entry.name == defaultJsonMetric ? "ms" : ""));
    const std::optional<Better> better = field["better"].choice<Better>();
    if (!field["better"] && isRateUnit(entry.unit))
        field["better"].fail(Text::tr("say which way is better for a rate: add “better: higher”"));
    entry.better = better.value_or(Better::Lower);
    entry.statesBetter = better.has_value();
}

MetricEntry readEntry(const Field& field, const Workload& workload) {
    field.allowKeys({"name", "case", "role", "limit", "path", "pattern", "unit", "better", "optional",
                     "positive", "when", "unless"});
    MetricEntry entry;
    entry.name = field["name"].text().value_or(QString());
    entry.caseGlob = field["case"].text().value_or("*");
    entry.gate = readGate(field["role"], field["limit"], workload.gate);
    entry.statesGate = field["role"] || field["limit"];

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

    entry.isCounter = readsToolOutput(workload.reader) && field["better"] && !entry.name.isEmpty() &&
                      !entry.hasNamePattern();
    if (entry.definesMetric() || entry.isCounter)
        readDefinition(field, entry);
    else if (field["unit"] || field["better"])
        field[field["unit"] ? "unit" : "better"].fail(
            readsToolOutput(workload.reader)
                ? Text::tr("the reader knows this; only a user counter takes “name”, “better” and “unit”")
                : Text::tr("only an entry with a “path” or a “pattern” can set this"));
    return entry;
}

} // namespace

void readMetricEntries(const WorkloadFields& fields, Workload& workload) {
    workload.reader = fields["reader"].choice<ReaderKind>().value_or(ReaderKind::Wall);
    workload.decimalComma = fields["decimal_separator"].oneOf({".", ","}) == ",";
    workload.unit = canonicalUnit(fields["unit"].text().value_or(QString()));
    if (fields["unit"] && !isTimeUnit(workload.unit))
        fields["unit"].fail(Text::tr("expected a unit of time: ns, us, ms or s"));
    if (fields.own["unit"] && workload.reader != ReaderKind::TirBench && workload.reader != ReaderKind::Auto)
        fields["unit"].fail(
            Text::tr("this key needs “reader: tir-bench”; other units belong in an entry of “metrics”"));
    if (workload.decimalComma && workload.reader != ReaderKind::Regex && workload.reader != ReaderKind::Wall)
        fields["decimal_separator"].fail(Text::tr("this key needs “reader: regex”"));
    workload.jsonLines = fields["json_lines"].boolean().value_or(false);
    workload.requirements = readRequirements(fields["require"], workload.reader == ReaderKind::Json);
    workload.gate = readGate(fields.own["role"], fields.own["limit"],
                             readGate(fields.defaults["role"], fields.defaults["limit"], {}));
    // A default limit with no default role is meant for every workload, but for a primary that it would let
    // get worse.
    if (!fields.own["limit"] && !fields.defaults["role"]) {
        const Gate shared = readGate(fields.own["role"], fields.defaults["limit"], {});
        workload.gate = shared.role == Role::Primary && shared.limit >= 1 ? workload.gate : shared;
    }

    for (const Field& field : fields["metrics"].items()) {
        MetricEntry entry = readEntry(field, workload);
        const auto definesSame = [&](const MetricEntry& other) {
            return other.definesMetric() && other.definedKey() == entry.definedKey() &&
                   !(other.guard && entry.guard);
        };
        if (entry.definesMetric() && std::ranges::any_of(workload.metrics, definesSame))
            field.fail(Text::tr("the metric “%1” is defined twice; give each its own name").with(entry.name));
        workload.metrics.push_back(std::move(entry));
    }

    if (std::ranges::any_of(workload.metrics, &MetricEntry::definesMetric))
        return;
    if (workload.reader == ReaderKind::Json)
        workload.metrics.push_back({.name = defaultJsonMetric,
                                    .gate = workload.gate,
                                    .locator = '/' + defaultJsonMetric,
                                    .unit = "ms"});
    if (workload.reader == ReaderKind::Regex)
        fields["metrics"].fail(Text::tr("the regex reader needs an entry with a pattern, such as "
                                        "{name: time, pattern: 'took (\\S+) ms', unit: ms}"));
}

} // namespace pairbench
