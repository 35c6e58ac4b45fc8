#include "views/bisect/bisect_page.h"

#include "model/inquiry/bisect_report.h"
#include "model/inquiry/bisect_start.h"
#include "views/plan/git_form.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"
#include "views/widgets/revision_box.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QModelIndex>
#include <QPointer>
#include <QPushButton>
#include <QSettings>
#include <QVBoxLayout>

namespace pairbench {

BisectPage::BisectPage(const PlanDocument& document, const Environment& environment)
    : m_document(document),
      m_good(new RevisionBox(environment)),
      m_bad(new RevisionBox(environment)),
      m_workload(new QComboBox),
      m_find(new QComboBox),
      m_case(new QLineEdit),
      m_metric(new QLineEdit),
      m_restart(new QCheckBox(tr("Start over"))),
      m_start(new QPushButton(tr("Bisect"))),
      m_banner(new VerdictBanner),
      m_steps(new ReportTableView(tr("Steps of the bisection"))) {
    auto* row = new QHBoxLayout;
    for (const auto& [box, name, label] :
         {std::tuple<QComboBox*, const char*, QString>{m_good, "good", tr("Before")},
          {m_bad, "bad", tr("After")},
          {m_workload, "bisectWorkload", tr("Workload")}}) {
        box->setObjectName(name);
        box->setAccessibleName(label);
        row->addWidget(new QLabel(label));
        row->addWidget(box, 1);
        connect(box, &QComboBox::editTextChanged, this, &BisectPage::updateButton);
    }
    m_restart->setToolTip(tr("Else a bisection that was stopped goes on."));
    m_start->setObjectName("bisect");
    m_steps->setObjectName("bisectSteps");
    m_find->addItems({tr("a slowdown"), tr("a gain")});
    m_case->setPlaceholderText(tr("all; or such as BM_Sort/*"));
    m_metric->setPlaceholderText(tr("those that the plan gates"));
    auto* focus = new QHBoxLayout;
    for (const auto& [field, name, label] :
         {std::tuple<QWidget*, const char*, QString>{m_find, "bisectFind", tr("Find")},
          {m_case, "bisectCase", tr("Cases")},
          {m_metric, "bisectMetric", tr("Metric")}}) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        focus->addWidget(new QLabel(label));
        focus->addWidget(field, field == m_find ? 0 : 1);
    }
    focus->addWidget(m_restart);
    focus->addWidget(m_start);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(row);
    layout->addLayout(focus);
    layout->addWidget(m_banner);
    layout->addWidget(m_steps, 1);

    connect(m_start, &QPushButton::clicked, this, &BisectPage::start);
    for (const RevisionBox* box : {m_good, m_bad})
        connect(box->lineEdit(), &QLineEdit::returnPressed, m_start, &QPushButton::click);
    connect(&document, &PlanDocument::problemsChanged, this, &BisectPage::followPlan);
    connect(m_steps, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const QString& campaign = m_state.steps.at(m_steps->rows().sourceRow(index.row())).campaign;
            !campaign.isEmpty())
            emit campaignChosen(campaign);
    });
    m_good->setEditText(QSettings().value("bisect/good").toString());
    m_bad->setEditText(QSettings().value("bisect/bad", "HEAD").toString());
    present();
}

void BisectPage::propose(const QString& good, const QString& bad, const QString& workload) {
    m_good->setEditText(good);
    m_bad->setEditText(bad);
    m_workload->setCurrentText(workload);
}

void BisectPage::setBusy(bool busy) {
    if (std::exchange(m_busy, busy) != busy)
        present();
}

void BisectPage::followPlan() {
    for (RevisionBox* box : {m_good, m_bad})
        box->setRepository(repositoryOf(m_document));
    const QString chosen = m_workload->currentText();
    m_workload->clear();
    m_workload->addItem(tr("the one that slowed most"));
    if (const std::shared_ptr<const Plan>& plan = m_document.plan()) {
        for (const Workload& workload : plan->workloads)
            m_workload->addItem(workload.id);
    }
    m_workload->setCurrentText(chosen);
}

void BisectPage::updateButton() {
    m_start->setEnabled(!m_busy && !m_good->currentText().trimmed().isEmpty() &&
                        !m_bad->currentText().trimmed().isEmpty());
}

void BisectPage::startFrom(const CampaignFolder& folder, const std::optional<ResultRow>& row) {
    BisectRequest wish;
    if (row && row->contrast && row->contrast->change != Change::NotShown) {
        wish.only = QStringList{row->workload->id};
        wish.seeksGain = row->contrast->change == Change::Faster;
        wish.metric = row->metric->key;
    }
    run([folder, wish](const Job& job) {
        return bisectRequestFrom(folder, wish, job.workbench.environment);
    });
}

void BisectPage::start() {
    const QString cases = m_case->text().trimmed();
    const BisectRequest request{m_document.source(),
                                m_good->currentText().trimmed(),
                                m_bad->currentText().trimmed(),
                                m_workload->currentIndex() > 0 ? QStringList{m_workload->currentText()}
                                                               : QStringList(),
                                m_restart->isChecked(),
                                m_find->currentIndex() == 1,
                                {cases.isEmpty() ? "*" : cases, m_metric->text().trimmed()}};
    QSettings().setValue("bisect/good", request.good);
    QSettings().setValue("bisect/bad", request.bad);
    m_restart->setChecked(false);
    run([wanted = request](const Job&) { return Checked<BisectRequest>(wanted); });
}

void BisectPage::run(const std::function<Checked<BisectRequest>(const Job&)>& requestOf) {
    m_state = {};
    emit workRequested([requestOf, page = QPointer(this)](const Job& job) {
        const Checked<BisectRequest> request = requestOf(job);
        if (!request)
            return notStarted(request.error(), job);
        return bisect(*request, job, [&](const Bisection& state) {
            QMetaObject::invokeMethod(&job.events, [page, state] {
                if (page) {
                    page->m_state = state;
                    page->present();
                }
            });
        });
    });
}

void BisectPage::present() {
    updateButton();
    Report report = reportOf(m_state);
    m_steps->showTable(report.tables.front());
    if (m_state.steps.empty())
        return m_banner->showMessage(
            tr("Which commit changed it?"),
            tr("Open a plan that builds from git, choose a revision before the change and one after it, and "
               "press Bisect. Or show a campaign between two commits, and choose Campaign ▸ Find the "
               "Commit."));
    using enum Bisection::Result;
    if (m_state.result == Unfinished && !m_busy)
        report.lines.emplace_back(tr("It has stopped. Bisect goes on from here."));
    m_banner->showMessage(report.headline.translated(), reportNotes(report),
                          m_state.result == Found
                              ? (m_state.seeksGain ? Verdict::Accepted : Verdict::Rejected)
                          : m_state.result == Unfinished ? Verdict::Measured
                                                         : Verdict::Inconclusive);
}

} // namespace pairbench
