#include "views/documents/plan/plan_view.h"

#include "model/plan/plan_reader.h"
#include "model/plan/plan_shapes.h"
#include "model/remote/deployment.h"
#include "model/remote/ssh_connection.h"
#include "model/report/form_terms.h"
#include "views/desk/recent_plans.h"
#include "views/documents/campaign/bisect_view.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/documents/manifest/manifest_section.h"
#include "views/documents/plan/arms_section.h"
#include "views/documents/plan/campaign_forms.h"
#include "views/documents/plan/destination_bar.h"
#include "views/documents/plan/git_form.h"
#include "views/documents/plan/plan_text_view.h"
#include "views/documents/plan/trial_panel.h"
#include "views/documents/plan/workloads_editor.h"
#include "views/widgets/button_bar.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/fold.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>

namespace pairbench {

void PlanView::create(Desk& desk, const PlanSource& source) {
    emit desk.showing(new PlanView(desk, source));
}

void PlanView::open(Desk& desk, const QString& path, QWidget* window) {
    const Result<PlanSource> source = loadPlanSource(path);
    if (!source || !source->document.isMap())
        return showProblems(window, tr("The plan cannot be opened"),
                            source ? readPlan(*source).error() : Problems{source.error()});
    rememberPlan(source->file);
    create(desk, *source);
}

void PlanView::recover(Desk& desk, const LeftDraft& draft) {
    auto* view = new PlanView(
        desk, loadPlanSource(draft.file).value_or(PlanSource{.folder = draft.folder, .file = draft.file}));
    view->m_plan.setText(draft.text);
    view->m_draft.write();
    QFile::remove(draft.path);
    emit desk.showing(view);
}

PlanView::PlanView(Desk& desk, const PlanSource& source)
    : Document(desk, tr("&Plan")),
      m_status(plainLabel()),
      m_destination(new DestinationBar(m_plan, desk.workbench().machine)),
      m_trial(new TrialPanel(m_plan, desk, *this)),
      m_workloads(new WorkloadsEditor(m_plan, m_trial)),
      m_manifest(new ManifestSection(m_plan, desk, *this)) {
    auto* pages = new QStackedWidget;
    pages->addWidget(forms());
    pages->addWidget(new PlanTextView(m_plan));
    auto* problems = new ErrorLabel;
    problems->setObjectName("planProblems");
    m_status->setObjectName("planStatus");
    // Below the form, so that fields do not move under the pointer as problems come and go.
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{addCommands(), pages, diskNotice(), problems,
                                                         m_status, m_destination})
        layout->addWidget(part, part == pages ? 1 : 0);
    connect(m_showText, &QAction::toggled, pages, &QStackedWidget::setCurrentIndex);
    connect(m_showText, &QAction::toggled, &m_plan, &PlanDocument::problemsChanged);
    connect(&m_plan, &PlanDocument::problemsChanged, this, [this, problems] {
        const Problems all = m_showText->isChecked() ? m_plan.problems() : inFormTerms(m_plan.problems());
        problems->setError(m_plan.isModified() || !m_plan.source().file.isEmpty() || !m_status->isHidden()
                               ? problemLines(all, 2)
                               : QString());
    });
    connect(&m_plan, &PlanDocument::edited, this, [this] {
        m_checking.discard();
        say({});
        // A form would edit the last text that could be read, and so drop what has been typed since.
        m_showText->setChecked(m_showText->isChecked() || m_plan.syntaxProblem());
        m_showText->setEnabled(!m_plan.syntaxProblem());
        const QString& file = m_plan.source().file;
        rename(file.isEmpty() ? tr("New plan") : QFileInfo(file).fileName(), file);
    });
    connect(&m_plan.history(), &QUndoStack::cleanChanged, this, &Document::renamed);
    connect(m_destination, &DestinationBar::accepted, this, [this] { run({}); });
    const auto showChoice = [this] { m_trial->showChoice(m_workloads->selectedPath()); };
    connect(m_workloads, &WorkloadsEditor::selectionChanged, m_trial, &TrialPanel::clear);
    connect(m_workloads, &WorkloadsEditor::selectionChanged, m_trial, showChoice);
    connect(&m_plan, &PlanDocument::edited, m_trial, showChoice);
    connect(m_trial, &TrialPanel::wanted, findChild<QAction*>("tryOnce"), &QAction::trigger);
    connect(m_trial, &TrialPanel::timed, this,
            [this](const QString& id, double seconds) { m_tried[id] = seconds; });
    m_plan.replace(source);
    auto* build = findChild<QLineEdit*>("baseline.variable.bin");
    setFirstFocus(*this,
                  build && build->text().isEmpty() ? build : m_workloads->findChild<QLineEdit*>("command"));
}

