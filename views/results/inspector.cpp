#include "views/results/inspector.h"

#include "model/core/stored_wording.h"
#include "model/plan/shell_words.h"
#include "model/report/formats.h"
#include "views/results/identity_view.h"
#include "views/results/pair_chart.h"
#include "views/results/runs_chart.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QPushButton>
#include <QSplitter>

namespace pairbench {
namespace {

constexpr qint64 shownLogBytes = 65'536;

ReportTable outputsTable(const std::vector<StoredRun>& runs) {
    ReportTable table{{},
                      {{Text::tr("Run")},
                       {Text::tr("File")},
                       {Text::tr("Size"), true},
                       {QString("SHA-256")},
                       {Text::tr("Against the first run")}}};
    std::map<QString, QString> first;
    for (const StoredRun& run : runs) {
        for (const OutputFiles outputs = run.record ? run.record->outputs : OutputFiles();
             const auto& [name, file] : outputs) {
            const QString& expected = first.try_emplace(name, file.sha256).first->second;
            const ReportCell standing =
                expected == file.sha256 ? ReportCell{Text::tr("identical")}
                : !file.withinToleranceOf.isEmpty()
                    ? ReportCell{Text::tr("within the tolerance")}
                    : ReportCell{
                          Text::join({Text::tr("differs"), file.deviation}, ": "), {}, Verdict::Rejected};
            table.rows.push_back({{run.name},
                                  {name},
                                  valueCell(static_cast<double>(file.bytes), "bytes"),
                                  {file.sha256.left(12)},
                                  standing});
        }
    }
    if (table.rows.empty())
        return {{},
                {{Text::tr("No outputs")}},
                {{{Text::tr("No run wrote a file that matches the workload's “outputs”.")}}}};
    return table;
}

QString factsOf(const StoredRun& run) {
    if (!run.record)
        return {};
    const RunRecord& record = *run.record;
    const Text ending =
        record.isValid()
            ? Inspector::tr("It took %1 on %2.")
                  .arg(formatValue(record.wallSeconds, "s", record.wallSeconds), record.observed.device)
            : Inspector::tr("It does not count: %1.").arg(reworded(record.error).translated());
    return excerpt(joinShellWords(record.command).simplified(), 200) + '\n' + ending.translated();
}

} // namespace

Inspector::Inspector()
    : m_chart(new PairChart),
      m_values(new RunsChart),
      m_closing(new ClosingChart),
      m_runChoice(new QComboBox),
      m_runFacts(plainLabel()),
      m_logs{new LogView(tr("The reference's log")), new LogView(tr("The run's log"))},
      m_identity(new IdentityView),
      m_outputs(new ReportTableView(tr("Outputs"))) {
    setObjectName("rowTabs");
    m_outputs->setObjectName("outputs");
    auto* runs = new QSplitter;
    runs->addWidget(m_values);
    runs->addWidget(m_closing);
    setDocumentMode(true);
    addTab(runs, tr("Runs"));
    addTab(m_chart, tr("Pairs"));
    addTab(logsTab(), tr("Logs"));
    addTab(m_identity, tr("Builds"));
    addTab(m_outputs, tr("Outputs"));
    connect(this, &QTabWidget::currentChanged, this, &Inspector::load);
    connect(m_chart, &PairChart::pairChosen, this, &Inspector::showLogsOf);
    connect(m_values, &RunsChart::pairChosen, this, &Inspector::showLogsOf);
}

void Inspector::showLogsOf(int pair) {
    m_wantedRun = QString::number(pair) + '-' + m_arm.name();
    m_stateOfRuns.clear();
    setCurrentIndex(Logs);
}

void Inspector::showEvent(QShowEvent* event) {
    QTabWidget::showEvent(event);
    load();
}

QWidget* Inspector::logsTab() {
    m_logs[0]->setObjectName("referenceLog");
    m_logs[1]->setObjectName("log");
    m_runChoice->setObjectName("runChoice");
    m_runChoice->setAccessibleName(tr("Run"));
    m_runChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* open = new QPushButton(tr("Open its folder"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_runChoice, 1);
    top->addWidget(m_runFacts, 2);
    top->addWidget(open);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addLayout(top);
    layout->setContentsMargins(4, 4, 0, 0);
    auto* sides = new QHBoxLayout;
    for (LogView* log : m_logs)
        sides->addWidget(log);
    layout->addLayout(sides, 1);
    connect(m_runChoice, &QComboBox::activated, this, &Inspector::showLog);
    connect(open, &QPushButton::clicked, this, [this] {
        if (m_runChoice->currentIndex() >= 0)
            QDesktopServices::openUrl(QUrl::fromLocalFile(m_runs.at(m_runChoice->currentIndex()).folder));
    });
    return tab;
}

void Inspector::setCampaign(const CampaignFolder& folder, const Summary& summary) {
    m_folder = folder;

    m_arms = summary.arms;
    setTabVisible(Pairs, !summary.isSweep());
    m_logs[0]->setVisible(!summary.isSweep());
}

void Inspector::showRow(const std::optional<ResultRow>& row) {
    m_case = row && row->costRatio() ? std::optional(CaseOfArm{row->workload->id, row->metric->key, row->arm})
                                     : std::nullopt;
    m_wording = row ? row->wording() : ChangeWording();
    m_closing->setVisible(m_case.has_value());
    m_values->showRow(row);
    if (const Arm arm = row ? row->arm : Arm(); std::exchange(m_arm, arm) != arm && m_arms.isOpenField()) {
        m_wantedRun.clear();
        m_stateOfRuns.clear();
    }
    m_chart->showRow(row);
    m_identity->showRow(row);
    if (const QString workload = row ? row->workload->id : QString();
        std::exchange(m_workload, workload) != workload)
        m_wantedRun.clear();
    m_state = row ? QString("%1/%2 %3 %4")
                        .arg(m_folder.path(), m_workload)
                        .arg(row->workload->pairs)
                        .arg(row->workload->uncountedRuns)
                  : "none";
    load();
}

void Inspector::load() {
    if (!isVisible())
        return;
    if ((currentIndex() == Logs || currentIndex() == Outputs) &&
        std::exchange(m_stateOfRuns, m_state) != m_state) {
        const auto list = [folder = m_folder, workload = m_workload] {
            return workload.isEmpty() ? std::vector<StoredRun>() : listStoredRuns(folder, workload);
        };
        m_listing.run(list, [this](std::vector<StoredRun> runs) { presentRuns(std::move(runs)); });
    }
    if (currentIndex() != Runs || !m_case || m_replaying.isPending())
        return;
    if (const QString state = m_state + m_case->key.label() + m_arm.name();
        std::exchange(m_stateOfLooks, state) != state)
        m_replaying.run([folder = m_folder, chosen = m_case] { return replayLooks(folder, chosen); },
                        [this, wording = m_wording](const std::vector<Look>& looks) {
                            m_closing->showLooks(looks, wording);
                            load(); // another row may have been chosen meanwhile
                        });
}

void Inspector::presentRuns(std::vector<StoredRun> runs) {
    m_runs = std::move(runs);
    QStringList names;
    for (const StoredRun& run : m_runs) {
        names << run.name;
        const bool isOfRow = run.record && (!m_arms.isOpenField() || !m_arm || run.record->slot.arm == m_arm);
        if (m_wantedRun.isEmpty() && isOfRow && run.record->isFailure())
            m_wantedRun = run.name;
    }
    if (m_wantedRun.isEmpty() && m_arms.isOpenField())
        m_wantedRun = "0-" + m_arm.name();
    m_runChoice->clear();
    m_runChoice->addItems(names);
    m_runChoice->setCurrentText(m_wantedRun);
    m_outputs->showTable(outputsTable(m_runs));
    showLog();
    load();
}

void Inspector::showLog() {
    const StoredRun run =
        m_runChoice->currentIndex() < 0 ? StoredRun() : m_runs.at(m_runChoice->currentIndex());
    m_wantedRun = run.name;
    m_runFacts->setText(factsOf(run));
    const bool isReference = run.record && !m_arms.isSweep() && run.record->slot.arm == m_arms.against();
    const Arm otherArm = !isReference                         ? m_arms.against()
                         : m_arm && m_arm != m_arms.against() ? m_arm
                                                              : m_arms.subject();
    const auto other = std::ranges::find_if(m_runs, [&](const StoredRun& any) {
        const auto pairOf = [](const RunSlot& slot) {
            return std::tuple(slot.pair, slot.attempt, slot.warmup);
        };
        return run.record && any.record && any.record->slot.arm == otherArm &&
               pairOf(any.record->slot) == pairOf(run.record->slot);
    });
    std::array sides{other == m_runs.end() ? StoredRun() : *other, run};
    if (isReference)
        std::swap(sides[0], sides[1]);
    const auto read = [sides] {
        QStringList texts;
        for (const StoredRun& side : sides)
            texts << (side.folder.isEmpty()
                          ? QString()
                          : "══ " + side.name + '\n' + logExcerpt(side.folder, shownLogBytes));
        return texts;
    };
    m_readingLog.run(read, [this](const QStringList& texts) {
        m_logs[0]->showText(texts[0]);
        m_logs[1]->showText(texts[1]);
    });
}

} // namespace pairbench
