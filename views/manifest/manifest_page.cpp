#include "views/manifest/manifest_page.h"

#include "model/evidence/manifest.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QInputDialog>
#include <QListWidget>
#include <QPushButton>
#include <QScrollArea>

namespace pairbench {
namespace {

QString manifestFilter() {
    return ManifestPage::tr("Manifests (*.json);;All files (*)");
}

QString statusOf(const std::vector<ManifestFault>& faults) {
    QStringList empty;
    for (const ManifestFault& fault : faults)
        empty << (fault.isOmission ? QStringList{fault.paths()} : QStringList());
    if (faults.empty())
        return ManifestPage::tr(
            "✔ This entry is complete. A campaign checks it against the builds that run.");
    return empty.isEmpty() ? ManifestPage::tr("✘ What is marked keeps this entry from qualifying.")
                           : ManifestPage::tr("Still to fill in (%1): %2")
                                 .arg(empty.size())
                                 .arg(excerpt(empty.join(", "), 110));
}

} // namespace

ManifestPage::ManifestPage(PlanDocument& plan, const Environment& environment)
    : m_plan(plan),
      m_entries(new QListWidget),
      m_form(new EntryForm(m_document, environment)),
      m_hint(plainLabel(tr(
          "A manifest says which builds and conditions a verdict is about, so that a reviewer can check it. "
          "Add the plan's workloads to start one, or open one."))),
      m_title(plainLabel()),
      m_status(plainLabel()),
      m_problems(new ErrorLabel),
      m_use(new QPushButton(tr("Use in the Plan"))),
      m_addFromPlan(new QPushButton(tr("Add the Plan's"))),
      m_remove(new QPushButton(tr("Remove"))) {
    m_use->setObjectName("useManifest");
    m_status->setObjectName("manifestStatus");
    m_hint->setAlignment(Qt::AlignCenter);
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_form);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    m_formArea = scroll;

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    top->addWidget(m_use);
    auto* middle = new QHBoxLayout;
    middle->addLayout(entriesColumn(), 1);
    middle->addWidget(m_formArea, 6);
    middle->addWidget(m_hint, 6);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addLayout(middle, 1);
    layout->addWidget(m_status);
    layout->addWidget(m_problems);

    connect(m_use, &QPushButton::clicked, this, [this] {
        if (save())
            m_plan.set({"manifest"}, Node::scalar(Placeholders::escape(
                                         QDir(m_plan.source().folder).relativeFilePath(m_document.file()))));
    });
    connect(m_form, &EntryForm::busy, m_status, &QLabel::setText);
    connect(&m_document, &ManifestDocument::replaced, this, [this] {
        refresh();
        m_form->showEntry(selectedId());
    });
    connect(&m_document, &ManifestDocument::edited, this, &ManifestPage::refresh);
    connect(&m_document, &ManifestDocument::reviewed, this, &ManifestPage::refresh);
    connect(&plan, &PlanDocument::replaced, this, [this] { m_followed.reset(); });
    connect(&plan, &PlanDocument::problemsChanged, this, &ManifestPage::followPlan);
    m_document.startNew(QDir::currentPath());
}

QLayout* ManifestPage::entriesColumn() {
    m_entries->setObjectName("manifestEntries");
    m_entries->setAccessibleName(tr("Workloads"));
    m_entries->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_addFromPlan->setObjectName("addPlanEntries");
    m_addFromPlan->setToolTip(
        tr("Adds the plan's workloads that have no entry, each as a copy of the selected one."));
    auto* add = new QPushButton(tr("Add…"));
    auto* column = new QVBoxLayout;
    for (QWidget* widget : std::initializer_list<QWidget*>{m_entries, m_addFromPlan, add, m_remove})
        column->addWidget(widget);

    connect(m_entries, &QListWidget::currentRowChanged, this, [this] {
        m_form->showEntry(selectedId());
        refresh();
    });
    connect(m_addFromPlan, &QPushButton::clicked, this, [this] {
        for (const QString& id : planWorkloads())
            addEntry(id);
    });
    connect(add, &QPushButton::clicked, this, &ManifestPage::addNamedEntry);
    connect(m_remove, &QPushButton::clicked, this, &ManifestPage::removeEntry);
    return column;
}

void ManifestPage::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    if (!m_document.isModified() && m_document.changedOnDisk())
        open(QString(m_document.file()));
    m_document.review();
}

bool ManifestPage::isThePlansManifest() const {
    return m_plan.plan() && !m_document.file().isEmpty() &&
           QFileInfo(m_plan.plan()->manifestFile) == QFileInfo(m_document.file());
}

// Unsaved work stays where it is, whichever plan is opened.
void ManifestPage::followPlan() {
    if (const auto& plan = m_plan.plan();
        plan && !m_document.isModified() &&
        std::exchange(m_followed, plan->manifestFile) != plan->manifestFile) {
        if (!QFileInfo(plan->manifestFile).isFile() || !m_document.open(plan->manifestFile))
            m_document.startNew(plan->folder);
    }
    refresh();
}

