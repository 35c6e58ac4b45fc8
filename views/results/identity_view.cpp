#include "views/results/identity_view.h"

#include "model/report/difference_wording.h"
#include "model/report/finding_wording.h"

namespace pairbench {
namespace {

constexpr int shownHashLength = 12;

QString fileCell(const QString& hash, const QString& path) {
    return hash.isEmpty()
               ? "–"
               : "<code>" + hash.left(shownHashLength).toHtmlEscaped() + "</code> " + path.toHtmlEscaped();
}

QString tableRow(const QString& title, const QStringList& cells) {
    return "<tr><td>" + title.toHtmlEscaped() + "</td><td>" + cells.join("</td><td>") + "</td></tr>";
}

QString section(const QString& title, const QString& rows) {
    return "<p><b>" + title.toHtmlEscaped() + "</b></p><table cellspacing='0' cellpadding='3' width='100%'>" +
           rows + "</table>";
}

QString differencesSection(const WorkloadResult& workload, const std::vector<Arm>& arms) {
    QStringList titles;
    for (const Arm& arm : arms)
        titles << "<i>" + armTitle(arm).translated().toHtmlEscaped() + "</i>";
    QString rows = tableRow({}, titles);
    for (const ArmDifference& difference : workload.differences) {
        QStringList cells;
        for (const Arm& arm : arms) {
            const auto& [value, path] = difference.sides[arm];
            cells << (path.isEmpty() && !value.isEmpty() ? value.toHtmlEscaped() : fileCell(value, path));
        }
        rows += tableRow(differenceName(difference).translated(), cells);
    }
    return workload.differences.empty()
               ? section(IdentityView::tr("Nothing that was recorded differs between the arms."), {})
               : section(IdentityView::tr("What differs between the arms"), rows);
}

QString buildRows(const BuildIdentity& identity) {
    QString rows;
    for (const auto& [path, hash] : identity.files)
        rows += tableRow(IdentityView::tr("executable"), {fileCell(hash, path)});
    for (const auto& [path, hash] : identity.scripts)
        rows += tableRow(path.section('/', -1), {fileCell(hash, path)});
    for (const auto& [name, version] : identity.packages.value_or(std::map<QString, QString>()))
        rows += tableRow(IdentityView::tr("package %1").arg(name), {version.toHtmlEscaped()});
    for (const auto& [name, hash] : identity.runtimeSha256)
        rows += tableRow(name, {fileCell(hash, identity.runtimeFolder + '/' + name)});
    for (const auto& [name, library] : identity.libraries.value_or(LoadedLibraries()))
        rows += tableRow(name, {fileCell(library.sha256, library.path)});
    if (!identity.libraries)
        rows += tableRow(IdentityView::tr("libraries"),
                         {IdentityView::tr("not known, as for a script or behind a wrapper")});
    return rows;
}

QString describeBuilds(const ResultRow& row) {
    const WorkloadResult& workload = *row.workload;
    const std::vector<Arm> arms =
        row.contrast ? std::vector{row.contrast->arms.reference, row.arm} : workload.arms.all();
    const bool isKnown =
        std::ranges::any_of(arms, [&](const Arm& arm) { return workload.identity[arm].has_value(); });
    QString html = isKnown && arms.size() > 1 ? differencesSection(workload, arms) : QString();
    for (const Arm& arm : arms) {
        if (workload.identity[arm])
            html += section(arms.size() > 1 ? armTitle(arm).translated() : IdentityView::tr("Build"),
                            buildRows(*workload.identity[arm]));
    }
    return html;
}

} // namespace

IdentityView::IdentityView() {
    setObjectName("identity");
    setAccessibleName(tr("Identity of the selected row's builds"));
    setFrameShape(QFrame::NoFrame);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
}

void IdentityView::showRow(const std::optional<ResultRow>& row) {
    const QString html = row ? describeBuilds(*row) : QString();
    if (std::exchange(m_html, html) != html)
        setHtml(html);
}

} // namespace pairbench
