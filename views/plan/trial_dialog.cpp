#include "views/plan/trial_dialog.h"

#include "model/formats/tool_output.h"
#include "model/plan/shell_words.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/store/stored_runs.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QSplitter>

namespace pairbench {
namespace {

constexpr qint64 shownLogBytes = 32'768;

PlanSource trialOf(PlanSource source, const PlanPath& path) {
    Node& plan = source.document;
    for (const char* key : {"manifest", "require_primary"})
        plan.remove(key);
    if (!plan.find("arms"))
        plan.set("compare_with", Node::scalar("none"));
    plan.entry("workloads")
        .children.at(path.last().mid(1).chopped(1).toUInt())
        .set("warmup_runs", Node::scalar("0"));
    source.fileSha256.clear();
    return source;
}

} // namespace

TrialDialog::TrialDialog(PlanDocument& document, PlanPath path, const QString& workload, Workbench workbench,
                         QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_path(std::move(path)),
      m_status(plainLabel(tr("Running…"))),
      m_log(new LogView(tr("What it printed"))),
      m_cases(new ReportTableView(tr("What was read"))) {
    setWindowTitle(tr("Try once: %1").arg(workload));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->window()->size() * 0.9);
    m_log->setObjectName("trialLog");
    m_cases->setObjectName("trialCases");
    auto* split = new QSplitter;
    split->addWidget(m_log);
    split->addWidget(m_cases);
    split->setSizes({4500, 5500});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(split, 1);
    layout->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    const auto choose = [this](const QModelIndex& index) {
        makePrimary(MetricKey(m_keys.at(m_cases->rows().sourceRow(index.row()))));
    };
    connect(m_cases, &QTableView::activated, this, choose);
    connect(m_cases, &QTableView::clicked, this, [choose](const QModelIndex& index) {
        if (index.column() == 0)
            choose(index);
    });

    if (!m_store.isValid()) {
        m_status->setText(m_store.errorString());
        return;
    }
    workbench.store = Store(m_store.path());
    m_session.emplace(std::move(workbench));
    connect(&*m_session, &CampaignEvents::notice, this,
            [this](const Text& text) { m_status->setText(text.translated()); });
    connect(&*m_session, &CampaignEvents::building, this,
            [this](const Text& what) { m_status->setText(what.translated()); });
    connect(&*m_session, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        m_status->setText(waits.empty() ? QString() : waits.front().describe().translated());
    });
    connect(&*m_session, &CampaignEvents::runFinished, this,
            [this](const RunSpan& run) { addRun(*run.record); });
    connect(&*m_session, &CampaignEvents::finished, this, &TrialDialog::finish);
    m_session->start({trialOf(document.source(), m_path), {"1", {workload}}});
}

void TrialDialog::addRun(const RunRecord& record) {
    if (record.isVoided())
        return;
    std::erase_if(m_runs,
                  [&](const RunRecord& earlier) { return earlier.slot.attempt != record.slot.attempt; });
    m_runs.push_back(record);
    m_printed += QString("══ %1: %2\n%3\n")
                     .arg(armName(record.slot.arm).translated(), joinShellWords(record.command),
                          logExcerpt(record.outputDirectory, shownLogBytes));
    m_log->setPlainText(m_printed);
    showCases();
}

void TrialDialog::finish(const CampaignOutcome& outcome) {
    QStringList lines{problemLines(outcome.problems)};
    for (const RunRecord& run : m_runs) {
        if (!run.isValid())
            lines << "✘ " + Text::join({armName(run.slot.arm), run.error}, ": ").translated();
        if (!run.omissions.empty())
            lines << "⚠ " + describeOmission(run.omissions.front()).translated();
    }
    if (outcome.summary && outcome.summary->workloads.front()->pairs > 0) {
        const WorkloadResult& result = *outcome.summary->workloads.front();
        lines.prepend(tr("It works, and took %1. One try shows no difference reliably, and is not stored.")
                          .arg(formatDuration(result.elapsedSeconds).translated()));
        for (const Finding& reason : result.reasons)
            lines << "✘ " + wordingOf(reason).full().translated();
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

void TrialDialog::showCases() {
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
    m_cases->showTable(std::move(table));
}

void TrialDialog::makePrimary(const MetricKey& key) {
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