// The forms use the plan, which as a member would be destroyed first.
PlanView::~PlanView() {
    m_plan.history().disconnect(this);
    m_plan.disconnect();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* PlanView::addCommands() {
    QAction* start = addCommand("run", tr("&Run"), [this] { run({}); }, Qt::CTRL | Qt::Key_R, "run");
    QAction* preflight =
        addCommand("preflight", tr("&Check"), [this] { check(); }, Qt::CTRL | Qt::Key_K, "check");
    preflight->setToolTip(tr("Look for problems, and estimate the time"));
    addCommand(
        "tryOnce", tr("&Try Once"),
        [this] {
            m_showText->setChecked(m_plan.syntaxProblem().has_value());
            if (isReady())
                m_trial->start(m_workloads->selectedPath());
        },
        Qt::CTRL | Qt::Key_T, "try");
    addCommand("runSameBuild", tr("Measure This Machine's &Noise"), [this] { run({.sameBuild = true}); });
    addCommand(
        "bisectPlan", tr("&Find a Commit…"),
        [this] { BisectView::ask(desk(), m_plan.source(), repositoryOf(m_plan), this); }, {}, "bisect");
    addSeparator();
    QAction* store = addCommand("save", tr("&Save"), [this] { save(); }, QKeySequence::Save, "save");
    addCommand(
        "saveAs", tr("Save &As…"), [this] { std::ignore = m_manifest->save() && m_files.saveAs(); },
        Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    addSeparator();
    QAction* undo = addCommand("undo", tr("&Undo"), [this] { m_plan.history().undo(); }, QKeySequence::Undo);
    QAction* redo = addCommand("redo", tr("Re&do"), [this] { m_plan.history().redo(); });
    redo->setShortcuts(QKeySequence::Redo);
    for (const auto& [action, signal] :
         {std::pair{undo, &QUndoStack::canUndoChanged}, {redo, &QUndoStack::canRedoChanged}}) {
        action->setEnabled(false);
        connect(&m_plan.history(), signal, action, &QAction::setEnabled);
    }
    QAction* add = addCommand(
        "appendWorkload", tr("Add a &Workload"), [this] { m_workloads->addWorkload(); }, {}, "add");
    m_showText = addCommand("showText", tr("Show &YAML"), [] {}, Qt::CTRL | Qt::Key_U, "plan");
    m_showText->setCheckable(true);
    return buttonBar({start, preflight, store, nullptr, add, m_showText});
}

QWidget* PlanView::forms() {
    auto* git = new GitForm(m_plan, desk().workbench());
    connect(&m_plan, &PlanDocument::edited, git, [this, git] {
        const PlanShape shape = shapeOf(m_plan.source().document);
        git->setVisible(shape == PlanShape::Revisions || shape == PlanShape::OneBuild ||
                        m_plan.at({"build"}) || m_plan.at({"repository"}));
    });
    auto* page = new QWidget;
    page->setMaximumWidth(fontMetrics().height() * 62);
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(0, 4, 8, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{
             headingLabel(tr("Compare")), new ArmsSection(m_plan, desk().workbench().environment), git,
             headingLabel(tr("Run")), m_workloads, headingLabel(tr("For the whole plan")),
             stackOf({CampaignForms::folds(m_plan), m_manifest})})
        layout->addWidget(part);
    layout->addStretch();
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

QWidget* PlanView::diskNotice() {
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
        const Result<void> opened = m_plan.open(QString(m_plan.source().file));
        text->setText(opened ? QString()
                             : "⚠ " + tr("The file has changed on disk, and cannot be read: %1")
                                          .arg(opened.error().describe().translated()));
        notice->setVisible(!opened);
        say(opened ? tr("The file has changed on disk, and was loaded again.") : QString());
    };
    connect(reload, &QPushButton::clicked, this, load);
    connect(keep, &QPushButton::clicked, notice, &QWidget::hide);
    connect(&m_plan, &PlanDocument::fileChanged, this, [this, notice, text, load] {
        text->setText("⚠ " + tr("The file has changed on disk. Loading it drops your changes here."));
        m_plan.isModified() ? notice->show() : load();
    });
    connect(&m_plan, &PlanDocument::replaced, this, [this, notice] {
        if (notice->isVisibleTo(this) && !m_plan.changedOnDisk())
            notice->hide();
    });
    return notice;
}

void PlanView::say(const QString& text) {
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
}

bool PlanView::save() {
    return m_manifest->save() && m_files.save();
}

bool PlanView::mayClose() {
    const auto answer =
        !m_plan.isModified()
            ? QMessageBox::Discard
            : ask(this, tr("Unsaved changes"), tr("“%1” has changes that are not saved.").arg(title()),
                  QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save()))
        return false;
    m_draft.discard();
    return true;
}

bool PlanView::isReady() {
    return !m_plan.syntaxProblem() && m_files.catchUpWithDisk();
}

void PlanView::check() {
    if (!isReady() || !m_manifest->save())
        return;
    say(tr("Checking programs and devices…"));
    const auto work = [request = m_destination->request(), workbench = desk().workbench(),
                       tried = m_tried]() -> Checked<QString> {
        const Checked<Readiness> ready = checkWhereItRuns(request, workbench);
        PAIRBENCH_TRY(ready);
        QStringList lines{
            "✔ " + tr("The plan is ready to run on %1.").arg(ready->labels.join(", ")) + ' ' +
            inFormTerms(estimateTime(readPlan(request.source).value(), workbench.store, tried))};
        for (const Text& note : ready->warnings)
            lines << "⚠ " + inFormTerms(note);
        return lines.mid(0, 4).join('\n');
    };
    m_checking.run(work, [this, host = m_destination->request().host](const Checked<QString>& report) {
        say(report.value_or(tr("It cannot run yet.")));
        if (!report || m_plan.plan())
            m_plan.showProblems(report ? Problems() : report.error());
        if (!report)
            offerDeployment(host, report.error(), [this] { check(); });
    });
}

// A campaign reads the manifest from its file, and the plan as it stands.
void PlanView::run(const RunOptions& options) {
    if (!isReady() || !m_manifest->save())
        return;
    if (const QString unused = unusedArmVariable(m_plan.source()); !unused.isEmpty() && !options.sameBuild)
        return say(
            "✘ " +
            tr("Every arm would run the same. Write {%1} in the command where they differ.").arg(unused));
    const CampaignRequest request = m_destination->request(options);
    const CampaignView* campaign = &CampaignView::launch(
        desk(), title(), [request](CampaignSession& session) { session.start(request); }, true);
    connect(campaign, &CampaignView::began, this,
            [this, host = request.host] { m_destination->remember(host); });
    connect(campaign, &CampaignView::refused, this,
            [this, host = request.host, options](const Problems& problems) {
                say(tr("Nothing was run. Fix what is marked, and run again."));
                // Later, since the view that tells us is about to close.
                QMetaObject::invokeMethod(
                    this, [=, this] { offerDeployment(host, problems, [this, options] { run(options); }); },
                    Qt::QueuedConnection);
                m_plan.showProblems(problems);
                emit desk().showing(this);
            });
}

void PlanView::offerDeployment(const QString& host, const Problems& problems,
                               const std::function<void()>& retry) {
    if (!isCuredByDeploying(problems) || !findArchive(desk().workbench()) ||
        ask(this, host, deploymentQuestion(host).translated(), QMessageBox::Yes | QMessageBox::No) !=
            QMessageBox::Yes)
        return;
    m_plan.showProblems({});
    say(tr("Copying Pairbench to %1…").arg(host));
    m_checking.run([host, workbench = desk().workbench()] { return deploy(host, workbench); },
                   [this, retry](const Result<QString>& folder) {
                       say(folder ? QString() : "✘ " + folder.error().describe().translated());
                       if (folder)
                           retry();
                   });
}

} // namespace pairbench
