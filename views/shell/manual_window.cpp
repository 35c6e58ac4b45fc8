#include "views/shell/manual_window.h"

#include "model/core/text.h"
#include "views/widgets/button_bar.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>

namespace pairbench {

void showManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Text::tr("Manual").translated());
    window->resize(parent->size());
    auto* pages = new QTextBrowser;
    pages->setObjectName("manual");
    pages->setAccessibleName(window->windowTitle());
    pages->setOpenExternalLinks(true);
    window->addAction(Text::tr("Back").translated(), QKeySequence::Back, pages, &QTextBrowser::backward);
    window->addAction(Text::tr("All pages").translated(), pages,
                      [pages] { pages->setSource(QUrl("qrc:/manual/README.md")); });
    auto* layout = new QVBoxLayout(window);
    layout->addWidget(buttonBar(window->actions()));
    layout->addWidget(pages);
    pages->setSource(QUrl("qrc:/manual/docs/window.md"));
    window->show();
}

} // namespace pairbench
