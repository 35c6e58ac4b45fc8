#include "views/plan/workloads_editor.h"

#include "model/plan/plan.h"

#include "views/widgets/dialogs.h"

namespace pairbench {
namespace {

PlanPath workloadPath(int index) {
    return {"workloads", '[' + QString::number(index) + ']'};
}

} // namespace

WorkloadsEditor::WorkloadsEditor(PlanDocument& document) : m_document(document) {
    m_list->setObjectName("workloads");
    m_list->setAccessibleName(tr("Workloads"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* add = new QPushButton(tr("Add"));
    add->setObjectName("addWorkload");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addWidget(m_remove);
    auto* left = new QVBoxLayout;
    left->addWidget(m_list, 1);
    left->addLayout(buttons);
    addFields();

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(left, 1);
    layout->addSpacing(12);
    layout->addWidget(m_details, 5);

    connect(m_list, &QListWidget::currentRowChanged, this, &WorkloadsEditor::showSelected);
    connect(add, &QPushButton::clicked, this, &WorkloadsEditor::addWorkload);
    connect(m_remove, &QPushButton::clicked, this, &WorkloadsEditor::removeWorkload);
    for (const auto signal : {&PlanDocument::replaced, &PlanDocument::edited, &PlanDocument::problemsChanged})
        connect(&document, signal, this, &WorkloadsEditor::refreshList);
}

void WorkloadsEditor::addFields() {
    using Kind = PlanForm::Kind;
    auto* layout = new QHBoxLayout(m_details);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(18);
    for (PlanForm*& form : m_forms) {
        form = new PlanForm(m_document, workloadPath(0), {"defaults"});
        layout->addWidget(form, form == m_forms.front() ? 3 : 1);
    }
    auto& [commands, gates] = m_forms;
    commands->addLine(tr("Id"), "id", Kind::Text);
    commands->addLine(tr("Title"), "title", Kind::Text);
    commands->addLine(tr("Command"), "command", Kind::Command, tr("such as {bin}/bench --size 1024"));
    commands->addLine(tr("Prepare"), "prepare", Kind::Command, tr("an untimed command before each run"));
    commands->addLine(tr("Check"), "check", Kind::Command, tr("a correctness command after each run"));
    gates->addChoice(tr("Reader"), "reader", allNames<ReaderKind>(),
                     tr("wall times the whole command; json reads median_ms from its output; regex needs a "
                        "pattern in the plan's file."));
    gates->addChoice(tr("Role"), "role", allNames<Role>(),
                     tr("A control must not get worse, a primary must improve, and info gates nothing."));
    gates->addLine(tr("Limit"), "limit", Kind::Number, tr("1.03; primary 0.95"));
    gates->addLine(tr("Warm-up runs"), "warmup_runs", Kind::Number, QString::number(Workload().warmupRuns));
    gates->addLine(tr("Timeout (s)"), "timeout_seconds", Kind::Number,
                   QString::number(Workload().timeoutSeconds));
}

void WorkloadsEditor::refreshList() {
    const Node* workloads = m_document.at({"workloads"});
    const int count = workloads && workloads->isList() ? static_cast<int>(workloads->children.size()) : 0;
    while (m_list->count() > count)
        delete m_list->takeItem(m_list->count() - 1);
    for (int index = 0; index < count; ++index) {
        const Node* id = workloads->children[index].find("id");
        const QString field = fieldName(workloadPath(index));
        const bool faulty = std::ranges::any_of(
            m_document.problems(), [&](const Problem& problem) { return problem.field.startsWith(field); });
        if (index == m_list->count())
            m_list->addItem(QString());
        m_list->item(index)->setText((faulty ? "✘ " : "") + (id ? id->text : tr("(no id)")));
    }
    if (m_list->currentRow() < 0 && count > 0)
        m_list->setCurrentRow(0);
    m_details->setEnabled(count > 0);
    m_remove->setEnabled(count > 0);
}

void WorkloadsEditor::showSelected() {
    for (PlanForm* form : m_forms)
        form->setBase(workloadPath(std::max(m_list->currentRow(), 0)));
}

void WorkloadsEditor::addWorkload() {
    int number = m_list->count() + 1;
    while (!m_list->findItems("workload-" + QString::number(number), Qt::MatchEndsWith).isEmpty())
        ++number;
    m_document.set(workloadPath(m_list->count()) << "id",
                   Node::scalar("workload-" + QString::number(number)));
    m_list->setCurrentRow(m_list->count() - 1);
    m_details->findChild<QLineEdit*>("command")->setFocus();
}

void WorkloadsEditor::removeWorkload() {
    const QString question = tr("Remove “%1” from the plan?").arg(m_list->currentItem()->text());
    if (ask(this, tr("Remove workload"), question, QMessageBox::Yes | QMessageBox::Cancel) !=
        QMessageBox::Yes)
        return;
    m_document.set(workloadPath(m_list->currentRow()), std::nullopt);
    showSelected();
}

} // namespace pairbench