QStringList ManifestPage::planWorkloads() const {
    QStringList ids;
    if (const auto& plan = m_plan.plan()) {
        for (const Workload& workload : plan->workloads)
            ids << workload.id;
    }
    return ids;
}

QString ManifestPage::selectedId() const {
    return workloadsOf(m_document.content()).value(m_entries->currentRow());
}

void ManifestPage::addEntry(const QString& id) {
    if (id.isEmpty() || id.startsWith('$') || m_document.content().contains(id.toStdString()))
        return;
    ManifestEntry entry = selectedId().isEmpty() ? ManifestEntry::blank() : m_document.entry(selectedId());
    entry.set(ComparisonField::Workload, id);
    m_document.setEntry(id, entry);
}

void ManifestPage::addNamedEntry() {
    const QString id = QInputDialog::getText(this, tr("Add an entry"), tr("The workload's id:")).trimmed();
    addEntry(id);
    if (const qsizetype row = workloadsOf(m_document.content()).indexOf(id); row >= 0)
        m_entries->setCurrentRow(static_cast<int>(row));
}

void ManifestPage::removeEntry() {
    if (ask(this, tr("Remove entry"), tr("Remove “%1” from the manifest?").arg(selectedId()),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    m_document.setEntry(selectedId(), std::nullopt);
    m_form->showEntry(selectedId());
}

void ManifestPage::refresh() {
    const QStringList ids = workloadsOf(m_document.content());
    {
        const QSignalBlocker resizing(m_entries);
        while (m_entries->count() > ids.size())
            delete m_entries->takeItem(m_entries->count() - 1);
    }
    for (int row = 0; row < ids.size(); ++row) {
        if (row == m_entries->count())
            m_entries->addItem(QString());
        m_entries->item(row)->setText((m_document.faultsOf(ids[row]).empty() ? "✔ " : "✘ ") + ids[row]);
    }
    if (m_entries->currentRow() < 0 && !ids.isEmpty())
        m_entries->setCurrentRow(0);

    const QString name = m_document.file().isEmpty() ? tr("New manifest") : m_document.file();
    m_title->setText(m_document.isModified() ? tr("%1 (not saved)").arg(name) : name);
    m_formArea->setVisible(!ids.isEmpty());
    m_hint->setVisible(ids.isEmpty());
    m_remove->setEnabled(!ids.isEmpty());
    m_use->setEnabled(!ids.isEmpty() && !isThePlansManifest());
    m_addFromPlan->setEnabled(
        std::ranges::any_of(planWorkloads(), [&](const QString& id) { return !ids.contains(id); }));
    m_status->setText(ids.isEmpty() ? QString() : statusOf(m_document.faultsOf(selectedId())));
    const Result<void> covered =
        isThePlansManifest() ? checkManifestCovers(m_document.content(), planWorkloads()) : Result<void>();
    m_problems->setError(covered ? QString() : covered.error().message.translated());
}

bool ManifestPage::chooseAndOpen() {
    const QString path = mayDiscard() ? QFileDialog::getOpenFileName(this, tr("Open manifest"),
                                                                     m_document.folder(), manifestFilter())
                                      : QString();
    return !path.isEmpty() && open(path);
}

bool ManifestPage::open(const QString& path) {
    const Result<void> opened = m_document.open(path);
    if (!opened)
        showProblems(this, tr("The manifest cannot be opened"), {opened.error()});
    return opened.has_value();
}

bool ManifestPage::save() {
    if (m_document.file().isEmpty())
        return saveAs();
    if (!m_document.isModified())
        return true;
    return (!m_document.changedOnDisk() ||
            ask(this, tr("Save manifest"),
                tr("Another program has changed the file. Replace it with this version?"),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save) &&
           write(QString(m_document.file()));
}

bool ManifestPage::saveAs() {
    const QString suggested =
        m_document.file().isEmpty() ? m_document.folder() + "/manifest.json" : m_document.file();
    const QString path = askSavePath(this, tr("Save manifest"), suggested, manifestFilter());
    return !path.isEmpty() && write(path);
}

bool ManifestPage::write(const QString& path) {
    const Result<void> saved = m_document.saveAs(path);
    if (!saved)
        showProblems(this, tr("The manifest was not saved"), {saved.error()});
    return saved.has_value();
}

bool ManifestPage::mayDiscard() {
    if (!m_document.isModified())
        return true;
    const auto answer = ask(this, tr("Unsaved changes"), tr("The manifest has changes that are not saved."),
                            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ManifestPage::saveBeforeRun() {
    return !m_document.isModified() || !isThePlansManifest() ||
           (ask(this, tr("Unsaved changes"),
                tr("The campaign reads the manifest from its file. Save it now?"),
                QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
            save());
}

} // namespace pairbench
