#include "views/widgets/dialogs.h"

#include "views/widgets/labels.h"

#include <QFileDialog>

namespace pairbench {

void showProblems(QWidget* parent, const QString& title, const Problems& problems) {
    auto* box = new QMessageBox(QMessageBox::Warning, title, problemLines(problems), QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(problems.empty() ? QString() : problems.front().log);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

QMessageBox::StandardButton ask(QWidget* parent, const QString& title, const QString& question,
                                QMessageBox::StandardButtons buttons) {
    QMessageBox box(QMessageBox::Question, title, question, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    if (buttons.testFlag(QMessageBox::Yes)) // which may lose something
        box.setDefaultButton(QMessageBox::Cancel);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& filter) {
    const QFileInfo suggested(suggestion);
    QFileDialog dialog(parent, title, suggested.path(), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suggested.suffix());
    dialog.selectFile(suggested.fileName());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

} // namespace pairbench
