#include "views/documents/manifest/manifest_section.h"

#include "model/evidence/manifest.h"
#include "model/report/finding_wording.h"
#include "model/session/manifest_drafting.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/fold.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>

namespace pairbench {

ManifestSection::ManifestSection(PlanDocument& plan, Desk& desk, QObject& owner)
    : m_plan(plan),
      m_desk(desk),
      m_owner(owner),
      m_manifest(plan.history()),
      m_entries(new QComboBox),
      m_status(plainLabel()),
      m_problems(new ErrorLabel) {
    m_status->setObjectName("manifestStatus");
    auto* fill = new QPushButton(actionIcon("try"), tr("Run once, and fill in the rest"));
    fill->setObjectName("fillManifest");
    fill->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    fill->setToolTip(tr("Press it again after each new build."));
    m_entryFold = new Fold(tr("Each workload's entry"), entries());
    m_fold = new Fold(tr("Manifest"),
                      stackOf({plainLabel(tr("A manifest says which builds and conditions a verdict is "
                                             "about, so that a reviewer can check it.")),
                               questions(), fill, m_status, m_problems, m_entryFold}));
    m_fold->setObjectName("manifestFold");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_fold);
    connect(fill, &QPushButton::clicked, this, &ManifestSection::fillIn);
    connect(&plan, &PlanDocument::problemsChanged, this, &ManifestSection::followPlan);
    connect(&m_manifest, &ManifestDocument::edited, this, &ManifestSection::showConditions);
    connect(&m_manifest, &ManifestDocument::reviewed, this, &ManifestSection::showState);
}

QWidget* ManifestSection::questions() {
    auto* conditions = new QWidget;
    auto* form = new QFormLayout(conditions);
    form->setContentsMargins(0, 0, 0, 0);
    for (const auto& [field, label, hint] : EntryForm::conditions()) {
        if (field == ComparisonField::Workload)
            continue;
        ManifestField* editor = m_conditions[field] =
            new ManifestField("all." + nameOf(field), label, ManifestField::Kind::Line, hint);
        form->addRow(label, editor);
        connect(editor, &ManifestField::edited, this,
                [this, key = field](const Json& value) { setCondition(key, value); });
    }
    auto* builds = new QFormLayout(m_buildQuestions);
    builds->setContentsMargins(0, 0, 0, 0);
    m_compiler = addPathRow(*builds, "manifestCompiler", tr("Compiler"), tr("such as cc or nvcc"), false);
    for (const Arm& arm : pairedArms)
        m_checkouts[arm] = addPathRow(*builds, arm.name() + ".checkout",
                                      tr("Source of the %1").arg(armName(arm).translated()),
                                      tr("the git checkout that it was built from"), true);
    return stackOf({conditions, m_buildQuestions});
}

QLineEdit* ManifestSection::addPathRow(QFormLayout& form, const QString& name, const QString& label,
                                       const QString& hint, bool isFolder) {
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setAccessibleName(label);
    line->setPlaceholderText(hint);
    QAction* browse = line->addAction(actionIcon("open"), QLineEdit::TrailingPosition);
    browse->setText(label);
    connect(browse, &QAction::triggered, this, [this, line, label, isFolder] {
        const QString& start = m_plan.source().folder;
        if (const QString path = isFolder ? QFileDialog::getExistingDirectory(this, label, start)
                                          : QFileDialog::getOpenFileName(this, label, start);
            !path.isEmpty())
            line->setText(path);
    });
    form.addRow(label, line);
    return line;
}

QWidget* ManifestSection::entries() {
    auto* form = new EntryForm(m_manifest, m_desk.workbench().environment);
    auto* remove = new QPushButton(actionIcon("remove"), tr("Remove"));
    m_entries->setObjectName("manifestEntries");
    m_entries->setAccessibleName(tr("Workloads"));
    auto* top = new QWidget;
    auto* row = new QHBoxLayout(top);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(m_entries, 1);
    row->addWidget(remove);
    connect(m_entries, &QComboBox::currentTextChanged, form, &EntryForm::showEntry);
    connect(form, &EntryForm::busy, this,
            [this](const QString& text) { text.isEmpty() ? showState() : m_status->setText(text); });
    connect(&m_manifest, &ManifestDocument::edited, this, [this, form] {
        if (!form->isAncestorOf(focusWidget()))
            form->showEntry(m_entries->currentText());
    });
    connect(&m_manifest, &ManifestDocument::replaced, this,
            [this, form] { form->showEntry(m_entries->currentText()); });
    connect(remove, &QPushButton::clicked, this, [this] {
        Json content = m_manifest.content();
        content.erase(m_entries->currentText().toStdString());
        m_manifest.setContent(content);
    });
    return stackOf({top, form});
}

