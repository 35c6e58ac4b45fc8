#include "views/documents/plan/workload_forms.h"

#include "model/campaign/run_setup.h"
#include "model/plan/arm_editing.h"
#include "model/plan/plan_shapes.h"
#include "model/report/finding_wording.h"
#include "views/forms/arm_widgets.h"
#include "views/forms/plan_form.h"
#include "views/widgets/fold.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"

#include <QAbstractTextDocumentLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace pairbench {
namespace {

using Kind = PlanForm::Kind;
constexpr int mostPreviewedLines = 40;

} // namespace

WorkloadForms::WorkloadForms(PlanDocument& document, QWidget* trial)
    : m_document(document), m_preview(new LogView(tr("The exact commands"))) {
    using enum FormPart;
    const QStringList gate{"role", "limit"};
    PlanForm* name = newForm({});
    for (const PlanKey* key : keysOf(Name)) {
        name->addKey(*key);
        name->showOnlyIf([this] { return !isDefaults(); });
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{
             commandForm(), trial, newForm({Measurement}, gate, true),
             stackOf({formFold(tr("How the output is read"), newForm({Measurement, Reading}, gate), document),
                      formFold(tr("A server to measure"), newForm({FormPart::Service}), document),
                      formFold(tr("Correctness"), newForm({Checks}), document),
                      formFold(tr("Name, folder, environment and more"),
                               stackOf({name, newForm({FormPart::Command, Values, Running}, {"matrix"})}),
                               document)})})
        layout->addWidget(part);
    connect(&document, &PlanDocument::problemsChanged, this, &WorkloadForms::showPreview);
}

PlanForm* WorkloadForms::newForm(const std::vector<FormPart>& parts, const QStringList& names,
                                 bool takesNamed) {
    auto* form = new PlanForm(m_document, m_path, {"defaults"});
    for (const FormPart part : parts) {
        for (const PlanKey* key : keysOf(part)) {
            if (names.contains(key->name) == takesNamed)
                form->addKey(*key);
        }
    }
    return form;
}

void WorkloadForms::setPath(const PlanPath& path) {
    m_path = path;
    for (PlanForm* form : findChildren<PlanForm*>())
        form->setBase(path);
    showPreview();
}

QWidget* WorkloadForms::commandForm() {
    PlanForm* form = newForm({});
    const auto isPerArm = [this, form] {
        return m_document.at(form->pathOf("command")) && m_document.at(form->pathOf("command"))->isMap();
    };
    form->addLine(tr("Command"), "command", Kind::Command, tr("such as {bin}/bench --size 1024"));
    form->showOnlyIf(std::not_fn(isPerArm));
    form->addWidget(tr("Command"), new ArmWidgets(m_document, allArmsOf, [this](const QString& arm) {
                        PlanForm* own = newForm({});
                        own->addLine(armName(Arm(arm)).translated(), "command." + arm, Kind::Command);
                        own->setBase(m_path);
                        return own;
                    }));
    form->showOnlyIf(isPerArm);
    form->addKey(*findKey(Scope::Defaults, "matrix"));
    form->showOnlyIf([this, form] {
        return m_document.at(form->pathOf("matrix")) || m_document.at({"defaults", "matrix"}) || isDefaults();
    });
    m_preview->setObjectName("preview");
    m_preview->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_preview->setPlaceholderText(
        tr("The exact commands appear here while the workload is enabled and the plan has no errors."));
    const auto fit = [this](const QSizeF& lines) {
        constexpr int mostLines = 8;
        m_preview->setFixedHeight(
            m_preview->fontMetrics().lineSpacing() * std::clamp(qRound(lines.height()), 2, mostLines) + 16);
    };
    connect(m_preview->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fit);
    fit({});
    form->addWidget(tr("Will run"), m_preview);
    form->showOnlyIf([this] { return !isDefaults(); });
    return stackOf({form, placeholderOffer()});
}

QWidget* WorkloadForms::placeholderOffer() {
    auto* row = new QWidget;
    auto* question = plainLabel();
    auto* byArm = new QPushButton(tr("It differs by arm"));
    auto* several = new QPushButton(tr("Try several values"));
    byArm->setObjectName("placeholderByArm");
    several->setObjectName("placeholderInMatrix");
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(question, 1);
    layout->addWidget(byArm);
    layout->addWidget(several);
    const auto open = [this] {
        return m_document.at(m_path)
                   ? openPlaceholders(m_document.source().document, *m_document.at(m_path)).value(0)
                   : QString();
    };
    connect(&m_document, &PlanDocument::edited, this, [=, this] {
        question->setText(tr("What does {%1} stand for?").arg(open()));
        byArm->setVisible(!writtenArms(m_document.source().document).isEmpty());
        row->setVisible(!open().isEmpty());
    });
    connect(byArm, &QPushButton::clicked, this, [this, open] {
        m_document.restructure({}, withArmVariable(m_document.source().document, open()));
    });
    connect(several, &QPushButton::clicked, this,
            [this, open] { m_document.restructure(m_path + PlanPath{"matrix", open()}, Node::scalar({})); });
    return row;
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
