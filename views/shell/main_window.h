#pragma once

#include "views/shell/opener.h"

#include <QMainWindow>

class QStackedWidget;

namespace pairbench {

class Library;

/// Hosts the sidebar, the documents and the status strip.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    explicit MainWindow(const Workbench& workbench);
    ~MainWindow() override;

    /// A plan's file, a campaign by folder or id, or a bundle or results to import.
    void openPath(const QString& path);
    Desk& desk() const { return *m_desk; }
    Document& currentDocument() const;

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu();
    void addHelpMenu();
    QList<Document*> documents() const;
    void adopt(Document* document);
    void showDocument(Document* document);
    void closeDocument();
    void updateTitles();

    Desk* m_desk;
    Opener m_opener;
    Library* m_library;
    QStackedWidget* m_documents;
    QMenu* m_documentMenu = nullptr;
};

} // namespace pairbench
