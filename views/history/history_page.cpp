#include "views/history/history_page.h"

#include "model/archive/clearing.h"
#include "model/archive/import.h"
#include "model/archive/pins.h"
#include "model/history/history_index.h"
#include "model/process/environment.h"
#include "model/report/formats.h"
#include "model/report/result_rows.h"
#include "model/store/annotations.h"
#include "views/history/annotation_editor.h"
#include "views/history/trend_view.h"
#include "views/widgets/columns.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QMenu>
#include <QShortcut>
#include <QTabWidget>

namespace pairbench {
namespace {

bool isOne(const std::vector<CampaignEntry>& chosen, std::initializer_list<CampaignState> states) {
    return chosen.size() == 1 && std::ranges::count(states, chosen.front().state) > 0;
}

ReportTable tableOf(const std::vector<CampaignEntry>& entries) {
    ReportTable table{{},
                      {{Text::tr("Started")},
                       {Text::tr("Verdict")},
                       {Text::tr("Name")},
                       {Text::tr("Label")},
                       {Text::tr("Campaign")},
                       {Text::tr("Note")}}};
    for (const CampaignEntry& entry : entries) {
        const bool finished = entry.state == CampaignState::Finished;
        table.rows.push_back({{formatMoment(entry.started), entry.started},
                              {entry.statusText(), finished ? static_cast<int>(entry.verdict) : -1,
                               finished ? std::optional(entry.verdict) : std::nullopt},
                              {entry.name},
                              {Text::join({entry.label, entry.pinned ? Text::tr("pinned") : Text()}, " · ")},
                              {entry.id},
                              {Text::join({entry.note, entry.problem}, " · ")}});
    }
    return table;
}

} // namespace

HistoryPage::HistoryPage(Store store)
    : m_store(std::move(store)),
      m_search(searchField("search", tr("Search names, labels, notes and dates"))),
      m_annotations(new AnnotationEditor),
      m_hint(plainLabel()),
      m_table(new ReportTableView(tr("Past campaigns"))),
      m_trends(new TrendView(m_store)) {
    m_table->setObjectName("history");

    m_verdicts->setObjectName("verdictFilter");
    m_verdicts->setAccessibleName(tr("Filter by verdict"));
    m_verdicts->addItem(tr("Every verdict"));
    for (const QString& name : allNames<Verdict>())
        m_verdicts->addItem(verdictName(*fromName<Verdict>(name)).translated(), name);
    m_verdicts->addItem(tr("not finished"), "unfinished");

    auto* import = new QPushButton(tr("Import"));
    import->setMenu(new QMenu(import));
    import->menu()
        ->addAction(tr("Result &Files…"), this,
                    [this] { importPaths(QFileDialog::getOpenFileNames(this, tr("Import results"))); })
        ->setObjectName("importFiles");
    import->menu()->addAction(tr("A F&older…"), this, [this] {
        importPaths({QFileDialog::getExistingDirectory(this, tr("Import results"))});
    });
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_search, 1);
    tools->addWidget(m_verdicts);
    tools->addWidget(import);

    auto* campaigns = new QWidget;
    auto* tabs = new QTabWidget;
    tabs->setObjectName("historyTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(campaigns, tr("Campaigns"));
    tabs->addTab(m_trends, tr("Over time"));
    (new QVBoxLayout(this))->addWidget(tabs);
    connect(m_trends, &TrendView::openRequested, this, &HistoryPage::openRequested);

    auto* layout = new QVBoxLayout(campaigns);
    layout->setContentsMargins(0, 6, 0, 0);
    layout->addLayout(tools);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_annotations);
    layout->addLayout(buttonRow());
    layout->addWidget(m_hint);

    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &HistoryPage::updateButtons);
    connect(m_table->model(), &QAbstractItemModel::modelReset, this, &HistoryPage::updateButtons);
    connect(m_annotations, &AnnotationEditor::saved, this, &HistoryPage::reload);
    connect(m_table, &QTableView::activated, findChild<QPushButton*>("showCampaign"), &QPushButton::click);
    connect(m_search, &QLineEdit::textChanged, this, &HistoryPage::present);
    connect(m_verdicts, &QComboBox::currentIndexChanged, this, &HistoryPage::present);
    present();
    rememberColumns(*m_table, "history");
}

void HistoryPage::updateButtons() {
    if (m_presenting)
        return;
    for (const auto& update : m_buttonUpdates)
        update();
    const Selection chosen = selected();
    m_annotations->showEntry(chosen.size() == 1 ? std::optional(chosen.front()) : std::nullopt);
}

