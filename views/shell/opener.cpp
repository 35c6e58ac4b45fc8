#include "views/shell/opener.h"

#include "model/archive/campaign_entry.h"
#include "model/archive/import.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/documents/plan/plan_view.h"
#include "views/documents/start/start_view.h"
#include "views/documents/trends/trends_view.h"
#include "views/widgets/dialogs.h"

#include <QFileInfo>

namespace pairbench {
namespace {

// What is absent or YAML counts as a plan too, so that the user hears what is wrong with it as one.
bool isPlan(const QFileInfo& file) {
    if (!file.exists() || QStringList{"yaml", "yml"}.contains(file.suffix().toLower()))
        return true;
    const Result<PlanSource> source = loadPlanSource(file.filePath());
    return source && source->document.find("workloads") && source->document.find("workloads")->isList();
}

} // namespace

QString Opener::keyOf(const QString& path) const {
    if (path.isEmpty())
        return "start";
    const QFileInfo file(path);
    if (const Result<CampaignFolder> folder = m_desk.store().find(path);
        folder && !file.isFile() && folder->isCampaign())
        return folder->path();
    return file.exists() ? file.absoluteFilePath() : path;
}

void Opener::open(const QString& key) {
    const QFileInfo file(key);
    if (key == keyOf({})) {
        emit m_desk.showing(new StartView(m_desk));
    } else if (const QString prefix = TrendsView::keyOf({}); key.startsWith(prefix)) {
        emit m_desk.showing(new TrendsView(m_desk, key.mid(prefix.size())));
    } else if (const CampaignFolder folder(key); file.isDir() && folder.isCampaign()) {
        m_loading.run([folder] { return loadSummary(folder); },
                      [this, folder](const Checked<Summary>& summary) {
                          if (summary)
                              CampaignView::open(m_desk, folder, *summary);
                          else
                              showProblems(m_window, tr("The campaign cannot be opened"), summary.error());
                      });
    } else if (file.isDir() || !isPlan(file)) {
        importPaths({key});
    } else {
        PlanView::open(m_desk, key, m_window);
        emit m_desk.storeChanged();
    }
}

void Opener::importPaths(const QStringList& paths) {
    if (paths.join("").isEmpty())
        return;
    emit m_desk.said(tr("Importing…"));
    m_importing.run(
        [paths, store = m_desk.store()] {
            return importResults(paths, store, Secrets(Environment::inherited().entries()));
        },
        [this](const ImportOutcome& outcome) {
            const auto added = std::ranges::count(outcome.campaigns, true, &ImportOutcome::Entry::isNew);
            emit m_desk.said(tr("Campaigns imported: %1. Already in the store: %2.")
                                 .arg(added)
                                 .arg(std::ssize(outcome.campaigns) - added));
            if (!outcome.problems.empty() || (outcome.campaigns.size() != 1 && !outcome.warnings.empty()))
                showProblems(m_window, tr("Not everything was imported"),
                             outcome.problems.empty() ? outcome.warnings : outcome.problems);
            if (outcome.campaigns.size() == 1)
                emit m_desk.opening(outcome.campaigns.front().folder.path());
            emit m_desk.storeChanged();
        });
}

} // namespace pairbench
