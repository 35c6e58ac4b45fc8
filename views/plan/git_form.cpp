#include "views/plan/git_form.h"

#include "model/builds/build_cache.h"
#include "model/plan/arm_editing.h"
#include "model/report/finding_wording.h"
#include "views/plan/arm_widgets.h"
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
    auto* source = new PlanForm(document);
    source->addKeys(FormPart::Source);
    auto* revisions = new ArmWidgets(
        document, writtenArms, 2, [&document, environment = workbench.environment](const QString& arm) {
            auto* box =
                new RevisionBox(environment, {{"merge-base", tr("where the other arm left the main branch")},
                                              {workingTreeRevision, tr("with uncommitted edits")}});
            const auto follow = [&document, box] { box->setRepository(repositoryOf(document)); };
            connect(&document, &PlanDocument::problemsChanged, box, follow);
            follow();
            auto* side = new PlanForm(document, {"arms", arm});
            side->addRevision(armTitle(Arm(arm)).translated(), "revision", box);
            side->setBase({"arms", arm});
            return side;
        });
    auto* build = new PlanForm(document);
    build->addKeys(FormPart::Build);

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
