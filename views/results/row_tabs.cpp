#include "views/results/row_tabs.h"

#include "model/plan/shell_words.h"
#include "model/report/formats.h"
#include "model/store/telemetry_reader.h"
#include "views/results/identity_view.h"
#include "views/results/pair_chart.h"
#include "views/telemetry/telemetry_panel.h"
#include "views/widgets/labels.h"
#include "views/widgets/log_view.h"
#include "views/widgets/report_table_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QPushButton>

namespace pairbench {
namespace {

constexpr qint64 shownLogBytes = 65'536;
constexpr int samplesOfADevice = 8000;
constexpr double marginSeconds = 0.5;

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
    const Text ending = record.isValid() ? RowTabs::tr("It took %1 on %2.")
                                               .arg(formatValue(record.wallSeconds, "s", record.wallSeconds),
                                                    record.observed.device)
                                         : RowTabs::tr("It does not count: %1.").arg(record.error);
    return excerpt(joinShellWords(record.command).simplified(), 200) + '\n' + ending.translated();
}

} // namespace

RowTabs::RowTabs()
    : m_chart(new PairChart),
      m_telemetry(new TelemetryPanel(4)),
      m_runChoice(new QComboBox),
      m_runFacts(plainLabel()),
      m_log(new LogView(tr("The run's log"))),
      m_identity(new IdentityView),
      m_outputs(new ReportTableView(tr("Outputs"))) {
    setObjectName("rowTabs");
    m_outputs->setObjectName("outputs");
    addTab(m_chart, tr("Pairs"));
    addTab(m_telemetry, tr("Telemetry"));
    addTab(logsTab(), tr("Logs"));
    addTab(m_identity, tr("Identity"));
    addTab(m_outputs, tr("Outputs"));
    connect(this, &QTabWidget::currentChanged, this, &RowTabs::load);
    connect(m_chart, &PairChart::pairChosen, this, [this](int pair) {
        m_wantedRun = QString::number(pair) + '-' + m_arm.name();
        m_stateOfRuns.clear();
        setCurrentIndex(Logs);
    });
}

QWidget* RowTabs::logsTab() {
    m_log->setObjectName("log");
    m_runChoice->setObjectName("runChoice");
    m_runChoice->setAccessibleName(tr("Run"));
    m_runChoice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    auto* open = new QPushButton(tr("Open its folder"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_runChoice, 1);
    top->addWidget(open);
    auto* tab = new QWidget;
    auto* layout = new QVBoxLayout(tab);
    layout->addLayout(top);
    layout->addWidget(m_runFacts);
    layout->addWidget(m_log, 1);
    connect(m_runChoice, &QComboBox::activated, this, &RowTabs::showLog);
    connect(open, &QPushButton::clicked, this, [this] {
        if (m_runChoice->currentIndex() >= 0)
            QDesktopServices::openUrl(QUrl::fromLocalFile(m_runs.at(m_runChoice->currentIndex()).folder));
    });
    return tab;
}

void RowTabs::setCampaign(const CampaignFolder& folder, const Summary& summary) {
    m_folder = folder;
    m_devices = summary.system.state().devices;
    m_arms = summary.arms;
    setTabText(Pairs, summary.isSweep() ? tr("Runs") : tr("Pairs"));
}

void RowTabs::showRow(const std::optional<ResultRow>& row) {
    if (row && !row->workload->system.isEmpty())
        m_devices = row->workload->system.state().devices;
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

void RowTabs::load() {
    if (currentIndex() == Pairs || currentIndex() == Identity)
        return;
    if (std::exchange(m_stateOfRuns, m_state) != m_state) {
        const auto list = [folder = m_folder, workload = m_workload] {
            return workload.isEmpty() ? std::vector<StoredRun>() : listStoredRuns(folder, workload);
        };
        m_listing.run(list, [this](std::vector<StoredRun> runs) { presentRuns(std::move(runs)); });
    }
    if (currentIndex() != Telemetry || m_listing.isPending() ||
        std::exchange(m_stateOfTelemetry, m_state) == m_state)
        return;
    double from = INFINITY;
    double to = 0;
    for (const StoredRun& run : m_runs) {
        from = run.record ? std::min(from, run.record->started - marginSeconds) : from;
        to = run.record ? std::max(to, run.record->started + run.record->wallSeconds + marginSeconds) : to;
    }
    m_readingTelemetry.run(
        [whole = m_folder, task = m_folder.forTask(m_workload), from, to] {
            return readTelemetry(QFile::exists(task.telemetry()) ? task : whole, from, to, samplesOfADevice);
        },
        [this](const std::vector<DeviceSample>& samples) { presentTelemetry(samples); });
}

void RowTabs::presentRuns(std::vector<StoredRun> runs) {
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

void RowTabs::showLog() {
    const StoredRun run =
        m_runChoice->currentIndex() < 0 ? StoredRun() : m_runs.at(m_runChoice->currentIndex());
    m_wantedRun = run.name;
    m_runFacts->setText(factsOf(run));
    m_readingLog.run(
        [folder = run.folder] { return folder.isEmpty() ? QString() : logExcerpt(folder, shownLogBytes); },
        [this](const QString& text) { m_log->showText(text); });
}

void RowTabs::presentTelemetry(const std::vector<DeviceSample>& samples) {
    std::vector<RunSpan> spans;
    CampaignStart start{m_folder, m_arms};
    for (const StoredRun& run : m_runs) {
        if (run.record)
            spans.push_back(spanOf(*run.record));
    }
    std::ranges::sort(spans, {}, &RunSpan::started);
    std::ranges::copy_if(m_devices, std::back_inserter(start.charted), [&](const DeviceInfo& device) {
        return std::ranges::count(spans, device.id, &RunSpan::device) > 0;
    });
    m_telemetry->begin(start);
    for (const DeviceSample& sample : samples)
        m_telemetry->addSample(sample);
    for (const RunSpan& span : spans) {
        m_telemetry->beginRun(span);
        m_telemetry->endRun(span);
    }
    m_telemetry->end();
}

} // namespace pairbench
