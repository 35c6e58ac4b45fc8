#pragma once

#include "model/export/export.h"

#include <QAction>
#include <QMainWindow>

namespace pairbench {

/// The menus and the tool bar. What their entries do is for the window to connect.
class Actions : public QObject {
    Q_OBJECT
public:
    Actions(QMainWindow& window, const QStringList& pages);

    QAction* open = nullptr;
    QAction* save = nullptr;
    QAction* saveAs = nullptr;
    QAction* import = nullptr;
    QMenu* exports = nullptr;
    QAction* undo = nullptr;
    QAction* redo = nullptr;
    QAction* find = nullptr;
    QAction* check = nullptr;
    QAction* tryOnce = nullptr;
    QAction* run = nullptr;
    QAction* runSameBuild = nullptr;
    QAction* pause = nullptr;
    QAction* stop = nullptr;
    QAction* resume = nullptr;
    QAction* extend = nullptr;
    QAction* runAgain = nullptr;
    QAction* bisect = nullptr;
    QAction* quiet = nullptr;

signals:
    void templateChosen(const QString& name);
    void pathChosen(const QString& path);
    void exportChosen(const pairbench::ExportFormat* format);
    void markdownWanted();
    void pageChosen(int index);

private:
    QMenu* addFileMenu(QMainWindow& window);
    void addExports();
    void addCampaignMenu(QMenu& menu);
    void addViewMenu(QMenu& menu, const QStringList& pages);
    void addToolBar(QMainWindow& window, QMenu& templates) const;
};

} // namespace pairbench
