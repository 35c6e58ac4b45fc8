#include "views/library/library.h"

#include "model/archive/clearing.h"
#include "model/history/history_index.h"
#include "model/report/formats.h"
#include "model/report/result_rows.h"
#include "views/desk/recent_plans.h"
#include "views/documents/trends/trends_view.h"
#include "views/widgets/colors.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDate>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QShortcut>
#include <QTreeWidget>

namespace pairbench {
namespace {

enum ItemKind { DocumentItem = QTreeWidgetItem::UserType, ShelfItem, CampaignItem, MoreItem };

constexpr size_t firstCampaigns = 6;
constexpr size_t firstShelves = 40;

template <typename Parent>
QTreeWidgetItem* addItem(Parent* parent, ItemKind kind, const QString& key, const QString& text,
                         const char* icon = nullptr) {
    auto* item = new QTreeWidgetItem(parent, {text.simplified()}, kind);
    item->setData(0, Qt::UserRole, key);
    item->setFirstColumnSpanned(kind != CampaignItem);
    if (icon)
        item->setIcon(0, actionIcon(icon));
    return item;
}

QString keyOf(const QTreeWidgetItem* item) {
    return item->data(0, Qt::UserRole).toString();
}

void addCampaign(QTreeWidgetItem* shelf, const CampaignEntry& entry, bool showsName) {
    const bool isFinished = entry.state == CampaignState::Finished;
    const QString moment = formatMoment(entry.started);
    const QString when =
        moment.startsWith(QDate::currentDate().toString(Qt::ISODate)) ? moment.mid(11, 5) : moment.mid(5, 5);
    const QString symbol = isFinished                              ? verdictSymbol(entry.verdict)
                           : entry.state == CampaignState::Running ? "●"
                                                                   : "…";
    const QString what = showsName                ? entry.name
                         : !entry.label.isEmpty() ? entry.label
                                                  : entry.commit.section(' ', 1);
    QTreeWidgetItem* item =
        addItem(shelf, CampaignItem, entry.folder.path(), symbol + ' ' + when + ' ' + what);
    item->setText(1, entry.pinned ? Library::tr("pinned")
                     : isFinished ? entry.change
                                  : entry.statusText().translated());
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    const QString whole = Text::join({entry.name, Text::join({entry.statusText(), moment}, " · "),
                                      entry.commit, entry.label, entry.note, entry.problem},
                                     "\n")
                              .translated();
    item->setToolTip(0, plainToolTip(whole));
    item->setData(0, Qt::AccessibleTextRole, whole);
    if (isFinished)
        item->setForeground(1, verdictColor(entry.verdict, QApplication::palette()));
}

} // namespace

Library::Library(Desk& desk)
    : m_desk(desk),
      m_search(searchField("search", tr("Search campaigns"))),
      m_tree(new QTreeWidget),
      m_hint(plainLabel(tr("Reading the campaigns…"))),
      m_compare(new QPushButton(tr("Compare these two"))) {
    auto* create = new QPushButton(actionIcon("new"), tr("New comparison"));
    m_search->setToolTip(tr("By name, label, note, commit, date or verdict"));
    m_compare->setObjectName("compareCampaigns");
    m_compare->hide();
    m_tree->setObjectName("library");
    m_tree->setAccessibleName(tr("Plans and campaigns"));
    m_tree->setColumnCount(2);
    m_tree->setHeaderHidden(true);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_tree->setIndentation(fontMetrics().height() * 2 / 3);
    m_tree->setUniformRowHeights(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* remove = m_tree->addAction(tr("Move to the Tras&h"), QKeySequence::Delete, this,
                                        [this] { trash(selectedCampaigns()); });
    remove->setObjectName("deleteCampaigns");
    remove->setShortcutContext(Qt::WidgetShortcut);
    leadDown(*m_search, *m_tree);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 9, 0, 4);
    for (QWidget* part : std::initializer_list<QWidget*>{create, m_search, m_tree, m_hint, m_compare})
        layout->addWidget(part);
    setFirstFocus(*this, m_search);
    connect(create, &QPushButton::clicked, this, [this] { emit chosen({}); });
    connect(m_search, &QLineEdit::textChanged, this, &Library::present);
    connect(m_tree, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        if (m_tree->selectedItems().size() < 2)
            choose(item);
    });
    (new QShortcut(Qt::Key_Return, m_tree, this, [this] {
        choose(m_tree->currentItem());
    }))->setContext(Qt::WidgetShortcut);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed})
        connect(m_tree, signal, this,
                [this](const QTreeWidgetItem* item) { m_opened[keyOf(item)] = item->isExpanded(); });
    connect(m_tree, &QTreeWidget::itemSelectionChanged, this,
            [this] { m_compare->setVisible(selectedCampaigns().size() == 2); });
    connect(m_compare, &QPushButton::clicked, this, [this] {
        QStringList two = selectedCampaigns();
        std::ranges::sort(two, {}, [this](const QString& path) {
            return std::ranges::find(m_shelves->entries, path,
                                     [](const CampaignEntry& entry) { return entry.folder.path(); })
                ->started;
        });
        emit compareRequested(two.front(), two.back());
    });
    connect(&desk, &Desk::storeChanged, this, &Library::reload);
    present();
    reload();
}

void Library::reload() {
    m_loading.run(
        [store = m_desk.store(), plans = recentPlans()] {
            return std::make_shared<const Shelves>(shelvesOf(listCampaigns(store), plans));
        },
        [this](const std::shared_ptr<const Shelves>& shelves) {
            m_shelves = shelves;
            present();
        });
}

