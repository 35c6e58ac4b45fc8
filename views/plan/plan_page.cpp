#include "views/plan/plan_page.h"

#include "model/campaign/open_campaign.h"
#include "views/plan/campaign_forms.h"
#include "views/plan/git_form.h"
#include "views/plan/plan_form.h"
#include "views/plan/plan_text_view.h"
#include "views/plan/trial_dialog.h"
#include "views/plan/workloads_editor.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"

#include <QPushButton>
#include <QTabWidget>

namespace pairbench {

PlanPage::PlanPage(PlanDocument& document, Workbench workbench)
    : m_document(document),
      m_workbench(std::move(workbench)),
      m_workloads(new WorkloadsEditor(document)),
      m_status(plainLabel()) {
    auto* tabs = new QTabWidget;
    tabs->setObjectName("planTabs");
    tabs->setDocumentMode(true);
    addFormTab(*tabs, tr("Workloads"), m_workloads, document);
    addFormTab(*tabs, tr("Arms"), CampaignForms::arms(document), document);
    addFormTab(*tabs, tr("Git"), new GitForm(document, m_workbench), document);
    addFormTab(*tabs, tr("Campaign"), CampaignForms::campaign(document), document);
    addFormTab(*tabs, tr("Device"), CampaignForms::device(document), document);
    addFormTab(*tabs, tr("Remote"), CampaignForms::remote(document), document);
    const int textTab = tabs->addTab(new PlanTextView(document), tr("Text"));

    auto* problems = new ErrorLabel;
    problems->setObjectName("planProblems");
    m_status->setObjectName("planStatus");
    // Below the form, so that fields do not move under the pointer as problems come and go.
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(tabs, 1);
    layout->addWidget(diskNotice());
    layout->addWidget(problems);
    layout->addWidget(m_status);

    connect(&document, &PlanDocument::problemsChanged, this,
            [this, problems] { problems->setError(problemLines(m_document.problems(), 4)); });
    connect(&document, &PlanDocument::edited, this, [this, tabs, textTab] {
        m_checking.discard();
        say({});
        // A form would edit the last text that could be read, and so drop what has been typed since.
        if (m_document.syntaxProblem())
            tabs->setCurrentIndex(textTab);
        for (int tab = 0; tab < textTab; ++tab)
            tabs->setTabEnabled(tab, !m_document.syntaxProblem());
    });
}

void PlanPage::say(const QString& text) {
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

QWidget* PlanPage::diskNotice() {
    auto* notice = new QWidget;
    auto* text = plainLabel();
    auto* reload = new QPushButton(tr("Load it"));
    auto* keep = new QPushButton(tr("Keep mine"));
    reload->setObjectName("reloadPlan");
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(text, 1);
    row->addWidget(reload);
    row->addWidget(keep);
    notice->hide();

    const auto load = [this, notice, text] {
        const Result<void> opened = m_document.open(QString(m_document.source().file));
        text->setText(opened ? QString()
                             : "⚠ " + tr("The file has changed on disk, and cannot be read: %1")
                                          .arg(opened.error().describe().translated()));
        notice->setVisible(!opened);
        say(opened ? tr("The file has changed on disk, and was loaded again.") : QString());
    };
    connect(reload, &QPushButton::clicked, this, load);
    connect(keep, &QPushButton::clicked, notice, &QWidget::hide);
    connect(&m_document, &PlanDocument::fileChanged, this, [this, notice, text, load] {
        text->setText("⚠ " + tr("The file has changed on disk. Loading it drops your changes here."));
        m_document.isModified() ? notice->show() : load();
    });
    connect(&m_document, &PlanDocument::replaced, this, [this, notice] {
        if (notice->isVisibleTo(this) && !m_document.changedOnDisk())
            notice->hide();
    });
    return notice;
}

void PlanPage::preflight(const CampaignRequest& request) {
    if (m_document.syntaxProblem())
        return;
    say(tr("Checking programs and devices…"));
    const auto check = [request, workbench = m_workbench, tried = m_tried]() -> Checked<QString> {
        const Checked<Readiness> ready = checkWhereItRuns(request, workbench);
        PAIRBENCH_TRY(ready);
        QStringList lines{
            "✔ " + tr("The plan is ready to run on %1.").arg(ready->labels.join(", ")) + ' ' +
            estimateTime(readPlan(request.source).value(), workbench.store, tried).translated()};
        for (const Text& note : ready->warnings)
            lines << "⚠ " + note.translated();
        return lines.mid(0, 5).join('\n');
    };
    m_checking.run(check, [this](const Checked<QString>& report) {
        say(report.value_or(QString()));
        if (!report || m_document.plan())
            m_document.showProblems(report ? Problems() : report.error());
    });
}

void PlanPage::tryOnce() {
    const PlanPath path = m_workloads->selectedPath();
    const Checked<Plan> plan = m_document.syntaxProblem()
                                   ? std::unexpected(Problems{*m_document.syntaxProblem()})
                                   : readPlan(m_document.source());
    if (!plan)
        return showProblems(this, tr("The workload cannot be tried"), plan.error());
    const auto workload = std::ranges::find(plan->workloads, fieldName(path), &Workload::field);
    if (workload == plan->workloads.end())
        return say(tr("Select a workload that is enabled, and try again."));
    auto* dialog = new TrialDialog(m_document, path, workload->id, m_workbench, this);
    connect(dialog, &TrialDialog::timed, this,
            [this](const QString& id, double seconds) { m_tried[id] = seconds; });
    dialog->open();
}

} // namespace pairbench
