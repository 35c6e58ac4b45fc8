#pragma once

#include "model/formats/tool_results.h"

namespace pairbench {

/// Gathers what a tool prints that has one result each time it runs. An output's only result has no name, so
/// that it pairs whatever its port, file or settings were.
class SingleResults {
public:
    /// A result's main metric is the first of `mains` that it has; with none of them it is unfinished.
    SingleResults(const ToolInput& input, ToolResults& results, QStringList mains);

    void begin(QString name = {});
    bool isOpen() const { return m_count > 0; }
    void rename(QString name) { m_open.name = std::move(name); }
    void preferAsMain(const QString& metric) { m_preferred = metric; }
    /// The first value of a name counts.
    void add(const QString& name, const QString& unit, Better better, std::optional<double> value);
    bool has(const QString& name) const;
    void addErrors(double count) { m_errors = m_errors.value_or(0) + count; }
    /// The tool itself calls the run invalid, so it gives no value.
    void fail(const QString& reason) { m_faults << reason; }
    void finish();

private:
    void close();

    bool m_gatesErrors;
    ToolResults& m_results;
    QStringList m_mains;
    int m_count = 0;
    ToolCase m_open;
    QString m_preferred;
    QStringList m_faults;
    std::optional<double> m_errors;
};

} // namespace pairbench
