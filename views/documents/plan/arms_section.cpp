#include "views/documents/plan/arms_section.h"

#include "model/plan/arm_editing.h"
#include "model/plan/arms_reader.h"
#include "model/plan/plan_shapes.h"
#include "views/documents/plan/git_form.h"
#include "views/forms/arm_widgets.h"
#include "views/forms/plan_form.h"
#include "views/widgets/colors.h"
#include "views/widgets/fold.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"
#include "views/widgets/revision_box.h"

#include <QButtonGroup>
#include <QInputDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>
#include <QToolTip>

namespace pairbench {

ArmsSection::ArmsSection(PlanDocument& document, Environment environment)
    : m_document(document), m_environment(std::move(environment)) {
    auto* faults = new PlanForm(document);
    faults->addFaults("arms");
    auto* details = new ArmWidgets(document, writtenArms, [&document](const QString& arm) {
        PlanForm* form = formOf(document, FormPart::Arm, {"arms", arm});
        form->setBase({"arms", arm});
        return formFold(QString(arm), form, document);
    });
    QWidget* arms =
        stackOf({new ArmWidgets(document, writtenArms, [this](const QString& arm) { return armRow(arm); }),
                 faults, buttonRow(),
                 formFold(tr("Goal, matrix, environments and wrappers"),
                          stackOf({formOf(document, FormPart::Goal),
                                   formOf(document, FormPart::ArmMatrix, {"arms"}), details}),
                          document)});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(shapeRow());
    layout->addWidget(arms);
    connect(&document, &PlanDocument::replaced, this,
            [this, arms] { arms->setVisible(plan().find("arms") != nullptr); });
}

QWidget* ArmsSection::shapeRow() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    auto* shapes = new QButtonGroup(this);
    for (int id = 0; const QString& text : {tr("Commands"), tr("Builds"), tr("Git revisions"),
                                            tr("Best of settings"), tr("Just one build")}) {
        auto* button = new QRadioButton(text);
        button->setObjectName("shape" + QString::number(id));
        shapes->addButton(button, id++);
        layout->addWidget(button);
    }
    layout->addStretch();
    connect(shapes, &QButtonGroup::idClicked, this, [this](int id) {
        if (const auto shape = static_cast<PlanShape>(id); shape != shapeOf(plan()))
            m_document.restructure({}, reshaped(plan(), shape));
    });
    connect(&m_document, &PlanDocument::edited, this,
            [this, shapes] { shapes->button(static_cast<int>(shapeOf(plan())))->setChecked(true); });
    return row;
}

QWidget* ArmsSection::armRow(const QString& arm) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    auto* swatch = new QLabel("<font color='" +
                              armColor(static_cast<int>(writtenArms(plan()).indexOf(arm)), palette()).name() +
                              "'>■</font>");
    layout->addWidget(swatch);
    layout->addWidget(nameField(arm), 0, Qt::AlignTop);
    const PlanPath base{"arms", arm};
    const auto addForm = [&](const std::function<void(PlanForm&)>& fill) {
        auto* form = new PlanForm(m_document, base);
        fill(*form);
        form->setBase(base);
        layout->addWidget(form, 1, Qt::AlignTop);
    };
    if (shapeOf(plan()) == PlanShape::Revisions) {
        auto* box =
            new RevisionBox(m_environment, {{"merge-base", tr("where the other arm left the main branch")},
                                            {workingTreeRevision, tr("with uncommitted edits")}});
        const auto follow = [this, box] { box->setRepository(repositoryOf(m_document)); };
        connect(&m_document, &PlanDocument::problemsChanged, box, follow);
        follow();
        addForm([&](PlanForm& form) { form.addRevision(tr("Revision"), "revision", box); });
    }
    constexpr int mostVariables = 3; // the fold below has all
    for (const QString& name : armVariables(plan()).mid(0, mostVariables)) {
        addForm([&](PlanForm& form) {
            QLineEdit* value = form.addLine('{' + name + '}', "variables." + name, PlanForm::Kind::Variable,
                                            tr("a path, a value, or [two, words]"));
            value->setObjectName(arm + ".variable." + name);
            value->setAccessibleName(arm + ' ' + name);
        });
    }
    auto* remove = new QToolButton;
    remove->setObjectName(arm + ".remove");
    remove->setIcon(actionIcon("remove"));
    remove->setAutoRaise(true);
    remove->setText(tr("Remove %1").arg(arm));
    remove->setToolTip(remove->text());
    connect(remove, &QToolButton::clicked, this,
            [this, arm] { m_document.restructure({}, withArmRenamed(plan(), arm, {})); });
    layout->addWidget(remove, 0, Qt::AlignTop);
    layout->addStretch();
    return row;
}

QWidget* ArmsSection::nameField(const QString& arm) {
    auto* name = new QLineEdit(arm);
    name->setObjectName(arm + ".name");
    name->setAccessibleName(tr("The arm's name"));
    name->setFixedWidth(fontMetrics().height() * 8);
    connect(name, &QLineEdit::editingFinished, this, [this, name, arm] {
        const QString typed = name->text().trimmed();
        name->setText(arm);
        if (typed == arm || !m_document.at({"arms", arm}))
            return;
        if (isValidId(typed) && isArmEntry(typed, writtenArms(plan())) && !m_document.at({"arms", typed}))
            m_document.restructure({}, withArmRenamed(plan(), arm, typed));
        else
            QToolTip::showText(name->mapToGlobal(name->rect().bottomLeft()),
                               tr("That name is taken, or has more than letters, digits, _ and -."), name);
    });
    return name;
}

QWidget* ArmsSection::buttonRow() {
    auto* add = new QPushButton(actionIcon("add"), tr("Add another"));
    add->setObjectName("addArm");
    auto* variable = new QPushButton(actionIcon("add"), tr("Add a variable…"));
    connect(add, &QPushButton::clicked, this, [this] { m_document.restructure({}, withArmAdded(plan())); });
    connect(variable, &QPushButton::clicked, this, [this] {
        const QString name = QInputDialog::getText(this, tr("Add a variable"),
                                                   tr("Its name, which a command writes in braces:"))
                                 .trimmed();
        if (!name.isEmpty() && !armVariables(plan()).contains(name))
            m_document.restructure({}, withArmVariable(plan(), name));
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(add);
    layout->addWidget(variable);
    layout->addStretch();
    return row;
}

} // namespace pairbench
