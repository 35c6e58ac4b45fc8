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
    return {role, limitField.number(0.001, 1000)
                      .value_or(role == inherited.role ? inherited.limit : defaultLimit(role))};
}

QString readPointer(const Field& entry, const QString& name) {
    const std::optional<QString> path = entry["path"].text();
    if (!path) {
        const bool isOwn = !name.isEmpty() && !resourceMetrics::all.contains(name);
        return isOwn ? '/' + QString(name).replace('~', "~0").replace('/', "~1") : QString();
    }
    static const QRegularExpression pointer(R"(\A(/([^~/]|~[01])*)+\z)");
    if (!path->contains(pointer))
        entry["path"].fail(Text::tr("expected a JSON Pointer, such as /results/0/time"));
    return *path;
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
}

MetricEntry readEntry(const Field& field, const Workload& workload) {
    field.allowKeys({"name", "case", "role", "limit", "path", "pattern", "unit", "better"});
    MetricEntry entry;
    entry.name = field["name"].text().value_or(QString());
    entry.caseGlob = field["case"].text().value_or("*");
    entry.gate = readGate(field["role"], field["limit"], workload.gate);

    if (workload.reader == ReaderKind::Json)
        entry.locator = readPointer(field, entry.name);
    else if (field["path"])
        field["path"].fail(Text::tr("this key needs “reader: json”"));
    if (workload.reader == ReaderKind::Regex)
        entry.locator = readPattern(field["pattern"]);
    else if (field["pattern"])
        field["pattern"].fail(Text::tr("this key needs “reader: regex”"));

    if (entry.definesMetric())
        readDefinition(field, entry);
    else if (field["unit"] || field["better"])
        field[field["unit"] ? "unit" : "better"].fail(
            Text::tr("only an entry with a “path” or a “pattern” can set this"));
    return entry;
}

} // namespace

void readMetricEntries(const WorkloadFields& fields, Workload& workload) {
    workload.reader = fields["reader"].choice<ReaderKind>().value_or(ReaderKind::Wall);
    workload.decimalComma = fields["decimal_separator"].oneOf({".", ","}) == ",";
    if (workload.decimalComma && workload.reader == ReaderKind::Json)
        fields["decimal_separator"].fail(Text::tr("this key needs “reader: regex”"));
    workload.gate = readGate(fields.own["role"], fields.own["limit"],
                             readGate(fields.defaults["role"], fields.defaults["limit"], {}));
    // A default limit with no default role is meant for every workload.
    if (!fields.own["limit"] && !fields.defaults["role"])
        workload.gate = readGate(fields.own["role"], fields.defaults["limit"], {});

    for (const Field& field : fields["metrics"].items()) {
        MetricEntry entry = readEntry(field, workload);
        const auto definesSame = [&](const MetricEntry& other) {
            return other.definesMetric() && other.definedKey() == entry.definedKey();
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
