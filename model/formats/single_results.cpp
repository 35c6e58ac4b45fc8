#include "model/formats/single_results.h"

#include "model/core/numbers.h"

namespace pairbench {

SingleResults::SingleResults(const ToolInput& input, ToolResults& results, QStringList mains)
    : m_gatesErrors(input.gatesErrors), m_results(results), m_mains(std::move(mains)) {}

void SingleResults::begin(QString name) {
    close();
    ++m_count;
    m_results.recognised = true;
    m_open = {std::move(name)};
    m_preferred.clear();
    m_faults.clear();
    m_errors.reset();
}

bool SingleResults::has(const QString& name) const {
    return std::ranges::any_of(
        m_open.values, [&](const ToolValue& value) { return m_results.metrics[value.metric].name == name; });
}

void SingleResults::add(const QString& name, const QString& unit, Better better,
                        std::optional<double> value) {
    if (value && !m_results.refusal && !has(name))
        m_results.addValue(&m_open, name, unit, better, value);
}

void SingleResults::finish() {
    if (m_count == 1)
        m_open.name.clear();
    close();
}

void SingleResults::close() {
    if (!isOpen())
        return;
    if (!m_faults.isEmpty())
        return m_results.omit(Omission::Kind::Failed, m_open.name, m_faults.mid(0, 5).join("; "));
    const QStringList mains = QStringList{m_preferred} + m_mains;
    const auto main = std::ranges::find_if(mains, [this](const QString& name) { return has(name); });
    if (main == mains.end())
        return m_results.noteUnfinished(m_open.name);
    std::ranges::stable_partition(
        m_open.values, [&](const ToolValue& value) { return m_results.metrics[value.metric].name == *main; });
    add(errorsMetric, {}, Better::Lower, m_errors);
    if (m_errors > 0 && !m_gatesErrors)
        m_results.omit(Omission::Kind::Failed, m_open.name,
                       Text::tr("requests that failed: %1; to allow some, give the metric errors a “max”")
                           .with(numberText(m_errors.value_or(0)))
                           .english());
    m_results.addCase(m_open.name).values = std::move(m_open.values);
}

} // namespace pairbench
