#include "views/shell/main_window.h"

#include "views/desk/document.h"
#include "views/documents/campaign/diff_view.h"
#include "views/library/library.h"
#include "views/shell/appearance.h"
#include "views/shell/status_strip.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/tab_order.h"

#include <QApplication>
#include <QCloseEvent>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QStatusBar>

namespace pairbench {
namespace {

QStringList localPathsOf(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(const Workbench& workbench)
    : m_desk(new Desk(workbench, this)),
      m_opener(*m_desk, this),
      m_library(new Library(*m_desk)),
      m_documents(new QStackedWidget) {
    applyAppearance();
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* now) {
        if (now && now->window() == this)
            now->installEventFilter(this);
    });
    auto* split = new QSplitter;
    split->addWidget(m_library);
    split->addWidget(m_documents);
    split->setStretchFactor(1, 1);
    split->setCollapsible(1, false);
    split->setSizes({fontMetrics().height() * 13, 1000});
    setCentralWidget(split);
    statusBar()->addPermanentWidget(new StatusStrip(*m_desk), 1);
    addFileMenu();
    m_documentMenu = menuBar()->addMenu(QString());
    addViewMenu();
    addHelpMenu();
    connect(m_desk, &Desk::opening, this, &MainWindow::openPath);
    connect(m_desk, &Desk::adopting, this, &MainWindow::adopt);
    connect(m_desk, &Desk::showing, this, &MainWindow::showDocument);
    connect(m_library, &Library::chosen, this, &MainWindow::openPath);
    connect(m_library, &Library::compareRequested, this, [this](const QString& before, const QString& after) {
        auto* view = new DiffView(*m_desk);
        view->compare(before, after);
        showDocument(view);
    });
    setAcceptDrops(true);
    if (!restoreGeometry(QSettings().value("geometry").toByteArray()))
        resize(QSize(1280, 760).boundedTo(screen()->availableSize()));
    openPath({});
}

// What they show belongs to the desk, which is the older child.
MainWindow::~MainWindow() {
    m_desk->disconnect();
    for (const Document* document : documents())
        document->disconnect(this);
    delete takeCentralWidget();
    delete findChild<StatusStrip*>();
}

Document& MainWindow::currentDocument() const {
    return *static_cast<Document*>(m_documents->currentWidget());
}

QList<Document*> MainWindow::documents() const {
    QList<Document*> all;
    for (int index = 0; index < m_documents->count(); ++index)
        all << static_cast<Document*>(m_documents->widget(index));
    return all;
}

void MainWindow::openPath(const QString& path) {
    const QString key = m_opener.keyOf(path);
    const QList<Document*> all = documents();
    if (const auto open = std::ranges::find(all, key, &Document::key); open != all.end())
        showDocument(*open);
    else
        m_opener.open(key);
}

void MainWindow::adopt(Document* document) {
    if (m_documents->indexOf(document) >= 0)
        return;
    m_documents->addWidget(document);
    connect(document, &Document::renamed, this, &MainWindow::updateTitles);
    updateTitles();
}

void MainWindow::showDocument(Document* document) {
    m_opener.cancel();
    adopt(document);
    const bool keepsFocus = m_library->isAncestorOf(focusWidget()) && focusWidget()->inherits("QTreeView");
    m_documents->setCurrentWidget(document);
    if (!keepsFocus)
        document->setFocus();
    m_documentMenu->clear();
    m_documentMenu->setTitle(document->menuTitle());
    m_documentMenu->addActions(document->actions());
    for (Document* other : documents()) {
        // The stack would be as large as its largest, in sight or not.
        other->setSizePolicy(other == document ? QSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred)
                                               : QSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored));
        if (other != document && !other->isKept() && !QApplication::activeModalWidget()) {
            m_documents->removeWidget(other);
            other->deleteLater();
        }
    }
    updateTitles();
}

void MainWindow::closeDocument() {
    Document* document = &currentDocument();
    if (document->isBusy()) {
        emit m_desk->said(tr("It has work that is running or queued. Stop that first."));
    } else if (document->key() != m_opener.keyOf({}) && document->mayClose()) {
        openPath({});
        m_documents->removeWidget(document);
        document->deleteLater();
        updateTitles();
    }
}

void MainWindow::updateTitles() {
    std::vector<Library::OpenDocument> kept;
    for (const Document* document : documents()) {
        if (document->isKept())
            kept.push_back({document->key(), document->title()});
    }
    m_library->setDocuments(kept, currentDocument().key());
    setWindowTitle(tr("%1[*] – Pairbench").arg(excerpt(currentDocument().title()).replace("[*]", "[*][*]")));
    setWindowModified(currentDocument().isModified());
}

// On X11 a text field takes these for itself, and two of them delete its text.
bool MainWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* press = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    return press && press->modifiers() == Qt::ControlModifier &&
           (press->key() == Qt::Key_E || press->key() == Qt::Key_K || press->key() == Qt::Key_U);
}

bool MainWindow::focusNextPrevChild(bool next) {
    return focusNextAsLaidOut(*this, next) || QMainWindow::focusNextPrevChild(next);
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    // A terminal may have added campaigns meanwhile.
    if ((event->type() == QEvent::ActivationChange && isActiveWindow() && m_desk->queue().isIdle()) ||
        event->type() == QEvent::PaletteChange)
        m_library->reload();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsOf(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, because the file manager waits until the drop is over, and opening may ask a question.
    QTimer::singleShot(0, this, [this, paths = localPathsOf(*event->mimeData())] {
        paths.size() == 1 ? openPath(paths.front()) : m_opener.importPaths(paths);
    });
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_library->setFocus(); // so that a note that is being typed is saved
    const QueuedRun* running = m_desk->queue().runs().value(0);
    const bool mayStop =
        !running || ask(this, tr("A campaign is running"),
                        running->campaign.runsElsewhere()
                            ? tr("Quit? It goes on without this window, and Resume follows it again.")
                            : tr("Stop it and quit? Finished pairs are kept, and it can be resumed."),
                        QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
    const auto mayClose = [](const QPointer<Document>& document) {
        return !document || document->mayClose();
    };
    const QList<Document*> open = documents();
    event->setAccepted(mayStop &&
                       std::ranges::all_of(QList<QPointer<Document>>(open.begin(), open.end()), mayClose));
    QSettings().setValue("geometry", saveGeometry());
}

} // namespace pairbench
