#include "views/shell/actions.h"

#include "model/plan/templates.h"
#include "views/shell/appearance.h"
#include "views/start/recent_plans.h"
#include "views/widgets/icons.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>
#include <QToolButton>

namespace pairbench {
namespace {

QAction* add(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys = {},
             const QString& icon = {}) {
    QAction* action = menu.addAction(icon.isEmpty() ? QIcon() : actionIcon(icon), text, keys);
    action->setObjectName(name);
    return action;
}

} // namespace

Actions::Actions(QMainWindow& window, const QStringList& pages) : QObject(&window) {
    QMenuBar& bar = *window.menuBar();
    QMenu* templates = addFileMenu(window);

    QMenu& edit = *bar.addMenu(tr("&Edit"));
    undo = add(edit, "undo", tr("&Undo"), QKeySequence::Undo);
    redo = add(edit, "redo", tr("&Redo"));
    redo->setShortcuts(QKeySequence::Redo);
    edit.addSeparator();
    find = add(edit, "find", tr("&Find"), QKeySequence::Find);

    addCampaignMenu(*bar.addMenu(tr("&Campaign")));
    addViewMenu(*bar.addMenu(tr("&View")), pages);

    QMenu& help = *bar.addMenu(tr("&Help"));
    connect(add(help, "about", tr("&About Pairbench")), &QAction::triggered, this, [&window] {
        QMessageBox::about(&window, tr("About Pairbench"),
                           tr("Pairbench %1 runs a baseline and a candidate in alternating pairs, and says "
                              "whether the candidate is faster. "
                              "It is free software under the GNU GPL, version 3.\n\nThe translations were "
                              "made by a language model.")
                               .arg(PAIRBENCH_VERSION));
    });
    connect(add(help, "aboutQt", tr("About &Qt")), &QAction::triggered, this,
            [&window] { QMessageBox::aboutQt(&window); });
    addToolBar(window, *templates);
}

QMenu* Actions::addFileMenu(QMainWindow& window) {
    QMenu& file = *window.menuBar()->addMenu(tr("&File"));
    QMenu* templates = file.addMenu(actionIcon("new"), tr("&New"));
    for (const QString& name : QStringList{QString()} + templateNames()) {
        QAction* action =
            add(*templates, "new" + name, name.isEmpty() ? tr("&Empty Plan") : tr("Template: %1").arg(name),
                name.isEmpty() ? QKeySequence(QKeySequence::New) : QKeySequence());
        connect(action, &QAction::triggered, this, [this, name] { emit templateChosen(name); });
    }
    open = add(file, "open", tr("&Open…"), QKeySequence::Open, "open");
    QMenu* recent = file.addMenu(tr("Open &Recent"));
    connect(&file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recentPlans())
            recent->addAction(QString(path).replace('&', "&&"), this,
                              [this, path] { emit pathChosen(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    save = add(file, "save", tr("&Save"), QKeySequence::Save, "save");
    saveAs = add(file, "saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    file.addSeparator();
    import = add(file, "import", tr("&Import Results…"), Qt::CTRL | Qt::Key_I);
    exports = file.addMenu(actionIcon("export"), tr("&Export"));
    exports->menuAction()->setObjectName("export");
    addExports();
    file.addSeparator();
    connect(add(file, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q), &QAction::triggered, &window,
            &QWidget::close);
    return templates;
}

void Actions::addExports() {
    for (const ExportFormat* format : exportFormats()) {
        QAction* action =
            add(*exports, QString("export-") + format->name, format->menuText.translated(),
                format == exportFormats().front() ? QKeySequence(Qt::CTRL | Qt::Key_E) : QKeySequence());
        connect(action, &QAction::triggered, this, [this, format] { emit exportChosen(format); });
    }
    exports->addSeparator();
    connect(add(*exports, "copyReport", tr("Copy for a &Pull Request")), &QAction::triggered, this,
            &Actions::markdownWanted);
}

void Actions::addCampaignMenu(QMenu& menu) {
    check = add(menu, "preflight", tr("Pre&flight"), Qt::CTRL | Qt::Key_K, "check");
    check->setToolTip(tr("Look for problems, and estimate the time"));
    tryOnce = add(menu, "tryOnce", tr("&Try Once"), Qt::CTRL | Qt::Key_T, "try");
    tryOnce->setToolTip(tr("Run the selected workload once, and see what is read from it"));
    run = add(menu, "run", tr("&Run"), Qt::CTRL | Qt::Key_R, "run");
    runSameBuild = add(menu, "runSameBuild", tr("Measure This Machine's &Noise"));
    menu.addSeparator();
    pause = add(menu, "pause", tr("&Pause After This Pair"), Qt::CTRL | Qt::Key_P, "pause");
    pause->setIconText(tr("Pause"));
    pause->setCheckable(true);
    stop = add(menu, "stop", tr("&Stop"), Qt::CTRL | Qt::Key_Period, "stop");
    resume = add(menu, "resume", tr("Res&ume"), {}, "resume");
    extend = add(menu, "extend", tr("A&dd Pairs…"), {}, "pairs");
    extend->setToolTip(tr("Go on with what the shown results left undecided"));
    runAgain = add(menu, "runAgain", tr("Run &Again"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, "again");
    runAgain->setToolTip(tr("Run the plan of the shown results as a new campaign"));
    bisect = add(menu, "bisectCampaign", tr("Find the &Commit"), {}, "bisect");
    bisect->setToolTip(tr("Bisect between the commits of the shown results, following the selected row"));
    menu.addSeparator();
    quiet = add(menu, "quiet", tr("&Quiet Mode: Draw Nothing While It Runs"));
    quiet->setCheckable(true);
}

void Actions::addViewMenu(QMenu& menu, const QStringList& pages) {
    for (int index = 0; index < pages.size(); ++index)
        menu.addAction(pages[index], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index), this,
                       [this, index] { emit pageChosen(index); });
    menu.addSeparator();
    auto* schemes = new QActionGroup(this);
    for (const auto& [scheme, text] : {std::pair{ColorScheme::Desktop, tr("The &Desktop's Colours")},
                                       {ColorScheme::Light, tr("&Light")},
                                       {ColorScheme::Dark, tr("Dar&k")}}) {
        QAction* action = schemes->addAction(add(menu, "colors-" + nameOf(scheme), text));
        action->setCheckable(true);
        action->setChecked(scheme == savedColorScheme());
        connect(action, &QAction::triggered, this, [chosen = scheme] { chooseColorScheme(chosen); });
    }
}

void Actions::addToolBar(QMainWindow& window, QMenu& templates) const {
    QToolBar* tools = window.addToolBar(tr("Actions"));
    tools->setMovable(false);
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    tools->setIconSize(QSize(1, 1) * (window.fontMetrics().height() + 4));
    tools->toggleViewAction()->setVisible(false);
    for (const QList<QAction*>& group :
         {QList{templates.menuAction(), open, save}, QList{check, tryOnce, run, pause, stop},
          QList{resume, extend, runAgain, exports->menuAction()}}) {
        if (!tools->actions().isEmpty())
            tools->addSeparator();
        tools->addActions(group);
    }
    for (const QMenu* menu : {&templates, exports})
        qobject_cast<QToolButton*>(tools->widgetForAction(menu->menuAction()))
            ->setPopupMode(QToolButton::InstantPopup);
}

} // namespace pairbench
