#include "views/documents/plan/trial_panel.h"

#include "model/core/files.h"
#include "model/core/stored_wording.h"
#include "model/formats/tool_output.h"
#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"
#include "model/report/finding_wording.h"
#include "model/report/form_terms.h"
#include "model/report/formats.h"
#include "model/session/trials.h"
#include "model/store/stored_runs.h"
#include "views/documents/plan/metric_chooser.h"
#include "views/widgets/fold.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTemporaryDir>

namespace pairbench {
namespace {

constexpr qint64 shownLogBytes = 32'768;

} // namespace

TrialPanel::TrialPanel(PlanDocument& document, Desk& desk, QObject& owner)
    : m_document(document),
      m_desk(desk),
      m_owner(owner),
      m_status(plainLabel()),
      m_chooser(new MetricChooser(document)),
      m_cases(new ReportTableView(tr("What was read"))),
      m_log(new LogView(tr("What it printed"))),
      m_logFold(new Fold(tr("What it printed"), m_log)) {
    m_log->setObjectName("trialLog");
    m_log->setFixedHeight(fontMetrics().height() * 10);
    m_cases->setObjectName("trialCases");
    m_cases->setFixedHeight(fontMetrics().height() * 10);
    auto* button = new QPushButton(actionIcon("try"), tr("Try once"));
    auto* top = new QHBoxLayout;
    top->addWidget(button, 0, Qt::AlignTop);
    top->addWidget(m_status, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(headingLabel(tr("Measure")));
    layout->addLayout(top);
    layout->addWidget(stackOf({m_chooser, m_cases, m_logFold}));
    connect(button, &QPushButton::clicked, this, &TrialPanel::wanted);
    connect(m_chooser, &MetricChooser::readerChosen, this, &TrialPanel::wanted);
    const auto choose = [this](const QModelIndex& index) {
        makePrimary(MetricKey(m_keys.at(m_cases->rows().sourceRow(index.row()))));
    };
    connect(m_cases, &QTableView::activated, this, choose);
    connect(m_cases, &QTableView::clicked, this, [choose](const QModelIndex& index) {
        if (index.column() == 0)
            choose(index);
    });
    clear();
}

void TrialPanel::clear() {
    if (m_run) {
        m_run->disconnect(this);
        RunQueue::stop(*std::exchange(m_run, nullptr));
    }
    m_runs.clear();
    m_offers.clear();
    m_primary.reset();
    m_printed.clear();
    m_chooser->offer({}, {});
    m_cases->hide();
    m_logFold->hide();
}

void TrialPanel::showChoice(const PlanPath& path) {
    if (m_run || !m_runs.empty())
        return;
    const auto effective = [&](const QString& key) {
        const Node* own = m_document.at(path + PlanPath{key});
        return own ? *own : m_document.at({"defaults", key}) ? *m_document.at({"defaults", key}) : Node();
    };
    QStringList names;
    for (const Node metrics = effective("metrics"); const Node& entry : metrics.children)
        names << textOf(entry, "name");
    names.removeAll(QString());
    const QString reader = effective("reader").text;
    m_status->setText(
        reader.isEmpty() || reader == "wall"
            ? tr("A try shows what can be measured. Unless you choose, it is the time of the whole command.")
            : tr("It measures %1. A try shows what else there is.")
                  .arg(names.isEmpty() ? tr("what the reader %1 finds").arg(reader)
                                       : excerpt(names.join(", "), 100)));
}

void TrialPanel::start(const PlanPath& path) {
    clear();
    m_path = path;
    const Checked<Plan> plan = readPlan(m_document.source());
    if (!plan)
        return m_status->setText("✘ " + problemLines(inFormTerms(plan.error()), 2));
    const auto workload = std::ranges::find(plan->workloads, fieldName(path), &Workload::field);
    if (workload == plan->workloads.end())
        return m_status->setText(tr("Select a workload that is enabled, and try again."));
    const auto store = std::make_shared<QTemporaryDir>(); // it goes with the run
    const Work work = [source = m_document.source(), id = workload->id, store](const Job& job) {
        return tryOnce(source, {id}, store->path(), job);
    };
    m_status->setText(m_desk.queue().isIdle() ? tr("Running…") : tr("It waits in the queue."));
    m_run = &m_desk.queue().add(tr("Try once: %1").arg(workload->id), &m_owner,
                                [work](CampaignSession& session) { session.perform(work); });
    connect(m_run, &CampaignEvents::building, this,
            [this](const Text& what) { m_status->setText(what.translated()); });
    connect(m_run, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        m_status->setText(waits.empty() ? tr("Running…") : waits.front().describe().translated());
    });
    connect(m_run, &CampaignEvents::runFinished, this, [this](const RunSpan& run) { addRun(*run.record); });
    connect(m_run, &CampaignEvents::finished, this, &TrialPanel::finish);
}

void TrialPanel::addRun(const RunRecord& record) {
    if (record.isVoided())
        return;
    if (!m_runs.empty() && m_runs.back().slot.attempt != record.slot.attempt) {
        m_runs.clear();
        m_offers.clear();
    }
    m_runs.push_back(record);
    m_offers.push_back(offersIn(readFileTail(record.outputDirectory + "/stdout.log", 4 * mebibyte)));
    m_printed += QString("══ %1: %2\n%3\n")
                     .arg(armName(record.slot.arm).translated(), joinShellWords(record.command),
                          logExcerpt(record.outputDirectory, shownLogBytes));
    m_log->setPlainText(m_printed);
    m_logFold->show();
    m_logFold->setOpen(!record.isValid());
}

void TrialPanel::finish(const CampaignOutcome& outcome) {
    m_run = nullptr;
    m_chooser->offer(m_path, m_offers);
    QStringList lines{problemLines(inFormTerms(outcome.problems))};
    for (const RunRecord& run : m_runs) {
        if (!run.isValid())
            lines << "✘ " + Text::join({armName(run.slot.arm), reworded(run.error)}, ": ").translated();
        if (!run.omissions.empty())
            lines << "⚠ " + describeOmission(run.omissions.front()).translated();
    }
    if (outcome.summary && outcome.summary->workloads.front()->pairs > 0) {
        const WorkloadResult& result = *outcome.summary->workloads.front();
        lines.prepend(tr("It works, and took %1. One try shows no difference reliably, and is not stored.")
                          .arg(formatDuration(result.elapsedSeconds).translated()));
        for (const Finding& reason : result.reasons)
            lines << "✘ " + inFormTerms(wordingOf(reason).full());
        if (const auto primary = std::ranges::find(
                result.metrics, Role::Primary, [](const MetricResult& metric) { return metric.gate.role; });
            primary != result.metrics.end() && !m_primary)
            m_primary = primary->key;
        showCases();
        emit timed(result.id, result.elapsedSeconds);
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    m_status->setText(lines.join('\n'));
}

void TrialPanel::showCases() {
    ReportTable table{{}, {{Text::tr("Primary")}, {Text::tr("Case")}, {Text::tr("Metric")}}};
    std::map<MetricKey, size_t> rowOf;
    m_keys.clear();
    for (size_t index = 0; index < m_runs.size(); ++index) {
        table.columns.push_back({armName(m_runs[index].slot.arm), true});
        for (const Measurement& found : m_runs[index].measurements) {
            if (!found.main)
                continue;
            if (rowOf.try_emplace(found.key, m_keys.size()).second) {
                const ReportCell choice = m_primary == found.key
                                              ? ReportCell{Text::tr("★ primary"), {}, Verdict::Accepted}
                                              : ReportCell{Text::tr("☆ choose")};
                m_keys.push_back(found.key);
                table.rows.push_back({choice, {found.key.caseName}, {found.key.name}});
                table.rows.back().resize(3 + m_runs.size());
            }
            table.rows[rowOf[found.key]][3 + index] =
                found.value ? valueCell(found.value, found.unit) : ReportCell{found.raw};
        }
    }
    if (!table.rows.empty())
        table.dropEmptyColumns();
    m_cases->setVisible(
        std::ranges::any_of(m_keys, [](const MetricKey& key) { return !key.caseName.isEmpty(); }));
    m_cases->showTable(std::move(table));
}

void TrialPanel::makePrimary(const MetricKey& key) {
    if (!m_document.at(m_path))
        return;
    Node workload = *m_document.at(m_path);
    const Node* inherited =
        workload.find("metrics") ? workload.find("metrics") : m_document.at({"defaults", "metrics"});
    Node metrics = inherited && inherited->isList() ? *inherited : Node::list();
    // There is one primary: an entry that only chose another goes, and one that also defines it loses its
    // gate.
    std::erase_if(metrics.children, [](const Node& entry) {
        return textOf(entry, "role") == "primary" &&
               std::ranges::all_of(entry.children, [](const Node& part) {
                   return QStringList{"case", "role", "limit"}.contains(part.key);
               });
    });
    const auto setGate = [](Node& node, bool primary) {
        if ((textOf(node, "role") == "primary") == primary)
            return;
        node.remove("limit");
        primary ? node.set("role", Node::scalar("primary")) : node.remove("role");
    };
    bool chosen = false;
    for (Node& entry : metrics.children) {
        const bool isIt = key.caseName.isEmpty() && textOf(entry, "name") == key.name;
        setGate(entry, isIt);
        chosen = chosen || isIt;
    }
    if (!key.caseName.isEmpty())
        metrics.children.insert(metrics.children.begin(),
                                nodeFromJson({{"case", key.caseName}, {"role", "primary"}}));
    setGate(workload, key.caseName.isEmpty() && !chosen);
    metrics.children.empty() && !m_document.at({"defaults", "metrics"}) ? workload.remove("metrics")
                                                                        : workload.set("metrics", metrics);
    m_document.restructure(m_path, workload);
    m_primary = key;
    showCases();
}

} // namespace pairbench
