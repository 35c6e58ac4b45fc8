#include "views/desk/recent_plans.h"
#include "views/documents/campaign/diff_view.h"
#include "views/documents/plan/plan_files.h"
#include "views/library/library.h"
#include "views/shell/appearance.h"
#include "views/shell/main_window.h"
#include "views/shell/manual_window.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QActionGroup>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace pairbench {
namespace {

QAction* addEntry(QMenu& menu, const QString& name, const QString& text, const std::function<void()>& act,
                  const QKeySequence& keys = {}) {
    QAction* action = menu.addAction(text, keys, &menu, act);
    action->setObjectName(name);
    return action;
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu& file = *menuBar()->addMenu(tr("&File"));
    addEntry(
        file, "new", tr("&New Comparison"), [this] { openPath({}); }, QKeySequence::New)
        ->setIcon(actionIcon("new"));
    addEntry(
        file, "open", tr("&Open a Plan…"),
        [this] {
            const QString path = QFileDialog::getOpenFileName(
                this, tr("Open plan"), QFileInfo(recentPlans().value(0, "./")).absolutePath(),
                PlanFiles::filter());
            if (!path.isEmpty())
                openPath(path);
        },
        QKeySequence::Open)
        ->setIcon(actionIcon("open"));
    addEntry(file, "close", tr("&Close"), [this] { closeDocument(); }, Qt::CTRL | Qt::Key_W);
    file.addSeparator();
    addEntry(
        file, "importFiles", tr("&Import Results…"),
        [this] { m_opener.importPaths(QFileDialog::getOpenFileNames(this, tr("Import results"))); },
        Qt::CTRL | Qt::Key_I);
    addEntry(file, "importFolder", tr("Import a &Folder…"), [this] {
        m_opener.importPaths({QFileDialog::getExistingDirectory(this, tr("Import results"))});
    });
    addEntry(file, "compareFiles", tr("Compare &Two Results…"),
             [this] { showDocument(new DiffView(*m_desk)); });
    file.addSeparator();
    addEntry(file, "quit", tr("&Quit"), [this] { close(); }, Qt::CTRL | Qt::Key_Q);
}

void MainWindow::addViewMenu() {
    QMenu& view = *menuBar()->addMenu(tr("&View"));
    addEntry(
        view, "find", tr("&Find"),
        [this] {
            if (!focusSearchField(currentDocument()))
                m_library->setFocus();
        },
        QKeySequence::Find);
    addEntry(
        view, "searchCampaigns", tr("&Search Campaigns"), [this] { m_library->setFocus(); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_F);
    addEntry(
        view, "toDocument", tr("&Go to the Document"), [this] { currentDocument().setFocus(); }, Qt::Key_F6);
    view.addSeparator();
    QAction* quiet = addEntry(view, "quiet", tr("&Quiet Mode: Draw Nothing While It Runs"),
                              [this] { m_desk->setQuiet(!m_desk->isQuiet()); });
    quiet->setCheckable(true);
    quiet->setChecked(m_desk->isQuiet());
    view.addSeparator();
    auto* schemes = new QActionGroup(this);
    for (const auto& [scheme, text] : {std::pair{ColorScheme::Desktop, tr("The &Desktop's Colours")},
                                       {ColorScheme::Light, tr("&Light")},
                                       {ColorScheme::Dark, tr("Dar&k")}}) {
        QAction* action = schemes->addAction(addEntry(view, "colors-" + nameOf(scheme), text,
                                                      [chosen = scheme] { chooseColorScheme(chosen); }));
        action->setCheckable(true);
        action->setChecked(scheme == savedColorScheme());
    }
}

void MainWindow::addHelpMenu() {
    QMenu& help = *menuBar()->addMenu(tr("&Help"));
    addEntry(help, "help", tr("&Manual"), [this] { showManual(this); }, QKeySequence::HelpContents);
    addEntry(help, "about", tr("&About Pairbench"), [this] {
        QMessageBox::about(this, tr("About Pairbench"),
                           tr("Pairbench %1 runs a baseline and a candidate in alternating pairs, and says "
                              "whether the candidate is faster. "
                              "It is free software under the GNU GPL, version 3.\n\nThe translations were "
                              "made by a language model.")
                               .arg(PAIRBENCH_VERSION));
    });
    addEntry(help, "aboutQt", tr("About &Qt"), [this] { QMessageBox::aboutQt(this); });
}

} // namespace pairbench
