#include "model/report/row_names.h"

#include "model/report/finding_wording.h"

#include <QRegularExpression>

namespace pairbench {

RowNames::RowNames(const Summary& summary, const std::vector<ResultRow>& rows) : m_summary(summary) {
    std::set<QString> metrics;
    std::set<const MetricResult*> cases;
    for (const ResultRow& row : rows) {
        if (row.metric) {
            metrics.insert(row.metric->key.name);
            cases.insert(row.metric);
        }
    }
    m_namesMetric = metrics.size() > 1;
    m_isOneCase = cases.size() <= 1 && summary.workloads.size() == 1;
    for (const Workload& workload : summary.plan->workloads)
        m_entryOf[workload.id] = workload.entryId;
}

QString RowNames::of(const ResultRow& row) const {
    return join(row, row.workload->id, row.metric ? row.metric->key.caseName : QString());
}

QString RowNames::familyOf(const ResultRow& row) const {
    static const QRegularExpression parameters(R"((?<=.[/\[]).+)");
    const QString entry = m_entryOf.value(row.workload->id, row.workload->id);
    return join(row, entry == row.workload->id ? entry : entry + "-*",
                row.metric ? QString(row.metric->key.caseName).replace(parameters, "*") : QString());
}

QString RowNames::join(const ResultRow& row, const QString& workload, const QString& caseName) const {
    const QString title = shortTitle(m_summary.arms, row.arm);
    if (m_isOneCase && row.arm && (m_summary.arms.isOpenField() || m_summary.plan->timesCommands()))
        return !title.isEmpty()                                        ? title
               : m_summary.isSweep() && !row.workload->title.isEmpty() ? row.workload->title
                                                                       : row.arm.name();
    const bool hasSiblings =
        row.metric && (row.name() != row.workload->id || m_summary.plan->comparesCommands());
    QStringList parts{m_summary.workloads.size() > 1 || !hasSiblings ? workload : QString(),
                      hasSiblings ? caseName : QString(),
                      hasSiblings && (m_namesMetric || caseName.isEmpty()) ? row.metric->key.name
                                                                           : QString()};
    parts.removeAll(QString());
    return withArm(parts.join(' '), m_summary.arms.isOpenField() ? row.arm : Arm());
}

} // namespace pairbench
