#pragma once

#include "model/report/result_rows.h"

namespace pairbench {

/// Leaves out of each name what all rows share.
class RowNames {
public:
    RowNames(const Summary& summary, const std::vector<ResultRow>& rows);

    QString of(const ResultRow& row) const;
    /// "Softmax/*", or the entry of a matrix.
    QString familyOf(const ResultRow& row) const;

private:
    QString join(const ResultRow& row, const QString& workload, const QString& caseName) const;

    const Summary& m_summary;
    QHash<QString, QString> m_entryOf;
    bool m_namesMetric = false;
    bool m_isOneCase = false;
};

} // namespace pairbench
