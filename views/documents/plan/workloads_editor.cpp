#include "views/documents/plan/workloads_editor.h"

#include "views/documents/plan/workload_forms.h"
#include "views/widgets/icons.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace pairbench {
namespace {

PlanPath workloadPath(int index) {
    return {"workloads", '[' + QString::number(index) + ']'};
}

} // namespace

WorkloadsEditor::WorkloadsEditor(PlanDocument& document, QWidget* trial)
    : m_document(document), m_forms(new WorkloadForms(document, trial)) {
    m_list->setObjectName("workloads");
    m_list->setAccessibleName(tr("Workloads; a tick enables one"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_list->setSpacing(1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    auto* left = new QVBoxLayout(m_listColumn);
    left->setContentsMargins(0, 0, 0, 0);
    m_listColumn->setFixedSize(fontMetrics().height() * 9, fontMetrics().height() * 14);
    layout->addWidget(m_listColumn, 0, Qt::AlignTop);
    left->addWidget(m_list, 1);
    left->addLayout(buttonRow());
    layout->addWidget(m_forms, 1, Qt::AlignTop);

    connect(m_list, &QListWidget::currentRowChanged, this, &WorkloadsEditor::refreshList);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_document.set(workloadPath(m_list->row(item)) << "enabled",
                       item->checkState() == Qt::Checked ? std::nullopt
                                                         : std::optional(Node::scalar("false")));
    });
    for (const auto signal : {&PlanDocument::edited, &PlanDocument::problemsChanged})
        connect(&document, signal, this, &WorkloadsEditor::refreshList);
}

void WorkloadsEditor::addButton(QBoxLayout& row, const char* name, const QString& icon, const QString& text,
                                const std::function<bool(int)>& applies, void (WorkloadsEditor::*act)()) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(actionIcon(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    row.addWidget(button);
    connect(button, &QToolButton::clicked, this, act);
    m_buttonUpdates.emplace_back(
        [this, button, applies] { button->setEnabled(applies(m_list->currentRow())); });
}

QLayout* WorkloadsEditor::buttonRow() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto isWorkload = [this](int index) { return index >= 0 && index < count(); };
    addButton(
        *row, "addWorkload", "add", tr("Add a workload"), [](int) { return true; },
        &WorkloadsEditor::addWorkload);
    addButton(*row, "duplicateWorkload", "copy", tr("Duplicate it"), isWorkload, &WorkloadsEditor::duplicate);
    addButton(
        *row, "moveUp", "up", tr("Move it up"),
        [isWorkload](int index) { return index > 0 && isWorkload(index); }, &WorkloadsEditor::moveUp);
    addButton(
        *row, "moveDown", "down", tr("Move it down"),
        [isWorkload](int index) { return index >= 0 && isWorkload(index + 1); }, &WorkloadsEditor::moveDown);
    addButton(*row, "removeWorkload", "remove", tr("Remove it"), isWorkload, &WorkloadsEditor::remove);
    return row;
}

int WorkloadsEditor::count() const {
    const Node* workloads = m_document.at({"workloads"});
    return workloads && workloads->isList() ? static_cast<int>(workloads->children.size()) : 0;
}

PlanPath WorkloadsEditor::selectedPath() const {
    return m_list->currentRow() < count() ? workloadPath(std::max(m_list->currentRow(), 0))
                                          : PlanPath{"defaults"};
}

void WorkloadsEditor::refreshList() {
    const QSignalBlocker refreshing(m_list);
    const int kept =
        m_shownPath == PlanPath{"defaults"} && m_list->count() != count() + 1 ? 0 : m_list->currentRow();
    const bool wasWorkload = m_list->currentRow() < m_list->count() - 1;
    while (m_list->count() > count() + 1)
        delete m_list->takeItem(0);
    while (m_list->count() < count() + 1)
        m_list->insertItem(0, QString());
    for (int index = 0; index <= count(); ++index) {
        const QString field = index < count() ? fieldName(workloadPath(index)) : "defaults";
        const bool faulty = std::ranges::any_of(
            m_document.problems(), [&](const Problem& problem) { return problem.field.startsWith(field); });
        const Node* workload = m_document.at(workloadPath(index));
        const QString name = !workload              ? tr("Defaults for all")
                             : workload->find("id") ? textOf(*workload, "id")
                                                    : tr("(no id)");
        m_list->item(index)->setText((faulty ? "✘ " : "") + name);
        if (workload)
            m_list->item(index)->setCheckState(
                QStringList{"false", "no", "off"}.contains(textOf(*workload, "enabled").toLower())
                    ? Qt::Unchecked
                    : Qt::Checked);
    }
    m_list->setCurrentRow(std::max(std::min(kept, wasWorkload ? count() - 1 : count()), 0));
    m_listColumn->setVisible(count() != 1 || m_document.at({"defaults"}) ||
                             m_document.at(workloadPath(0) << "enabled") || m_list->currentRow() > 0);
    if (std::exchange(m_shownPath, selectedPath()) != selectedPath()) {
        m_forms->setPath(m_shownPath);
        emit selectionChanged();
    }
    for (const auto& update : m_buttonUpdates)
        update();
}

void WorkloadsEditor::change(const std::function<int(std::vector<Node>&, int)>& edit) {
    Node list = count() > 0 ? *m_document.at({"workloads"}) : Node::list();
    const int row = edit(list.children, m_list->currentRow());
    m_document.restructure({"workloads"}, std::move(list));
    m_list->setCurrentRow(std::max(row, 0));
}

QString WorkloadsEditor::freeId(const QString& stem) const {
    QStringList taken;
    for (int index = 0; index < count(); ++index)
        taken << textOf(*m_document.at(workloadPath(index)), "id");
    int number = 2;
    while (taken.contains(stem + '-' + QString::number(number)))
        ++number;
    return stem + '-' + QString::number(number);
}

void WorkloadsEditor::addWorkload() {
    change([this](std::vector<Node>& workloads, int) {
        workloads.push_back(nodeFromJson({{"id", freeId("workload")}}));
        return count();
    });

    m_forms->findChild<QLineEdit*>("command")->setFocus();
}

void WorkloadsEditor::duplicate() {
    change([this](std::vector<Node>& workloads, int row) {
        Node copy = workloads[row];
        copy.set("id", Node::scalar(freeId(textOf(copy, "id"))));
        workloads.insert(workloads.begin() + row + 1, std::move(copy));
        return row + 1;
    });
}

void WorkloadsEditor::remove() {
    change([](std::vector<Node>& workloads, int row) {
        workloads.erase(workloads.begin() + row);
        return std::min(row, static_cast<int>(workloads.size()) - 1);
    });
}

void WorkloadsEditor::moveUp() {
    change([](std::vector<Node>& workloads, int row) {
        std::swap(workloads[row], workloads[row - 1]);
        return row - 1;
    });
}

void WorkloadsEditor::moveDown() {
    change([](std::vector<Node>& workloads, int row) {
        std::swap(workloads[row], workloads[row + 1]);
        return row + 1;
    });
}

} // namespace pairbench
