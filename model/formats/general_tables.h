#pragma once

#include "model/formats/tool_results.h"

namespace pairbench {

/// "Triton (GB/s)" gives Triton and GB/s. The unit is empty where the heading has none.
std::pair<QString, QString> splitHeading(const QString& heading);

/// A metric of a table whose author chose the names. The user's terms fill in what the file does not state,
/// and where nothing says which way is better, the results ask.
int describedMetric(const QString& name, const QString& statedUnit, const ToolInput& input,
                    ToolResults& results);

/// Makes cases of rows by the columns that the user has named.
class NamedColumns {
public:
    using CellOf = std::function<std::string(const std::string& column)>;

    NamedColumns(const ToolInput& input, ToolResults& results);

    /// The values, then the keys.
    std::vector<std::string> columns() const;
    void addRow(const CellOf& cellOf);

private:
    const ToolInput& m_input;
    ToolResults& m_results;
    std::vector<std::string> m_keys;
    std::vector<std::string> m_values;
    std::vector<int> m_metrics;
};

} // namespace pairbench
