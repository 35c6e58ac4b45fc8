#include "views/shell/plan_files.h"

#include "views/start/recent_plans.h"
#include "views/widgets/dialogs.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>

namespace pairbench {
namespace {

QString planFilter() {
    return PlanFiles::tr("Plans (*.yaml *.yml *.json);;All files (*)");
}

} // namespace

bool PlanFiles::startNew(const QString& templateName) {
    if (!mayDiscard())
        return false;
    m_document.startNew(QDir::currentPath(), templateName);
    return true;
}

bool PlanFiles::startFrom(const QString& text) {
    if (!mayDiscard())
        return false;
    m_document.startFrom(QDir::currentPath(), text);
    return true;
}

bool PlanFiles::chooseAndOpen() {
    if (!mayDiscard())
        return false;
    const QString path =
        QFileDialog::getOpenFileName(m_window, tr("Open plan"), m_document.source().folder, planFilter());
    return !path.isEmpty() && open(path);
}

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
    if (m_document.losesComments(path))
        losses << tr("Saving drops the file's comments and writes out its anchors. Save all the same?");
    return losses.isEmpty() || ask(m_window, tr("Save plan"), losses.join("\n\n"),
                                   QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save;
}

bool PlanFiles::saveAs() {
    const PlanSource& source = m_document.source();
    const QString path =
        askSavePath(m_window, tr("Save plan"),
                    source.file.isEmpty() ? source.folder + "/plan.yaml" : source.file, planFilter());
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

bool PlanFiles::mayDiscard() {
    if (!m_document.isModified())
        return true;
    const auto answer = ask(m_window, tr("Unsaved changes"), tr("The plan has changes that are not saved."),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace pairbench
