#include "views/documents/plan/plan_files.h"

#include "views/desk/recent_plans.h"
#include "views/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace pairbench {

bool PlanFiles::open(const QString& path) {
    const Result<void> opened = m_document.open(path);
    if (!opened)
        showProblems(m_window, tr("The plan cannot be opened"), {opened.error()});
    else
        rememberPlan(m_document.source().file);
    return opened.has_value();
}

bool PlanFiles::catchUpWithDisk() {
    return m_document.isModified() || !m_document.changedOnDisk() || open(QString(m_document.source().file));
}

bool PlanFiles::save() {
    const QString file = m_document.source().file;
    if (file.isEmpty())
        return saveAs();
    return (!m_document.isModified() && QFileInfo::exists(file)) || write(file);
}

bool PlanFiles::mayWrite(const QString& path) {
    QStringList losses;
    if (path == m_document.source().file && m_document.changedOnDisk())
        losses << tr("Another program has changed the file. Replace it with this version?");
    if (m_document.losesText(path))
        losses << tr(
            "Saving writes out the file's anchors, and as JSON drops its comments. Save all the same?");
    return losses.isEmpty() || ask(m_window, tr("Save plan"), losses.join("\n\n"),
                                   QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

bool PlanFiles::saveAs() {
    const PlanSource& source = m_document.source();
    const QString path =
        askSavePath(m_window, tr("Save plan"),
                    source.file.isEmpty() ? source.folder + "/plan.yaml" : source.file, filter());
    if (path.isEmpty())
        return false;
    return path == source.file ? save() : write(path);
}

bool PlanFiles::write(const QString& path) {
    if (!mayWrite(path))
        return false;
    const Result<void> saved = m_document.saveAs(path);
    if (!saved)
        showProblems(m_window, tr("The plan was not saved"), {saved.error()});
    else
        rememberPlan(m_document.source().file);
    return saved.has_value();
}

} // namespace pairbench
