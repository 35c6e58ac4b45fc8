#include "views/widgets/report_tabs.h"

#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"

#include <QVBoxLayout>

namespace pairbench {

ReportTabs::ReportTabs() {
    setDocumentMode(true);
    setTabBarAutoHide(true);
    setFocusProxy(nullptr); // else Tab sticks at the hidden bar
    setFocusPolicy(Qt::NoFocus);
}

void ReportTabs::showTables(const std::vector<ReportTable>& tables) {
    for (; m_reportTabs > 0; --m_reportTabs)
        delete widget(count() - 1);
    for (const ReportTable& table : tables) {
        auto* page = new QWidget;
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(0, 0, 0, 0);
        auto* view = new ReportTableView(table.title.translated());
        view->setObjectName("report" + QString::number(m_reportTabs++));
        view->rows().setFilter(m_filter);
        view->showTable(table);
        layout->addWidget(view, 1);
        if (!table.caption.isEmpty())
            layout->addWidget(plainLabel(table.caption.translated()));
        addTab(page, table.title.translated());
    }
}

void ReportTabs::setFilter(const QString& text) {
    m_filter = text;
    for (ReportTableView* view : findChildren<ReportTableView*>())
        view->rows().setFilter(text);
}

QString reportNotes(const Report& report) {
    constexpr size_t mostWarnings = 4;
    QStringList lines;
    for (const Text& line : report.lines)
        lines << line.translated();
    for (size_t index = 0; index < std::min(report.warnings.size(), mostWarnings); ++index)
        lines << "⚠ " + report.warnings[index].translated();
    if (report.warnings.size() > mostWarnings)
        lines << ReportTabs::tr("… and %1 more, which the Markdown lists")
                     .arg(report.warnings.size() - mostWarnings);
    return lines.join('\n');
}

} // namespace pairbench
