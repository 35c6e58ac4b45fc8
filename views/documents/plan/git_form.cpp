#include "views/documents/plan/git_form.h"

#include "model/builds/build_cache.h"
#include "views/forms/plan_form.h"
#include "views/widgets/fold.h"
#include "views/widgets/labels.h"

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
    auto* command = new PlanForm(document);
    PlanForm* rest = formOf(document, FormPart::Source);
    for (const PlanKey* key : keysOf(FormPart::Build))
        (key->name == "command" ? command : rest)->addKey(*key);
    command->addFaults("build");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(command);
    layout->addWidget(
        formFold(tr("Repository, kept files and cache"), stackOf({rest, cacheRow()}), document));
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
