#include "model/archive/clearing.h"
#include "model/archive/pins.h"
#include "model/archive/verification.h"
#include "model/campaign/command_list.h"
#include "model/core/files.h"
#include "model/inquiry/explain.h"
#include "model/remote/remote_campaign.h"
#include "model/store/annotations.h"
#include "model/store/campaign_header.h"
#include "model/verdict/advice.h"
#include "views/desk/foreign_commands.h"
#include "views/documents/campaign/annotation_editor.h"
#include "views/documents/campaign/bisect_view.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/documents/campaign/export_dialog.h"
#include "views/documents/campaign/extend_dialog.h"
#include "views/documents/campaign/results_pane.h"
#include "views/documents/campaign/why_panel.h"
#include "views/timeline/timeline.h"
#include "views/widgets/button_bar.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/report_tabs.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>

namespace pairbench {

QAction& CampaignView::command(const char* name) const {
    return *findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

QWidget* CampaignView::addCommands() {
    QList<QAction*> buttons{
        addCommand(
            "pause", tr("&Pause"), [this] { desk().queue().setPaused(*m_run, !m_run->isPauseWanted); },
            Qt::CTRL | Qt::Key_P, "pause"),
        addCommand(
            "stop", tr("&Stop"), [this] { RunQueue::stop(*(m_run ? m_run : m_profiling)); },
            Qt::CTRL | Qt::Key_Period, "stop"),
        addCommand(
            "resume", tr("Res&ume"), [this] { resume(); }, {}, "resume"),
        addCommand(
            "extend", tr("A&dd Pairs…"),
            [this] {
                if (ExtendDialog dialog(*m_summary, this); dialog.exec() == QDialog::Accepted)
                    resume(dialog.request());
            },
            {}, "pairs"),
        addCommand(
            "explain", tr("&Why? Find the Function"), [this] { explain(); }, {}, "search"),
        addCommand(
            "bisectCampaign", tr("Find the &Commit"),
            [this] {
                if (mayRunCommandsOf(m_folder, this))
                    BisectView::follow(desk(), m_folder, m_results->selectedRow());
            },
            {}, "bisect"),
        addCommand(
            "runOnly", tr("Run &Only This"), [this] { runAgain({m_results->selectedRow()->workload->id}); },
            {}, "again"),
        addCommand(
            "runAgain", tr("Run &Again"), [this] { runAgain({}); }, Qt::CTRL | Qt::SHIFT | Qt::Key_R,
            "again"),
        nullptr};
    command("runOnly").setToolTip(tr("The selected row's workload, as a new campaign"));
    command("runAgain").setToolTip(tr("The plan and the commits as they were, as a new campaign"));
    addSeparator();
    QAction* timeline = addCommand("showTimeline", tr("&Timeline"), [] {}, Qt::CTRL | Qt::Key_L, "activity");
    timeline->setCheckable(true);
    connect(timeline, &QAction::toggled, this, [this](bool isShown) {
        if (isShown && m_state == State::Still && m_summary)
            m_timeline->load(m_folder, *m_summary);
        m_timeline->setVisible(isShown);
        m_results->setCramped(isShown);
    });
    buttons << timeline
            << addCommand(
                   "export", tr("&Export…"),
                   [this] {
                       auto* dialog = new ExportDialog(*m_summary, m_folder, this);
                       connect(dialog, &ExportDialog::said, &desk(), &Desk::said);
                       dialog->open();
                   },
                   Qt::CTRL | Qt::Key_E, "export");
    const qsizetype first = actions().size();
    addStoreCommands();
    auto* more = new QMenu(tr("More"), this);
    more->addActions(actions().mid(first));
    return buttonBar(buttons << more->menuAction());
}

void CampaignView::addStoreCommands() {
    const auto copy = [this](const std::function<QString(const Summary&, const CampaignFolder&)>& textOf) {
        return [this, textOf] {
            m_working.run(
                [textOf, summary = *m_summary, folder = m_folder] { return textOf(summary, folder); },
                [this](const QString& text) {
                    QApplication::clipboard()->setText(text);
                    emit desk().said(tr("It is on the clipboard."));
                });
        };
    };
    addCommand("copyReport", tr("Copy for a Pull &Request"),
               copy([](const Summary& summary, const CampaignFolder& folder) {
                   return QString::fromUtf8(exportFormatNamed("md")->text(summary, folder));
               }),
               {}, "copy");
    addCommand("copyCommands", tr("Copy Its Co&mmands"),
               copy([](const Summary& summary, const CampaignFolder&) {
                   QStringList lines;
                   for (const Workload& workload : summary.plan->workloads) {
                       for (const Arm& arm : summary.arms)
                           lines << pasteableCommands(*summary.plan, workload, arm);
                   }
                   return lines.join('\n');
               }));
    addCommand(
        "editPlan", tr("Open Its P&lan"), [this] { emit desk().opening(m_summary -> plan->file); }, {},
        "plan");
    addCommand("annotate", tr("Label and &Note"), [this] {
        const Annotations stored = readAnnotations(m_folder);
        m_annotations->showEntry(CampaignEntry{.folder = m_folder,
                                               .id = m_summary->campaign,
                                               .label = stored.label.value_or(m_summary->label),
                                               .note = stored.note});
        m_annotations->setVisible(m_annotations->isHidden());
        m_annotations->findChild<QLineEdit*>()->setFocus();
    });
    addCommand("pinCampaign", tr("P&in as Baseline"), [this] { togglePin(); })->setCheckable(true);
    addCommand("verify", tr("&Verify"), [this] { verify(); }, {}, "check");
    addCommand("fetch", tr("&Fetch Its Large Outputs"), [this] {
        enqueue([folder = m_folder](CampaignSession& session) {
            session.perform([folder](const Job& job) {
                const Result<RemoteLink> link = readRemoteLink(folder);
                return link ? visitHost(folder, *link, Visit::FetchAll, job)
                            : notStarted({link.error()}, job);
            });
        });
    });
    addCommand("deleteCampaign", tr("Move to the Tras&h"), [this] { trash(); }, {}, "remove");
}

void CampaignView::updateCommands() {
    const bool isStill = m_state == State::Still && m_summary;
    const bool isFinished = isStill && m_summary->isFinished();
    const bool wasRun = isStill && m_summary->importedFrom.isEmpty();
    const std::optional<ResultRow> row = isStill ? m_results->selectedRow() : std::nullopt;
    const std::initializer_list<std::pair<const char*, bool>> offers{
        {"pause", m_run && m_run->isRunning() && !m_run->campaign.isOnCluster},
        {"stop", m_run || m_profiling},
        {"explain",
         wasRun && !m_summary->isSweep() && !m_profiling && m_summary->verdict() != Verdict::Invalid},
        {"resume", wasRun && !isFinished},
        {"extend", wasRun && mayBeExtended(*m_summary)},
        {"bisectCampaign", isFinished && m_summary->builds.size() > 1},
        {"runOnly", wasRun && row && m_summary->workloads.size() > 1},
        {"runAgain", wasRun},
        {"showTimeline", m_summary.has_value()},
        {"export", isStill},
        {"copyReport", isStill},
        {"copyCommands", wasRun},
        {"editPlan", isStill && QFileInfo(m_summary->plan->file).isFile()},
        {"annotate", m_summary.has_value()},
        {"pinCampaign", isFinished},
        {"verify", isStill},
        {"fetch", isFinished && QFile::exists(m_folder.remoteLink())},
        {"deleteCampaign", isStill}};
    for (const auto& [name, isOffered] : offers)
        command(name).setVisible(isOffered);
    command("pause").setText(m_run && m_run->isPauseWanted ? tr("&Go On") : tr("&Pause"));
    command("runOnly").setText(row && row->verdict() == Verdict::Invalid ? tr("Retr&y This")
                                                                         : tr("Run &Only This"));
    command("pinCampaign")
        .setChecked(isFinished && desk().store().pins().contains(QFileInfo(m_folder.path()).fileName()));
}

void CampaignView::resume(const std::optional<ExtendRequest>& extension) {
    if (!mayRunCommandsOf(m_folder, this))
        return;
    m_timeline->load(m_folder, *m_summary);
    enqueue([folder = m_folder, extension](CampaignSession& session) { session.resume(folder, extension); });
}

void CampaignView::explain() {
    if (m_profiling || !mayRunCommandsOf(m_folder, this))
        return;
    ExplainRequest request{.folder = m_folder, .tool = m_why->tool()};
    if (const std::optional<ResultRow> row = m_results->selectedRow(); row && row->contrast) {
        request.only = QStringList{row->workload->id};
        request.arm = row->arm.name();
        request.metric = row->metric->key;
    }
    const Work work = [request](const Job& job) {
        const Checked<Explanation> explanation = pairbench::explain(request, job);
        return CampaignOutcome{.problems = explanation ? Problems() : explanation.error(),
                               .interrupted = !explanation};
    };
    m_profiling = &desk().queue().add(tr("Find the function: %1").arg(title()), this,
                                      [work](CampaignSession& session) { session.perform(work); });
    m_why->follow(*m_profiling);
    connect(m_profiling, &CampaignEvents::finished, this, [this] {
        m_profiling = nullptr;
        updateCommands();
    });
    command("showTimeline").setChecked(false);
    showTab(*m_why, true, true);
    updateCommands();
}

void CampaignView::runAgain(const QStringList& only) {
    const Result<CampaignHeader> header = readHeader(m_folder);
    if (const Result<PlanSource> now = loadPlanSource(m_summary->plan->file);
        header && now && !header->source.fileSha256.isEmpty() &&
        now->fileSha256 != header->source.fileSha256) {
        const auto answer =
            ask(this, tr("The plan has changed"),
                tr("%1 has changed since this campaign. Run the old plan all the same, or open the new one?")
                    .arg(now->file),
                QMessageBox::Yes | QMessageBox::Open | QMessageBox::Cancel);
        if (answer == QMessageBox::Open)
            emit desk().opening(now -> file);
        if (answer != QMessageBox::Yes)
            return;
    }
    const bool asks = lacksPlanFolder(m_folder);
    const QString planFolder =
        asks ? QFileDialog::getExistingDirectory(this, tr("Where is this plan's folder on this machine?"))
             : QString();
    if ((!asks || !planFolder.isEmpty()) && mayRunCommandsOf(m_folder, this, planFolder))
        launch(desk(), title(), [folder = m_folder, planFolder, only](CampaignSession& session) {
            session.runAgain(folder, planFolder, only);
        });
}

void CampaignView::togglePin() {
    const auto work = [folder = m_folder, store = desk().store()]() -> Problems {
        if (const QString id = QFileInfo(folder.path()).fileName(); store.pins().contains(id)) {
            const Result<void> removed = unpinCampaign(id, store);
            return removed ? Problems() : Problems{removed.error()};
        }
        const Checked<Snapshot> pinned = pinCampaign(folder, store);
        return pinned ? Problems() : pinned.error();
    };
    m_working.run(work, [this](const Problems& problems) {
        if (!problems.empty())
            showProblems(this, tr("The pin was not changed"), problems);
        updateCommands();
        emit desk().storeChanged();
    });
}

void CampaignView::verify() {
    m_working.run([folder = m_folder] { return verifyCampaign(folder).faults; },
                  [this](const Problems& faults) {
                      if (faults.empty())
                          emit desk().said(
                              tr("✔ Its files are intact, and its verdict follows from its runs."));
                      else
                          showProblems(this, tr("The campaign is not intact"), faults);
                  });
}

void CampaignView::trash() {
    if (ask(this, tr("Delete"), tr("Move “%1” to the trash?").arg(excerpt(title())),
            QMessageBox::Yes | QMessageBox::Cancel) != QMessageBox::Yes)
        return;
    m_working.run([folder = m_folder] { return trashCampaign(folder); },
                  [this](const Result<void>& moved) {
                      if (!moved)
                          return showProblems(this, tr("Not everything was deleted"), {moved.error()});
                      emit desk().storeChanged();
                      emit desk().opening({});
                  });
}

} // namespace pairbench
