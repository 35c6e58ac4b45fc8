#include "views/documents/start/start_view.h"

#include "model/inquiry/gpu_workload.h"
#include "model/plan/comparison_plan.h"
#include "model/plan/plan_shapes.h"
#include "model/plan/templates.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/documents/plan/plan_view.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/fold.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QCommandLinkButton>
#include <QFileDialog>
#include <QFormLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QMenu>

namespace pairbench {

StartView::StartView(Desk& desk) : Document(desk, tr("&Start")), m_problems(new ErrorLabel) {
    rename(tr("New comparison"), "start");
    addCommand("run", tr("&Compare the Two Commands"), [this] { compare(); }, Qt::CTRL | Qt::Key_R, "run");
    auto* templates = new QPushButton(tr("A template for a tool"));
    templates->setMenu(new QMenu(templates));
    for (const QString& name : templateNames())
        templates->menu()
            ->addAction(name, this,
                        [&desk, name] {
                            PlanView::create(desk, loadTemplate(name, QDir::currentPath(), QDir::homePath()));
                        })
            ->setObjectName("new" + name);
    auto* last = new QHBoxLayout;
    last->addWidget(templates);
    last->addWidget(plainLabel(tr("Plans, campaign folders, bundles and result files also open when you drop "
                                  "them on this window.")),
                    1);
    auto* page = new QWidget;
    page->setMaximumWidth(fontMetrics().height() * 52);
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addWidget(headingLabel(tr("Is it slower, and which is best?")));
    layout->addWidget(draftOffers());
    layout->addWidget(comparisonBox());
    layout->addLayout(planChoices());
    layout->addLayout(last);
    layout->addStretch(1);
    (new QHBoxLayout(this))->addWidget(page);
}

QWidget* StartView::comparisonBox() {
    auto* box = new QGroupBox(tr("Two commands"));
    auto* form = new QFormLayout(box);
    const auto addLine = [this, form](const char* name, const QString& label, const QString& hint) {
        auto* line = new QLineEdit;
        line->setObjectName(name);
        line->setPlaceholderText(hint);
        line->setAccessibleName(label);
        form->addRow(label, line);
        connect(line, &QLineEdit::returnPressed, this, &StartView::compare);
        return line;
    };
    m_commands = {addLine("baselineCommand", tr("Baseline"), tr("such as %1").arg("gzip -6 -c data.bin")),
                  addLine("candidateCommand", tr("Candidate"), tr("such as %1").arg("gzip -1 -c data.bin"))};
    m_folder = addLine("commandFolder", tr("Working folder"), QDir::currentPath());
    QAction* browse = m_folder->addAction(actionIcon("open"), QLineEdit::TrailingPosition);
    browse->setText(tr("Choose a folder"));
    connect(browse, &QAction::triggered, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Choose a folder"), m_folder->text());
            !path.isEmpty())
            m_folder->setText(path);
    });
    auto* button = new QPushButton(actionIcon("run"), tr("Compare"));
    button->setObjectName("compare");
    auto* last = new QHBoxLayout;
    last->addWidget(button);
    last->addWidget(
        plainLabel(tr("They take turns until the difference is known within ±1%, or for about ten seconds.")),
        1);
    form->addRow(QString(), last);
    form->addRow(m_problems);
    setFirstFocus(*this, m_commands[0]);
    connect(button, &QPushButton::clicked, this, &StartView::compare);
    return box;
}

QLayout* StartView::planChoices() {
    auto* grid = new QGridLayout;
    const auto add = [&](const char* name, const char* icon, const QString& title, const QString& purpose,
                         const std::function<void()>& choose) {
        auto* button = new QCommandLinkButton(title, purpose);
        button->setObjectName(name);
        button->setIcon(actionIcon(icon));
        grid->addWidget(button, grid->count() / 2, grid->count() % 2);
        connect(button, &QPushButton::clicked, this, choose);
    };
    const auto blank = [this](PlanShape shape) {
        return [this, shape] { PlanView::create(desk(), {blankPlan(shape), QDir::currentPath()}); };
    };
    add("example", "activity", tr("The example"),
        tr("A gain, a control and a regression, on the GPU if there is one."), [this] {
            m_loading.run([workbench = desk().workbench()] { return examplePlan(workbench); },
                          [this](const QString& text) {
                              PlanSource source = parsePlanText(text, {}).value();
                              source.folder = QDir::currentPath();
                              PlanView::create(desk(), source);
                          });
        });
    add("newBuilds", "compare", tr("Two builds"),
        tr("One command on builds that you have made, judged by what it prints."), blank(PlanShape::Builds));
    add("newRevisions", "bisect", tr("Two git revisions"),
        tr("Pairbench builds both, and leaves your checkout alone."), blank(PlanShape::Revisions));
    add("newSettings", "results", tr("Best of several settings"),
        tr("Ranks them, and drops each as soon as it is beaten."), blank(PlanShape::Settings));
    return grid;
}

QWidget* StartView::draftOffers() {
    std::vector<QWidget*> rows;
    for (const std::vector<LeftDraft> drafts = leftDrafts();
         const LeftDraft& draft : drafts | std::views::take(3)) {
        QWidget* row = rows.emplace_back(new QWidget);
        auto* recover = new QPushButton(tr("Recover"));
        auto* discard = new QPushButton(tr("Discard"));
        recover->setObjectName("recoverDraft");
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins(0, 0, 0, 0);
        layout->addWidget(plainLabel("⚠ " + tr("“%1” had changes that were not saved.")
                                                .arg(draft.file.isEmpty() ? tr("New plan") : draft.file)),
                          1);
        layout->addWidget(recover);
        layout->addWidget(discard);
        connect(recover, &QPushButton::clicked, this, [this, draft] { PlanView::recover(desk(), draft); });
        connect(discard, &QPushButton::clicked, this,
                [row, draft] { row->setVisible(!QFile::remove(draft.path)); });
    }
    return stackOf(rows);
}

void StartView::compare() {
    const Result<Comparison> comparison =
        comparisonOf({{m_commands[0]->text(), m_commands[1]->text()}}, QDir(m_folder->text()).absolutePath());
    m_problems->setError(comparison ? QString() : problemLines({comparison.error()}));
    if (!comparison)
        return;
    const CampaignView* campaign = &CampaignView::launch(
        desk(), textOf(comparison->source.document, "name"),
        [source = comparison->source](CampaignSession& session) { session.start({source}); }, true);
    connect(campaign, &CampaignView::refused, this, [this](const Problems& problems) {
        m_problems->setError(problemLines(inTermsOfComparison(problems)));
    });
}

} // namespace pairbench
