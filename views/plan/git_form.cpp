#include "views/plan/git_form.h"

#include "model/builds/build_cache.h"
#include "views/plan/plan_form.h"
#include "views/widgets/labels.h"
#include "views/widgets/revision_box.h"

#include <QDir>
#include <QHBoxLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace pairbench {

QString repositoryOf(const PlanDocument& document) {
    const Node* written = document.at({"repository"});
    return document.plan() ? document.plan()->build.repository
                           : QDir(document.source().folder).absoluteFilePath(written ? written->text : ".");
}

GitForm::GitForm(PlanDocument& document, const Workbench& workbench)
    : m_cache(workbench.buildCache()), m_cacheState(plainLabel()) {
    using Kind = PlanForm::Kind;
    auto* source = new PlanForm(document);
    source->addLine(tr("Repository"), "repository", Kind::Folder, tr("the one that holds the plan"));

    std::vector<QWidget*> sides;
    for (const Arm arm : pairedArms) {
        auto* box = new RevisionBox(
            workbench.environment,
            {arm == Arm::Baseline
                 ? std::pair(QString("merge-base"), tr("where the candidate left the main branch"))
                 : std::pair(workingTreeRevision, tr("with uncommitted edits"))});
        connect(&document, &PlanDocument::problemsChanged, box,
                [&document, box] { box->setRepository(repositoryOf(document)); });
        auto* side = new PlanForm(document, {"arms", nameOf(arm)});
        side->addRevision(arm == Arm::Baseline ? tr("Baseline") : tr("Candidate"), "revision", box);
        side->showOnlyIf([&document] { return document.at({"arms"}) != nullptr; });
        sides.push_back(side);
    }
    QWidget* revisions = columnsOf(sides);
    revisions->layout()->setContentsMargins(0, 0, 0, 0);

    auto* build = new PlanForm(document);
    build->addLine(tr("Build command"), "build.command", Kind::Command,
                   tr("runs in a tree of its own; workloads find it as {build_dir}"));
    build->addLine(tr("Files to keep"), "build.keep", Kind::Words, tr("the whole tree"));
    build->addMap(tr("Environment"), "build.env", Kind::Value, tr("value"));
    build->addLine(tr("Toolchain's version"), "build.toolchain", Kind::Command,
                   tr("a command that prints it, such as nvcc --version"));
    build->addLine(tr("Timeout (s)"), "build.timeout_seconds", Kind::Number,
                   QString::number(BuildPolicy().timeoutSeconds));

    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{source, revisions, build})
        layout->addWidget(part);
    layout->addStretch();
    layout->addWidget(cacheRow());
}

QWidget* GitForm::cacheRow() {
    auto* clear = new QPushButton(tr("Clear the cache"));
    clear->setObjectName("clearBuilds");
    connect(clear, &QPushButton::clicked, this, [this] { showCache(true); });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_cacheState, 1);
    layout->addWidget(clear);
    return row;
}

void GitForm::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    showCache(false);
}

void GitForm::showCache(bool clearFirst) {
    const auto read = [cache = m_cache, clearFirst] {
        if (clearFirst)
            cache.shrinkTo(0);
        return cache.describe();
    };
    m_reading.run(read, [this](const Text& state) { m_cacheState->setText(state.translated()); });
}

} // namespace pairbench
