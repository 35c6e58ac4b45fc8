#include "views/plan/workload_forms.h"

#include "model/campaign/run_setup.h"
#include "model/report/finding_wording.h"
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
    addFormTab(*this, tr("Variables"), variablesForm(), document);
    addFormTab(*this, tr("Measurement"), measurementForm(), document);
    addFormTab(*this, tr("Checks"), checksForm(), document);
    addFormTab(*this, tr("More"), runningForm(), document);
    connect(&document, &PlanDocument::problemsChanged, this, &WorkloadForms::showPreview);
}

PlanForm* WorkloadForms::newForm() {
    return new PlanForm(m_document, m_path, {"defaults"});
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
    form.addLine(tr("Baseline"), "command.baseline", Kind::Command);
    form.showOnlyIf(isPerArm);
    form.addLine(tr("Candidate"), "command.candidate", Kind::Command);
    form.showOnlyIf(isPerArm);
    auto* perArm = new QCheckBox(tr("A command of its own for each arm"));
    perArm->setObjectName("perArm");
    connect(perArm, &QCheckBox::clicked, this, [this, &form](bool on) {
        const Node* current = m_document.at(form.pathOf(on ? "command" : "command.baseline"));
        const Node one = current ? *current : Node::scalar({});
        Node both = Node::map();
        for (const Arm arm : pairedArms)
            both.set(nameOf(arm), one);
        m_document.restructure(form.pathOf("command"), on ? both : one);
    });
    form.addWidget({}, perArm, [perArm, isPerArm] { perArm->setChecked(isPerArm()); });
    form.showOnlyIf([this, isPerArm] { return m_document.at({"arms"}) || isPerArm(); });
}

QWidget* WorkloadForms::commandForm() {
    PlanForm* form = newForm();
    form->addLine(tr("Id"), "id", Kind::Text);
    form->showOnlyIf([this] { return !isDefaults(); });
    form->addLine(tr("Title"), "title", Kind::Text);
    form->showOnlyIf([this] { return !isDefaults(); });
    addCommands(*form);
    form->addLine(tr("Working folder"), "cwd", Kind::Folder, tr("the plan's folder"));
    form->addLine(tr("Wrapper"), "wrapper", Kind::Command,
                  tr("words before the command, such as numactl -N 0"));
    form->addLine(tr("Prepare"), "prepare", Kind::Command, tr("an untimed command before each run"));
    m_preview->setObjectName("preview");
    m_preview->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_preview->setPlaceholderText(
        tr("The exact commands appear here while the workload is enabled and the plan has no errors."));
    m_preview->setFixedHeight(fontMetrics().height() * 9);
    form->addWidget(tr("Will run"), m_preview);
    form->showOnlyIf([this] { return !isDefaults(); });
    return columnsOf({form});
}

QWidget* WorkloadForms::variablesForm() {
    PlanForm* form = newForm();
    form->addMap(tr("Matrix"), "matrix", Kind::List,
                 tr("values with commas between; each combination is a workload"));
    form->addMap(tr("Variables"), "variables", Kind::Value, tr("value; commands use it as {name}"));
    form->addMap(tr("Environment"), "env", Kind::Value, tr("value"));
    form->addLine(tr("Remove from it"), "unset", Kind::Words, tr("names of environment variables"));
    return columnsOf({form});
}

QWidget* WorkloadForms::measurementForm() {
    PlanForm* form = newForm();
    form->addChoice(tr("Reader"), "reader", allNames<ReaderKind>(),
                    tr("wall times the whole command; json and regex read the metrics below; auto and the "
                       "others read a benchmark tool's output."));
    form->addLine(tr("Report file"), "report", Kind::File, tr("standard output"));
    form->addChoice(tr("Role"), "role", allNames<Role>(),
                    tr("A control must not get worse, a primary must improve, and info gates nothing."));
    form->addLine(tr("Limit"), "limit", Kind::Number, tr("3% or 1.5x; for a primary, -5%"));
    form->addTable(tr("Metrics"), "metrics",
                   {{tr("Name"), "name", Kind::Text, {}, 2},
                    {tr("Case"), "case", Kind::Text, {}, 2},
                    {tr("Role"), "role", Kind::Text, allNames<Role>(), 0},
                    {tr("Limit"), "limit", Kind::Number},
                    {tr("JSON path"), "path", Kind::Text, {}, 2},
                    {tr("Pattern"), "pattern", Kind::Text, {}, 3},
                    {tr("Unit"), "unit"},
                    {tr("Better"), "better", Kind::Text, allNames<Better>(), 0},
                    {tr("Other keys"), {}, Kind::Text, {}, 2}});
    return columnsOf({form});
}

QWidget* WorkloadForms::checksForm() {
    PlanForm* form = newForm();
    form->addLine(tr("Outputs"), "outputs", Kind::Words,
                  tr("output.*: files in {output_dir} that must be identical"));
    form->addLine(tr("Absolute tolerance"), "tolerance.absolute", Kind::Number, "0");
    form->addLine(tr("Relative tolerance"), "tolerance.relative", Kind::Number, "0");
    form->addChoice(tr("Format of the numbers"), "tolerance.format", allNames<OutputFormat>().mid(1),
                    tr("How outputs are read under a tolerance."), tr("by the file's name"));
    form->addLine(tr("Check"), "check", Kind::Command, tr("a correctness command after each run"));
    form->addLine(tr("Files of the build"), "identity", Kind::Files,
                  tr("the executable; name a script or a wrapped program here"));
    form->addTable(tr("Requirements"), "require",
                   {{tr("JSON path"), "path", Kind::Text, {}, 2},
                    {tr("File"), "file", Kind::Text, {}, 2},
                    {tr("At least"), "min", Kind::Number},
                    {tr("At most"), "max", Kind::Number},
                    {tr("Message"), "message", Kind::Text, {}, 3},
                    {tr("Other keys"), {}, Kind::Text, {}, 3}});
    return columnsOf({form});
}

QWidget* WorkloadForms::runningForm() {
    const Workload usual;
    PlanForm* running = newForm();
    running->addLine(tr("Warm-up runs"), "warmup_runs", Kind::Number, QString::number(usual.warmupRuns));
    running->addLine(tr("Timeout (s)"), "timeout_seconds", Kind::Number,
                     tr("%1, or none").arg(usual.timeoutSeconds));
    running->addLine(tr("Longest log (bytes)"), "max_log_bytes", Kind::Number,
                     QString::number(usual.maxLogBytes));
    running->addLine(tr("Consumer"), "consumer", Kind::Text, tr("a name for the records"));
    running->addLine(tr("Grid row"), "grid.row", Kind::Text, tr("in a sweep, such as {model}"));
    running->addLine(tr("Grid column"), "grid.column", Kind::Text, tr("in a sweep, such as {backend}"));
    PlanForm* reading = newForm();
    reading->addChoice(tr("Unit of tir-bench"), "unit", {"ms", "us", "ns", "s"},
                       tr("Its files state no unit."));
    reading->addChoice(tr("Decimal separator"), "decimal_separator", {".", ","},
                       tr("As the program prints it, for the regex reader."));
    reading->addSwitch(tr("Read only lines that are JSON alone"), "json_lines", false);
    return columnsOf({running, reading});
}

void WorkloadForms::showPreview() {
    QStringList lines;
    if (const std::shared_ptr<const Plan>& plan = m_document.plan()) {
        for (const Workload& workload : plan->workloads) {
            if (workload.field != fieldName(m_path) || lines.size() >= mostPreviewedLines)
                continue;
            for (const Arm arm : plan->arms) {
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
