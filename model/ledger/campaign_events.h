#pragma once

#include "model/devices/device.h"
#include "model/ledger/progress.h"
#include "model/ledger/wait.h"
#include "model/store/store.h"

#include <QObject>

namespace pairbench {

struct CampaignStart {
    CampaignFolder folder;
    Lineup arms;
    std::vector<DeviceInfo> charted; // every GPU, and the CPU
    QStringList candidates;          // the ids of those that it may run on
    QString host{};                  // empty for this machine
    bool isOnCluster = false;

    bool runsElsewhere() const { return isOnCluster || !host.isEmpty(); }
};

/// A run as a chart or a progress line shows it.
struct RunSpan {
    QString workload;
    RunSlot slot;
    QString device;
    QStringList command;
    double started = 0;
    double seconds = 0; // this and the rest are known once it has finished
    bool valid = true;
    QString error{};
    QString folder{};
    std::shared_ptr<const RunRecord> record{};
};

inline RunSpan spanOf(const RunRecord& record) {
    return {record.workload,  record.slot,    record.observed.device,
            record.command,   record.started, record.wallSeconds,
            record.isValid(), record.error,   record.outputDirectory};
}

/// One workload's task on a cluster.
struct TaskState {
    enum class Phase { Waiting, Queued, Running, Finished, Failed };

    QString workload;
    Phase phase = Phase::Waiting;
    QString job{};
    QString node{};
    QString detail{}; // why it waits, or why it failed

    bool operator==(const TaskState&) const = default;
};
constexpr auto namesOf(TaskState::Phase) {
    return std::array{"waiting", "queued", "running", "finished", "failed"};
}

struct CampaignOutcome {
    std::optional<Summary> summary; // empty when nothing was run
    CampaignFolder folder{};
    Problems problems{}; // why nothing was run, or why it could not go on
    bool interrupted = false;
};

/// Emitted on the campaign's own thread: connect with a receiver, so that they are queued.
class CampaignEvents : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

signals:
    void started(const pairbench::CampaignStart& start);
    void notice(const pairbench::Text& text);
    /// Comes before started(). `log` is a file on this machine that grows meanwhile, or empty.
    void building(const pairbench::Text& what, const QString& log);
    void tasksChanged(const std::vector<pairbench::TaskState>& tasks);
    /// `failure` is empty when the device passed the plan's probe.
    void probed(const QString& device, const pairbench::Text& failure);
    void runStarted(const pairbench::RunSpan& run);
    /// Its process is gone. Other runs may start before the driver's last word makes it finished.
    void runEnded(const pairbench::RunSpan& run);
    void runFinished(const pairbench::RunSpan& run);
    /// All that hold the campaign up, twice a second while there are any, and none when they are over.
    void waiting(const pairbench::Waits& waits);
    void sampled(const pairbench::DeviceSample& sample);
    void summaryChanged(const pairbench::Summary& summary);
    /// A pause has taken effect, or has ended.
    void paused(bool isPaused);
    /// The last signal of a campaign. Its locks are free by then.
    void finished(const pairbench::CampaignOutcome& outcome);
};

} // namespace pairbench
