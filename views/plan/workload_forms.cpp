#include "views/plan/workload_forms.h"

#include "model/campaign/run_setup.h"
#include "model/plan/arm_editing.h"
#include "model/report/finding_wording.h"
#include "views/plan/arm_widgets.h"
#include "views/widgets/log_view.h"

#include <QCheckBox>

namespace pairbench {
namespace {

using Kind = PlanForm::Kind;
constexpr int mostPreviewedLines = 40;

} // namespace

WorkloadForms::WorkloadForms(PlanDocument& document)
    : m_document(document), m_preview(new LogView(tr("The exact commands"))) {
    setObjectName("workloadTabs");
    addFormTab(*this, tr("Command"), commandForm(), document);
    addFormTab(*this, tr("Variables"), columnsOf({newForm(FormPart::Values)}), document);
    addFormTab(*this, tr("Measurement"), columnsOf({newForm(FormPart::Measurement)}), document);
    addFormTab(*this, tr("Checks"), columnsOf({newForm(FormPart::Checks)}), document);
    addFormTab(*this, tr("More"), columnsOf({newForm(FormPart::Running), newForm(FormPart::Reading)}),
               document);
    connect(&document, &PlanDocument::problemsChanged, this, &WorkloadForms::showPreview);
}

PlanForm* WorkloadForms::newForm(FormPart part) {
    auto* form = new PlanForm(m_document, m_path, {"defaults"});
    form->addKeys(part);
    return form;
}

void WorkloadForms::setPath(const PlanPath& path) {
    m_path = path;
    for (PlanForm* form : findChildren<PlanForm*>())
        form->setBase(path);
    showPreview();
}

void WorkloadForms::addCommands(PlanForm& form) {
    const auto isPerArm = [this, &form] {
        return m_document.at(form.pathOf("command")) && m_document.at(form.pathOf("command"))->isMap();
    };
    form.addLine(tr("Command"), "command", Kind::Command, tr("such as {bin}/bench --size 1024"));
    form.showOnlyIf(std::not_fn(isPerArm));
    form.addWidget(tr("Command"), new ArmWidgets(m_document, allArmsOf, 1, [this](const QString& arm) {
                       auto* own = new PlanForm(m_document, m_path, {"defaults"});
                       own->addLine(armTitle(Arm(arm)).translated(), "command." + arm, Kind::Command);
                       own->setBase(m_path);
                       return own;
                   }));
    form.showOnlyIf(isPerArm);
    auto* perArm = new QCheckBox(tr("A command of its own for each arm"));
    perArm->setObjectName("perArm");
    connect(perArm, &QCheckBox::clicked, this, [this, &form](bool on) {
        const Node* current = m_document.at(form.pathOf("command"));
        const Node one = !current                          ? Node::scalar({})
                         : on || current->children.empty() ? *current
                                                           : current->children.front();
        Node each = Node::map();
        for (const QString& arm : allArmsOf(m_document.source().document))
            each.set(arm, one);
        m_document.restructure(form.pathOf("command"), on ? each : one);
    });
    form.addWidget({}, perArm, [perArm, isPerArm] { perArm->setChecked(isPerArm()); });
    form.showOnlyIf([this, isPerArm] { return m_document.at({"arms"}) || isPerArm(); });
}

QWidget* WorkloadForms::commandForm() {
    auto* form = new PlanForm(m_document, m_path, {"defaults"});
    for (const PlanKey* key : keysOf(FormPart::Name)) {
        form->addKey(*key);
        form->showOnlyIf([this] { return !isDefaults(); });
    }
    addCommands(*form);
    form->addKeys(FormPart::Command);
    m_preview->setObjectName("preview");
    m_preview->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_preview->setPlaceholderText(
        tr("The exact commands appear here while the workload is enabled and the plan has no errors."));
    m_preview->setFixedHeight(fontMetrics().height() * 9);
    form->addWidget(tr("Will run"), m_preview);
    form->showOnlyIf([this] { return !isDefaults(); });
    return columnsOf({form});
}

void WorkloadForms::showPreview() {
    QStringList lines;
    if (const std::shared_ptr<const Plan>& plan = m_document.plan()) {
        for (const Workload& workload : plan->workloads) {
            if (workload.field != fieldName(m_path) || lines.size() >= mostPreviewedLines)
                continue;
            for (const Arm& arm : plan->arms) {
                const Text place = Text::join({workload.id == workload.entryId ? QString() : workload.id,
                                               plan->isSweep() ? Text() : armName(arm)},
                                              ", ");
                lines << Text::join({place, RunSetup(*plan, workload, arm, {}, {}).shellLine()}, ":  ")
                             .translated();
            }
        }
    }
    m_preview->setPlainText(lines.join('\n'));
}

} // namespace pairbench
