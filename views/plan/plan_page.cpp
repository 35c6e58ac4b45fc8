#include "views/plan/plan_page.h"

#include "model/plan/plan.h"
#include "views/plan/workloads_editor.h"

#include <QGroupBox>
#include <QScrollArea>

namespace pairbench {
namespace {

using Kind = PlanForm::Kind;

QGroupBox* section(const QString& title, const std::vector<QWidget*>& columns) {
    auto* box = new QGroupBox(title);
    auto* layout = new QHBoxLayout(box);
    layout->setSpacing(18);
    for (QWidget* column : columns)
        layout->addWidget(column, 1);
    return box;
}

} // namespace

PlanPage::PlanPage(PlanDocument& document)
    : Page(tr("Open a plan, or start a new one.")), m_document(document) {
    auto* problems = new ErrorLabel;
    problems->setObjectName("planProblems");
    auto* sections = new QWidget;
    auto* layout = new QVBoxLayout(sections);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(campaignSection());
    layout->addWidget(armsSection());
    layout->addWidget(section(tr("Workloads"), {new WorkloadsEditor(document)}), 1);

    auto* scroll = new QScrollArea;
    scroll->setWidget(sections);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    // Below the form, so that fields do not move under the pointer as problems come and go.
    body()->addWidget(scroll, 1);
    body()->addWidget(problems);

    connect(&document, &PlanDocument::replaced, this, [this] { setEmpty(false); });
    connect(&document, &PlanDocument::problemsChanged, this,
            [this, problems] { problems->setError(problemLines(m_document.problems(), 4)); });
}

QWidget* PlanPage::campaignSection() {
    const PairPolicy pairs;
    auto* what = new PlanForm(m_document);
    what->addLine(tr("Name"), "name", Kind::Text, tr("the file's name"));
    what->addLine(tr("Device"), "device", Kind::List, tr("auto, cpu, pool or PCI addresses"));
    what->addChoice(tr("Rule"), "rule", allNames<Rule>(),
                    tr("confidence decides only what the data show; median compares the middle ratio of a "
                       "fixed number of pairs with the limit."));
    what->addLine(tr("Manifest"), "manifest", Kind::Text, tr("none"));

    auto* counts = new PlanForm(m_document);
    counts->addLine(tr("Pairs"), "pairs", Kind::Number, tr("auto: until the verdict is known"));
    counts->addLine(tr("At least"), "min_pairs", Kind::Number, QString::number(pairs.least));
    counts->addLine(tr("At most"), "max_pairs", Kind::Number, QString::number(pairs.most));
    auto* budget = new PlanForm(m_document);
    budget->addLine(tr("Seconds a workload"), "max_seconds", Kind::Number, tr("no limit"));
    budget->addLine(tr("Precision (±%)"), "precision_percent", Kind::Number, tr("only the verdict"));
    budget->addLine(tr("Retries if disturbed"), "retries", Kind::Number,
                    QString::number(DevicePolicy().retries));
    return section(tr("Campaign"), {what, counts, budget});
}

QWidget* PlanPage::armsSection() {
    auto* arms = new QWidget;
    auto* layout = new QHBoxLayout(arms);
    layout->setContentsMargins(0, 0, 0, 0);
    for (const Arm arm : {Arm::Baseline, Arm::Candidate}) {
        auto* form = new PlanForm(m_document, {"arms", nameOf(arm)});
        form->setObjectName(nameOf(arm));
        form->addPairs(tr("Variables"), "variables",
                       tr("name=value on each line; commands use it as {name}"));
        form->addPairs(tr("Environment"), "env", tr("NAME=value on each line"));
        form->addLine(tr("Wrapper"), "wrapper", Kind::Command,
                      tr("words before the command, such as numactl -N 0"));
        layout->addWidget(section(arm == Arm::Baseline ? tr("Baseline") : tr("Candidate"), {form}));
    }
    return arms;
}

} // namespace pairbench
