#include "views/plan/campaign_forms.h"

#include "model/plan/arm_editing.h"
#include "model/plan/arms_reader.h"
#include "views/plan/arm_widgets.h"
#include "views/plan/plan_form.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGroupBox>
#include <QPushButton>
#include <QToolButton>
#include <QToolTip>

namespace pairbench {
namespace {

QWidget* boxed(const QString& title, QWidget* form) {
    auto* box = new QGroupBox(title);
    (new QVBoxLayout(box))->addWidget(form);
    return box;
}

QWidget* stacked(const std::vector<QWidget*>& parts) {
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    for (QWidget* part : parts) {
        if (part->layout() && !qobject_cast<QGroupBox*>(part))
            part->layout()->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(part);
    }
    layout->addStretch();
    return whole;
}

PlanForm* formOf(PlanDocument& document, FormPart part, const PlanPath& base = {}) {
    auto* form = new PlanForm(document, base);
    form->addKeys(part);
    return form;
}

QWidget* nameRow(PlanDocument& document, const QString& arm) {
    auto* name = new QLineEdit(arm);
    name->setObjectName(arm + ".name");
    name->setAccessibleName(CampaignForms::tr("The arm's name"));
    auto* remove = new QToolButton;
    remove->setObjectName(arm + ".remove");
    remove->setIcon(actionIcon("remove"));
    remove->setAutoRaise(true);
    remove->setText(CampaignForms::tr("Remove this arm"));
    remove->setToolTip(remove->text());
    const auto rename = [&document, arm](const QString& newName) {
        document.restructure({}, withArmRenamed(document.source().document, arm, newName));
    };
    QObject::connect(remove, &QToolButton::clicked, &document, [rename] { rename({}); });
    QObject::connect(name, &QLineEdit::editingFinished, &document, [&document, name, arm, rename] {
        const QString typed = name->text().trimmed();
        name->setText(arm);
        if (typed == arm || !document.at({"arms", arm}))
            return;
        if (isValidId(typed) && isArmEntry(typed, writtenArms(document.source().document)) &&
            !document.at({"arms", typed}))
            rename(typed);
        else
            QToolTip::showText(
                name->mapToGlobal(name->rect().bottomLeft()),
                CampaignForms::tr("That name is taken, or has more than letters, digits, _ and -."), name);
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(name);
    layout->addWidget(remove);
    return row;
}

QWidget* armBox(PlanDocument& document, const QString& arm) {
    auto* form = new PlanForm(document, {"arms", arm});
    form->addWidget(CampaignForms::tr("Name"), nameRow(document, arm));
    form->addKeys(FormPart::Arm);
    form->setBase({"arms", arm});
    return boxed({}, form);
}

} // namespace

QWidget* CampaignForms::arms(PlanDocument& document) {
    auto* paired = new QCheckBox(tr("Compare two or more arms (else the plan is a sweep of one build)"));
    paired->setObjectName("paired");
    auto* add = new QPushButton(tr("Add an arm"));
    add->setObjectName("addArm");
    add->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* faults = new PlanForm(document);
    faults->addFaults("arms");
    QWidget* arms =
        stacked({formOf(document, FormPart::Goal),
                 new ArmWidgets(document, writtenArms, 2,
                                [&document](const QString& arm) { return armBox(document, arm); }),
                 faults, add, formOf(document, FormPart::ArmMatrix, {"arms"})});
    QObject::connect(add, &QPushButton::clicked, &document,
                     [&document] { document.restructure({}, withArmAdded(document.source().document)); });
    QObject::connect(paired, &QCheckBox::clicked, &document, [&document](bool on) {
        Node plan = document.source().document;
        for (const char* key : {"arms", "goal", "against"})
            plan.remove(key);
        for (const Arm& arm : on ? pairedArms : std::vector<Arm>())
            plan.entry("arms").set(arm.name(), Node::map());
        document.restructure({}, plan);
    });
    QObject::connect(&document, &PlanDocument::replaced, paired, [&document, paired, arms] {
        paired->setChecked(document.at({"arms"}));
        arms->setVisible(paired->isChecked());
    });
    return stacked({paired, arms, formOf(document, FormPart::Variables)});
}

QWidget* CampaignForms::campaign(PlanDocument& document) {
    // A key of the other kind of plan stays in sight while it is set, since it is then an error.
    auto* judging = new PlanForm(document);
    for (const FormPart part : {FormPart::Judging, FormPart::Sweep}) {
        for (const PlanKey* key : keysOf(part)) {
            judging->addKey(*key);
            judging->showOnlyIf([&document, part, key] {
                return (document.at({"arms"}) == nullptr) == (part == FormPart::Sweep) ||
                       document.at({key->name});
            });
        }
    }
    return stacked(
        {columnsOf({formOf(document, FormPart::Counts), judging}), formOf(document, FormPart::Extras)});
}

QWidget* CampaignForms::device(PlanDocument& document) {
    return columnsOf({formOf(document, FormPart::Device), formOf(document, FormPart::Idle)});
}

QWidget* CampaignForms::remote(PlanDocument& document) {
    return stacked({plainLabel(tr("The Run page chooses the host, and whether to go through Slurm.")),
                    columnsOf({boxed("SSH", formOf(document, FormPart::Host)),
                               boxed("Slurm", formOf(document, FormPart::Cluster))})});
}

} // namespace pairbench