void Library::setDocuments(const std::vector<OpenDocument>& documents, const QString& currentKey) {
    if (m_documents == documents && m_current == currentKey)
        return;
    m_documents = documents;
    m_current = currentKey;
    m_tree->clearSelection();
    // Later, since a click on an item may be what led here.
    QMetaObject::invokeMethod(this, &Library::present, Qt::QueuedConnection);
}

void Library::present() {
    QStringList selected = selectedCampaigns();
    const int scrolled = m_tree->verticalScrollBar()->value();
    const QSignalBlocker filling(m_tree);
    m_tree->clear();
    addItem(m_tree, DocumentItem, TrendsView::keyOf({}), tr("Trends"), "history");
    const QStringList words = m_search->text().toCaseFolded().split(' ', Qt::SkipEmptyParts);
    size_t shown = 0;
    for (size_t place = 0; m_shelves && place < m_shelves->shelves.size(); ++place) {
        const Shelf& shelf = m_shelves->shelves[place];
        const auto holdsAll = [&](const QString& text) {
            return std::ranges::all_of(words, [&](const QString& word) { return text.contains(word); });
        };
        std::vector<size_t> matches;
        std::ranges::copy_if(shelf.campaigns, std::back_inserter(matches), [&](size_t index) {
            return holdsAll(m_shelves->searched[static_cast<qsizetype>(index)]);
        });
        if ((!matches.empty() || holdsAll(shelf.title.toCaseFolded())) &&
            ++shown <= m_listed.value({}, firstShelves))
            addShelf(shelf, matches, !words.isEmpty() || shown <= 2 || shelf.planFile == m_current);
    }
    if (shown > m_listed.value({}, firstShelves))
        addItem(m_tree, MoreItem, {}, tr("%1 more…").arg(shown - m_listed.value({}, firstShelves)));
    QHash<QString, QTreeWidgetItem*> items;
    for (QTreeWidgetItemIterator each(m_tree); *each; ++each) {
        if ((*each)->type() == DocumentItem || (*each)->type() == CampaignItem)
            items[keyOf(*each)] = *each;
    }
    for (int place = 0; const auto& [key, title] : m_documents) {
        if (items.contains(key))
            continue;
        items[key] = addItem(m_tree, DocumentItem, key, title, "plan");
        m_tree->insertTopLevelItem(place++, m_tree->takeTopLevelItem(m_tree->topLevelItemCount() - 1));
        items[key]->setFirstColumnSpanned(true);
    }
    m_tree->setAutoScroll(false);
    m_tree->setCurrentItem(items.value(selected.isEmpty() ? m_current : selected.front()));
    m_tree->setAutoScroll(true);
    for (const QString& key : selected) {
        if (items.contains(key))
            items[key]->setSelected(true);
    }
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    m_compare->setVisible(selectedCampaigns().size() == 2);
    if (m_shelves)
        m_hint->setText(words.isEmpty() ? tr("Your campaigns will be listed here.") : tr("Nothing matches."));
    m_hint->setVisible(shown == 0);
}

void Library::addShelf(const Shelf& shelf, const std::vector<size_t>& matches, bool startsOpen) {
    QTreeWidgetItem* item = addItem(m_tree, ShelfItem, shelf.key, shelf.title);
    QFont bold = font();
    bold.setBold(true);
    item->setFont(0, bold);
    item->setToolTip(0, plainToolTip(shelf.planFile));
    if (!shelf.planFile.isEmpty())
        addItem(item, DocumentItem, shelf.planFile, tr("Plan"), "plan");
    if (!shelf.planFile.isEmpty() && shelf.campaigns.size() > 1)
        addItem(item, DocumentItem, TrendsView::keyOf(shelf.planFile), tr("Trends"), "history");
    const size_t listed = m_listed.value(shelf.key, firstCampaigns);
    for (const size_t index : matches | std::views::take(listed))
        addCampaign(item, m_shelves->entries[index],
                    m_shelves->entries[index].name != shelf.title && shelf.planFile.isEmpty());
    if (matches.size() > listed)
        addItem(item, MoreItem, shelf.key, tr("%1 more…").arg(matches.size() - listed));
    item->setExpanded(m_search->text().isEmpty() ? m_opened.value(shelf.key, startsOpen) : true);
}

void Library::choose(const QTreeWidgetItem* item) {
    if (!item)
        return;
    const QString key = keyOf(item);
    if (item->type() == ShelfItem) {
        m_tree->currentItem()->setExpanded(!item->isExpanded());
    } else if (item->type() == MoreItem) {
        m_listed[key] = 4 * m_listed.value(key, key.isEmpty() ? firstShelves : firstCampaigns);
        QMetaObject::invokeMethod(this, &Library::present, Qt::QueuedConnection);
    } else {
        emit chosen(key);
    }
}

QStringList Library::selectedCampaigns() const {
    QStringList folders;
    for (const QTreeWidgetItem* item : m_tree->selectedItems()) {
        if (item->type() == CampaignItem)
            folders << keyOf(item);
    }
    return folders;
}

void Library::trash(const QStringList& folders) {
    if (folders.isEmpty() ||
        ask(this, tr("Delete"), tr("Move the selected campaigns (%1) to the trash?").arg(folders.size()),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    const auto work = [folders] {
        Problems problems;
        for (const QString& folder : folders) {
            if (const Result<void> moved = trashCampaign(CampaignFolder(folder)); !moved)
                problems.push_back(moved.error());
        }
        return problems;
    };
    m_changing.run(work, [this, folders](const Problems& problems) {
        if (!problems.empty())
            showProblems(this, tr("Not everything was deleted"), problems);
        else if (folders.contains(m_current))
            emit chosen({});
        reload();
    });
}

} // namespace pairbench