// Unsaved work stays where it is, whichever file the plan comes to name.
void ManifestSection::followPlan() {
    const std::shared_ptr<const Plan>& plan = m_plan.plan();
    if (!plan)
        return;
    m_manifest.setFromGit(plan->sourceOf(Arm::Candidate) != nullptr);
    m_buildQuestions->setVisible(!m_manifest.isFromGit());
    QString file = plan->manifestFile;
    for (int number = 1; file.isEmpty() || (plan->manifestFile.isEmpty() && QFileInfo::exists(file));
         ++number)
        file =
            plan->folder + "/manifest" + (number > 1 ? '-' + QString::number(number) : QString()) + ".json";
    if (!m_manifest.isModified() && (std::exchange(m_followed, file) != file || m_manifest.changedOnDisk())) {
        const Result<void> opened = m_manifest.open(file);
        m_problems->setError(opened ? QString() : problemLines({opened.error()}));
    }
}

void ManifestSection::setCondition(ComparisonField field, const Json& value) {
    Json content = m_manifest.content();
    for (const Workload& workload : m_plan.plan() ? m_plan.plan()->workloads : std::vector<Workload>()) {
        if (!content.contains(workload.id.toStdString()))
            content[workload.id.toStdString()] = toJson(ManifestEntry::blank());
    }
    for (const QString& id : workloadsOf(content)) {
        ManifestEntry entry = entryOf(content, id);
        entry.set(field, value);
        content[id.toStdString()] = toJson(entry);
    }
    m_manifest.setContent(content, nameOf(field));
}

void ManifestSection::showConditions() {
    const QStringList ids = workloadsOf(m_manifest.content());
    for (const auto& [field, editor] : m_conditions) {
        const Json first = m_manifest.entry(ids.value(0))[field];
        const bool isShared = std::ranges::all_of(
            ids, [&, key = field](const QString& id) { return m_manifest.entry(id)[key] == first; });
        if (const Json shown = isShared ? first : Json();
            editor->line()->text().trimmed() != plainText(shown))
            editor->showValue(shown);
        editor->showFault({});
        editor->setToolTip(isShared ? QString()
                                    : tr("It differs by workload. What you type here replaces all."));
    }
    const QString chosen = m_entries->currentText();
    if (m_entries->count() != ids.size() || !ids.contains(chosen)) {
        m_entries->clear();
        m_entries->addItems(ids);
        m_entries->setCurrentText(chosen);
    }
    m_entryFold->setVisible(!ids.isEmpty());
}

void ManifestSection::showState() {
    QStringList lines;
    for (const Text& step : m_manifest.whatIsLeft()) {
        QString line = step.translated();
        for (const ConditionRow& row : EntryForm::conditions())
            line.replace(QRegularExpression(' ' + nameOf(row.field) + "\\b"), " “" + row.label + "”");
        lines << "• " + line;
    }
    const bool isEmpty = workloadsOf(m_manifest.content()).isEmpty();
    m_status->setText(isEmpty || !lines.isEmpty()
                          ? lines.mid(0, 10).join('\n')
                          : tr("✔ It is complete. A campaign checks it against the builds that run."));
    m_fold->setNote(isEmpty           ? tr("none")
                    : lines.isEmpty() ? tr("complete")
                                      : tr("%1 open").arg(lines.size()));
}

void ManifestSection::fillIn() {
    ManifestAnswers answers{.compiler = m_compiler->text().trimmed()};
    for (const auto& [arm, line] : m_checkouts)
        answers.checkouts[arm] = line->text().trimmed().isEmpty()
                                     ? QString()
                                     : QDir(m_plan.source().folder).absoluteFilePath(line->text().trimmed());
    const auto drafted = std::make_shared<std::optional<Json>>();
    const Work work = [source = m_plan.source(), before = m_manifest.content(), folder = m_manifest.folder(),
                       answers, drafted](const Job& job) {
        const Checked<Json> manifest = draftManifest(source, before, folder, answers, job);
        if (manifest)
            *drafted = *manifest;
        return CampaignOutcome{.problems = manifest ? Problems() : manifest.error()};
    };
    setEnabled(false); // or what is typed meanwhile would be overwritten
    m_status->setText(tr("Running…"));
    const QueuedRun& run = m_desk.queue().add(tr("Filling in the manifest"), &m_owner,
                                              [work](CampaignSession& session) { session.perform(work); });
    connect(&run, &CampaignEvents::finished, this, [this, drafted](const CampaignOutcome& outcome) {
        setEnabled(true);
        m_problems->setError(problemLines(outcome.problems));
        if (*drafted)
            m_manifest.setContent(**drafted);
        m_manifest.review();
    });
}

bool ManifestSection::save() {
    if (!m_manifest.isModified())
        return true;
    if (m_manifest.changedOnDisk() &&
        ask(this, tr("Save manifest"),
            tr("Another program has changed the file. Replace it with this version?"),
            QMessageBox::Save | QMessageBox::Cancel) != QMessageBox::Save)
        return false;
    if (const Result<void> saved = m_manifest.save(); !saved) {
        showProblems(this, tr("The manifest was not saved"), {saved.error()});
        return false;
    }
    if (!m_plan.at({"manifest"})) {
        Node plan = m_plan.source().document;
        plan.set("manifest", Node::scalar(Placeholders::escape(
                                 QDir(m_plan.source().folder).relativeFilePath(m_manifest.file()))));
        if (!plan.find("wait_for_idle")) // no run qualifies without it
            plan.set("wait_for_idle", Node::scalar("true"));
        m_plan.restructure({}, plan);
    }
    return true;
}

} // namespace pairbench
