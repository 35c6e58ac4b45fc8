#include "views/plan/campaign_forms.h"

#include "views/plan/plan_form.h"
#include "views/widgets/labels.h"

#include <QCheckBox>
#include <QGroupBox>

namespace pairbench {
namespace {

using Kind = PlanForm::Kind;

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

} // namespace

QWidget* CampaignForms::arms(PlanDocument& document) {
    auto* paired =
        new QCheckBox(tr("Compare a baseline with a candidate (else the plan is a sweep of one build)"));
    paired->setObjectName("paired");
    std::vector<QWidget*> boxes;
    for (const Arm arm : pairedArms) {
        auto* form = new PlanForm(document, {"arms", nameOf(arm)});
        form->addMap(tr("Variables"), "variables", Kind::Value, tr("value; commands use it as {name}"));
        form->addMap(tr("Environment"), "env", Kind::Value, tr("value"));
        form->addLine(tr("Remove from it"), "unset", Kind::Words, tr("names of environment variables"));
        form->addLine(tr("Wrapper"), "wrapper", Kind::Command,
                      tr("words before the command, such as numactl -N 0"));
        form->addLine(tr("Runtime folder"), "runtime", Kind::Folder,
                      tr("native libraries, hashed as part of the build"));
        boxes.push_back(boxed(arm == Arm::Baseline ? tr("Baseline") : tr("Candidate"), form));
    }
    QWidget* sides = columnsOf(boxes);
    QObject::connect(paired, &QCheckBox::clicked, &document, [&document](bool on) {
        document.restructure({"arms"}, on ? std::optional(nodeFromJson({{"baseline", Json::object()},
                                                                        {"candidate", Json::object()}}))
                                          : std::nullopt);
    });
    QObject::connect(&document, &PlanDocument::replaced, paired, [&document, paired, sides] {
        paired->setChecked(document.at({"arms"}));
        sides->setVisible(paired->isChecked());
    });
    auto* shared = new PlanForm(document);
    shared->addMap(tr("Variables of the whole plan"), "variables", Kind::Value,
                   tr("value; commands use it as {name}"));
    return stacked({paired, sides, shared});
}

QWidget* CampaignForms::campaign(PlanDocument& document) {
    const PairPolicy pairs;
    auto* counts = new PlanForm(document);
    counts->addLine(tr("Name"), "name", Kind::Text, tr("the file's name"));
    counts->addLine(tr("Pairs"), "pairs", Kind::Number, tr("auto: until the verdict is known; 1 in a sweep"));
    counts->addLine(tr("At least"), "min_pairs", Kind::Number, QString::number(pairs.least));
    counts->addLine(tr("At most"), "max_pairs", Kind::Number, QString::number(pairs.most));
    counts->addLine(tr("Seconds a workload"), "max_seconds", Kind::Number, tr("no limit"));
    counts->addLine(tr("Precision (±%)"), "precision_percent", Kind::Number, tr("only the verdict"));

    // A key of the other kind of plan stays in sight while it is set, since it is then an error.
    auto* judging = new PlanForm(document);
    const auto onlyFor = [&](bool sweep, const QString& key) {
        judging->showOnlyIf([&document, sweep, key] {
            return (document.at({"arms"}) == nullptr) == sweep || document.at({key});
        });
    };
    judging->addChoice(tr("Rule"), "rule", allNames<Rule>(),
                       tr("confidence decides only what the data show; median compares the middle ratio of a "
                          "fixed number of pairs with the limit."));
    onlyFor(false, "rule");
    judging->addChoice(tr("First arm"), "first_arm", {"baseline", "candidate"},
                       tr("It goes first in even pairs."));
    onlyFor(false, "first_arm");
    judging->addLine(tr("Manifest"), "manifest", Kind::File, tr("none"));
    onlyFor(false, "manifest");
    judging->addSwitch(tr("A campaign without a primary is invalid"), "require_primary", false);
    onlyFor(false, "require_primary");
    const SweepPolicy sweep;
    for (const auto& [label, key, kind, hint] :
         {std::tuple{tr("Compare with"), "compare_with", Kind::File, tr("pinned, none, or a result file")},
          {tr("Threshold (%)"), "threshold_percent", Kind::Number, QString::number(sweep.thresholdPercent)},
          {tr("Our implementations"), "ours", Kind::List, tr("such as tir, tir_*")},
          {tr("Measure again beyond (%)"), "drift_percent", Kind::Number,
           QString::number(sweep.driftPercent)},
          {tr("Repeats"), "drift_runs", Kind::Number, QString::number(sweep.driftRuns)}}) {
        judging->addLine(label, key, kind, hint);
        onlyFor(true, key);
    }

    auto* inputs = new PlanForm(document);
    inputs->addLine(tr("Further secrets"), "secrets", Kind::List,
                    tr("variables or flags whose values are never stored"));
    inputs->addLine(tr("No secrets"), "not_secret", Kind::List, tr("those that only look like one"));
    inputs->addTable(tr("Input files to generate"), "inputs",
                     {{tr("File"), "file", Kind::Text, {}, 3},
                      {tr("Pattern"), "pattern", Kind::Text, allNames<InputPattern>()},
                      {tr("Count"), "count", Kind::Number},
                      {tr("Step"), "step", Kind::Number},
                      {tr("Amplitude"), "amplitude", Kind::Number}});
    return stacked({columnsOf({counts, judging}), inputs});
}

QWidget* CampaignForms::device(PlanDocument& document) {
    const DevicePolicy policy;
    auto* where = new PlanForm(document);
    where->addLine(tr("Device"), "device", Kind::List, tr("auto, cpu, pool or PCI addresses"));
    where->addSwitch(tr("Pin each run to its GPU"), "pin", policy.pin);
    where->addLine(tr("Probe"), "probe", Kind::Command, tr("a command that tries each GPU first"));
    where->addLine(tr("Probe timeout (s)"), "probe_timeout_seconds", Kind::Number,
                   QString::number(policy.probeTimeoutSeconds));
    where->addChoice(tr("When disturbed"), "on_disturbed", {"retry", "record"},
                     tr("retry repeats the pair; record counts it, with a caveat."),
                     tr("retry on a GPU, else record"));
    where->addLine(tr("Retries"), "retries", Kind::Number, QString::number(policy.retries));
    where->addLine(tr("A stranger's load (%)"), "stranger_percent", Kind::Number,
                   QString::number(policy.strangerPercent));

    auto* idle = new PlanForm(document);
    idle->addChoice(tr("Wait until idle"), "wait_for_idle", {"true", "false"},
                    tr("Before each run, wait for three idle samples in a row."), tr("only on a GPU"));
    idle->addLine(tr("Idle up to (%)"), "idle_percent", Kind::Number,
                  tr("10; 30 on a GPU that draws the screen"));
    idle->addLine(tr("Wait at most (s)"), "idle_timeout_seconds", Kind::Number,
                  QString::number(policy.idleTimeoutSeconds));
    idle->addSwitch(tr("Take my word that the device is idle"), "attest_idle", policy.attestIdle);
    return columnsOf({where, idle});
}

QWidget* CampaignForms::remote(PlanDocument& document) {
    auto* host = new PlanForm(document);
    host->addLine(tr("The plan's folder there"), "remote.folder", Kind::Text, tr("the same path as here"));
    host->addLine(tr("Pairbench there"), "remote.program", Kind::Text, tr("found in PATH"));
    host->addLine(tr("The store there"), "remote.store", Kind::Text, tr("that host's default"));
    host->addLine(tr("Reconnect for (s)"), "remote.reconnect_seconds", Kind::Number,
                  QString::number(RemotePolicy().reconnectSeconds));

    auto* cluster = new PlanForm(document);
    cluster->addLine(tr("Partition"), "slurm.partition", Kind::Text, tr("the cluster's default"));
    cluster->addLine(tr("GRES"), "slurm.gres", Kind::Text, tr("such as gpu:1; without it, no GPU"));
    cluster->addLine(tr("Time limit"), "slurm.time_limit", Kind::Text, tr("of one task, such as 2:00:00"));
    cluster->addLine(tr("Account"), "slurm.account", Kind::Text);
    cluster->addLine(tr("Tasks at once"), "slurm.concurrency", Kind::Number, tr("no limit"));
    cluster->addLine(tr("More options"), "slurm.options", Kind::Words, tr("such as --mem=64G"));
    return stacked({plainLabel(tr("The Run page chooses the host, and whether to go through Slurm.")),
                    columnsOf({boxed("SSH", host), boxed("Slurm", cluster)})});
}

} // namespace pairbench
