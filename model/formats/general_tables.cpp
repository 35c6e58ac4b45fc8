#include "model/formats/general_tables.h"

#include "model/core/units.h"
#include "model/formats/text_scan.h"

#include <QRegularExpression>

namespace pairbench {

std::pair<QString, QString> splitHeading(const QString& heading) {
    static const QRegularExpression parts(R"(\A(.+?) ?(?:\(((?:[^()]|\([^()]*\))+)\)|\[([^\[\]]+)\])\z)");
    const QRegularExpressionMatch match = parts.match(heading);
    // A plot's label may hold the unit in turn: "Triton (time (ms))".
    const QString label = match.captured(2) + match.captured(3);
    const QRegularExpressionMatch inner = parts.match(label);
    const QString unit = canonicalUnit(inner.hasMatch() ? inner.captured(2) + inner.captured(3) : label);
    if (!match.hasMatch() || !(isTimed({}, unit) || isCost({}, unit)))
        return {heading, {}};
    return {match.captured(1), unit};
}

int describedMetric(const QString& name, const QString& statedUnit, const ToolInput& input,
                    ToolResults& results) {
    const QString suffix = canonicalUnit(name.section('_', -1));
    const QString own = !statedUnit.isEmpty()                    ? statedUnit
                        : isCost(name, {}) && isTimeUnit(suffix) ? suffix
                                                                 : QString();
    const QString unit = own.isEmpty() ? input.unit : own;
    std::optional<Better> better = isCost(name, unit)    ? std::optional(Better::Lower)
                                   : isTimed(name, unit) ? std::optional(Better::Higher)
                                                         : std::nullopt;
    if (input.table.better && (!better || (own.isEmpty() && !isTimed(name, {}))))
        better = input.table.better;
    const size_t known = results.metrics.size();
    const int metric = results.metric(name, unit, better.value_or(Better::Lower));
    results.metrics[metric].hasDirection = better.has_value();
    if (!better && results.metrics.size() > known && !input.counters.contains(name))
        results.omit(Omission::Kind::Doubtful, {},
                     (unit.isEmpty()
                          ? Text::tr("the file states no unit or direction for “%1”; give “unit” and "
                                     "“better”, or --unit and --better")
                          : Text::tr("nothing says which way is better for “%1”; give “better”, or --better"))
                         .with(name)
                         .english());
    return metric;
}

NamedColumns::NamedColumns(const ToolInput& input, ToolResults& results)
    : m_input(input), m_results(results) {
    for (const QString& column : input.table.keyColumns)
        m_keys.push_back(column.toStdString());
    for (const QString& column : input.table.valueColumns)
        m_values.push_back(column.toStdString());
}

std::vector<std::string> NamedColumns::columns() const {
    std::vector<std::string> all = m_values;
    all.insert(all.end(), m_keys.begin(), m_keys.end());
    return all;
}

void NamedColumns::addRow(const CellOf& cellOf) {
    for (size_t index = m_metrics.size(); index < m_values.size(); ++index) {
        const auto [name, unit] = splitHeading(textOf(m_values[index]));
        m_metrics.push_back(describedMetric(name, unit, m_input, m_results));
    }
    QStringList name;
    for (const std::string& key : m_keys) {
        const std::string cell = cellOf(key);
        const QString value = textOf(withoutZeroFraction(cell));
        name << (numberIn(cell) ? textOf(key) + '=' + value : value);
    }
    const std::string main = cellOf(m_values.front());
    ToolCase* added = m_results.addCase(name.join('/'), m_metrics.front(), numberIn(main), main);
    for (size_t index = 1; added && index < m_values.size(); ++index) {
        const std::string cell = cellOf(m_values[index]);
        if (const std::optional<double> value = numberIn(cell))
            added->values.push_back({m_metrics[index], false, *value});
        else if (!cell.empty())
            m_results.addCase(added->name, 0, std::nullopt, cell);
    }
}

} // namespace pairbench
