#include "views/run/run_page.h"

#include "model/plan/shell_words.h"
#include "model/report/sentences.h"

#include <QSplitter>

namespace pairbench {
namespace {

constexpr int barSteps = 1000;
constexpr int noticesShown = 3;

} // namespace

RunPage::RunPage(CampaignSession& session)
    : Page(tr("Nothing is running. Open or write a plan, then press Run.")) {
    m_table->setObjectName("liveResults");
    m_bar->setRange(0, barSteps);
    m_bar->setAccessibleName(tr("Progress"));
    m_current->setWordWrap(false);
    auto* split = new QSplitter(Qt::Vertical);
    split->addWidget(m_telemetry);
    split->addWidget(m_table);
    split->setSizes({6600, 3400});
    for (QWidget* widget :
         std::initializer_list<QWidget*>{m_banner, m_problems, m_bar, m_current, m_noticeLabel})
        body()->addWidget(widget);
    body()->addWidget(split, 1);

    connect(&session, &CampaignEvents::started, this, &RunPage::begin);
    connect(&session, &CampaignEvents::notice, this, &RunPage::addNotice);
    connect(&session, &CampaignEvents::summaryChanged, this, &RunPage::showSummary);
    connect(&session, &CampaignEvents::sampled, m_telemetry, &TelemetryPanel::addSample);
    connect(&session, &CampaignEvents::runStarted, this, [this](const RunSpan& run) {
        m_run = run;
        m_telemetry->beginRun(run);
    });
    connect(&session, &CampaignEvents::runFinished, this, [this](const RunSpan& run) {
        m_telemetry->endRun(run);
        if (!run.valid)
            addNotice(Text::join({describeRun(run.workload, run.slot), run.error}, ": "));
    });
    connect(&session, &CampaignSession::finished, this, &RunPage::end);
    connect(&m_refresh, &QTimer::timeout, this, &RunPage::showProgress);
}

void RunPage::begin(const CampaignStart& start) {
    m_notices.clear();
    m_noticeLabel->clear();
    m_problems->setError({});
    m_run.reset();
    m_progress = {};
    m_telemetry->begin(start);
    m_bar->show();
    m_current->show();
    m_refresh.start(std::chrono::milliseconds(250));
    showProgress();
    setEmpty(false);
}

void RunPage::showSummary(const Summary& summary) {
    m_progress = progressOf(summary);
    m_sinceSummary.restart();
    m_banner->showMessage(tr("Running: %1").arg(excerpt(summary.name, 100)), overview(summary).translated());
    m_table->showSummary(summary);
}

void RunPage::addNotice(const Text& notice) {
    m_notices << notice.translated();
    if (m_notices.size() > noticesShown)
        m_notices.removeFirst();
    m_noticeLabel->setText(m_notices.join('\n'));
}

void RunPage::showProgress() {
    m_bar->setValue(static_cast<int>(m_progress.fraction() * barSteps));
    m_bar->setFormat(
        Text::join({QString("%p%"), m_progress.after(m_sinceSummary.seconds()).timeLeftText()}, " · ")
            .translated());
    const QString current = m_run ? describeRun(m_run->workload, m_run->slot).translated() + ":  " +
                                        joinShellWords(m_run->command).simplified()
                                  : tr("Waiting for the first run…");
    m_current->setText(m_current->fontMetrics().elidedText(current, Qt::ElideRight, m_bar->width()));
}

void RunPage::end(const CampaignOutcome& outcome) {
    if (!outcome.summary)
        return;
    m_refresh.stop();
    m_telemetry->end();
    m_bar->hide();
    m_current->hide();
    m_problems->setError(problemLines(outcome.problems));
    m_banner->showSummary(*outcome.summary);
    m_table->showSummary(*outcome.summary);
    if (!outcome.summary->isFinished())
        addNotice(tr("Finished pairs are kept. Resume goes on from here."));
}

} // namespace pairbench
