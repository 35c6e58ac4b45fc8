#include "views/desk/foreign_commands.h"

#include "model/campaign/command_list.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

namespace pairbench {

bool mayRunCommandsOf(const CampaignFolder& folder, QWidget* window, const QString& planFolder) {
    if (!hasForeignCommands(folder))
        return true;
    const Checked<QStringList> commands = listCommands(folder, planFolder);
    const QString title = Text::tr("Run these commands?").translated();
    if (!commands) {
        showProblems(window, title, commands.error());
        return false;
    }
    QDialog dialog(window);
    dialog.setWindowTitle(title);
    auto* explanation = plainLabel();
    explanation->setText(foreignCommandsWarning().translated());
    explanation->setWordWrap(true);
    auto* list = new LogView(title);
    list->setObjectName("foreignCommands");
    list->setLineWrapMode(QPlainTextEdit::WidgetWidth); // nothing may hide beyond the edge
    list->setPlainText(commands->join('\n'));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* run = buttons->addButton(Text::tr("Run them").translated(), QDialogButtonBox::AcceptRole);
    run->setObjectName("runForeignCommands");
    run->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{explanation, list, buttons})
        layout->addWidget(part);
    dialog.resize(760, 360);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace pairbench