void HistoryPage::trash(const Selection& chosen) {
    const QString question = chosen.size() == 1
                                 ? tr("Move “%1” to the trash?").arg(excerpt(chosen.front().name))
                                 : tr("Move %1 campaigns to the trash?").arg(chosen.size());
    if (ask(this, tr("Delete"), question, QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    const auto work = [chosen] {
        Problems problems;
        for (const CampaignEntry& entry : chosen) {
            if (const Result<void> moved = trashCampaign(entry.folder); !moved)
                problems.push_back(moved.error());
        }
        return problems;
    };
    m_changing.run(work, [this](const Problems& problems) {
        if (!problems.empty())
            showProblems(this, tr("Not everything was deleted"), problems);
        reload();
    });
}

void HistoryPage::addButton(QBoxLayout& row, const char* name, const QString& text,
                            const std::function<bool(const Selection&)>& applies,
                            const std::function<void(const Selection&)>& act) {
    auto* button = new QPushButton(text, this);
    button->setObjectName(name);
    row.addWidget(button);
    connect(button, &QPushButton::clicked, this, [this, act] { act(selected()); });
    m_buttonUpdates.emplace_back([this, button, applies] { button->setEnabled(applies(selected())); });
}

QLayout* HistoryPage::buttonRow() {
    using enum CampaignState;
    auto* row = new QHBoxLayout;
    addButton(
        *row, "pinCampaign", tr("Pin as baseline"),
        [](const Selection& chosen) { return isOne(chosen, {Finished}); },
        [this](const Selection& chosen) { togglePin(chosen.front()); });
    m_buttonUpdates.emplace_back([this] {
        const Selection chosen = selected();
        findChild<QPushButton*>("pinCampaign")
            ->setText(chosen.size() == 1 && chosen.front().pinned ? tr("Unpin") : tr("Pin as baseline"));
    });
    addButton(
        *row, "deleteCampaigns", tr("Delete"), [](const Selection& chosen) { return !chosen.empty(); },
        [this](const Selection& chosen) { trash(chosen); });
    (new QShortcut(QKeySequence::Delete, m_table, [this] {
        findChild<QPushButton*>("deleteCampaigns")->click();
    }))->setContext(Qt::WidgetShortcut);
    row->addStretch();
    addButton(
        *row, "compareCampaigns", tr("Compare two"),
        [](const Selection& chosen) { return chosen.size() == 2; },
        [this](const Selection& chosen) {
            const auto [older, newer] = std::ranges::minmax(chosen, {}, &CampaignEntry::started);
            emit compareRequested(older.folder.path(), newer.folder.path());
        });
    addButton(
        *row, "runCampaignAgain", tr("Run again"),
        [](const Selection& chosen) { return isOne(chosen, {Finished, Interrupted}); },
        [this](const Selection& chosen) { emit runAgainRequested(chosen.front().folder); });
    addButton(
        *row, "resumeCampaign", tr("Resume"),
        [](const Selection& chosen) { return isOne(chosen, {Interrupted}); },
        [this](const Selection& chosen) { emit resumeRequested(chosen.front().folder); });
    addButton(
        *row, "showCampaign", tr("Show results"),
        [](const Selection& chosen) { return isOne(chosen, {Finished, Running, Interrupted}); },
        [this](const Selection& chosen) { emit openRequested(chosen.front().folder); });
    return row;
}

void HistoryPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    reload();
}

void HistoryPage::reload() {
    if (isVisible())
        m_loading.run([store = m_store] { return listCampaigns(store); },
                      [this](const auto& entries) {
                          m_entries = entries;
                          present();
                      });
}

void HistoryPage::present() {
    const Selection previous = selected();
    const QString wanted = m_verdicts->currentData().toString();
    m_presenting = true;
    m_table->clearSelection();
    m_listed.clear();
    std::ranges::copy_if(m_entries, std::back_inserter(m_listed), [&](const CampaignEntry& entry) {
        return wanted.isEmpty() ||
               wanted == (entry.state == CampaignState::Finished ? nameOf(entry.verdict) : "unfinished");
    });
    m_table->showTable(tableOf(m_listed));
    m_table->rows().setFilter(m_search->text());
    int row = m_table->rows().rowCount() - 1;
    while (row > 0 &&
           (previous.empty() || m_listed[m_table->rows().sourceRow(row)].id != previous.front().id))
        --row;
    m_table->setCurrentIndex(m_table->rows().index(row, 0));
    m_presenting = false;
    updateButtons();
    m_hint->setText((m_entries.empty()
                         ? tr("There are no campaigns in %1 yet. Run a plan, or import results.")
                         : tr("Stored in %1"))
                        .arg(m_store.root()));
}

HistoryPage::Selection HistoryPage::selected() const {
    Selection chosen;
    for (const QModelIndex& index : m_table->selectionModel()->selectedRows())
        chosen.push_back(m_listed.at(m_table->rows().sourceRow(index.row())));
    return chosen;
}

void HistoryPage::togglePin(const CampaignEntry& entry) {
    const auto work = [entry, store = m_store]() -> Problems {
        if (entry.pinned) {
            const Result<void> removed = unpinCampaign(entry.id, store);
            return removed ? Problems() : Problems{removed.error()};
        }
        const Checked<Snapshot> pinned = pinCampaign(entry.folder, store);
        return pinned ? Problems() : pinned.error();
    };
    m_changing.run(work, [this](const Problems& problems) {
        if (!problems.empty())
            showProblems(this, tr("The pin was not changed"), problems);
        reload();
    });
}

void HistoryPage::importPaths(const QStringList& paths) {
    if (paths.join("").isEmpty())
        return;
    emit said(tr("Importing…"));
    m_changing.run(
        [paths, store = m_store] {
            return importResults(paths, store, Secrets(Environment::inherited().entries()));
        },
        [this](const ImportOutcome& outcome) {
            const auto added = std::ranges::count(outcome.campaigns, true, &ImportOutcome::Entry::isNew);
            emit said(tr("Campaigns imported: %1. Already in the store: %2.")
                          .arg(added)
                          .arg(std::ssize(outcome.campaigns) - added));
            if (!outcome.problems.empty() || (outcome.campaigns.size() != 1 && !outcome.warnings.empty()))
                showProblems(this, tr("Not everything was imported"),
                             outcome.problems.empty() ? outcome.warnings : outcome.problems);
            if (outcome.campaigns.size() == 1)
                emit openRequested(outcome.campaigns.front().folder);
            reload();
        });
}

} // namespace pairbench
