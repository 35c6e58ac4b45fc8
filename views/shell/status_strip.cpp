#include "views/shell/status_strip.h"

#include "views/desk/document.h"
#include "views/shell/load_button.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QMenu>

namespace pairbench {

StatusStrip::StatusStrip(Desk& desk)
    : m_desk(desk), m_outside(desk.store()), m_load(new LoadButton(desk)), m_message(plainLabel()) {
    m_message->setWordWrap(false);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(m_load);
    row->addWidget(m_message, 1);
    m_running = addButton("showRunning", "activity", [this] { reveal(current()); });
    m_pause = addButton("pauseRunning", "pause",
                        [this] { m_desk.queue().setPaused(*current(), !current()->isPauseWanted); });
    m_stop = addButton("stopRunning", "stop", [this] { RunQueue::stop(*current()); });
    m_stop->setText(tr("Stop"));
    m_queue = addButton("queue", "pairs", [] {});
    m_queue->setMenu(new QMenu(m_queue));
    m_queue->setPopupMode(QToolButton::InstantPopup);
    m_forget.setSingleShot(true);
    connect(&m_forget, &QTimer::timeout, m_message, &QLabel::clear);
    connect(&desk, &Desk::said, this, [this](const QString& message) {
        m_message->setText(message);
        m_forget.start(std::chrono::seconds(12));
    });
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        if (!m_desk.isQuiet()) {
            m_load->refresh();
            refresh();
        }
    });
    connect(&desk.queue(), &RunQueue::beginning, this, [this](QueuedRun& run) { watch(run, run.title); });
    connect(&desk.queue(), &RunQueue::changed, this, &StatusStrip::showQueue);
    connect(&m_outside, &OutsideCampaigns::following, this, [this](CampaignEvents& events) {
        watch(events, tr("Another process"));
        emit m_desk.storeChanged();
        connect(&events, &CampaignEvents::finished, &m_desk, &Desk::storeChanged);
    });
    showQueue();
}

QToolButton* StatusStrip::addButton(const char* name, const char* icon, const std::function<void()>& act) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(actionIcon(icon));
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    layout()->addWidget(button);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

void StatusStrip::watch(CampaignEvents& events, const QString& title) {
    m_title = title;
    m_doing = m_wait = {};
    m_progress = {};
    m_load->setInUse(QStringList());
    m_refresh.start(std::chrono::seconds(1));
    connect(&events, &CampaignEvents::started, this, [this](const CampaignStart& start) {
        m_folder = start.folder.path();
        m_load->setInUse(start.candidates.isEmpty() ? QStringList{cpuDeviceId} : start.candidates);
    });
    connect(&events, &CampaignEvents::building, this, [this](const Text& what) { m_doing = what; });
    connect(&events, &CampaignEvents::runStarted, this, [this](const RunSpan& run) {
        m_doing = describeRun(run.workload, run.slot);
        if (!run.device.isEmpty())
            m_load->setInUse(QStringList{run.device});
    });
    connect(&events, &CampaignEvents::sampled, m_load, &LoadButton::addSample);
    connect(&events, &CampaignEvents::summaryChanged, this,
            [this](const Summary& summary) { m_progress.update(summary); });
    connect(&events, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        m_wait = waits.empty() ? Text() : waits.front().what;
        m_progress.hold(!waits.empty());
        refresh();
    });
    connect(&events, &CampaignEvents::paused, this, [this](bool isPaused) {
        m_wait = isPaused ? Text::tr("paused") : Text();
        m_progress.hold(isPaused);
        refresh();
    });
    connect(&events, &CampaignEvents::finished, this, [this] {
        m_title.clear();
        m_refresh.stop();
        m_load->setInUse({});
        refresh();
    });
    refresh();
}

void StatusStrip::showQueue() {
    const QList<QueuedRun*>& runs = m_desk.queue().runs();
    m_outside.setWatching(runs.isEmpty());
    m_pause->setVisible(current() && current()->isRunning() && !current()->campaign.isOnCluster);
    m_pause->setText(current() && current()->isPauseWanted ? tr("Go on") : tr("Pause"));
    m_stop->setVisible(current() != nullptr);
    m_queue->setVisible(runs.size() > 1);
    m_queue->setText(tr("%1 queued").arg(runs.size() - 1));
    for (QAction* old : m_queue->menu()->actions())
        old->deleteLater();
    for (QueuedRun* run : runs.mid(1))
        m_queue->menu()->addAction(tr("Cancel %1").arg(excerpt(run->title).replace('&', "&&")), run,
                                   [run] { RunQueue::stop(*run); });
    refresh();
}

void StatusStrip::refresh() {
    const Text state =
        m_wait.isEmpty() ? Text::join({m_doing, m_progress.now().timeLeftText()}, " · ") : m_wait;
    const QString text =
        Text::join({excerpt(m_title, 24), m_desk.isQuiet() && m_wait.isEmpty() ? Text() : state}, ": ")
            .translated();
    m_running->setText(
        fontMetrics().elidedText(text, Qt::ElideMiddle, fontMetrics().height() * 26).replace('&', "&&"));
    m_running->setVisible(!m_title.isEmpty());
}

void StatusStrip::reveal(const QueuedRun* run) {
    if (auto* document = qobject_cast<Document*>(run ? run->owner.data() : nullptr))
        emit m_desk.showing(document);
    else if (!m_folder.isEmpty())
        emit m_desk.opening(m_folder);
}

} // namespace pairbench
