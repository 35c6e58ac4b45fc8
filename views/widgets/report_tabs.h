#pragma once

#include "model/report/report.h"

#include <QTabWidget>

namespace pairbench {

/// A tab for each table of a report, after any tabs that the owner added first.
class ReportTabs : public QTabWidget {
    Q_OBJECT
public:
    ReportTabs();
    void showTables(const std::vector<ReportTable>& tables);
    void setFilter(const QString& text);

private:
    int m_reportTabs = 0;
    QString m_filter;
};

/// A report's lines and warnings, one to a line.
QString reportNotes(const Report& report);

} // namespace pairbench
